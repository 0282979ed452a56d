// Single-precision functions on AMD's transcendental units, which are good to 1 ULP and flush
// denormals. The forced header includes this file, so it includes nothing and keeps to C++11.
//
// LLVM does not fold the units' builtins. A constant argument goes to the generic builtin, which
// it does fold.
#pragma once

#if defined(__HIP_DEVICE_COMPILE__) && defined(__device__)
#pragma clang system_header

#define HIPWRIGHT_DEVICE_INLINE static inline __attribute__((device, always_inline))

namespace hipwright {
namespace detail {

template <typename Type>
using if_integer = typename std::enable_if<std::is_integral<Type>::value>::type;

namespace approximate {

HIPWRIGHT_DEVICE_INLINE float rcp(float x) { return __builtin_amdgcn_rcpf(x); }

HIPWRIGHT_DEVICE_INLINE float div(float x, float y) { return x * rcp(y); }

HIPWRIGHT_DEVICE_INLINE float sqrt(float x) {
  return __builtin_constant_p(x) ? __builtin_sqrtf(x) : __builtin_amdgcn_sqrtf(x);
}

HIPWRIGHT_DEVICE_INLINE float rsqrt(float x) {
  return __builtin_constant_p(x) ? 1.0F / __builtin_sqrtf(x) : __builtin_amdgcn_rsqf(x);
}

#if __has_builtin(__builtin_amdgcn_exp2f)
HIPWRIGHT_DEVICE_INLINE float exp2(float x) {
  return __builtin_constant_p(x) ? __builtin_exp2f(x) : __builtin_amdgcn_exp2f(x);
}

HIPWRIGHT_DEVICE_INLINE float log2(float x) {
  return __builtin_constant_p(x) ? __builtin_log2f(x) : __builtin_amdgcn_logf(x);
}
#else
// Before clang 17 the generic builtins are the bare instructions.
HIPWRIGHT_DEVICE_INLINE float exp2(float x) { return __builtin_exp2f(x); }

HIPWRIGHT_DEVICE_INLINE float log2(float x) { return __builtin_log2f(x); }
#endif

HIPWRIGHT_DEVICE_INLINE float exp(float x) {
  const float log2_of_e = 1.44269504F;
  return __builtin_constant_p(x) ? __builtin_expf(x) : exp2(x * log2_of_e);
}

HIPWRIGHT_DEVICE_INLINE float exp10(float x) {
  const float log2_of_10 = 3.32192809F;
  return __builtin_constant_p(x) ? __builtin_powf(10.0F, x) : exp2(x * log2_of_10);
}

HIPWRIGHT_DEVICE_INLINE float log(float x) {
  const float log_of_2 = 0.693147181F;
  return __builtin_constant_p(x) ? __builtin_logf(x) : log2(x) * log_of_2;
}

// No single float is near enough to log10(2) to match nvcc's error. Both parts are positive, so that an infinity
// survives their sum.
HIPWRIGHT_DEVICE_INLINE float log10(float x) {
  const float log10_of_2_high = 0.301029980182647705F;
  const float log10_of_2_low = 1.54813335e-8F;
  const float binary = log2(x);
  return __builtin_constant_p(x) ? __builtin_log10f(x)
                                 : __builtin_fmaf(binary, log10_of_2_high, binary * log10_of_2_low);
}

// Up to this exponent, repeated squaring is both shorter and more exact than exp2(y * log2(x)).
enum { squaring_steps = 6, largest_squared_exponent = (1 << squaring_steps) - 1 };

HIPWRIGHT_DEVICE_INLINE float pow_by_squaring(float x, int n) {
  const int magnitude = n < 0 ? -n : n;
  float power = 1.0F;
#pragma unroll
  for (int bit = 0; bit < squaring_steps; ++bit) {
    power *= (magnitude & (1 << bit)) != 0 ? x : 1.0F;
    x *= x;
  }
  return n < 0 ? rcp(power) : power;
}

// An exponent known to be whole allows a negative base.
HIPWRIGHT_DEVICE_INLINE float pow(float x, int n) {
  const bool is_small = n >= -largest_squared_exponent && n <= largest_squared_exponent;
  return __builtin_constant_p(n) && is_small ? pow_by_squaring(x, n) : __ocml_pown_f32(x, n);
}

#ifdef __OPTIMIZE__
HIPWRIGHT_DEVICE_INLINE bool is_known(float exponent) { return __builtin_constant_p(exponent); }
#else
// Nothing counts as constant here, and a debug build must not give NaN where a release build gives 4.
HIPWRIGHT_DEVICE_INLINE bool is_known(float /*exponent*/) { return true; }
#endif

HIPWRIGHT_DEVICE_INLINE float pow(float x, float y) {
  if (__builtin_constant_p(x) && __builtin_constant_p(y) && x > 0) {
    return __builtin_powf(x, y);
  }
  if (is_known(y) && __builtin_truncf(y) == y) {
    // A float too large for an int is even.
    const float int_limit = 2147483648.0F;
    if (__builtin_fabsf(y) < int_limit) {
      return pow(x, static_cast<int>(y));
    }
    x = __builtin_fabsf(x);
  }
  return exp2(y * log2(x));
}

// The other integer types. Those whose values may not fit an int go to the library's pow.
template <typename Integer, typename = if_integer<Integer>>
HIPWRIGHT_DEVICE_INLINE float pow(float x, Integer n) {
  if (sizeof(Integer) < sizeof(int)) {
    return pow(x, static_cast<int>(n));
  }
  const auto y = static_cast<float>(n);
  return __builtin_constant_p(n) ? pow(x, y) : __ocml_pow_f32(x, y);
}

// |tanh x| is (1 - e) / (1 + e) for e = exp(-2|x|), which cannot overflow. Near zero that cancels,
// and x itself is the better answer. The bias keeps the quotient above |x| there, whichever way
// the unit errs, so one median of three picks the better answer and also restores the sign.
HIPWRIGHT_DEVICE_INLINE float tanh(float x) {
  const float log2_of_e_squared = 2.88539008F;
  const float bias = 1.0e-7F;
  const float e = exp2(__builtin_fmaf(__builtin_fabsf(x), -log2_of_e_squared, -bias));
  const float scale = rcp(1.0F + e);
  const float magnitude = __builtin_fmaf(-e, scale, scale);
  return __builtin_amdgcn_fmed3f(x, magnitude, -magnitude);
}

// These two fold, and leave the scaling from radians to turns to the back end, which knows the
// processors that also need a range reduction.
HIPWRIGHT_DEVICE_INLINE float sin(float x) { return __ocml_native_sin_f32(x); }

HIPWRIGHT_DEVICE_INLINE float cos(float x) { return __ocml_native_cos_f32(x); }

HIPWRIGHT_DEVICE_INLINE float tan(float x) { return div(sin(x), cos(x)); }

HIPWRIGHT_DEVICE_INLINE void sincos(float x, float* sine, float* cosine) {
  *sine = sin(x);
  *cosine = cos(x);
}

}  // namespace approximate
}  // namespace detail
}  // namespace hipwright

#endif
