#include "lost_code.hpp"

#include <cstdlib>

namespace hipwright {
namespace {

// The same definition in the other version, or one that stands in its place, as in an #else.
const Function* counterpart_of(const Function& function, const Preprocessed& own, const Preprocessed& other) {
  const auto same_in = [](const Preprocessed& version, const Function& wanted) {
    std::vector<const Function*> found;
    const auto [first, last] = version.functions().equal_range(wanted.name);
    for (auto entry = first; entry != last; ++entry) {
      if (entry->second.line == wanted.line && entry->second.file == wanted.file) found.push_back(&entry->second);
    }
    return found;
  };
  // A macro may define several on one line.
  const auto siblings = same_in(own, function);
  const auto same = same_in(other, function);
  const auto rank = static_cast<std::size_t>(std::find(siblings.begin(), siblings.end(), &function) - siblings.begin());
  if (!same.empty()) return same.size() == siblings.size() ? same[rank] : nullptr;
  const auto [first, last] = other.functions().equal_range(function.name);
  for (auto entry = first; entry != last; ++entry) {
    if (same_in(own, entry->second).empty()) return &entry->second;
  }
  return nullptr;
}

// The statements that only one version has, between two that both have.
struct Difference {
  std::vector<const Statement*> older;
  std::vector<const Statement*> later;
  std::size_t next = 0;  // the position in the older version of what follows
};

std::vector<Difference> differences_between(const Function& older, const Function& later) {
  std::vector<Difference> differences(1);
  auto unmatched = later.statements.begin();
  for (const Statement& statement : older.statements) {
    const auto same = std::find_if(unmatched, later.statements.end(), [&](const Statement& other) {
      return other.line == statement.line && other.tokens == statement.tokens;
    });
    if (same == later.statements.end()) {
      differences.back().older.push_back(&statement);
      ++differences.back().next;
      continue;
    }
    for (; unmatched != same; ++unmatched) differences.back().later.push_back(&*unmatched);
    ++unmatched;
    differences.push_back({{}, {}, differences.back().next + 1});
  }
  for (; unmatched != later.statements.end(); ++unmatched) differences.back().later.push_back(&*unmatched);
  return differences;
}

bool returns_result(const Statement& statement) {
  const Tokens action = action_of(statement);
  return !action.empty() && action[0] == "return" && !is_constant(action, 1);
}

bool rescales(const Statement& statement) {
  const Tokens action = action_of(statement);
  const auto sign = std::find(action.begin(), action.end(), "=");
  return sign != action.begin() && sign != action.end() && is_one_of(sign[-1], {"*", "/"});
}

// Whether the older version misses a change of a local variable. It does not if it never reads the variable, or if the
// change replaces a value other than a mere zero, as in `r = slow(x); r = fast(x);`.
bool misses_change(const Function& older, const Statement& change, std::string_view name) {
  const Tokens action = action_of(change);
  const bool replaces = action.size() > 2 && action[1] == "=" && std::count(action.begin(), action.end(), name) == 1;
  int mentions = 0;
  for (const Statement& statement : older.statements) {
    const Tokens& tokens = statement.tokens;
    const auto at = std::find(tokens.begin(), tokens.end(), name);
    mentions += at != tokens.end();
    if (replaces && tokens.end() - at > 2 && at[1] == "=" && at[2] != "=" && at[2] != "{" &&
        (!is_digit(at[2][0]) || std::strtod(std::string(at[2]).c_str(), nullptr) != 0)) {
      return false;
    }
  }
  return mentions > 1;
}

class Comparison {
 public:
  Comparison(const Preprocessed& older, const Function& in_older, const Preprocessed& later, const Function& in_later)
      : older_(older), in_older_(in_older), later_(later), in_later_(in_later) {}

