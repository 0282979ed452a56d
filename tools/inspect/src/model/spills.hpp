// Counts a function's spills in its machine code, because the compiler records them only for kernels.
#pragma once

#include <vector>

#include "formats/comgr.hpp"

namespace hipwright {

struct Spills {
  std::uint32_t vgprs = 0;
  std::uint32_t sgprs = 0;
};

// The return address and the frame pointer are not counted. A variable that is stored at a fixed place in the frame
// and loaded from there looks like a spill, and is counted.
Spills count_spills(const std::vector<Instruction>& function, std::uint32_t wavefront_size);

}  // namespace hipwright
