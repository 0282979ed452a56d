#include "inline_ptx.hpp"

#include "../files.hpp"
#include "../inputs.hpp"
#include "../lexer.hpp"
#include "../passes.hpp"
#include "ptx_syntax.hpp"
#include "ptx_translation.hpp"
#include "statements.hpp"

namespace hipwright {
namespace {

// The name has three letters so that columns stay. The file and the line set apart statements that are refused.
const std::string ptx_macros =
    "#define _PX(...) _PX_AT(__FILE_NAME__, __LINE__, __VA_ARGS__)\n"
    "#define _PX_AT(...) _PX_EXPANDED(__VA_ARGS__)\n"
    "#define _PX_EXPANDED(...) _PX_STATEMENT(#__VA_ARGS__, __VA_ARGS__)\n"
    "#define _PX_COMMA ,\n";
const std::string site_mark = "__hipwright_site_";
const std::string statement_mark = "__hipwright_statement";

// The same as key_of() in detail/ptx/statement.h.
std::uint64_t ptx_key(std::string_view text) {
  if (text.size() == 1) return static_cast<unsigned char>(text[0]);
  const std::uint64_t first = ptx_key(text.substr(0, text.size() / 2));
  return ((first ^ first >> 29) * 0x9e3779b97f4a7c15 + ptx_key(text.substr(text.size() / 2))) * 0xbf58476d1ce4e5b9 + 1;
}

struct ExpandedAsm {
  std::uint64_t key = 0;
  AsmArguments arguments;
  std::string file;  // as a string literal
  std::size_t line = 0;
  std::vector<std::size_t> sites;
  bool is_in_forced_header = false;
};

struct Expansion {
  std::vector<ExpandedAsm> statements;
  std::set<std::string> files;
};

// Reads what the preprocessor made of files in which each site has a mark.
Expansion read_expansion(std::string_view output) {
  Expansion expansion;
  ExpandedAsm next;
  std::string source;
  for (; !output.empty(); ++next.line) {
    const std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    if (starts_with(line, "# ") && contains(line, "\"")) {
      next.file = line.substr(line.find('"'), line.rfind('"') - line.find('"') + 1);
      next.line = std::strtoul(std::string(line.substr(2, 10)).c_str(), nullptr, 10) - 1;
      // The source is named before the forced headers too, but without the 2 that means a return to it.
      if (source.empty()) next.is_in_forced_header = !(source = next.file).empty();
      if (next.file == source && contains(line.substr(line.rfind('"')), "2")) next.is_in_forced_header = false;
      if (!starts_with(next.file, "\"<")) expansion.files.insert(string_value(next.file));
    }
    if (!contains(line, "__hipwright_s")) continue;
    const Tokens tokens = lex(line);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (starts_with(tokens[at], site_mark)) next.sites.push_back(std::stoul(after(tokens[at], site_mark)));
      if (is_one_of(tokens[at], {"asm", "__asm", "__asm__"})) next.sites.clear();
      if (tokens[at] != statement_mark || at + 1 == tokens.size()) continue;
      const std::string text = string_value(tokens[at + 1]);
      next.key = ptx_key(text);
      next.arguments = read_asm_arguments(after(after(text, "\","), ","));
      expansion.statements.push_back(next);
      next.sites.clear();
    }
  }
  return expansion;
}

struct FileWithSites {
  std::string path;
  std::string text;
  std::vector<AsmSite> sites;
};

// The sites are numbered through all files.
Expansion expand_sites(const Compiler& compiler, const Compile& compile, const std::vector<FileWithSites>& files) {
  const Words passes = device_passes_in(compile.flags);
  Flags flags = flags_of_pass(compile.flags, passes.empty() ? host_pass : passes[0]);
  std::size_t number = 0;
  for (FileWithSites file : files) {
    for (AsmSite& site : file.sites) {
      std::string& start = site.replacements.emplace(site.start, file.text.substr(site.start, 1)).first->second;
      start.insert(0, site_mark + std::to_string(number++) + " ");
    }
    append(flags, flags_that_replace(file.path, rewrite_sites(file.text, file.sites)));
  }
  const std::string macros = store_correction(ptx_macros + "#define _PX_STATEMENT(text, ...) " + statement_mark + " text\n");
  const TemporaryFile output;
  compiler.ask(flags, {"-imacros", macros, "-w", "-E", "-fno-use-line-directives", "-o", output.path, "-x", "hip",
                       compile.source});
  return read_expansion(read_file(output.path).value_or(""));
}

std::string as_string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) literal += c == '"' || c == '\\' ? std::string{'\\', c} : std::string(1, c);
  return literal + "\"";
}

// The back end reports a call of such a function if it is left after optimising, which for relocatable code is at the
// link. There only the message can tell the place.
std::string refused_statement(const ExpandedAsm& statement, const std::string& reason) {
  const std::string line = std::to_string(statement.line);
  const std::string message = "Hipwright: " + string_value(statement.file) + ":" + line + ": " + reason +
                              ". Keep it under #ifndef __HIP__, and give the other branch the same in C++ or CUDA's " +
                              "intrinsics.";
  return "static __device__ void untranslated() __attribute__((error(" + as_string_literal(message) + ")));\n#line " +
         line + " " + statement.file + "\ntemplate <class... O> static HIPWRIGHT_PTX void run(O...) { untranslated(); }\n";
}

