// Correctly rounded single-precision division on AMD GPUs, whatever the flags allow the compiler.
// The forced header includes this file, so it includes nothing and keeps to C++11.
#pragma once

// The MATH setting defines this for the switches that loosen every precision.
#if defined(__FAST_MATH__) && !defined(HIPWRIGHT_RELAXED_MATH)
#define HIPWRIGHT_RELAXED_MATH
#endif

#if defined(__HIP_DEVICE_COMPILE__) && defined(__device__)
#pragma clang system_header

namespace hipwright {
namespace detail {

// A double whose origin the optimiser cannot see, so it cannot narrow the arithmetic again.
static inline __attribute__((device, always_inline)) double opaque_double(float x) {
  double wide = x;
  __asm__("" : "+v"(wide));
  return wide;
}

// LLVM replaces an exact operation by an earlier, approximate one on the same operands. This hides
// that they are the same.
static inline __attribute__((device, always_inline)) float unshared(float x) {
#ifdef HIPWRIGHT_APPROX_DIV_SQRT
  if (!__builtin_constant_p(x)) {
    __asm__("" : "+v"(x));
  }
#endif
  return x;
}

static inline __attribute__((device, always_inline)) float exact_quotient(float x, float y) {
#ifdef HIPWRIGHT_RELAXED_MATH
  // Even a relaxed double quotient rounds to the right float, but it mishandles zeros and
  // infinities, which the fix-up instruction mends.
  const auto quotient = static_cast<float>(opaque_double(x) / opaque_double(y));
  return __builtin_amdgcn_div_fixupf(quotient, y, x);
#else
  // The optimiser narrows this to a float division that lacks clang's mark for "approximate".
  return static_cast<float>(static_cast<double>(unshared(x)) / static_cast<double>(unshared(y)));
#endif
}

}  // namespace detail
}  // namespace hipwright

#endif
