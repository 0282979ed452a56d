// C++ leaves a shift by the type's width or more undefined. NVIDIA's GPUs shift every bit out, and CUDA programs rely
// on that, as in `(1u << n) - 1` for 32 bits. AMD's GPUs use only the amount's low bits.
#pragma once

#include "../text.hpp"

namespace hipwright {

// Gives NVIDIA's meaning to each shift in a module of LLVM's IR. The optimiser removes the test where it knows the
// range.
std::string clamp_shifts(std::string_view module);

}  // namespace hipwright
