// PTX's comparisons. Those that end in `u` hold if there is a NaN.
#pragma once

#include "floats.h"

namespace hipwright_cuda {
namespace ptx {

#define HIPWRIGHT_COMPARISON(name, expression)               \
  struct is_##name {                                         \
    template <class T>                                       \
    HIPWRIGHT_PTX pred operator()(T first, T second) const { \
      const auto a = real(first), b = real(second);          \
      return expression;                                     \
    }                                                        \
  };
// clang-format off
HIPWRIGHT_COMPARISON(eq, a == b)
HIPWRIGHT_COMPARISON(ne, a < b || a > b)
HIPWRIGHT_COMPARISON(lt, a < b)
HIPWRIGHT_COMPARISON(le, a <= b)
HIPWRIGHT_COMPARISON(gt, a > b)
HIPWRIGHT_COMPARISON(ge, a >= b)
HIPWRIGHT_COMPARISON(equ, !(a < b || a > b))
HIPWRIGHT_COMPARISON(neu, a != b)
HIPWRIGHT_COMPARISON(ltu, !(a >= b))
HIPWRIGHT_COMPARISON(leu, !(a > b))
HIPWRIGHT_COMPARISON(gtu, !(a <= b))
HIPWRIGHT_COMPARISON(geu, !(a < b))
HIPWRIGHT_COMPARISON(num, a == a && b == b)
HIPWRIGHT_COMPARISON(nan, a != a || b != b)
// clang-format on
#undef HIPWRIGHT_COMPARISON

HIPWRIGHT_PTX both<pred, pred> both_ways(pred holds) { return {holds, !holds}; }

// What `set` gives for true.
HIPWRIGHT_PTX u32 truth(u32) { return ~0u; }
HIPWRIGHT_PTX s32 truth(s32) { return -1; }
HIPWRIGHT_PTX f32 truth(f32) { return 1; }
template <class Format>
HIPWRIGHT_PTX one_small<Format> truth(one_small<Format>) {
  return {Format::one};
}
template <class Format>
HIPWRIGHT_PTX two_small<Format> truth(two_small<Format> a) {
  return pair_of(truth(low(a)), truth(high(a)));
}

template <class T>
HIPWRIGHT_PTX T truth_if(pred holds) {
  return holds ? truth(T()) : T();
}

template <class T, class Comparison, class Pair>
HIPWRIGHT_PTX T truth_of_each(Comparison holds, Pair a, Pair b) {
  const u32 mask = (holds(low(a), low(b)) ? 0xffff : 0) | (holds(high(a), high(b)) ? 0xffff0000 : 0);
  return as<T>(bits_of<u32>(truth(T())) & mask);
}

template <class T>
HIPWRIGHT_PTX pred is_subnormal(T a) {
  const bits<T> twice = bits_of<bits<T>>(a) << 1;
  return twice != 0 && twice >> std::numeric_limits<T>::digits == 0;
}

}  // namespace ptx
}  // namespace hipwright_cuda
