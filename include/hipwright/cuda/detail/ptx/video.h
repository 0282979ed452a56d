// PTX's video instructions, which compute on bytes, halves or words without overflow, and then narrow the result.
#pragma once

#include "comparisons.h"
#include "integers.h"

namespace hipwright_cuda {
namespace ptx {

// An operand that may be written as %1.b2 or %1.h0.
template <class T>
struct selected {
  HIPWRIGHT_PTX operator s64() const { return value; }
  T value;
};

template <class Selected, unsigned Width, unsigned Index>
HIPWRIGHT_PTX Selected select(u32 all) {
  return {extract_field(decltype(Selected::value)(all), Width * Index, Width)};
}

#define HIPWRIGHT_VIDEO_OPERATION(name, expression) \
  struct name {                                     \
    template <class T>                              \
    HIPWRIGHT_PTX T operator()(T a, T b) const {    \
      return expression;                            \
    }                                               \
  };
HIPWRIGHT_VIDEO_OPERATION(sum_of, a + b)
HIPWRIGHT_VIDEO_OPERATION(difference_of, a - b)
HIPWRIGHT_VIDEO_OPERATION(distance_of, (a < b ? b - a : a - b))
HIPWRIGHT_VIDEO_OPERATION(lesser_of, lesser(a, b))
HIPWRIGHT_VIDEO_OPERATION(greater_of, greater(a, b))
HIPWRIGHT_VIDEO_OPERATION(average_of, (a + b + (a + b >= 0)) >> 1)
#undef HIPWRIGHT_VIDEO_OPERATION

// NVIDIA's GPUs let an unsigned word wrap around at the top, although PTX's manual says otherwise.
template <class T>
HIPWRIGHT_PTX T saturated_word(s64 value) {
  return std::is_signed<T>::value ? clamped<T>(value) : static_cast<T>(greater<s64>(value, 0));
}

enum Merge { truncating, saturating, accumulating };

template <int Count, Merge How, class T, class Operation, class A, class B>
HIPWRIGHT_PTX T in_parts(Operation operation, A a, B b, u32 sum) {
  constexpr unsigned width = 32 / Count;
  u32 result = How == accumulating ? sum : 0;
#pragma unroll
  for (unsigned at = 0; at < 32; at += width) {
    const s32 value = operation(s32(extract_field(a, at, width)), s32(extract_field(b, at, width)));
    const u32 narrowed = How == saturating ? clamped<T, width>(value) : value;
    result = How == accumulating ? result + narrowed : insert_field(narrowed, result, at, width);
  }
  return result;
}

template <class A, class B>
HIPWRIGHT_PTX u32 dot_of_four(A a, B b, u32 sum) {
  if (std::is_same<A, B>::value) return __dp4a(a, A(b), A(sum));
#pragma unroll
  for (unsigned at = 0; at < 32; at += 8) sum += u32(extract_field(a, at, 8)) * u32(extract_field(b, at, 8));
  return sum;
}

template <class A, class B>
HIPWRIGHT_PTX u32 dot_of_two(A a, B b, u32 sum, unsigned shift) {
  return sum + u32(extract_field(a, 0, 16)) * u32(extract_field(b, shift, 8)) +
         u32(extract_field(a, 16, 16)) * u32(extract_field(b, shift + 8, 8));
}

}  // namespace ptx
}  // namespace hipwright_cuda
