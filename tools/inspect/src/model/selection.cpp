#include "model/selection.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace hipwright {

Selection::Selection(const std::vector<std::string>& architectures, const std::vector<std::string>& included,
                     const std::vector<std::string>& excluded) {
  for (const std::string& list : architectures) {
    const auto words = split(list, ",; \t\r\n");
    if (words.empty()) throw RequestError("--arch is empty; name a GPU, such as gfx1100");
    for (const std::string_view word : words) architectures_.push_back({Pattern(lower_case(word), /*separators=*/"|")});
  }
  for (const std::string& text : included) included_.push_back({Pattern(text)});
  for (const std::string& text : excluded) excluded_.push_back({Pattern(text)});
}

bool Selection::mark_matches(Filters& filters, const Spellings& spellings) {
  bool any = false;
  for (Filter& filter : filters) {
    if (filter.pattern.matches(spellings)) any = filter.has_matched = true;
  }
  return any;
}

bool Selection::admit_architecture(const std::string& architecture) {
  architectures_seen_.insert(architecture);
  const std::string processor = architecture.substr(0, architecture.find(':'));
  return architectures_.empty() || mark_matches(architectures_, {{architecture, processor}, {}});
}

bool Selection::admit_name(const std::shared_ptr<const KernelName>& name) {
  if (included_.empty() && excluded_.empty()) return true;
  names_seen_.push_back(name);
  const auto spellings = spellings_of(name->demangled, name->symbol);
  const bool is_included = included_.empty() || mark_matches(included_, spellings);
  return !mark_matches(excluded_, spellings) && is_included;
}

bool Selection::covers(const KernelName& name) const {
  if (included_.empty() && excluded_.empty()) return true;
  const auto spellings = spellings_of(name.demangled, name.symbol);
  const auto matches = [&](const Filter& filter) { return filter.pattern.matches(spellings); };
  return (included_.empty() || std::any_of(included_.begin(), included_.end(), matches)) &&
         std::none_of(excluded_.begin(), excluded_.end(), matches);
}

std::string Selection::suggest_names(const Pattern& pattern) const {
  constexpr std::size_t most = 5;
  const std::string wanted = lower_case(pattern.text());
  std::set<std::tuple<std::size_t, std::size_t, std::string_view>> ranked;
  for (const auto& seen : names_seen_) {
    const std::string_view name = short_name(seen->demangled);
    ranked.emplace(wanted.size() - similarity(wanted, lower_case(name)), name.size(), name);
    if (ranked.size() > most) ranked.erase(std::prev(ranked.end()));
  }
  std::string list;
  for (const auto& [distance, length, name] : ranked) list += fmt::format("\n  {}", name);
  return list;
}

void Selection::require_every_pattern_matched() const {
  for (const Filter& filter : architectures_) {
    if (filter.has_matched) continue;
    throw RequestError(fmt::format("no kernel is built for {}; the architectures are {}",
                                   excerpt(filter.pattern.text()),
                                   join({architectures_seen_.begin(), architectures_seen_.end()}, ", ")));
  }
  for (const Filters* filters : {&included_, &excluded_}) {
    for (const Filter& filter : *filters) {
      if (filter.has_matched) continue;
      throw RequestError(
          fmt::format("the pattern {} matches no kernel. A pattern is a whole name, with * for any text. The "
                      "nearest names are:{}",
                      excerpt(filter.pattern.text()), suggest_names(filter.pattern)));
    }
  }
}

}  // namespace hipwright
