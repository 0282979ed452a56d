// Conversions to integers. HIP's are casts, which are undefined out of range and for a NaN.
#pragma once

#include "clamp.h"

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
