#include "occupancy.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "text.hpp"

namespace hipwright {
namespace {

using Count = std::uint64_t;

enum class Design : std::uint8_t {
  gcn,   // wave64 only, and the waves of a SIMD share its SGPRs
  rdna,  // a workgroup has a pair of compute units, or one of them with -mcumode
  wide,  // a workgroup always has four SIMDs
};

struct Processor {
  std::string_view names;
  Design design;
  Count most_waves;
  // VGPRs, at the processor's own wavefront size: in all, in one step of allocation, and in one
  // block of the kernel descriptor.
  Count vgpr_file;
  Count vgpr_step;
  Count vgpr_block;
  Count lds_kib;  // shared by four SIMDs
  Count lds_step;
};

// clang-format off
constexpr std::array<Processor, 7> processors = {{
  {"gfx801 gfx803 gfx810 gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90c gfx9-generic",
   Design::gcn,  10,  256,  4,  4,  64,  512},
  {"gfx90a gfx940 gfx941 gfx942 gfx9-4-generic",
   Design::gcn,   8,  512,  8,  8,  64,  512},
  {"gfx950",
   Design::gcn,   8,  512,  8,  8, 160, 1280},
  {"gfx1010 gfx1011 gfx1012 gfx1013 gfx10-1-generic",
   Design::rdna, 20, 1024,  8,  8, 128,  512},
  {"gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx10-3-generic "
   "gfx1102 gfx1103 gfx1150 gfx1152 gfx1153 gfx1154 gfx11-generic "
   "gfx1170 gfx1171 gfx1172 gfx11-7-generic",
   Design::rdna, 16, 1024, 16,  8, 128,  512},
  {"gfx1100 gfx1101 gfx1151 gfx1200 gfx1201 gfx12-generic",
   Design::rdna, 16, 1536, 24,  8, 128,  512},
  {"gfx1250 gfx1251 gfx12-5-generic",
   Design::wide, 16, 1024, 16, 16, 320, 2048},
}};
// clang-format on

// LLVM has changed its rule several times. These are the first versions that:
constexpr std::uint32_t spreads_waves_over_simds = 16;
constexpr std::uint32_t tries_smaller_workgroups = 20;
constexpr std::uint32_t rounds_lds_up = 23;
constexpr std::uint32_t counts_trap_sgprs = 23;

const Processor* find_processor(std::string_view architecture) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const Processor*> index;
    for (const Processor& processor : processors) {
      for (const std::string_view name : split(processor.names, " ")) index[name] = &processor;
    }
    return index;
  }();
  const auto found = by_name.find(architecture.substr(0, architecture.find(':')));
  return found == by_name.end() ? nullptr : found->second;
}

Count divide_up(Count value, Count divisor) { return (value + divisor - 1) / divisor; }

Count round_up(Count value, Count step) { return divide_up(value, step) * step; }

class Estimate {
 public:
  Estimate(const Processor& processor, const CompiledKernel& kernel, std::uint32_t llvm_version)
      : processor_(processor), kernel_(kernel), llvm_version_(llvm_version) {}

  [[nodiscard]] Occupancy result() const {
    Occupancy lowest{static_cast<std::uint32_t>(processor_.most_waves), "hardware"};
    const auto consider = [&lowest](Count waves, std::string_view limit) {
      waves = std::max<Count>(waves, 1);
      if (waves < lowest.waves) lowest = {static_cast<std::uint32_t>(waves), limit};
    };
    consider(waves_by_vgprs(figure(Figure::vgprs)), "vgprs");
    consider(waves_by_sgprs(figure(Figure::sgprs)), "sgprs");
    consider(waves_by_workgroups(0), "workgroup_size");
    consider(waves_by_workgroups(figure(Figure::lds_bytes)), "lds");
    // The compiler holds a kernel to amdgpu_waves_per_eu by reserving registers that it does not use.
    consider(waves_by_vgprs(kernel_.vgpr_blocks * scaled(processor_.vgpr_block)), "reserved");
    if (llvm_version_ >= counts_trap_sgprs) {
      consider(waves_by_sgprs(Count{kernel_.sgpr_blocks} * 8), "reserved");
    }
    return lowest;
  }

 private:
  [[nodiscard]] Count figure(Figure which) const { return kernel_.metadata.figures[which].value_or(0); }

  [[nodiscard]] Count lanes() const { return figure(Figure::wavefront_size) == 32 ? 32 : 64; }

  // Each VGPR of a wave64 takes two on a processor made for wave32.
  [[nodiscard]] Count scaled(Count vgprs) const {
    return processor_.design != Design::gcn && lanes() == 64 ? vgprs / 2 : vgprs;
  }

  [[nodiscard]] Count waves_by_vgprs(Count vgprs) const {
    return scaled(processor_.vgpr_file) / round_up(std::max<Count>(vgprs, 1), scaled(processor_.vgpr_step));
  }

  [[nodiscard]] Count waves_by_sgprs(Count sgprs) const {
    if (processor_.design != Design::gcn) return processor_.most_waves;
    // Of a SIMD's 800, a wave takes blocks of 16, and one more block for the trap handler.
    if (llvm_version_ >= counts_trap_sgprs) return 800 / (round_up(sgprs, 16) + 16);
    if (sgprs <= 80) return 10;
    if (sgprs <= 88) return 9;
    return sgprs <= 100 ? 8 : 7;
  }

  [[nodiscard]] Count waves_by_workgroups(Count lds_bytes) const {
    const Count group_waves = std::max<Count>(divide_up(kernel_.metadata.max_workgroup_size, lanes()), 1);
    const auto groups_in = [](Count slots, Count barriers, Count waves) {
      return waves == 1 ? slots : std::min(slots / waves, barriers);
    };
    if (llvm_version_ >= rounds_lds_up) lds_bytes = round_up(lds_bytes, processor_.lds_step);
    lds_bytes = std::max<Count>(lds_bytes, 1);

    if (llvm_version_ < spreads_waves_over_simds) {
      // It takes every processor for the first GCN, and counts a whole compute unit's waves.
      return std::min(groups_in(40, 16, group_waves), Count{64} * 1024 / lds_bytes) * group_waves;
    }

    const bool has_half = processor_.design == Design::rdna && !kernel_.uses_workgroup_processor;
    const Count simds = has_half ? 2 : 4;
    const Count barriers = processor_.design == Design::rdna && !has_half ? 32 : 16;
    const Count slots = processor_.most_waves * simds;
    const Count groups_in_lds = processor_.lds_kib * 1024 * simds / 4 / lds_bytes;

    Count waves = std::min(groups_in(slots, barriers, group_waves), groups_in_lds) * group_waves;
    const Count most_groups = std::min(slots, groups_in_lds);
    if (llvm_version_ >= tries_smaller_workgroups && !kernel_.metadata.has_fixed_workgroup_size &&
        most_groups > waves) {
      waves = most_groups * std::min(slots / most_groups, group_waves);
    }
    return divide_up(waves, simds);
  }

  const Processor& processor_;
  const CompiledKernel& kernel_;
  std::uint32_t llvm_version_;
};

}  // namespace

std::optional<Occupancy> occupancy_of(const CompiledKernel& kernel, std::string_view architecture,
                                      std::optional<std::uint32_t> llvm_version) {
  const Processor* processor = find_processor(architecture);
  if (processor == nullptr) return std::nullopt;
  constexpr std::uint32_t newest = std::numeric_limits<std::uint32_t>::max();
  return Estimate(*processor, kernel, llvm_version.value_or(newest)).result();
}

}  // namespace hipwright
