#include "model/occupancy.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace hipwright {
namespace {

using Count = std::uint64_t;

enum class Design : std::uint8_t {
  gcn,   // wave64 only, and the waves of a SIMD share its SGPRs
  rdna,  // a workgroup has a pair of compute units, or one of them with -mcumode
  pair,  // always a pair, whatever the kernel descriptor says
  wide,  // a workgroup always has four SIMDs
};

struct Core {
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

// Each is named after the first processors that had it.
// clang-format off
constexpr Core gcn    = {Design::gcn,  10,  256,  4,  4,  64,  512};
constexpr Core cdna2  = {Design::gcn,   8,  512,  8,  8,  64,  512};
constexpr Core cdna4  = {Design::gcn,   8,  512,  8,  8, 160, 1280};
constexpr Core rdna1  = {Design::rdna, 20, 1024,  8,  8, 128,  512};
constexpr Core rdna2  = {Design::rdna, 16, 1024, 16,  8, 128,  512};
constexpr Core rdna3  = {Design::rdna, 16, 1536, 24,  8, 128,  512};
constexpr Core gfx125 = {Design::wide, 16, 1024, 16, 16, 320, 2048};
constexpr Core gfx13  = {Design::pair, 16, 1536, 24,  8, 128,  512};
// clang-format on

// LLVM has changed its rule several times. These are the first versions that:
constexpr std::uint32_t spreads_waves_over_simds = 16;
constexpr std::uint32_t tries_smaller_workgroups = 20;
constexpr std::uint32_t rounds_lds_up = 23;
constexpr std::uint32_t counts_trap_sgprs = 23;

const Core* find_core(std::string_view architecture) {
  static const std::unordered_map<std::string_view, const Core*> by_name = {
#define GPU(name, family, kinds, generic, common, core) {#name, &(core)},
#include "gpus.inc"
#undef GPU
  };
  const auto found = by_name.find(architecture.substr(0, architecture.find(':')));
  return found == by_name.end() ? nullptr : found->second;
}

Count divide_up(Count value, Count divisor) { return (value + divisor - 1) / divisor; }

Count round_up(Count value, Count step) { return divide_up(value, step) * step; }

class Estimate {
 public:
  Estimate(const Core& core, const CompiledKernel& kernel, std::uint32_t llvm_version)
      : core_(core), kernel_(kernel), llvm_version_(llvm_version) {}

  [[nodiscard]] Occupancy result() const {
    Occupancy lowest{static_cast<std::uint32_t>(core_.most_waves), "hardware"};
    const auto consider = [&lowest](Count waves, std::string_view limit) {
      waves = std::max<Count>(waves, 1);
      if (waves < lowest.waves) lowest = {static_cast<std::uint32_t>(waves), limit};
    };
    consider(waves_by_vgprs(figure(Figure::vgprs)), "vgprs");
    consider(waves_by_sgprs(figure(Figure::sgprs)), "sgprs");
    consider(waves_by_workgroups(0), "workgroup_size");
    consider(waves_by_workgroups(figure(Figure::lds_bytes)), "lds");
    // The compiler holds a kernel to amdgpu_waves_per_eu by reserving registers that it does not use.
    consider(waves_by_vgprs(kernel_.vgpr_blocks * scaled(core_.vgpr_block)), "reserved");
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
    return core_.design != Design::gcn && lanes() == 64 ? vgprs / 2 : vgprs;
  }

  [[nodiscard]] Count waves_by_vgprs(Count vgprs) const {
    return scaled(core_.vgpr_file) / round_up(std::max<Count>(vgprs, 1), scaled(core_.vgpr_step));
  }

  [[nodiscard]] Count waves_by_sgprs(Count sgprs) const {
    if (core_.design != Design::gcn) return core_.most_waves;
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
    if (llvm_version_ >= rounds_lds_up) lds_bytes = round_up(lds_bytes, core_.lds_step);
    lds_bytes = std::max<Count>(lds_bytes, 1);

    if (llvm_version_ < spreads_waves_over_simds) {
      // It takes every processor for the first GCN, and counts a whole compute unit's waves.
      return std::min(groups_in(40, 16, group_waves), Count{64} * 1024 / lds_bytes) * group_waves;
    }

    const bool has_half = core_.design == Design::rdna && !kernel_.uses_workgroup_processor;
    const Count simds = has_half ? 2 : 4;
    const bool has_pair = core_.design == Design::pair || (core_.design == Design::rdna && !has_half);
    const Count barriers = has_pair ? 32 : 16;
    const Count slots = core_.most_waves * simds;
    const Count groups_in_lds = core_.lds_kib * 1024 * simds / 4 / lds_bytes;

    Count waves = std::min(groups_in(slots, barriers, group_waves), groups_in_lds) * group_waves;
    const Count most_groups = std::min(slots, groups_in_lds);
    if (llvm_version_ >= tries_smaller_workgroups && !kernel_.metadata.has_fixed_workgroup_size &&
        most_groups > waves) {
      waves = most_groups * std::min(slots / most_groups, group_waves);
    }
    return divide_up(waves, simds);
  }

  const Core& core_;
  const CompiledKernel& kernel_;
  std::uint32_t llvm_version_;
};

}  // namespace

std::optional<Occupancy> occupancy_of(const CompiledKernel& kernel, std::string_view architecture,
                                      std::optional<std::uint32_t> llvm_version) {
  const Core* core = find_core(architecture);
  if (core == nullptr) return std::nullopt;
  constexpr std::uint32_t newest = std::numeric_limits<std::uint32_t>::max();
  return Estimate(*core, kernel, llvm_version.value_or(newest)).result();
}

}  // namespace hipwright
