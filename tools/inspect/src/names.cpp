#include "names.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "text.hpp"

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

}  // namespace

std::string_view without_return_type(std::string_view name) {
  constexpr std::string_view return_type = "void ";  // the only one that a kernel can have
  return starts_with(name, return_type) ? name.substr(return_type.size()) : name;
}

std::string_view short_name(std::string_view name) { return without_last_group(without_return_type(name), '(', ')'); }

std::string name_key(std::string_view name) { return without_blanks(without_return_type(name)); }

std::string_view without_build_suffix(std::string_view symbol) {
  if (!starts_with(symbol, "_Z")) return symbol;
  for (const std::string_view marker : {".intern.", ".static.", ".anon."}) {
    symbol = symbol.substr(0, symbol.find(marker));
  }
  return symbol;
}

std::vector<std::string> spellings_of(std::string_view name, std::string_view symbol) {
  const std::string_view with_arguments = short_name(name);
  const std::string_view plain = without_last_group(with_arguments, '<', '>');
  const std::size_t last_scope = plain.rfind("::");

  std::vector<std::string> spellings = {std::string(symbol), without_blanks(name)};
  for (const std::string_view form : {without_return_type(name), with_arguments, plain}) {
    spellings.push_back(without_blanks(form));
    if (last_scope != std::string_view::npos) {
      spellings.push_back(without_blanks(form.substr(last_scope + 2)));
    }
  }
  return spellings;
}

Pattern::Pattern(std::string text) : text_(std::move(text)) {
  for (const char letter : without_blanks(text_)) {
    // Brackets are array types and ABI tags here, not sets of characters.
    if (letter == '[' && (glob_.empty() || glob_.back() != '\\')) glob_ += '\\';
    glob_ += letter;
  }
}

bool Pattern::matches(const std::vector<std::string>& spellings) const {
  return std::any_of(spellings.begin(), spellings.end(),
                     [this](const std::string& spelling) { return fnmatch(glob_.c_str(), spelling.c_str(), 0) == 0; });
}

}  // namespace hipwright