  // The line of the first loss, or 0.
  std::size_t first_loss() const {
    const std::vector<Difference> differences = differences_between(in_older_, in_later_);
    const bool has_two_paths = std::any_of(differences.begin(), differences.end(),
                                           [&](const Difference& difference) { return has_older_path(difference); });
    std::size_t line = 0;
    for (const Difference& difference : differences) {
      if (const Statement* exit = early_return(difference)) return exit->line;
      // Where a function has two paths, one may keep its values at another scale.
      const auto lost = std::find_if(difference.later.begin(), difference.later.end(), [&](const Statement* statement) {
        return matters(*statement) && !(has_two_paths && rescales(*statement));
      });
      if (lost == difference.later.end()) {
        // An older path may stand apart from the later one, under a test of its own.
        if (does_work(difference.older) && difference.later.empty()) return 0;
      } else if (line == 0 && !has_older_path(difference) && !is_shortcut(difference)) {
        line = (*lost)->line;
      }
    }
    return line;
  }

 private:
  bool matters(const Statement& statement) const {
    if (holds(statement.tokens, "__assert_fail")) return false;
    if (later_.has_effect(in_later_, statement) || returns_result(statement)) return true;
    const std::string_view local = changed_local(in_later_, statement);
    return !local.empty() && misses_change(in_older_, statement, local);
  }

  bool is_work(const Statement& statement) const {
    return older_.has_effect(in_older_, statement) || returns_result(statement) ||
           !changed_local(in_older_, statement).empty();
  }

  bool does_work(const std::vector<const Statement*>& statements) const {
    return std::any_of(statements.begin(), statements.end(), [&](const Statement* each) { return is_work(*each); });
  }

  bool has_older_path(const Difference& difference) const {
    return !std::all_of(difference.older.begin(), difference.older.end(),
                        [&](const Statement* statement) { return older_.is_placeholder(*statement); });
  }

  bool is_followed_by_work(const Difference& difference) const {
    return std::any_of(in_older_.statements.begin() + static_cast<std::ptrdiff_t>(difference.next),
                       in_older_.statements.end(), [&](const Statement& statement) { return is_work(statement); });
  }

  // The later version takes a faster way around what both have.
  bool is_shortcut(const Difference& difference) const {
    for (auto each = difference.later.rbegin(); each != difference.later.rend(); ++each) {
      const Tokens action = action_of(**each);
      if (action.empty() ? (*each)->tokens[0] == "else" : is_one_of(action[0], {"return", "continue", "goto"})) {
        return is_followed_by_work(difference);
      }
      if (matters(**each)) break;
    }
    return false;
  }

  // A return by which the older version alone gives up before the work.
  const Statement* early_return(const Difference& difference) const {
    const auto is_return = [](const Statement* statement) { return statement->tokens[0] == "return"; };
    if (std::any_of(difference.later.begin(), difference.later.end(), is_return)) return nullptr;
    for (const Statement* statement : difference.older) {
      if (is_return(statement) && is_constant(statement->tokens, 1)) {
        const bool skips = difference.next < in_older_.statements.size() &&
                           in_older_.statements[difference.next].depth >= statement->depth;
        return skips && is_followed_by_work(difference) ? statement : nullptr;
      }
      if (!older_.is_placeholder(*statement)) break;
    }
    return nullptr;
  }

  const Preprocessed& older_;
  const Function& in_older_;
  const Preprocessed& later_;
  const Function& in_later_;
};

}  // namespace

std::vector<Loss> lost_statements(const Preprocessed& older, const Preprocessed& later) {
  std::vector<Loss> losses;
  for (const auto& [name, function] : older.functions()) {
    const Function* other = counterpart_of(function, older, later);
    const std::size_t line = other ? Comparison(older, function, later, *other).first_loss() : 0;
    if (line != 0) losses.push_back({&function, line});
  }
  return losses;
}

std::vector<Loss> emptied_kernels(const Preprocessed& older, const Preprocessed& later) {
  std::vector<Loss> losses;
  for (const auto& [name, function] : older.functions()) {
    if (!function.is_kernel || older.has_effect(function)) continue;
    const Function* other = counterpart_of(function, older, later);
    if (other && later.has_effect(*other)) losses.push_back({&function, function.line});
  }
  // A kernel that is declared or launched, and has lost its definition.
  for (const auto& [name, function] : later.functions()) {
    if (function.is_kernel && older.functions().count(name) == 0 && older.mentions(name)) {
      losses.push_back({&function, function.line, true});
    }
  }
  return losses;
}

}  // namespace hipwright
