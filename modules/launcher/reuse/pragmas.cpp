#include "pragmas.hpp"

#include <map>
#include <set>
#include <utility>

#include "../files.hpp"
#include "../lexer.hpp"
#include "../llvm_ir.hpp"

namespace hipwright {
namespace {

// This sees every byte of every header, so it goes from hyphen to hyphen. A macro may add the -W.
bool names_back_end_warning(std::string_view text) {
  for (std::size_t at = text.find('-'); at != std::string_view::npos && at + 1 < text.size();
       at = text.find('-', at + 1)) {
    if (text[at + 1] < 'R') continue;
    const std::string_view before = text.substr(0, at);
    const std::string_view rest = text.substr(at + 1);
    if (starts_with_one_of(rest, {"Weverything", "Wmisexpect", "Winline-asm", "Rpass", "larger-than"}) ||
        (starts_with(rest, "failed") && ends_with(before, "pass")) ||
        (starts_with(rest, "plugin") && ends_with(before, "backend")) ||
        (starts_with(rest, "warning") && ends_with(before, "attribute")) ||
        (starts_with(rest, "mgr") && ends_with(before, "source"))) {
      return true;
    }
  }
  return false;
}

bool may_have_pragmas(const Flags& flags, const Words& inputs) {
  // A source's passes read much the same files.
  static std::map<std::string, bool> known;
  for (const std::string& input : inputs) {
    const auto [entry, is_new] = known.try_emplace(input);
    if (is_new) entry->second = names_back_end_warning(read_file(input).value_or(""));
    if (entry->second) return true;
  }
  return names_back_end_warning(join(values_of(flags, {"-D"}), " "));
}

// The identifiers in the names of the module's functions. A mangled name has the length in front of each.
std::set<std::string_view> identifiers_of_functions(std::string_view module) {
  std::set<std::string_view> identifiers = {"operator"};
  for (const Global& global : globals_in(module)) {
    if (!global.is_function) continue;
    const std::string_view name =
        global.name.substr(starts_with(global.name, "?$") ? 2 : starts_with(global.name, "?"));
    identifiers.insert(name.substr(0, name.find('@')));
    for (std::size_t at = 0, length = 0; at < name.size(); ++at) {
      if (is_digit(name[at])) {
        length = std::min(length * 10 + static_cast<std::size_t>(name[at] - '0'), name.size());
      } else if (length > 0) {
        identifiers.insert(name.substr(at, std::exchange(length, 0)));
      }
    }
  }
  return identifiers;
}

// The functions that the text may define, which are those that are named in front of a brace.
std::string definitions_among(const std::set<std::string_view>& functions, std::string_view text) {
  std::string definitions;
  std::string named;
  for (const std::string_view token : lex(text)) {
    if (token == "{") definitions += named;
    if (token == "{" || token == ";") named.clear();
    if (functions.count(token) > 0) named.append(token).append(" ");
  }
  return definitions;
}

// A stretch of preprocessed text in which the same pragmas about the back end are in force.
struct Stretch {
  std::string pragmas;
  std::string_view text;
};

std::vector<Stretch> stretches_in(std::string_view text) {
  std::vector<Stretch> stretches = {{"", text}};
  Words pushed;
  for (std::size_t at = text.find("#pragma "); at != std::string_view::npos; at = text.find("#pragma ", at + 1)) {
    const std::string action = after(first_line(text.substr(at)), " diagnostic ");
    std::string pragmas = stretches.back().pragmas;
    if (starts_with(action, "push")) {
      pushed.push_back(pragmas);
    } else if (starts_with(action, "pop") && !pushed.empty()) {
      pragmas = pushed.back();
      pushed.pop_back();
    } else if (names_back_end_warning(action)) {
      pragmas += action;
    }
    if (pragmas == stretches.back().pragmas) continue;
    stretches.back().text.remove_suffix(text.size() - at);
    stretches.push_back({pragmas, text.substr(at)});
  }
  return stretches;
}

}  // namespace

std::string digest_of_pragmas(const PreprocessedPass& pass, const Words& inputs, std::string_view module) {
  if (!may_have_pragmas(pass.flags(), inputs)) return "";
  const std::string text = pass.code();
  const std::vector<Stretch> stretches = stretches_in(text);
  if (stretches.size() == 1) return text.empty() ? unique_name() : "";
  // A warning belongs to the name of its function, unless the module has the places of statements.
  const bool has_places = contains(module, "!dbg ") || contains(module, "!srcloc ");
  const auto functions = identifiers_of_functions(module);
  // The stretches that are like the last can be left out, since they have whatever the others lack.
  Words outline = {stretches.back().pragmas};
  for (const Stretch& stretch : stretches) {
    if (stretch.pragmas == outline[0]) continue;
    outline.push_back(stretch.pragmas);
    outline.push_back(has_places ? std::string(stretch.text) : definitions_among(functions, stretch.text));
  }
  return digest_of(outline);
}

}  // namespace hipwright
