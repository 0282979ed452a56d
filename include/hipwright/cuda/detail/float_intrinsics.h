// The intrinsics of float and double that clang's header fuses, approximates, or gives other results at the limits.
#pragma once

namespace hipwright_cuda {

// The compiler fuses no product with a sum through this, whatever its flags. It is no instruction.
template <class T>
HIPWRIGHT_MATH_FUNCTION T unfused(T x) {
  if (__builtin_constant_p(x)) return x;
#if __has_cpp_attribute(clang::noconvergent)
  // Otherwise a loop of unknown length around it is not unrolled.
  [[clang::noconvergent]]
#endif
  {
    __asm__("" : "+v"(x));
  }
  return x;
}

}  // namespace hipwright_cuda

#define HIPWRIGHT_NEVER_FUSED(letter, T)                                                            \
  HIPWRIGHT_MATH_FUNCTION T __##letter##mul_rn(T a, T b) { return hipwright_cuda::unfused(a * b); } \
  HIPWRIGHT_MATH_FUNCTION T __##letter##add_rn(T a, T b) {                                          \
    return hipwright_cuda::unfused(hipwright_cuda::unfused(a) + hipwright_cuda::unfused(b));        \
  }                                                                                                 \
  HIPWRIGHT_MATH_FUNCTION T __##letter##sub_rn(T a, T b) {                                          \
    return hipwright_cuda::unfused(hipwright_cuda::unfused(a) - hipwright_cuda::unfused(b));        \
  }
HIPWRIGHT_NEVER_FUSED(f, float)
HIPWRIGHT_NEVER_FUSED(d, double)
#undef HIPWRIGHT_NEVER_FUSED

// A flag can make sqrtf approximate. The unit is off by at most one, and the remainders tell in which direction.
HIPWRIGHT_MATH_FUNCTION float __fsqrt_rn(float x) {
  const bool is_tiny = x < 1e-28f;
  const float scaled = x * (is_tiny ? 4294967296.f : 1), root = __builtin_amdgcn_sqrtf(scaled);
  const unsigned bits = __builtin_bit_cast(unsigned, root);
  const float below = __builtin_bit_cast(float, bits - 1), above = __builtin_bit_cast(float, bits + 1);
  const bool is_high = __builtin_fmaf(-below, root, scaled) <= 0, is_low = __builtin_fmaf(-above, root, scaled) > 0;
  return (is_low ? above : is_high ? below : root) * (is_tiny ? 1 / 65536.f : 1);
}

HIPWRIGHT_MATH_FUNCTION float __frsqrt_rn(float x) { return rsqrt(double{x}); }

HIPWRIGHT_MATH_FUNCTION float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

// The unit takes no denormal and gives none, so that a divisor above 2^126 gives zero, as in CUDA.
HIPWRIGHT_MATH_FUNCTION float __fdividef(float x, float y) {
  const float scale = __builtin_fabsf(y) < __FLT_MIN__ ? 16777216.f : 1;
  return x * scale * __builtin_amdgcn_rcpf(y * scale);
}

// These builtins are the units, with the scaling that denormals need unless they are flushed.
HIPWRIGHT_MATH_FUNCTION float __expf(float x) { return __builtin_exp2f(x * 1.44269504f); }
HIPWRIGHT_MATH_FUNCTION float __exp10f(float x) { return __builtin_exp2f(x * 3.32192809f); }
HIPWRIGHT_MATH_FUNCTION float __log2f(float x) { return __builtin_log2f(x); }
HIPWRIGHT_MATH_FUNCTION float __powf(float x, float y) { return __builtin_exp2f(y * __builtin_log2f(x)); }
