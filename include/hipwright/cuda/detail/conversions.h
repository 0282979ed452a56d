// Conversions to integers, and saturation. HIP's are casts, which are undefined out of range and for a NaN.
#pragma once

#include "overrides.h"

namespace hipwright_cuda {

// A NaN gives zero, or the top bit alone if either type has 64 bits.
template <class Integer, class Real>
__device__ __forceinline__ Integer clamp_to(Real whole) {
  constexpr unsigned long long top_bit = 1ull << (8 * sizeof(Integer) - 1);
  constexpr bool is_signed = std::is_signed<Integer>::value;
  constexpr Integer lowest = static_cast<Integer>(is_signed ? top_bit : 0), highest = static_cast<Integer>(~lowest);
  if (__builtin_isnan(whole)) return static_cast<Integer>(sizeof(Integer) == 8 || sizeof(Real) == 8 ? top_bit : 0);
  if (whole >= static_cast<Real>(top_bit) * (is_signed ? 1 : 2)) return highest;
  return whole <= static_cast<Real>(lowest) ? lowest : static_cast<Integer>(whole);
}

}  // namespace hipwright_cuda

// `attribute` is empty here, and HIPWRIGHT_OVERRIDES for half.
#define HIPWRIGHT_CONVERSION(name, From, To, Real, round, attribute)  \
  __device__ __forceinline__ To name(From x) attribute {              \
    return hipwright_cuda::clamp_to<To>(round(static_cast<Real>(x))); \
  }
#define HIPWRIGHT_CONVERSIONS(name, From, To, Real, suffix, attribute)                \
  HIPWRIGHT_CONVERSION(name##_rn, From, To, Real, __builtin_rint##suffix, attribute)  \
  HIPWRIGHT_CONVERSION(name##_rz, From, To, Real, __builtin_trunc##suffix, attribute) \
  HIPWRIGHT_CONVERSION(name##_rd, From, To, Real, __builtin_floor##suffix, attribute) \
  HIPWRIGHT_CONVERSION(name##_ru, From, To, Real, __builtin_ceil##suffix, attribute)
#define HIPWRIGHT_CONVERSIONS_FROM(name, From, Real, suffix, attribute)       \
  HIPWRIGHT_CONVERSIONS(name##2int, From, int, Real, suffix, attribute)       \
  HIPWRIGHT_CONVERSIONS(name##2uint, From, unsigned, Real, suffix, attribute) \
  HIPWRIGHT_CONVERSIONS(name##2ll, From, long long, Real, suffix, attribute)  \
  HIPWRIGHT_CONVERSIONS(name##2ull, From, unsigned long long, Real, suffix, attribute)
HIPWRIGHT_CONVERSIONS_FROM(__float, float, float, f, )
HIPWRIGHT_CONVERSIONS_FROM(__double, double, double, , )

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
__device__ __forceinline__ float __saturatef(float x) HIPWRIGHT_OVERRIDES { return x > 0 ? (x < 1 ? x : 1) : 0; }
#pragma clang diagnostic pop
