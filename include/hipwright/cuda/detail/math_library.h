// The functions of clang's math header whose type, special values or error are not CUDA's.
#pragma once

#include "clamp.h"

namespace hipwright_cuda {

// Steps a Bessel function up from its orders 0 and 1.
template <class T>
__device__ T raise_order(int order, T x, T previous, T current) {
  for (int i = 1; i < order && !__builtin_isinf(current); ++i) {
    const T next = T(2) * i / x * current - previous;
    previous = current;
    current = next;
  }
  return order < 0 ? __builtin_nan("") : order == 0 ? previous : current;
}

// Stepping up is unstable past the order x. From there on the ratios of neighbours come from a continued fraction.
template <class T>
__device__ T bessel_j(int order, T x) {
  const int stable = __builtin_fabs(x) < order ? int(__builtin_fabs(x)) : order;
  T product = 1, ratio = 0;
  for (T i = stable < order ? order + __builtin_floor(16 + 8 * cbrt(T(order))) : 0; i > 0 && i > stable; --i) {
    ratio = x / (2 * i - x * ratio);
    product *= i > order ? 1 : ratio;
  }
  return product * raise_order(stable, x, j0(x), x == 0 ? x : j1_of_hip(x));
}

// Gives the sum of the squares times 4^-exponent, which neither overflows nor underflows.
template <class T>
__device__ T scaled_squares(int count, const T* values, int& exponent) {
  T largest = 0, sum = 0;
  for (int i = 0; i < count; ++i) largest = __builtin_elementwise_max(largest, __builtin_elementwise_abs(values[i]));
  if (__builtin_isinf(largest)) return largest;
  frexp(largest, &exponent);
  for (int i = 0; i < count; ++i) {
    const T scaled = sizeof(T) == sizeof(float) ? ldexpf(values[i], -exponent) : ldexp(values[i], -exponent);
    sum += scaled * scaled;
  }
  return sum;
}

// Takes one of Newton's steps. The residual is 1 less the squares of the unit vector, with all that rounding takes.
template <int Count>
__device__ double refine_inverse_length(double inverse, const double (&parts)[Count]) {
#pragma clang fp contract(off) reassociate(off)
  double residual = 1, lost = 0;
  for (const double part : parts) {
    const double unit = part * inverse, square = unit * unit, next = residual - square;
    lost += (residual - next - square) - fma(unit, unit, -square) - 2 * unit * fma(part, inverse, -unit);
    residual = next;
  }
  return __builtin_isnormal(inverse) ? fma(inverse, (residual + lost) / 2, inverse) : inverse;
}

}  // namespace hipwright_cuda

#define HIPWRIGHT_CORRECTED(T, f)                                                                                    \
  HIPWRIGHT_MATH_FUNCTION int __finite##f(T x) { return __builtin_isfinite(x); }                                     \
  HIPWRIGHT_MATH_FUNCTION int __isinf##f(T x) { return __builtin_isinf(x); }                                         \
  HIPWRIGHT_MATH_FUNCTION int __isnan##f(T x) { return __builtin_isnan(x); }                                         \
  HIPWRIGHT_MATH_FUNCTION int __signbit##f(T x) { return __builtin_signbit(x); }                                     \
  HIPWRIGHT_MATH_FUNCTION int ilogb##f(T x) { return x != x ? -__INT_MAX__ - 1 : ilogb##f##_of_hip(x); }             \
  HIPWRIGHT_MATH_FUNCTION long lrint##f(T x) { return hipwright_cuda::clamp_to<long>(rint##f(x)); }                  \
  HIPWRIGHT_MATH_FUNCTION long lround##f(T x) { return hipwright_cuda::clamp_to<long>(round##f(x)); }                \
  HIPWRIGHT_MATH_FUNCTION long long llrint##f(T x) { return hipwright_cuda::clamp_to<long long>(rint##f(x)); }       \
  HIPWRIGHT_MATH_FUNCTION long long llround##f(T x) { return hipwright_cuda::clamp_to<long long>(round##f(x)); }     \
  HIPWRIGHT_MATH_FUNCTION T scalbln##f(T x, long n) { return ldexp##f(x, n < -9999 ? -9999 : n > 9999 ? 9999 : n); } \
  HIPWRIGHT_MATH_FUNCTION T remquo##f(T x, T y, int* quotient) {                                                     \
    const T rest = remquo##f##_of_hip(x, y, quotient);                                                               \
    *quotient %= 8;                                                                                                  \
    return rest;                                                                                                     \
  }                                                                                                                  \
  HIPWRIGHT_MATH_FUNCTION void sincospi##f(T x, T* sine, T* cosine) {                                                \
    T first, second;                                                                                                 \
    sincospi##f##_of_hip(x, &first, &second);                                                                        \
    *sine = first == 0 ? copysign##f(0, x) : first;                                                                  \
    *cosine = second + 0;                                                                                            \
  }                                                                                                                  \
  HIPWRIGHT_MATH_FUNCTION T sinpi##f(T x) {                                                                          \
    const T sine = sinpi##f##_of_hip(x);                                                                             \
    return sine == 0 ? copysign##f(0, x) : sine;                                                                     \
  }                                                                                                                  \
  HIPWRIGHT_MATH_FUNCTION T cospi##f(T x) { return cospi##f##_of_hip(x) + 0; }                                       \
  HIPWRIGHT_MATH_FUNCTION T normcdfinv##f(T x) { return normcdfinv##f##_of_hip(x) + 0; }                             \
  HIPWRIGHT_MATH_FUNCTION T cyl_bessel_i1##f(T x) { return copysign##f(cyl_bessel_i1##f##_of_hip(fabs##f(x)), x); }  \
  HIPWRIGHT_MATH_FUNCTION T j1##f(T x) { return x == 0 ? x : j1##f##_of_hip(x); }                                    \
  HIPWRIGHT_MATH_FUNCTION T jn##f(int order, T x) { return hipwright_cuda::bessel_j<double>(order, x); }             \
  HIPWRIGHT_MATH_FUNCTION T yn##f(int order, T x) {                                                                  \
    return hipwright_cuda::raise_order<double>(order, x, y0(x), y1(x));                                              \
  }                                                                                                                  \
  HIPWRIGHT_MATH_FUNCTION T norm##f(int count, const T* values) {                                                    \
    int exponent = 0;                                                                                                \
    const T root = sqrt##f(hipwright_cuda::scaled_squares(count, values, exponent));                                 \
    return ldexp##f(root, exponent);                                                                                 \
  }                                                                                                                  \
  HIPWRIGHT_MATH_FUNCTION T rnorm##f(int count, const T* values) {                                                   \
    int exponent = 0;                                                                                                \
    const T root = rsqrt##f(hipwright_cuda::scaled_squares(count, values, exponent));                                \
    return ldexp##f(root, -exponent);                                                                                \
  }
