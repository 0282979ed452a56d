// Holds kernels to fixed limits and to a baseline.
#pragma once

#include <set>

#include "model/pairing.hpp"

namespace hipwright {

struct Violation {
  const Kernel* kernel;
  Figure figure;    // as the budget names it
  Figure measured;  // the kernel's figure that was held to it
  std::uint64_t allowed;
  std::string_view rule;  // "limit", "baseline", "new_kernel", "dynamic_stack" or "unknown_callee"
};

struct Verdict {
  std::size_t checked = 0;
  std::vector<Violation> violations;
  // Gaps in the baseline. They fail the check.
  std::vector<const Kernel*> uncompared;    // kernels for an architecture that had nothing compared
  std::vector<const Kernel*> without_line;  // kernels that the baseline names, but not for this architecture
  // Ways in which the baseline is out of date. They fail nothing.
  std::vector<const Kernel*> added;
  std::vector<const Kernel*> removed;
  std::vector<const Kernel*> improved;
  std::vector<const Kernel*> unused;  // rows for an architecture that the files lack

  [[nodiscard]] bool has_gaps() const { return !uncompared.empty() || !without_line.empty(); }
  [[nodiscard]] bool has_passed() const { return violations.empty() && !has_gaps(); }
};

void check_limits(const std::vector<Kernel>& kernels, const Figures& limits, Verdict& verdict);

// Each pair is a row of the baseline and a built kernel. `known_keys` has the name_key() of all that it names.
void check_baseline(const std::vector<KernelPair>& pairs, std::set<std::string> known_keys,
                    std::uint32_t tolerance_percent, Verdict& verdict);

}  // namespace hipwright
