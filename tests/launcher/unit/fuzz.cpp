// Any bytes, read as a command, a response file, a depfile and a source. What is read must survive being written.
#include <cstdlib>

#include "all.cpp"  // NOLINT(bugprone-suspicious-include)

namespace hipwright {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void fuzz_command(const std::string& text) {
  const Words command = split("cc " + text, " @");
  require(to_words(parse_flags(command)) == command);
  const auto compile = parse_compile(command, 0, true);
  if (!compile) return;
  for (const std::string& pass : device_passes_in(compile->flags)) flags_of_pass(compile->flags, pass);
  const Words redirected = with_depfile(*compile, "new.d");
  require(std::find(redirected.begin(), redirected.end(), "new.d") != redirected.end());
}

void fuzz_response_file(const std::string& bytes) {
  const std::string text = decode_response_file(bytes);
  for (const Quoting quoting : {Quoting::posix, Quoting::windows}) {
    const Words arguments = split_arguments(text, quoting);
    require(split_arguments(quote_arguments(arguments, quoting), quoting) == arguments);
  }
}

void fuzz_depfile(std::string text) {
  Words inputs = without_duplicates(parse_depfile(text).inputs);
  // make has no spelling for a name that ends in a backslash.
  const auto is_unspellable = [](const std::string& input) { return input.empty() || ends_with(input, "\\"); };
  inputs.erase(std::remove_if(inputs.begin(), inputs.end(), is_unspellable), inputs.end());
  require(parse_depfile(format_depfile({"object", inputs})).inputs == inputs);

  const std::string original = text;
  require(!take_printed_rules(text, "mark").empty() || text == original);
}

void fuzz_edits(const std::string& text) {
  std::string printed;
  for (const Diagnostic& diagnostic : diagnostics_in(text)) printed += diagnostic.printed;
  require(printed == text);
  EditedFile file(text);
  require(file.render() == text);
  for (std::size_t at = 0; at < file.size(); ++at) {
    file.insert(file.end_of_specifiers(at), "x");
    if (const auto function = file.function_around(at)) file.leave_out(function->body, ";");
  }
  const std::string edited = file.render();
  require(std::count(edited.begin(), edited.end(), '\n') == std::count(text.begin(), text.end(), '\n'));
}

void fuzz_source(const std::string& text) {
  const std::string joined = join_launch_brackets(text);
  const auto without_spaces = [](const std::string& each) { return join(split(each, " \t\r\n\\"), ""); };
  require(joined.size() == text.size() && without_spaces(joined) == without_spaces(text));
  may_test_later_architecture(text, 700);
  fuzz_edits(text);
  require(clamp_shifts(text).size() >= text.size() || contains(text, "\r"));
  const Preprocessed older("# 1\nvoid f() {" + text.substr(0, text.size() / 2));
  const Preprocessed later("# 1\nvoid f() {" + text);
  lost_statements(older, later);
  emptied_kernels(older, later);
  namespaces_in(text);
  obstacle_in_preprocessed(text);
  Words pushed_macros;
  obstacle_in_file(text, pushed_macros);
}

void fuzz_ptx(const std::string& text) {
  const std::string source = "asm(" + text;
  const std::string rewritten = rewrite_sites(source, possible_ptx_in(source, true));
  require(std::count(rewritten.begin(), rewritten.end(), '\n') == std::count(source.begin(), source.end(), '\n'));
  may_be_ptx(read_asm_arguments(text));
  static const PtxTable table("$t u32 pred\nld.$t T|pred = address selected<T>;  carry_in\n%tid u32 =;  0");
  try {
    PtxTranslator(table, {}).translate({text, true, {"=r", "n"}, {}});
  } catch (const PtxRefusal& refusal) {
    require(!refusal.reason.empty());
  }
}

void fuzz_reuse(const std::string& text) {
  const Words pieces = split(text, " ");
  require(unpack(pack(pieces)) == pieces);
  unpack(text);
  require(!decode_result("", text));
  without_lto_flags("!0" + text);
  without_source_offsets(text, text);
  identifiers_of_functions(text);
  std::size_t size = 0;
  for (const Stretch& stretch : stretches_in(text)) size += stretch.text.size();
  require(size == text.size());
  const LiveLine live_line = [](const std::string& path, long /*line*/) { return path; };
  if (const auto messages = back_end_messages(text, text.substr(0, text.size() / 4), live_line))
    all_messages(text, *messages, {}, live_line, false);
}

}  // namespace
}  // namespace hipwright

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace hipwright;
  const std::string text(data, size);
  fuzz_depfile(text);
  fuzz_source(text);
  fuzz_ptx(text);
  fuzz_reuse(text);
  for (const auto fuzz : {fuzz_command, fuzz_response_file}) {
    try {
      fuzz(text);
    } catch (const Error&) {
      continue;  // the one right way to fail
    }
  }
  return 0;
}
