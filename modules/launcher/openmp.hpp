// A link gets LLVM's OpenMP runtime wherever HIP sources were compiled with OpenMP. Only their objects show whether
// they use it, and so which runtime the program should have.
#pragma once

#include "text.hpp"

namespace hipwright {

// Leaves one runtime in a link that has the option of workarounds/OpenMP.cmake. Any other link stays as it is.
Words with_one_openmp_runtime(Words command);

}  // namespace hipwright
