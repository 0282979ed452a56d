// Holds kernels to fixed limits and to a baseline.
#pragma once

#include <set>

#include "model/pairing.hpp"

namespace hipwright {

struct Violation {
  const Kernel* kernel;
  Figure figure;
  std::uint64_t allowed;
  std::string_view rule;  // "limit", "baseline", "new_kernel" or "dynamic_stack"
};

struct Verdict {
  std::size_t checked = 0;
  std::vector<Violation> violations;
  // Ways in which the baseline is out of date. They fail nothing.
  std::vector<const Kernel*> added;
  std::vector<const Kernel*> removed;
  std::vector<const Kernel*> improved;
  // Kernels for an architecture that the baseline lacks, and its rows for one that the files lack.
  std::vector<const Kernel*> uncompared;
  std::vector<const Kernel*> unused;
};

void check_limits(const std::vector<Kernel>& kernels, const Figures& limits, Verdict& verdict);

// Each pair is a row of the baseline and a built kernel.
void check_baseline(const std::vector<KernelPair>& pairs, const std::set<std::string>& recorded_architectures,
                    std::uint32_t tolerance_percent, Verdict& verdict);

}  // namespace hipwright
