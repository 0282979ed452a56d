// Correctly rounded single-precision division on AMD GPUs, whatever the flags allow the compiler.
// The forced header includes this file, so it keeps to the rules of amd_approximate.hpp.
#pragma once

#include "amd_approximate.hpp"

// The MATH setting defines this for the switches that loosen every precision.
#if defined(__FAST_MATH__) && !defined(HIPWRIGHT_RELAXED_MATH)
#define HIPWRIGHT_RELAXED_MATH
#endif

#if (defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)) && defined(__device__)
#pragma clang system_header

namespace __hipwright {

// A double whose origin the optimiser cannot see, so it cannot narrow the arithmetic again.
HIPWRIGHT_DEVICE_INLINE double __opaque_double(float __x) {
  double __wide = __x;
  __asm__("" : "+v"(__wide));
  return __wide;
}

// LLVM replaces an exact operation by an earlier, approximate one on the same operands. This hides
// that they are the same.
HIPWRIGHT_DEVICE_INLINE float __unshared(float __x) {
#ifdef HIPWRIGHT_APPROX_DIV_SQRT
  if (!__builtin_constant_p(__x)) {
    __asm__("" : "+v"(__x));
  }
#endif
  return __x;
}

HIPWRIGHT_DEVICE_INLINE float __exact_quotient(float __x, float __y) {
#ifdef HIPWRIGHT_RELAXED_MATH
  // Even a relaxed double quotient rounds to the right float, but it mishandles zeros and
  // infinities, which the fix-up instruction corrects.
  const auto __quotient = static_cast<float>(__opaque_double(__x) / __opaque_double(__y));
  return __builtin_amdgcn_div_fixupf(__quotient, __y, __x);
#else
  // The optimiser narrows this to a float division that lacks clang's mark for "approximate".
  return static_cast<float>(static_cast<double>(__unshared(__x)) / static_cast<double>(__unshared(__y)));
#endif
}

}  // namespace __hipwright

#endif
