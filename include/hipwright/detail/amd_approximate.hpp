// Single-precision functions on AMD's transcendental units, which are good to 1 ULP and flush
// denormals. The forced header includes this file, so it includes nothing, keeps to C++11, and has
// only reserved names, which no -D of the user's can rewrite.
//
// LLVM does not fold the units' builtins. A constant argument goes to the generic builtin, which
// it does fold.
#pragma once

// A CUDA source that is built as HIP has only CUDA's macro for the device pass.
#if (defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)) && defined(__device__)
#pragma clang system_header

#define HIPWRIGHT_DEVICE_INLINE static inline __device__ __attribute__((__always_inline__))

namespace __hipwright {

HIPWRIGHT_DEVICE_INLINE float __rcp(float __x) { return __builtin_amdgcn_rcpf(__x); }

HIPWRIGHT_DEVICE_INLINE float __div(float __x, float __y) { return __x * __rcp(__y); }

HIPWRIGHT_DEVICE_INLINE float __sqrt(float __x) {
  return __builtin_constant_p(__x) ? __builtin_sqrtf(__x) : __builtin_amdgcn_sqrtf(__x);
}

HIPWRIGHT_DEVICE_INLINE float __rsqrt(float __x) {
  return __builtin_constant_p(__x) ? 1.0F / __builtin_sqrtf(__x) : __builtin_amdgcn_rsqf(__x);
}

#if __has_builtin(__builtin_amdgcn_exp2f)
HIPWRIGHT_DEVICE_INLINE float __exp2(float __x) {
  return __builtin_constant_p(__x) ? __builtin_exp2f(__x) : __builtin_amdgcn_exp2f(__x);
}

HIPWRIGHT_DEVICE_INLINE float __log2(float __x) {
  return __builtin_constant_p(__x) ? __builtin_log2f(__x) : __builtin_amdgcn_logf(__x);
}
#else
// Before clang 17 the generic builtins are the bare instructions.
HIPWRIGHT_DEVICE_INLINE float __exp2(float __x) { return __builtin_exp2f(__x); }

HIPWRIGHT_DEVICE_INLINE float __log2(float __x) { return __builtin_log2f(__x); }
#endif

HIPWRIGHT_DEVICE_INLINE float __exp(float __x) {
  const float __log2_of_e = 1.44269504F;
  return __builtin_constant_p(__x) ? __builtin_expf(__x) : __exp2(__x * __log2_of_e);
}

HIPWRIGHT_DEVICE_INLINE float __exp10(float __x) {
  const float __log2_of_10 = 3.32192809F;
  return __builtin_constant_p(__x) ? __builtin_powf(10.0F, __x) : __exp2(__x * __log2_of_10);
}

HIPWRIGHT_DEVICE_INLINE float __log(float __x) {
  const float __log_of_2 = 0.693147181F;
  return __builtin_constant_p(__x) ? __builtin_logf(__x) : __log2(__x) * __log_of_2;
}

// No single float is near enough to log10(2) to match nvcc's error. Both parts are positive, so that an infinity
// survives their sum.
HIPWRIGHT_DEVICE_INLINE float __log10(float __x) {
  const float __log10_of_2_high = 0.301029980182647705F;
  const float __log10_of_2_low = 1.54813335e-8F;
  const float __binary = __log2(__x);
  return __builtin_constant_p(__x) ? __builtin_log10f(__x)
                                   : __builtin_fmaf(__binary, __log10_of_2_high, __binary * __log10_of_2_low);
}

// Up to this exponent, repeated squaring is both shorter and more exact than exp2(y * log2(x)).
enum { __squaring_steps = 6, __largest_squared_exponent = (1 << __squaring_steps) - 1 };

HIPWRIGHT_DEVICE_INLINE float __pow_by_squaring(float __x, int __n) {
  const int __magnitude = __n < 0 ? -__n : __n;
  float __power = 1.0F;
#pragma unroll
  for (int __bit = 0; __bit < __squaring_steps; ++__bit) {
    __power *= (__magnitude & (1 << __bit)) != 0 ? __x : 1.0F;
    __x *= __x;
  }
  return __n < 0 ? __rcp(__power) : __power;
}

// An exponent known to be whole allows a negative base.
HIPWRIGHT_DEVICE_INLINE float __pow(float __x, int __n) {
  const bool __small = __n >= -__largest_squared_exponent && __n <= __largest_squared_exponent;
  return __builtin_constant_p(__n) && __small ? __pow_by_squaring(__x, __n) : __ocml_pown_f32(__x, __n);
}

#ifdef __OPTIMIZE__
HIPWRIGHT_DEVICE_INLINE bool __known(float __exponent) { return __builtin_constant_p(__exponent); }
#else
// Nothing counts as constant here, and a debug build must not give NaN where a release build gives 4.
HIPWRIGHT_DEVICE_INLINE bool __known(float /*exponent*/) { return true; }
#endif

HIPWRIGHT_DEVICE_INLINE float __pow(float __x, float __y) {
  if (__builtin_constant_p(__x) && __builtin_constant_p(__y) && __x > 0) {
    return __builtin_powf(__x, __y);
  }
  if (__known(__y) && __builtin_truncf(__y) == __y) {
    // A float too large for an int is even.
    const float __int_limit = 2147483648.0F;
    if (__builtin_fabsf(__y) < __int_limit) {
      return __pow(__x, static_cast<int>(__y));
    }
    __x = __builtin_fabsf(__x);
  }
  return __exp2(__y * __log2(__x));
}

// For an exponent that may have been an integer, and so must allow a negative base and 0 to the 0th. Where it was one,
// the optimiser drops the test for a whole number.
HIPWRIGHT_DEVICE_INLINE float __pow_of_any_base(float __x, float __y) {
  if (__known(__y)) {
    return __pow(__x, __y);
  }
  const bool __whole = __builtin_truncf(__y) == __y;
  const bool __odd = __whole && __builtin_truncf(0.5F * __y) != 0.5F * __y;
  const float __magnitude = __exp2(__y * __log2(__whole ? __builtin_fabsf(__x) : __x));
  return __y == 0 ? 1.0F : __builtin_copysignf(__magnitude, __odd ? __x : 0.0F);
}

// |tanh x| is (1 - e) / (1 + e) for e = exp(-2|x|), which cannot overflow. Near zero that cancels,
// and x itself is the better answer. The bias keeps the quotient above |x| there, whichever way
// the unit errs, so one median of three picks the better answer and also restores the sign.
HIPWRIGHT_DEVICE_INLINE float __tanh(float __x) {
  const float __log2_of_e_squared = 2.88539008F;
  const float __bias = 1.0e-7F;
  const float __e = __exp2(__builtin_fmaf(__builtin_fabsf(__x), -__log2_of_e_squared, -__bias));
  const float __scale = __rcp(1.0F + __e);
  const float __magnitude = __builtin_fmaf(-__e, __scale, __scale);
  return __builtin_amdgcn_fmed3f(__x, __magnitude, -__magnitude);
}

// These two fold, and leave the scaling from radians to turns to the back end, which knows the
// processors that also need a range reduction.
HIPWRIGHT_DEVICE_INLINE float __sin(float __x) { return __ocml_native_sin_f32(__x); }

HIPWRIGHT_DEVICE_INLINE float __cos(float __x) { return __ocml_native_cos_f32(__x); }

HIPWRIGHT_DEVICE_INLINE float __tan(float __x) { return __div(__sin(__x), __cos(__x)); }

HIPWRIGHT_DEVICE_INLINE void __sincos(float __x, float* __sine, float* __cosine) {
  *__sine = __sin(__x);
  *__cosine = __cos(__x);
}

}  // namespace __hipwright

#endif
