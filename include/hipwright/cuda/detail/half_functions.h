// The functions on halves that HIP lacks or gets wrong. Templates give way to a project's own, or a newer SDK's.
#pragma once

#include "conversions.h"
#include "overrides.h"
#include "small_float_tests.h"

namespace hipwright_cuda {

// Keeps the first 11 bits of an integer, and rounds the rest up for the signs that are chosen.
template <bool RaisesPositive, bool RaisesNegative, class Integer>
__device__ __half round_to_half(Integer x) {
  const float exact = static_cast<float>(x), size = __builtin_fminf(__builtin_fabsf(exact), 65536);
  const bool is_raised = exact < 0 ? RaisesNegative : RaisesPositive;
  const unsigned bits = (__builtin_bit_cast(unsigned, size) + (is_raised ? 0x1fff : 0)) & ~0x1fffu;
  const float rounded = __builtin_fminf(__builtin_bit_cast(float, bits), is_raised ? 65536 : 65504);
  return __float2half(__builtin_copysignf(rounded, exact));
}

}  // namespace hipwright_cuda

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
HIPWRIGHT_SMALL_FLOAT_TESTS(__half, half)

// HIP's conversions from integers all round to the nearest, and those to integers towards zero.
#define HIPWRIGHT_TO_HALF(name, Integer, ...)                             \
  __device__ __forceinline__ __half name(Integer x) HIPWRIGHT_OVERRIDES { \
    return hipwright_cuda::round_to_half<__VA_ARGS__>(x);                 \
  }
#define HIPWRIGHT_DIRECTED_TO_HALF(name, Integer)         \
  HIPWRIGHT_TO_HALF(name##2half_rd, Integer, false, true) \
  HIPWRIGHT_TO_HALF(name##2half_ru, Integer, true, false) \
  HIPWRIGHT_TO_HALF(name##2half_rz, Integer, false, false)
HIPWRIGHT_DIRECTED_TO_HALF(__short, short)
HIPWRIGHT_DIRECTED_TO_HALF(__ushort, unsigned short)
HIPWRIGHT_DIRECTED_TO_HALF(__int, int)
HIPWRIGHT_DIRECTED_TO_HALF(__uint, unsigned)
HIPWRIGHT_DIRECTED_TO_HALF(__ll, long long)
HIPWRIGHT_DIRECTED_TO_HALF(__ull, unsigned long long)
#undef HIPWRIGHT_DIRECTED_TO_HALF
#undef HIPWRIGHT_TO_HALF
HIPWRIGHT_CONVERSIONS_FROM(__half, __half, float, f, HIPWRIGHT_OVERRIDES)
HIPWRIGHT_CONVERSIONS(__half2short, __half, short, float, f, HIPWRIGHT_OVERRIDES)
HIPWRIGHT_CONVERSIONS(__half2ushort, __half, unsigned short, float, f, HIPWRIGHT_OVERRIDES)
#pragma clang diagnostic pop

// Rounding to an odd float first keeps the second rounding right. Not every runtime can narrow a double directly.
template <class = void>
__host__ __device__ __half __double2half(double x) {
  const float nearest = static_cast<float>(x);
  unsigned bits = __builtin_bit_cast(unsigned, nearest);
  if (__builtin_fabs(nearest) > __builtin_fabs(x)) --bits;
  if (static_cast<double>(nearest) != x) bits |= 1;
  return __float2half(__builtin_bit_cast(float, bits));
}

template <class = void>
__device__ __half2 __hmax2(__half2 a, __half2 b) {
  return __halves2half2(__hmax(__low2half(a), __low2half(b)), __hmax(__high2half(a), __high2half(b)));
}
template <class = void>
__device__ __half2 __hmin2(__half2 a, __half2 b) {
  return __halves2half2(__hmin(__low2half(a), __low2half(b)), __hmin(__high2half(a), __high2half(b)));
}

template <class = void>
__device__ __half __hfma_relu(__half a, __half b, __half c) {
  const __half result = __hfma(a, b, c);
  return __half2float(result) <= 0 ? __float2half(0) : result;
}
template <class = void>
__device__ __half2 __hfma2_relu(__half2 a, __half2 b, __half2 c) {
  return __halves2half2(__hfma_relu(__low2half(a), __low2half(b), __low2half(c)),
                        __hfma_relu(__high2half(a), __high2half(b), __high2half(c)));
}

template <class Word = unsigned short>
__device__ __half atomicAdd(__half* address, __half value) {
  return hipwright_cuda::update_atomically<Word>(address, [=](__half seen) { return __hadd(seen, value); });
}
template <class Word = unsigned>
__device__ __half2 atomicAdd(__half2* address, __half2 value) {
  return hipwright_cuda::update_atomically<Word>(address, [=](__half2 seen) { return __hadd2(seen, value); });
}
