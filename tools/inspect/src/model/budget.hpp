// Holds kernels to fixed limits and to a baseline.
#pragma once

#include <set>

#include "model/pairing.hpp"

namespace hipwright {

struct Violation {
  const Kernel* kernel;
  Figure figure;
  std::uint64_t allowed;
  std::string_view rule;  // "limit", "baseline", "new_kernel", "dynamic_stack" or "unknown_callee"
};

struct Verdict {
  std::size_t checked = 0;
  std::vector<Violation> violations;
  // Built kernels that the baseline has no figures for. It has other kernels for the architecture of an added one.
  std::vector<const Kernel*> added;
  std::vector<const Kernel*> uncompared;
  // Ways in which the baseline is out of date, although all that was built is compared. They fail nothing.
  std::vector<const Kernel*> removed;
  std::vector<const Kernel*> improved;
  std::vector<const Kernel*> unused;  // rows for an architecture that the files lack

  [[nodiscard]] bool has_compared_all() const { return added.empty() && uncompared.empty(); }
  [[nodiscard]] bool has_passed() const { return violations.empty() && has_compared_all(); }
};

void check_limits(const std::vector<Kernel>& kernels, const Figures& limits, Verdict& verdict);

// A baseline cannot say that a stack is dynamic. So such a stack counts as one byte at least, which keeps a kernel
// without scratch from gaining it unseen.
std::vector<Kernel> as_a_baseline_sees(std::vector<Kernel> kernels);

// Each pair is a row of the baseline and a built kernel.
void check_baseline(const std::vector<KernelPair>& pairs, const std::set<std::string>& recorded_architectures,
                    std::uint32_t tolerance_percent, Verdict& verdict);

}  // namespace hipwright
