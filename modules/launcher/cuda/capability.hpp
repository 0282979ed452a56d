// __CUDA_ARCH__ reports an old GPU, so that code takes its portable paths. Code that has none must not vanish.
#pragma once

#include "../compiler.hpp"

namespace hipwright {

// Throws Error if device code loses work that nvcc would compile for the GPUs that the project names.
void require_no_lost_code(const Compiler& compiler, const Compile& compile, const Words& inputs);

}  // namespace hipwright
