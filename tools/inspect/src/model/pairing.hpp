// Matches the kernels of two builds.
#pragma once

#include <set>

#include "model/kernel.hpp"

namespace hipwright {

// Several source files can each hold a kernel of one name. This keeps one kernel for each name and
// architecture, with the worst value of each figure.
std::vector<Kernel> merge_copies(const std::vector<Kernel>& kernels);

// Either side is null for a kernel that only the other build has.
struct KernelPair {
  const Kernel* before = nullptr;
  const Kernel* after = nullptr;

  [[nodiscard]] const Kernel& latest() const { return after != nullptr ? *after : *before; }
};

inline std::string_view status_of(const KernelPair& pair) {
  if (pair.before == nullptr) return "added";
  return pair.after == nullptr ? "removed" : "changed";
}

// Matches merged kernels by architecture and name. What is left is matched without the parameters,
// where that leaves no doubt, so that a kernel is still itself after it gains an argument.
std::vector<KernelPair> pair_up(const std::vector<Kernel>& before, const std::vector<Kernel>& after);

// The architectures for which some pair has both sides, and a figure to compare.
std::set<std::string> compared_architectures(const std::vector<KernelPair>& pairs);

// The pairs that differ, by their largest relative change, and then the added and removed kernels.
std::vector<KernelPair> changed_pairs(const std::vector<KernelPair>& pairs);

}  // namespace hipwright
