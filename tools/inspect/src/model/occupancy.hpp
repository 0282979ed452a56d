// How many waves of a kernel fit on one SIMD, worked out as the compiler that built it does.
#pragma once

#include "formats/code_object.hpp"

namespace hipwright {

struct Occupancy {
  std::uint32_t waves;
  // "hardware", "vgprs", "sgprs", "lds", "workgroup_size" or "reserved".
  std::string_view limit;
};

// Absent for a processor that the table does not list.
std::optional<Occupancy> occupancy_of(const CompiledKernel& kernel, std::string_view architecture,
                                      std::optional<std::uint32_t> llvm_version);

}  // namespace hipwright
