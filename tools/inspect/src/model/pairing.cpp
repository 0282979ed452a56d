#include "model/pairing.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "model/names.hpp"

namespace hipwright {
namespace {

std::string full_key(const Kernel& kernel) { return name_key(kernel.name()) + ' ' + kernel.architecture; }

std::string key_without_parameters(const Kernel& kernel) {
  return name_key(short_name(kernel.name())) + ' ' + kernel.architecture;
}

void keep_worst(Kernel& merged, const Kernel& copy) {
  merged.has_dynamic_stack = merged.has_dynamic_stack || copy.has_dynamic_stack;
  if (merged.why_spills_are_unknown.empty()) merged.why_spills_are_unknown = copy.why_spills_are_unknown;
  auto& callees = merged.spilling_callees;
  for (const std::string& callee : copy.spilling_callees) {
    if (std::find(callees.begin(), callees.end(), callee) == callees.end()) callees.push_back(callee);
  }
  for (const FigureInfo& info : all_figures) {
    auto& kept = merged.figures[info.figure];
    const auto& value = copy.figures[info.figure];
    if (!kept || !value || !is_worse(info, *value, *kept)) continue;
    kept = value;
    if (info.figure == Figure::occupancy) merged.occupancy_limit = copy.occupancy_limit;
  }
}

// The largest change relative to the larger value, and then the sum of all changes.
std::pair<double, double> size_of_change(const KernelPair& pair) {
  if (pair.before == nullptr || pair.after == nullptr) return {0, 0};
  double relative = 0;
  double total = 0;
  for (const FigureInfo& info : all_figures) {
    const double before = pair.before->figures[info.figure].value_or(0);
    const double after = pair.after->figures[info.figure].value_or(0);
    const double change = std::abs(after - before);
    relative = std::max(relative, change / std::max({before, after, 1.0}));
    total += change;
  }
  return {relative, total};
}

}  // namespace

std::vector<Kernel> merge_copies(const std::vector<Kernel>& kernels) {
  std::map<std::string, std::size_t> positions;
  std::vector<Kernel> merged;
  for (const Kernel& kernel : kernels) {
    const auto [position, is_first] = positions.emplace(full_key(kernel), merged.size());
    if (is_first) {
      merged.push_back(kernel);
    } else {
      keep_worst(merged[position->second], kernel);
    }
  }
  return merged;
}

std::vector<KernelPair> pair_up(const std::vector<Kernel>& before, const std::vector<Kernel>& after) {
  std::map<std::string, KernelPair> by_name;
  for (const Kernel& kernel : before) by_name[full_key(kernel)].before = &kernel;
  for (const Kernel& kernel : after) by_name[full_key(kernel)].after = &kernel;

  std::vector<KernelPair> pairs;
  std::map<std::string, std::vector<KernelPair>> unmatched;
  for (const auto& [key, pair] : by_name) {
    const bool is_matched = pair.before != nullptr && pair.after != nullptr;
    (is_matched ? pairs : unmatched[key_without_parameters(pair.latest())]).push_back(pair);
  }
  for (const auto& [key, halves] : unmatched) {
    if (halves.size() == 2 && halves[0].before != nullptr && halves[1].after != nullptr) {
      pairs.push_back({halves[0].before, halves[1].after});
    } else if (halves.size() == 2 && halves[1].before != nullptr && halves[0].after != nullptr) {
      pairs.push_back({halves[1].before, halves[0].after});
    } else {
      pairs.insert(pairs.end(), halves.begin(), halves.end());
    }
  }
  return pairs;
}

std::set<std::string> compared_architectures(const std::vector<KernelPair>& pairs) {
  std::set<std::string> architectures;
  for (const auto& [before, after] : pairs) {
    if (before == nullptr || after == nullptr || before->figures == Figures()) continue;
    architectures.insert(after->architecture);
  }
  return architectures;
}

std::vector<KernelPair> changed_pairs(const std::vector<KernelPair>& pairs) {
  std::vector<KernelPair> changed;
  std::copy_if(pairs.begin(), pairs.end(), std::back_inserter(changed), [](const KernelPair& pair) {
    return pair.before == nullptr || pair.after == nullptr || !(pair.before->figures == pair.after->figures);
  });
  std::stable_sort(changed.begin(), changed.end(), [](const KernelPair& left, const KernelPair& right) {
    return size_of_change(left) > size_of_change(right);
  });
  return changed;
}

}  // namespace hipwright
