// PTX's cvt, for the pairs of types that a cast does not serve.
#pragma once

#include "floats.h"
#include "integers.h"

namespace hipwright_cuda {
namespace ptx {

// The first argument only names the type.
#define HIPWRIGHT_ROUNDED_TO(To, From, name)                      \
  HIPWRIGHT_PTX To rounded(To, From a, hipwright_rounding mode) { \
    if (mode == hipwright_rn) return static_cast<To>(a);          \
    if (mode == hipwright_rz) return name##_rz(a);                \
    return mode == hipwright_rd ? name##_rd(a) : name##_ru(a);    \
  }
HIPWRIGHT_ROUNDED_TO(f32, s32, __int2float)
HIPWRIGHT_ROUNDED_TO(f32, u32, __uint2float)
HIPWRIGHT_ROUNDED_TO(f32, s64, __ll2float)
HIPWRIGHT_ROUNDED_TO(f32, u64, __ull2float)
HIPWRIGHT_ROUNDED_TO(f32, f64, __double2float)
HIPWRIGHT_ROUNDED_TO(f64, s64, __ll2double)
HIPWRIGHT_ROUNDED_TO(f64, u64, __ull2double)
#undef HIPWRIGHT_ROUNDED_TO

// The other numbers fit.
template <class To, class From>
HIPWRIGHT_PTX To rounded(To, From a, hipwright_rounding) {
  return static_cast<To>(a);
}

// A float that rounds to the format as the number does.
template <class Format, class Integer>
HIPWRIGHT_PTX f32 before_rounding(Format, Integer a) {
  return Format::to_be_rounded(a);
}
template <class Format>
HIPWRIGHT_PTX f32 before_rounding(Format, f32 a) {
  return a;
}
template <class Format>
HIPWRIGHT_PTX f32 before_rounding(Format, f64 a) {
  return hipwright_odd_float_of_double(a);
}

template <class Format, class From>
HIPWRIGHT_PTX one_small<Format> rounded(one_small<Format>, From a, hipwright_rounding mode) {
  return {Format::from_float(before_rounding(Format(), a), mode)};
}

template <class Format>
HIPWRIGHT_PTX two_small<Format> rounded_pair(two_small<Format>, f32 upper, f32 lower, hipwright_rounding mode) {
  return pair_of(rounded(one_small<Format>(), lower, mode), rounded(one_small<Format>(), upper, mode));
}

// Ties go away from zero.
HIPWRIGHT_PTX tf32 to_tf32(f32 a) {
  const u32 all = bits_of<u32>(a);
  return (__builtin_isfinite(a) ? all + 0x1000 : all) & ~0x1fffu;
}

// To the nearest finite number of a format of 8 bits.
HIPWRIGHT_PTX u8 to_byte(f32 a, int mantissa_bits, bool rectifies) {
  const bool is_e4m3 = mantissa_bits == 3;
  const u32 magnitude = hipwright_narrow_magnitude(a, mantissa_bits, is_e4m3 ? 7 : 15, true, false);
  const u32 sign = bits_of<u32>(a) >> 24 & 0x80;
  if (__builtin_isnan(a)) return 0x7f;
  return rectifies && sign ? 0 : sign | lesser<u32>(magnitude, is_e4m3 ? 0x7e : 0x7b);
}
HIPWRIGHT_PTX u16 to_bytes(f32 upper, f32 lower, int mantissa_bits, bool rectifies) {
  return join<u16>(to_byte(lower, mantissa_bits, rectifies), to_byte(upper, mantissa_bits, rectifies));
}

// With its bits in a half's places, a number of e4m3 is 256 times too small.
HIPWRIGHT_PTX f16 from_byte(u8 a, int mantissa_bits) {
  if (mantissa_bits == 2) return as<f16>(a << 8);
  return (a & 0x7f) == 0x7f ? as<f16>(0x7fff) : as<f16>((a & 0x80) << 8 | (a & 0x7f) << 7) * as<f16>(0x5c00);
}

}  // namespace ptx
}  // namespace hipwright_cuda
