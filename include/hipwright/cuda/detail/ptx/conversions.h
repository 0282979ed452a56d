// PTX's cvt, for the pairs of types that a cast does not serve.
#pragma once

#include "floats.h"
#include "integers.h"

namespace hipwright_cuda {
namespace ptx {

// The first argument only names the type.
#define HIPWRIGHT_ROUNDED_TO(To, From, name)                       \
  HIPWRIGHT_PTX To rounded(To, From a, hipwright_rounding mode) {  \
    if (mode == hipwright_rn) return static_cast<To>(a);           \
    if (mode == hipwright_rz) return name##_rz(a);                 \
    return mode == hipwright_rd ? name##_rd(a) : name##_ru(a);     \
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

}  // namespace ptx
}  // namespace hipwright_cuda
