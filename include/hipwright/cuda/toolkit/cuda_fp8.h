// 8-bit floats, for C and C++. They are converted in software, since gfx942's instructions are for other formats.
#pragma GCC system_header
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__

#include <assert.h>

#include "cuda_bf16.h"

#include "../detail/small_floats/bits.h"

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

// After the largest number comes infinity in e5m2, and NaN in e4m3.
HIPWRIGHT_BITS_FUNCTION __nv_fp8_storage_t __nv_cvt_float_to_fp8(float x, __nv_saturation_t saturation,
                                                                 __nv_fp8_interpretation_t format) {
  const int is_e4m3 = format == __NV_E4M3;
  const unsigned limit = (is_e4m3 ? 0x7eu : 0x7bu) + (saturation != __NV_SATFINITE);
  const unsigned magnitude = hipwright_narrow_magnitude(x, is_e4m3 ? 3 : 2, is_e4m3 ? 7 : 15, 1, 0);
  const unsigned sign = hipwright_bits_of_float(x) >> 24 & 0x80;
  return (__nv_fp8_storage_t)(hipwright_is_nan(x) ? 0x7f : sign | (magnitude < limit ? magnitude : limit));
}

// Here alone a NaN keeps its sign, and what fits of its mantissa.
HIPWRIGHT_BITS_FUNCTION __nv_fp8_storage_t __nv_cvt_double_to_fp8(double x, __nv_saturation_t saturation,
                                                                  __nv_fp8_interpretation_t format) {
  unsigned long long bits;
  HIPWRIGHT_COPY_BYTES(&bits, &x, sizeof bits);
  if (bits << 1 > 0x7ffull << 53)
    return (__nv_fp8_storage_t)(bits >> 56 & (format == __NV_E4M3 || bits >> 50 & 1 ? 0xff : 0xfe));
  return __nv_cvt_float_to_fp8(hipwright_odd_float_of_double(x), saturation, format);
}

// e8m0 is a power of two, from 2^-127, with no sign and no zero. Its 0xff is NaN.
HIPWRIGHT_BITS_FUNCTION __nv_fp8_storage_t __nv_cvt_float_to_e8m0(float x, __nv_saturation_t saturation,
                                                                  enum cudaRoundMode rounding) {
  const unsigned magnitude = hipwright_bits_of_float(x) & 0x7fffffff,
                 limit = saturation == __NV_SATFINITE ? 0xfe : 0xff;
  const unsigned exponent = (magnitude + (rounding == cudaRoundPosInf && magnitude > 0x400000 ? 0x7fffff : 0)) >> 23;
  assert(rounding == cudaRoundZero || rounding == cudaRoundPosInf);
  return (__nv_fp8_storage_t)(hipwright_is_nan(x) ? 0xff : exponent < limit ? exponent : limit);
}

HIPWRIGHT_BITS_FUNCTION __nv_fp8_storage_t __nv_cvt_double_to_e8m0(double x, __nv_saturation_t saturation,
                                                                   enum cudaRoundMode rounding) {
  return __nv_cvt_float_to_e8m0(hipwright_odd_float_of_double(x), saturation, rounding);
}

#define HIPWRIGHT_FROM_RAW(type, Raw, to, Choice)                                                              \
  HIPWRIGHT_BITS_FUNCTION __nv_fp8_storage_t __nv_cvt_##type##raw_to_##to(Raw x, __nv_saturation_t saturation, \
                                                                          Choice choice) {                     \
    return __nv_cvt_float_to_##to(hipwright_##type##_to_float(x.x), saturation, choice);                       \
  }
HIPWRIGHT_FROM_RAW(half, __half_raw, fp8, __nv_fp8_interpretation_t)
HIPWRIGHT_FROM_RAW(bfloat16, __nv_bfloat16_raw, fp8, __nv_fp8_interpretation_t)
HIPWRIGHT_FROM_RAW(bfloat16, __nv_bfloat16_raw, e8m0, enum cudaRoundMode)
#undef HIPWRIGHT_FROM_RAW

