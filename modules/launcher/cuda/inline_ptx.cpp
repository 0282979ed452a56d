#include "inline_ptx.hpp"

#include <set>

#include "../files.hpp"
#include "../inputs.hpp"
#include "../lexer.hpp"
#include "../passes.hpp"
#include "ptx_header.hpp"
#include "statements.hpp"

namespace hipwright {
namespace {

const std::string site_mark = "__hipwright_site_";
const std::string statement_mark = "__hipwright_statement";

struct Expansion {
  std::vector<ExpandedAsm> statements;
  std::set<std::string> files;
};

// Reads what the preprocessor made of files in which each site has a mark.
Expansion read_expansion(std::string_view output) {
  Expansion expansion;
  ExpandedAsm next;
  std::string source;
  std::size_t line_of_marks = 0;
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
    // All that a macro expands to has the line of its use, so an earlier mark belongs to no statement.
    if (next.line != line_of_marks) next.sites.clear();
    line_of_marks = next.line;
    const Tokens tokens = lex(line);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (starts_with(tokens[at], site_mark)) next.sites.push_back(std::stoul(after(tokens[at], site_mark)));
      if (is_one_of(tokens[at], {"asm", "__asm", "__asm__"})) next.sites.clear();
      if (tokens[at] != statement_mark || at + 1 == tokens.size()) continue;
      const std::string text = string_value(tokens[at + 1]);
      next.spelling = text;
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
  const std::string macros =
      store_correction(ptx_macros + "#define _PX_STATEMENT(text, ...) " + statement_mark + " text\n");
  const TemporaryFile output;
  compiler.ask(flags, {"-imacros", macros, "-w", "-E", "-fno-use-line-directives", "-o", output.path, "-x", "hip",
                       compile.source});
  return read_expansion(read_file(output.path).value_or(""));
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

  // A statement of other assembly is left as it is, unless it shares a macro with PTX.
  std::set<std::size_t> chosen;
  for (const ExpandedAsm& statement : expansion.statements) {
    if (is_ptx(statement)) chosen.insert(statement.sites.begin(), statement.sites.end());
  }
  std::vector<ExpandedAsm> statements;
  for (const ExpandedAsm& statement : expansion.statements) {
    if (statement.sites.empty() || chosen.count(statement.sites.back()) == 0) continue;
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
  result.header = store_correction(ptx_header(statements, folder));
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
