#include "model/budget.hpp"

#include "model/names.hpp"
#include "support/error.hpp"

namespace hipwright {
namespace {

// A baseline records the compiler's own figures, and so is compared with those.
enum class Counted : std::uint8_t { own_body, with_callees };

// Returns whether any figure is better than it has to be.
bool hold_to(const Kernel& kernel, const Figures& budget, std::uint32_t tolerance_percent, Counted counted,
             std::string_view rule, Verdict& verdict) {
  bool has_room = false;
  for (const FigureInfo& info : all_figures) {
    const auto& bound = budget[info.figure];
    const Figure measured = counted == Counted::with_callees ? with_callees(info.figure) : info.figure;
    const auto& value = kernel.figures[measured];
    if (!bound) continue;
    if (!value) {
      throw RequestError("the occupancy of " + kernel.architecture +
                         " is not known to this hipwright-inspect, so it cannot be checked; use a "
                         "newer one, or leave that GPU out with --arch");
    }
    const std::uint64_t slack = std::uint64_t{*bound} * tolerance_percent / 100;
    const std::uint64_t allowed = info.worse == Worse::higher ? *bound + slack : *bound;
    if (is_worse(info, *value, allowed)) {
      verdict.violations.push_back({&kernel, info.figure, measured, allowed, rule});
    }
    has_room = has_room || is_worse(info, *bound, *value);
  }
  return has_room;
}

// With a dynamic stack the scratch figure is only a lower bound, and cannot show that a limit holds.
void refuse_dynamic_stack(const Kernel& kernel, const Figures& limits, std::string_view rule, Verdict& verdict) {
  const auto& most_scratch = limits[Figure::scratch_bytes];
  if (most_scratch && kernel.has_dynamic_stack && kernel.figures[Figure::scratch_bytes] <= most_scratch) {
    verdict.violations.push_back({&kernel, Figure::scratch_bytes, Figure::scratch_bytes, *most_scratch, rule});
  }
}

// The same goes for the totals of spills, if a callee cannot be read.
void refuse_unknown_callee(const Kernel& kernel, const Figures& limits, Verdict& verdict) {
  if (kernel.why_spills_are_unknown.empty()) return;
  for (const Figure figure : {Figure::vgpr_spills, Figure::sgpr_spills}) {
    const auto& most = limits[figure];
    if (most && kernel.figures[with_callees(figure)] <= most) {
      verdict.violations.push_back({&kernel, figure, with_callees(figure), *most, "unknown_callee"});
    }
  }
}

}  // namespace

void check_limits(const std::vector<Kernel>& kernels, const Figures& limits, Verdict& verdict) {
  for (const Kernel& kernel : kernels) {
    hold_to(kernel, limits, 0, Counted::with_callees, "limit", verdict);
    refuse_dynamic_stack(kernel, limits, "dynamic_stack", verdict);
    refuse_unknown_callee(kernel, limits, verdict);
  }
}

void check_baseline(const std::vector<KernelPair>& pairs, std::set<std::string> known_keys,
                    std::uint32_t tolerance_percent, Verdict& verdict) {
  Figures no_spills;
  no_spills[Figure::vgpr_spills] = 0;
  no_spills[Figure::sgpr_spills] = 0;
  no_spills[Figure::scratch_bytes] = 0;

  const auto compared = compared_architectures(pairs);
  for (const auto& [recorded, built] : pairs) {
    // Its parameters may have changed.
    if (recorded != nullptr && built != nullptr) known_keys.insert(name_key(built->name()));
  }

  for (const auto& [recorded, built] : pairs) {
    if (built == nullptr) {
      verdict.removed.push_back(recorded);
    } else if (compared.count(built->architecture) == 0) {
      verdict.uncompared.push_back(built);
    } else if (recorded == nullptr && known_keys.count(name_key(built->name())) != 0) {
      verdict.without_line.push_back(built);
    } else if (recorded == nullptr) {
      verdict.added.push_back(built);
      // Otherwise a new name would be enough to slip a spill past the check.
      hold_to(*built, no_spills, 0, Counted::with_callees, "new_kernel", verdict);
      refuse_dynamic_stack(*built, no_spills, "new_kernel", verdict);
    } else {
      const std::size_t earlier = verdict.violations.size();
      const bool has_room =
          hold_to(*built, recorded->figures, tolerance_percent, Counted::own_body, "baseline", verdict);
      if (has_room && verdict.violations.size() == earlier) verdict.improved.push_back(built);
    }
  }
}

}  // namespace hipwright
