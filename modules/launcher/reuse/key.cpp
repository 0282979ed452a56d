#include "key.hpp"

#include <cstring>
#include <set>

#include "../files.hpp"
#include "toolchain.hpp"

namespace hipwright {
namespace {

// Changes whenever the key or the stored result does.
constexpr std::string_view store_format = "1";

// All that these do shows in the module. Any other option counts, so one that is new is never missed.
constexpr std::string_view front_end_options_with_values =
    " -D -U -I -MT -c-isystem -cxx-isystem -dependency-file -dumpdir -fcuda-include-gpubinary -idirafter -imacros"
    " -include -internal-externc-isystem -internal-isystem -iquote -isysroot -isystem -remap-file -resource-dir ";

bool is_front_end_option(std::string_view word) {
  return starts_with_one_of(
      word, {"-D", "-U", "-I", "-fdebug-compilation-dir=", "-fcoverage-compilation-dir=", "-fdebug-prefix-map=",
             "-fmacro-prefix-map=", "-fcoverage-prefix-map=", "-fdepfile-entry=", "-fcolor-diagnostics"});
}

Words describe_job(const Words& job) {
  Words words = {digest_of_program(job[0])};
  const bool is_front_end = has(job, "-cc1");
  for (std::size_t at = 1; at < job.size(); ++at) {
    const std::string& word = job[at];
    const std::string path = starts_with(word, "-") ? word.substr(word.rfind('=') + 1) : word;
    const bool is_only_a_name = job[at - 1] == "-main-file-name" || starts_with(word, "-object-file-name");
    if (is_front_end && contains(front_end_options_with_values, " " + word + " ")) {
      ++at;
    } else if (is_front_end && is_front_end_option(word)) {
      continue;
    } else if (!is_only_a_name && is_file(path)) {
      words.push_back(word.substr(0, word.size() - path.size()).append(name_of(path)) + digest_of_file(path));
    } else {
      words.push_back(word);
    }
  }
  return words;
}

// Inline assembly has metadata with its offset in the preprocessor's input, which any edit before it moves.
std::string without_source_offsets(std::string_view code, std::string_view metadata) {
  constexpr std::string_view reference = "!srcloc ";
  std::set<std::string_view> nodes;
  for (std::size_t at = code.find(reference); at != std::string_view::npos; at = code.find(reference, at)) {
    at += reference.size();
    nodes.insert(code.substr(at, code.find_first_not_of("!0123456789", at) - at));
  }
  if (nodes.empty()) return std::string(metadata);
  std::string kept;
  for (const std::string& line : lines_of(metadata)) {
    if (nodes.count(std::string_view(line).substr(0, line.find(' '))) == 0) kept.append(line).append("\n");
  }
  return kept;
}

// A whole compile to bitcode adds two flags to the module, which the front end alone does not. That moves the numbers
// of all later metadata.
std::optional<std::string> without_lto_flags(std::string_view module) {
  const std::size_t at = module.rfind(" = !{i32 1, !\"ThinLTO\", i32 0}\n");
  if (at == std::string_view::npos) return std::nullopt;
  const std::size_t start = module.rfind('!', at);
  const long first = std::atol(std::string(module.substr(start + 1, at - start)).c_str());
  const std::size_t end = module.find('\n', module.find('\n', at) + 1);
  if (end == std::string_view::npos || !contains(module.substr(at, end - at), "EnableSplitLTOUnit"))
    return std::nullopt;
  const std::string rest = std::string(module.substr(0, start)).append(module.substr(end + 1));

  std::string text;
  std::size_t done = 0;
  for (const char* next = rest.c_str(); (next = std::strpbrk(next, "!\"")) != nullptr;) {
    if (*next++ == '"') {
      next += std::strcspn(next, "\"");
      next += *next == '"' ? 1 : 0;
    } else if (is_digit(*next)) {
      char* number_end = nullptr;
      const long number = std::strtol(next, &number_end, 10);
      text.append(rest, done, static_cast<std::size_t>(next - rest.c_str()) - done);
      done = static_cast<std::size_t>(number_end - rest.c_str());
      if (number == first || number - 1 == first) {
        text.resize(std::min(text.rfind(", !"), text.size()));
      } else {
        text += std::to_string(number > first ? number - 2 : number);
      }
    }
  }
  return text.append(rest, done);
}

}  // namespace

Key::Key(const std::vector<Words>& jobs) {
  Words words = words_of({store_format});
  for (const Words& job : jobs) append(words, describe_job(job));
  commands_ = digest_of(words);
  is_for_lto_ = has(jobs[0], "-flto=full");
  records_source_path_ = std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return starts_with_one_of(word, {"-fsanitize", "-fprofile", "-fmemory-profile", "-flto=thin", "-fpass-plugin"});
  });
}

std::string Key::of_module(std::string_view module) const {
  std::string with_unix_line_ends;
  if (contains(module.substr(0, 4096), "\r\n")) {
    with_unix_line_ends = join(split(module, "\r"), "");
    module = with_unix_line_ends;
  }
  const auto renumbered = is_for_lto_ ? without_lto_flags(module) : std::nullopt;
  if (renumbered) module = *renumbered;
  const std::size_t start = module.find(records_source_path_ ? "\nsource_filename = " : "\ntarget datalayout = ");
  if (start == std::string_view::npos || contains(module, ".incbin") || contains(module, ".include")) return "";
  module = module.substr(start, module.find_last_not_of('\n') + 1 - start);
  const std::string_view code = module.substr(0, module.find("\n!"));
  const std::string metadata = without_source_offsets(code, module.substr(code.size()));
  return commands_ + digest_of(code) + digest_of(metadata);
}

}  // namespace hipwright
