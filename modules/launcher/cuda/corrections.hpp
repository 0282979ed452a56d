// Compiles a CUDA source as HIP: corrects what nvcc alone accepts, and explains what cannot work.
#pragma once

#include <functional>

#include "../inputs.hpp"

namespace hipwright {

Outcome compile_cuda(const Compiler& compiler, const Compile& original,
                     const std::function<Outcome(const Compile&)>& run, bool gives_advice);

}  // namespace hipwright
