// clang forces its header of this name into every HIP source. Some of its functions are set aside, as
// detail/enter_sdk.h describes. Ours follow at once, so that clang's overloads for other types and in std call them.
#pragma once
#pragma clang system_header

#include <hipwright_cuda/save_letters.h>

#include <algorithm>
#include <limits>
#include <type_traits>

// Older versions of the header call std::min and std::max, in functions that nothing uses once they are set aside.
namespace std {
int min_of_hip(int, int);
int max_of_hip(int, int);
}  // namespace std

#include <hipwright_cuda/clang/set_aside.h>

#include_next <__clang_hip_math.h>

#include <hipwright_cuda/clang/bring_back.h>

#define HIPWRIGHT_MATH_FUNCTION static inline __device__ __attribute__((always_inline))
#include "../detail/float_intrinsics.h"
#include "../detail/math_library.h"
#include "../detail/min_max.h"
#undef HIPWRIGHT_MATH_FUNCTION

#include <hipwright_cuda/restore_letters.h>
