// Conversions to integers. HIP's are casts, which are undefined out of range and for a NaN.
#pragma once

#include "clamp.h"

#define HIPWRIGHT_CONVERSION(name, From, To, Real, round) \
  __device__ __forceinline__ To name(From x) { return hipwright_cuda::clamp_to<To>(round(static_cast<Real>(x))); }
#define HIPWRIGHT_CONVERSIONS(name, From, To, Real, suffix)                \
  HIPWRIGHT_CONVERSION(name##_rn, From, To, Real, __builtin_rint##suffix)  \
  HIPWRIGHT_CONVERSION(name##_rz, From, To, Real, __builtin_trunc##suffix) \
  HIPWRIGHT_CONVERSION(name##_rd, From, To, Real, __builtin_floor##suffix) \
  HIPWRIGHT_CONVERSION(name##_ru, From, To, Real, __builtin_ceil##suffix)
#define HIPWRIGHT_CONVERSIONS_FROM(name, From, Real, suffix)       \
  HIPWRIGHT_CONVERSIONS(name##2int, From, int, Real, suffix)       \
  HIPWRIGHT_CONVERSIONS(name##2uint, From, unsigned, Real, suffix) \
  HIPWRIGHT_CONVERSIONS(name##2ll, From, long long, Real, suffix)  \
  HIPWRIGHT_CONVERSIONS(name##2ull, From, unsigned long long, Real, suffix)
HIPWRIGHT_CONVERSIONS_FROM(__float, float, float, f)
HIPWRIGHT_CONVERSIONS_FROM(__double, double, double, )
#undef HIPWRIGHT_CONVERSIONS_FROM
#undef HIPWRIGHT_CONVERSIONS
#undef HIPWRIGHT_CONVERSION
