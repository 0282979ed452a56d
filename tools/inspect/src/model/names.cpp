#include "model/names.hpp"

#include <fnmatch.h>

#include "support/text.hpp"

namespace hipwright {
namespace {

// Removes a balanced group, such as "<int, pair<int, int>>", from the end of the name.
std::string_view without_last_group(std::string_view name, char open, char close) {
  if (name.empty() || name.back() != close) return name;
  std::size_t depth = 0;
  for (std::size_t index = name.size() - 1; index > 0; --index) {
    if (name[index] == close) ++depth;
    if (name[index] == open && --depth == 0) return name.substr(0, index);
  }
  return name;
}

std::string without_unnamed_namespaces(std::string_view name) {
  constexpr std::string_view unnamed = "(anonymousnamespace)::";
  std::string kept;
  for (std::size_t found = name.find(unnamed); found != std::string_view::npos; found = name.find(unnamed)) {
    kept += name.substr(0, found);
    name.remove_prefix(found + unnamed.size());
  }
  return kept.append(name);
}

// Tries the whole name, and what follows each "::" outside its template arguments and parameters.
bool matches_from_any_scope(const std::string& glob, const std::string& name) {
  if (fnmatch(glob.c_str(), name.c_str(), 0) == 0) return true;
  std::ptrdiff_t depth = 0;
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (name[index] == '<' || name[index] == '(') ++depth;
    if (name[index] == '>' || name[index] == ')') --depth;
    if (depth == 0 && name.compare(index, 2, "::") == 0 && fnmatch(glob.c_str(), &name[index + 2], 0) == 0) return true;
  }
  return false;
}

}  // namespace

std::string_view without_return_type(std::string_view name) {
  constexpr std::string_view return_type = "void ";  // the only one that a kernel can have
  return starts_with(name, return_type) ? name.substr(return_type.size()) : name;
}

std::string_view short_name(std::string_view name) { return without_last_group(without_return_type(name), '(', ')'); }

std::string name_key(std::string_view name) {
  return replace_all(without_blanks(without_return_type(name)), escaped_number_sign, "#");
}

std::string_view without_build_suffix(std::string_view symbol) {
  if (!starts_with(symbol, "_Z")) return symbol;
  for (const std::string_view marker : {".intern.", ".static.", ".anon."}) {
    symbol = symbol.substr(0, symbol.find(marker));
  }
  return symbol;
}

Spellings spellings_of(std::string_view name, std::string_view symbol) {
  const std::string whole = without_blanks(without_return_type(name));
  std::vector<std::string> forms = {whole};
  if (std::string named = without_unnamed_namespaces(whole); named != whole) forms.push_back(std::move(named));

  Spellings spellings{{}, std::string(symbol)};
  for (const std::string& form : forms) {
    const std::string with_arguments(without_last_group(form, '(', ')'));
    const std::string plain(without_last_group(with_arguments, '<', '>'));
    const std::string with_parameters = plain + form.substr(with_arguments.size());
    spellings.names.insert(spellings.names.end(), {form, with_arguments, with_parameters, plain});
  }
  return spellings;
}

Pattern::Pattern(std::string text, std::string_view separators) : text_(std::move(text)) {
  for (const std::string_view alternative : split(text_, separators)) {
    std::string& glob = globs_.emplace_back();
    for (const char letter : without_blanks(without_return_type(trim(alternative)))) {
      // Brackets are array types and ABI tags here, not sets of characters.
      if (letter == '[' && (glob.empty() || glob.back() != '\\')) glob += '\\';
      glob += letter;
    }
  }
}

bool Pattern::matches(const Spellings& spellings) const {
  for (const std::string& glob : globs_) {
    // A symbol has lengths and type codes, which a pattern such as *16* would find by chance.
    if (starts_with(glob, "_Z") && fnmatch(glob.c_str(), spellings.symbol.c_str(), 0) == 0) return true;
    for (const std::string& name : spellings.names) {
      if (matches_from_any_scope(glob, name)) return true;
    }
  }
  return false;
}

}  // namespace hipwright
