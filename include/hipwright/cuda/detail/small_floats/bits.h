// Conversions between floats and the bits of narrower formats, for C and C++. Each rounds once. They use integers, so
// no flag changes their results, and they are the same on every GPU.
#pragma once
#pragma GCC system_header

#include <string.h>

#define HIPWRIGHT_BITS_FUNCTION static inline __host__ __device__

#ifdef __HIP__
#define HIPWRIGHT_COPY_BYTES __builtin_memcpy
#else
#define HIPWRIGHT_COPY_BYTES memcpy
#endif

#if defined(__HIP__) && (defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__))
#define HIPWRIGHT_ON_DEVICE
#endif

enum hipwright_rounding { hipwright_rn, hipwright_rz, hipwright_rd, hipwright_ru };

HIPWRIGHT_BITS_FUNCTION unsigned hipwright_bits_of_float(float x) {
  unsigned bits;
  HIPWRIGHT_COPY_BYTES(&bits, &x, sizeof bits);
  return bits;
}

HIPWRIGHT_BITS_FUNCTION float hipwright_float_of_bits(unsigned bits) {
  float x;
  HIPWRIGHT_COPY_BYTES(&x, &bits, sizeof x);
  return x;
}

HIPWRIGHT_BITS_FUNCTION int hipwright_is_nan(float x) { return (hipwright_bits_of_float(x) & 0x7fffffff) > 0x7f800000; }

// Of the two floats around a number, gives the one with odd bits. That one rounds to any narrower format as the number
// itself does. `nearest` is the number as a float, and `remainder` has the sign of what that lacks.
HIPWRIGHT_BITS_FUNCTION float hipwright_round_to_odd(float nearest, float remainder) {
  const unsigned bits = hipwright_bits_of_float(nearest),
                 went_outwards = (bits ^ hipwright_bits_of_float(remainder)) >> 31;
  return remainder < 0 || remainder > 0 ? hipwright_float_of_bits((bits - went_outwards) | 1) : nearest;
}

HIPWRIGHT_BITS_FUNCTION float hipwright_odd_float_of_double(double x) {
  const float nearest = (float)x;
  return hipwright_round_to_odd(nearest, (float)((x > nearest) - (x < nearest)));
}

// Gives the bits of |x| in a format without an upper limit, which the caller then applies.
HIPWRIGHT_BITS_FUNCTION unsigned hipwright_narrow_magnitude(float x, int mantissa_bits, int bias, int is_nearest,
                                                            int goes_outwards) {
  const unsigned magnitude = hipwright_bits_of_float(x) & 0x7fffffff;
  const int exponent = magnitude >> 23 ? (int)(magnitude >> 23) : 1, above_subnormal = exponent - 128 + bias;
  const unsigned significand = magnitude - ((unsigned)(exponent - 1) << 23);
  const int surplus = 23 - mantissa_bits - (above_subnormal < 0 ? above_subnormal : 0),
            shift = surplus < 25 ? surplus : 25;
  const unsigned dropped = (1u << shift) - 1;
  const unsigned raise = is_nearest ? dropped / 2 + (significand >> shift & 1) : goes_outwards ? dropped : 0;
  return ((unsigned)(above_subnormal < 0 ? 0 : above_subnormal) << mantissa_bits) + ((significand + raise) >> shift);
}

// For half and bfloat16, in which CUDA's NaN is 0x7fff.
HIPWRIGHT_BITS_FUNCTION unsigned short hipwright_narrow_to_16_bits(float x, int mantissa_bits, int bias,
                                                                   enum hipwright_rounding rounding) {
  const unsigned bits = hipwright_bits_of_float(x), sign = bits >> 16 & 0x8000;
  const int is_nearest = rounding == hipwright_rn, goes_outwards = rounding == (sign ? hipwright_rd : hipwright_ru);
  const unsigned infinity = (2 * (unsigned)bias + 1) << mantissa_bits;
  const unsigned limit = is_nearest || goes_outwards || bits << 1 == 0xff000000 ? infinity : infinity - 1;
  const unsigned magnitude = hipwright_narrow_magnitude(x, mantissa_bits, bias, is_nearest, goes_outwards);
  return (unsigned short)(hipwright_is_nan(x) ? 0x7fff : sign | (magnitude < limit ? magnitude : limit));
}

HIPWRIGHT_BITS_FUNCTION unsigned short hipwright_float_to_half(float x, enum hipwright_rounding rounding) {
#ifdef HIPWRIGHT_ON_DEVICE
  // clang would merge a multiplication into the conversion, as a * b + 0, which turns -0 into 0.
  if (rounding == hipwright_rn) return __builtin_bit_cast(unsigned short, (_Float16)hipwright_cuda::unfused(x));
#endif
  return hipwright_narrow_to_16_bits(x, 10, 15, rounding);
}

HIPWRIGHT_BITS_FUNCTION float hipwright_half_to_float(unsigned short bits) {
#ifdef HIPWRIGHT_ON_DEVICE
  return __builtin_bit_cast(_Float16, bits);
#else
  const unsigned magnitude = bits & 0x7fffu, sign = (bits & 0x8000u) << 16;
  if (magnitude >= 0x7c00) return hipwright_float_of_bits(magnitude > 0x7c00 ? 0x7fffffff : sign | 0x7f800000);
  if (magnitude >= 0x400) return hipwright_float_of_bits(sign | ((magnitude << 13) + ((127 - 15) << 23)));
  return hipwright_float_of_bits(sign | hipwright_bits_of_float((float)magnitude / (1 << 24)));
#endif
}

HIPWRIGHT_BITS_FUNCTION unsigned short hipwright_float_to_bfloat16(float x, enum hipwright_rounding rounding) {
  const unsigned bits = hipwright_bits_of_float(x);
  if (rounding != hipwright_rn) return hipwright_narrow_to_16_bits(x, 7, 127, rounding);
#ifdef HIPWRIGHT_ON_DEVICE
  // The GPUs with this builtin convert in one instruction.
#if __has_builtin(__builtin_amdgcn_cvt_sr_bf16_f32)
  return __builtin_bit_cast(unsigned short, (__bf16)x);
#endif
#endif
  return (unsigned short)(hipwright_is_nan(x) ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

HIPWRIGHT_BITS_FUNCTION float hipwright_bfloat16_to_float(unsigned short bits) {
  return hipwright_float_of_bits((unsigned)bits << 16);
}