std::string translated_statement(const ExpandedAsm& statement, PtxTranslator& translator) {
  std::string types;
  std::string parameters;
  for (std::size_t index = 0; index < statement.arguments.constraints.size(); ++index) {
    types += "class O" + std::to_string(index) + ", ";
    parameters += ", O" + std::to_string(index) + " o" + std::to_string(index);
  }
  return "template <" + types + "class... Clobbers> static HIPWRIGHT_PTX void run(int" + parameters +
         ", Clobbers...) {\n" + translator.translate(statement.arguments) + "}\n";
}

std::string specialisations(const std::vector<ExpandedAsm>& statements, PtxTranslator& translator) {
  std::string translated;
  std::string refused;
  std::set<std::uint64_t> keys;
  for (const ExpandedAsm& statement : statements) {
    if (statement.arguments.text.empty()) continue;
    const bool is_new = keys.insert(statement.key).second;
    const std::string head = "template <> struct statement<" + std::to_string(statement.key) + "ull> {\n";
    try {
      const std::string member = translated_statement(statement, translator);
      if (is_new) translated += head + member + "};\n";
    } catch (const PtxRefusal& refusal) {
      if (is_new) refused += head + refused_statement(statement, refusal.reason) + "};\n";
    }
  }
  return translated + refused;
}

std::string header_of(const std::vector<ExpandedAsm>& statements, const std::string& folder) {
  // One macro for each argument puts a suffix on its constraint. The host's pass may have statements with more.
  std::size_t most = 32;
  for (const ExpandedAsm& statement : statements) most = std::max(most, statement.arguments.constraints.size());
  std::string header = "#pragma GCC system_header\n#include \"" + folder + "/statement.h\"\n" + ptx_macros;
  for (std::size_t index = 0; index < most + 8; ++index) {
    header += "#define _PX_" + std::to_string(index) + "(first, ...) _PX_OPERAND(first) __VA_OPT__(_PX_" +
              std::to_string(index + 1) + "(__VA_ARGS__))\n";
  }
  const PtxTable table(read_file(folder + "/instructions.table").value_or(""));
  PtxTranslator first(table, {});
  std::string code = specialisations(statements, first);
  if (!first.kept().empty()) {
    PtxTranslator second(table, first.kept());
    code = specialisations(statements, second);
  }
  return header + "#ifdef __CUDA_ARCH__\n#include \"" + folder + "/instructions.h\"\n" +
         "namespace hipwright_cuda { namespace ptx {\n" + code + "} }\n#endif\n";
}

}  // namespace

bool may_have_ptx(std::string_view text) { return !possible_ptx_in(text, false).empty(); }

TranslatedPtx translate_ptx(const Compiler& compiler, const Compile& compile, const Words& suspects) {
  std::vector<FileWithSites> files;
  std::set<std::string> searched;
  const auto search = [&](const Words& paths) {
    const std::size_t before = files.size();
    for (const std::string& path : paths) {
      if (is_toolchain_file(path) || !searched.insert(absolute_path(path)).second) continue;
      FileWithSites file = {path, read_file(path).value_or(""), {}};
      file.sites = possible_ptx_in(file.text, true);
      if (!file.sites.empty()) files.push_back(file);
    }
    return files.size() > before;
  };
  TranslatedPtx result;
  Expansion expansion;
  for (result.inputs = suspects; search(result.inputs);) {
    expansion = expand_sites(compiler, compile, files);
    result.inputs.assign(expansion.files.begin(), expansion.files.end());
  }

  std::vector<ExpandedAsm> statements;
  std::set<std::size_t> chosen;
  for (const ExpandedAsm& statement : expansion.statements) {
    if (!statement.arguments.is_text_whole || !may_be_ptx(statement.arguments)) continue;
    statements.push_back(statement);
    chosen.insert(statement.sites.begin(), statement.sites.end());
    result.is_in_forced_header |= statement.is_in_forced_header;
  }
  const auto is_ours = [](const std::string& path) { return ends_with(absolute_path(path), "cuda/detail/traps.h"); };
  const auto own_header = std::find_if(result.inputs.begin(), result.inputs.end(), is_ours);
  if (statements.empty() || own_header == result.inputs.end()) return result;

  std::size_t number = 0;
  for (const FileWithSites& file : files) {
    std::vector<AsmSite> sites;
    for (const AsmSite& site : file.sites) {
      if (chosen.count(number++) > 0) sites.push_back(site);
    }
    if (!sites.empty()) result.copies[file.path] = rewrite_sites(file.text, sites);
  }
  const std::string folder = std::string(folder_of(absolute_path(*own_header))) + "/ptx";
  result.header = store_correction(header_of(statements, folder));
  result.table = folder + "/instructions.table";
  return result;
}

std::string store_correction(const std::string& text) {
  std::string path = corrections_folder + "/" + digest_of(text);
  if (read_file(path) != text) write_file(path, text);
  return path;
}

Flags flags_that_replace(const std::string& path, const std::string& text) {
  return {{"-Xclang", "-remap-file"}, {"-Xclang", path + ";" + store_correction(text)}};
}

}  // namespace hipwright
