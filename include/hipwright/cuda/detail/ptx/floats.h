// PTX's modifiers for floating-point numbers, and its arithmetic of halves and bfloat16.
#pragma once

#include "registers.h"

namespace hipwright_cuda {
namespace ptx {

// .ftz concerns no other type than f32. It needs no instruction where the flags flush denormals anyway.
template <class T>
HIPWRIGHT_PTX T flush(T a) {
  return a;
}
HIPWRIGHT_PTX f32 flush(f32 a) {
  const bool is_automatic = __builtin_canonicalizef(__FLT_DENORM_MIN__) == 0;
  return __builtin_constant_p(is_automatic) && is_automatic ? __builtin_canonicalizef(a) : flushed(a);
}

// A NaN gives zero.
HIPWRIGHT_PTX f32 to_unit(f32 a) { return __saturatef(a); }
HIPWRIGHT_PTX f64 to_unit(f64 a) { return a > 0 ? (a < 1 ? a : 1) : 0; }

template <class T>
HIPWRIGHT_PTX T real(T a) {
  return a;
}
template <class Format>
HIPWRIGHT_PTX f32 real(one_small<Format> a) {
  return Format::to_float(a.bits);
}

template <class Format>
HIPWRIGHT_PTX one_small<Format> low(two_small<Format> a) {
  return {a.bits.x};
}
template <class Format>
HIPWRIGHT_PTX one_small<Format> high(two_small<Format> a) {
  return {a.bits.y};
}
template <class Format>
HIPWRIGHT_PTX two_small<Format> pair_of(one_small<Format> low, one_small<Format> high) {
  return {small_floats::pair_word{low.bits, high.bits}};
}

// What the format computes in, and back.
template <class Format>
HIPWRIGHT_PTX typename Format::number operand(one_small<Format> a) {
  return Format::load(a.bits);
}
template <class Format>
HIPWRIGHT_PTX typename Format::pair operand(two_small<Format> a) {
  return Format::load(__builtin_bit_cast(typename Format::pair_bits, a));
}

#define HIPWRIGHT_SMALL_OPERATION(name, expression, ...)                   \
  template <template <class> class Small, class Format>                    \
  HIPWRIGHT_PTX Small<Format> name(__VA_ARGS__) {                          \
    return __builtin_bit_cast(Small<Format>, Format::store((expression))); \
  }
HIPWRIGHT_SMALL_OPERATION(operator+, operand(a) + operand(b), Small<Format> a, Small<Format> b)
HIPWRIGHT_SMALL_OPERATION(operator-, operand(a) - operand(b), Small<Format> a, Small<Format> b)
HIPWRIGHT_SMALL_OPERATION(operator*, operand(a) * operand(b), Small<Format> a, Small<Format> b)
HIPWRIGHT_SMALL_OPERATION(fused, Format::fused(operand(a), operand(b), operand(c)), Small<Format> a, Small<Format> b,
                          Small<Format> c)
HIPWRIGHT_SMALL_OPERATION(minimum, Format::template extreme<false>(operand(a), operand(b)), Small<Format> a,
                          Small<Format> b)
HIPWRIGHT_SMALL_OPERATION(maximum, Format::template extreme<true>(operand(a), operand(b)), Small<Format> a,
                          Small<Format> b)
#undef HIPWRIGHT_SMALL_OPERATION

using small_floats::fenced;

#define HIPWRIGHT_FOR_EACH_SMALL(name, expression)              \
  template <class Format>                                       \
  HIPWRIGHT_PTX one_small<Format> name(one_small<Format> a) {   \
    return {static_cast<u16>(expression)};                      \
  }                                                             \
  template <class Format>                                       \
  HIPWRIGHT_PTX two_small<Format> name(two_small<Format> a) {   \
    return ptx::pair_of(ptx::name(low(a)), ptx::name(high(a))); \
  }
HIPWRIGHT_FOR_EACH_SMALL(flush_small, (a.bits & Format::infinity ? a.bits : a.bits & 0x8000))
HIPWRIGHT_FOR_EACH_SMALL(to_unit, real(a) > 0 ? (Format::one > a.bits ? a.bits : Format::one) : 0)
HIPWRIGHT_FOR_EACH_SMALL(rectified, real(a) <= 0 ? 0 : a.bits)
HIPWRIGHT_FOR_EACH_SMALL(finite_part, (a.bits & 0x7fff) == Format::infinity ? a.bits - 1 : a.bits)
HIPWRIGHT_FOR_EACH_SMALL(negated, a.bits ^ 0x8000)
HIPWRIGHT_FOR_EACH_SMALL(magnitude, a.bits & 0x7fff)
HIPWRIGHT_FOR_EACH_SMALL(power_of_two, Format::from_float(__builtin_amdgcn_exp2f(real(a)), hipwright_rn))
HIPWRIGHT_FOR_EACH_SMALL(hyperbolic_tangent, Format::from_float(__ocml_tanh_f32(real(a)), hipwright_rn))
#undef HIPWRIGHT_FOR_EACH_SMALL

// For .NaN, with which a NaN does not give way to a number.
HIPWRIGHT_PTX f32 unless_nan(f32 result, f32 a, f32 b) {
  return __builtin_isunordered(a, b) ? as<f32>(0x7fffffff) : result;
}
template <class Format>
HIPWRIGHT_PTX one_small<Format> unless_nan(one_small<Format> result, one_small<Format> a, one_small<Format> b) {
  return __builtin_isunordered(real(a), real(b)) ? one_small<Format>{0x7fff} : result;
}
template <class Format>
HIPWRIGHT_PTX two_small<Format> unless_nan(two_small<Format> result, two_small<Format> a, two_small<Format> b) {
  return pair_of(unless_nan(low(result), low(a), low(b)), unless_nan(high(result), high(a), high(b)));
}

// The unit takes no denormal and gives none.
HIPWRIGHT_PTX f32 approximate_reciprocal(f32 a) {
  const f32 scale = __builtin_fabsf(a) < __FLT_MIN__ ? 16777216.f : __builtin_fabsf(a) > 8e37f ? 0.25f : 1;
  return __builtin_amdgcn_rcpf(a * scale) * scale;
}

// Such an approximation of f64 reads and writes only the upper word.
HIPWRIGHT_PTX f64 upper_word(f64 a) {
  const u64 all = bits_of<u64>(a);
  return as<f64>(all & (__builtin_fabs(a) < __DBL_MIN__ ? 1ull << 63 : ~0ull << 32));
}

}  // namespace ptx
}  // namespace hipwright_cuda