HIPWRIGHT_CORRECTED(float, f)
HIPWRIGHT_CORRECTED(double, )
#undef HIPWRIGHT_CORRECTED

HIPWRIGHT_MATH_FUNCTION float expm1f(float x) { return x == 0 ? x : expm1f_of_hip(x); }
HIPWRIGHT_MATH_FUNCTION double log1p(double x) { return x == 0 ? x : log1p_of_hip(x); }

// AMD's library exceeds CUDA's stated error in the rest.
HIPWRIGHT_MATH_FUNCTION float erfinvf(float x) { return erfinv(x); }
HIPWRIGHT_MATH_FUNCTION float tgammaf(float x) { return tgamma(x); }

// The unit's base-2 logarithm may be off by all that CUDA allows, and clang 21 adds one rounding error to it twice.
// The polynomial is the best fit of its degree to log1p between -1/3 and 1/3.
HIPWRIGHT_MATH_FUNCTION float logf(float x) {
#pragma clang fp contract(off) reassociate(off)
  int exponent = 0;
  const float significand = frexpf(x, &exponent);
  const bool is_low = significand < 2.f / 3;
  const float rest = fmaf(significand, is_low ? 2 : 1, -1);
  const float coefficients[] = {0.139868975f, -0.121857136f, 0.140053064f, -0.166803762f,
                                0.20010446f,  -0.249998003f, 0.333332151f, -0.5f};
  float series = -0.12885657f;
  for (const float coefficient : coefficients) series = fmaf(series, rest, coefficient);
  const float result = fmaf(exponent - is_low, 0.693147182f, fmaf(series * rest, rest, rest));
  return x > 0 ? (__builtin_isinf(x) ? x : result) : x == 0 ? -__builtin_inff() : __builtin_nanf("");
}

// Where it does so in a narrow range, a series takes over.
HIPWRIGHT_MATH_FUNCTION float asinf(float x) {
  if (!(fabsf(x) >= 0.5f && fabsf(x) < 0.625f)) return asinf_of_hip(x);
  float coefficient = 4.24090709e-03f, series = 0;
  for (int k = 16; k > 0; --k) {
    series = fmaf(series, x * x, coefficient);
    coefficient *= 2.f * k * (2 * k + 1) / ((2 * k - 1) * (2 * k - 1));
  }
  return fmaf(x, x * x * series, x);
}

HIPWRIGHT_MATH_FUNCTION double expm1(double x) {
  if (!(x > 0.34 && x < 0.42)) return x == 0 ? x : expm1_of_hip(x);
  double series = 1;
  for (int k = 14; k > 2; --k) series = fma(series, x * (1.0 / k), 1);
  return fma(x * x / 2, series, x);
}

HIPWRIGHT_MATH_FUNCTION double erfcx(double x) {
  if (!(x > 26 && x < 64)) return erfcx_of_hip(x);
  const double inverse_root_of_pi = 0.5641895835477563, ratio = 0.5 / (x * x);
  double series = 1;
  for (int odd = 15; odd > 0; odd -= 2) series = fma(-series, odd * ratio, 1);
  return series * inverse_root_of_pi / x;
}

HIPWRIGHT_MATH_FUNCTION double rhypot(double x, double y) {
  return hipwright_cuda::refine_inverse_length(rhypot_of_hip(x, y), {x, y});
}
HIPWRIGHT_MATH_FUNCTION double rnorm3d(double x, double y, double z) {
  return hipwright_cuda::refine_inverse_length(rnorm3d_of_hip(x, y, z), {x, y, z});
}
HIPWRIGHT_MATH_FUNCTION double rnorm4d(double x, double y, double z, double w) {
  return hipwright_cuda::refine_inverse_length(rnorm4d_of_hip(x, y, z, w), {x, y, z, w});
}