#define HIPWRIGHT_FROM_PAIR(name, Pair, widen, real, to, Choice)                                                   \
  HIPWRIGHT_BITS_FUNCTION __nv_fp8x2_storage_t __nv_cvt_##name##_to_##to##x2(Pair a, __nv_saturation_t saturation, \
                                                                             Choice choice) {                      \
    return (__nv_fp8x2_storage_t)(__nv_cvt_##real##_to_##to(widen(a.x), saturation, choice) |                      \
                                  __nv_cvt_##real##_to_##to(widen(a.y), saturation, choice) << 8);                 \
  }
HIPWRIGHT_FROM_PAIR(float2, float2, , float, fp8, __nv_fp8_interpretation_t)
HIPWRIGHT_FROM_PAIR(double2, double2, , double, fp8, __nv_fp8_interpretation_t)
HIPWRIGHT_FROM_PAIR(halfraw2, __half2_raw, hipwright_half_to_float, float, fp8, __nv_fp8_interpretation_t)
HIPWRIGHT_FROM_PAIR(bfloat16raw2, __nv_bfloat162_raw, hipwright_bfloat16_to_float, float, fp8,
                    __nv_fp8_interpretation_t)
HIPWRIGHT_FROM_PAIR(float2, float2, , float, e8m0, enum cudaRoundMode)
HIPWRIGHT_FROM_PAIR(double2, double2, , double, e8m0, enum cudaRoundMode)
HIPWRIGHT_FROM_PAIR(bfloat162raw, __nv_bfloat162_raw, hipwright_bfloat16_to_float, float, e8m0, enum cudaRoundMode)
#undef HIPWRIGHT_FROM_PAIR

// e5m2 is the upper byte of a half. e4m3, moved to a half's place, is 256 times too small.
HIPWRIGHT_BITS_FUNCTION __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x, __nv_fp8_interpretation_t format) {
  const unsigned magnitude = x & 0x7fu;
  __half_raw raw = {(unsigned short)(magnitude > (format == __NV_E4M3 ? 0x7e : 0x7c) ? 0x7fff : x << 8)};
  if (format == __NV_E4M3 && magnitude != 0x7f) {
    const float scaled = hipwright_half_to_float((unsigned short)((x & 0x80) << 8 | magnitude << 7));
    raw.x = hipwright_float_to_half(256 * scaled, hipwright_rn);
  }
  return raw;
}

HIPWRIGHT_BITS_FUNCTION __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t x,
                                                               __nv_fp8_interpretation_t format) {
  const __half2_raw raw = {__nv_cvt_fp8_to_halfraw(x & 0xff, format).x, __nv_cvt_fp8_to_halfraw(x >> 8, format).x};
  return raw;
}

HIPWRIGHT_BITS_FUNCTION __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t x) {
  const __nv_bfloat16_raw raw = {(unsigned short)(x == 0xff ? 0x7fff : x == 0 ? 0x40 : x << 7)};
  return raw;
}

HIPWRIGHT_BITS_FUNCTION __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t x) {
  const __nv_bfloat162_raw raw = {__nv_cvt_e8m0_to_bf16raw(x & 0xff).x, __nv_cvt_e8m0_to_bf16raw(x >> 8).x};
  return raw;
}

#ifdef __cplusplus
#define __CUDA_FP8_TYPES_EXIST__

extern "C++" {
#define HIPWRIGHT_TYPE(count) __nv_fp8##count##_e4m3
#define HIPWRIGHT_ENCODE(from, x) __nv_cvt_##from##_to_fp8(x, __NV_SATFINITE, __NV_E4M3)
#define HIPWRIGHT_DECODE(bits) __half2float(__nv_cvt_fp8_to_halfraw(bits, __NV_E4M3))
#define HIPWRIGHT_IS_SCALE 0
#include "../detail/small_floats/fp8_types.h"

#define HIPWRIGHT_TYPE(count) __nv_fp8##count##_e5m2
#define HIPWRIGHT_ENCODE(from, x) __nv_cvt_##from##_to_fp8(x, __NV_SATFINITE, __NV_E5M2)
#define HIPWRIGHT_DECODE(bits) __half2float(__nv_cvt_fp8_to_halfraw(bits, __NV_E5M2))
#define HIPWRIGHT_IS_SCALE 0
#include "../detail/small_floats/fp8_types.h"

#define HIPWRIGHT_TYPE(count) __nv_fp8##count##_e8m0
#define HIPWRIGHT_ENCODE(from, x) __nv_cvt_##from##_to_e8m0(x, __NV_SATFINITE, cudaRoundPosInf)
#define HIPWRIGHT_DECODE(bits) __bfloat162float(__nv_cvt_e8m0_to_bf16raw(bits))
#define HIPWRIGHT_IS_SCALE 1
#include "../detail/small_floats/fp8_types.h"
}
#endif

#endif
