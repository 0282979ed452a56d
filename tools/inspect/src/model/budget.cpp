#include "model/budget.hpp"

#include "support/error.hpp"

namespace hipwright {
namespace {

// Returns whether any figure is better than it has to be.
bool hold_to(const Kernel& kernel, const Figures& budget, std::uint32_t tolerance_percent, std::string_view rule,
             Verdict& verdict) {
  bool has_room = false;
  for (const FigureInfo& info : all_figures) {
    const auto& bound = budget[info.figure];
    const auto& value = kernel.figures[info.figure];
    if (!bound) continue;
    if (!value) {
      throw RequestError("the occupancy of " + kernel.architecture +
                         " is not known to this hipwright-inspect, so it cannot be checked; use a "
                         "newer one, or leave that GPU out with --arch");
    }
    const std::uint64_t slack = std::uint64_t{*bound} * tolerance_percent / 100;
    const std::uint64_t allowed = info.worse == Worse::higher ? *bound + slack : *bound;
    if (is_worse(info, *value, allowed)) {
      verdict.violations.push_back({&kernel, info.figure, allowed, rule});
    } else if (is_spill(info.figure) && !kernel.why_spills_are_unknown.empty()) {
      verdict.violations.push_back({&kernel, info.figure, allowed, "unknown_callee"});
    }
    has_room = has_room || is_worse(info, *bound, *value);
  }
  return has_room;
}

// With a dynamic stack the scratch figure is only a lower bound, and cannot show that a limit holds.
void refuse_dynamic_stack(const Kernel& kernel, const Figures& limits, Verdict& verdict) {
  const auto& most_scratch = limits[Figure::scratch_bytes];
  if (most_scratch && kernel.has_dynamic_stack && kernel.figures[Figure::scratch_bytes] <= most_scratch) {
    verdict.violations.push_back({&kernel, Figure::scratch_bytes, *most_scratch, "dynamic_stack"});
  }
}

}  // namespace

void check_limits(const std::vector<Kernel>& kernels, const Figures& limits, Verdict& verdict) {
  for (const Kernel& kernel : kernels) {
    hold_to(kernel, limits, 0, "limit", verdict);
    refuse_dynamic_stack(kernel, limits, verdict);
  }
}

std::vector<Kernel> as_a_baseline_sees(std::vector<Kernel> kernels) {
  for (Kernel& kernel : kernels) {
    auto& scratch = kernel.figures[Figure::scratch_bytes];
    if (kernel.has_dynamic_stack && scratch == 0U) scratch = 1;
  }
  return kernels;
}

void check_baseline(const std::vector<KernelPair>& pairs, const std::set<std::string>& recorded_architectures,
                    std::uint32_t tolerance_percent, Verdict& verdict) {
  Figures no_spills;
  no_spills[Figure::vgpr_spills] = 0;
  no_spills[Figure::sgpr_spills] = 0;
  no_spills[Figure::scratch_bytes] = 0;

  for (const auto& [recorded, built] : pairs) {
    if (built == nullptr) {
      verdict.removed.push_back(recorded);
    } else if (recorded_architectures.count(built->architecture) == 0) {
      verdict.uncompared.push_back(built);
    } else if (recorded == nullptr || recorded->figures == Figures()) {
      verdict.added.push_back(built);
      // Whoever records it should know what they accept.
      hold_to(*built, no_spills, 0, "new_kernel", verdict);
    } else {
      const std::size_t earlier = verdict.violations.size();
      const bool has_room = hold_to(*built, recorded->figures, tolerance_percent, "baseline", verdict);
      if (has_room && verdict.violations.size() == earlier) verdict.improved.push_back(built);
    }
  }
}

}  // namespace hipwright
