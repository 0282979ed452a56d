// Arithmetic that rounds down, up or towards zero, as __fadd_rd and __dmul_ru do. Each takes a neighbouring result,
// finds on which side the exact one lies, and steps there if the direction asks for it.
#pragma once

#ifndef OCML_BASIC_ROUNDED_OPERATIONS
namespace hipwright_cuda {

enum class Rounding { rd, ru, rz };

// `excess` has the sign of the exact result less `nearest`, which is one of its two neighbours.
template <Rounding Direction, class T>
__device__ T step(T nearest, T excess) {
  const bool down = Direction == Rounding::rd || (Direction == Rounding::rz && nearest > 0);
  const bool up = Direction == Rounding::ru || (Direction == Rounding::rz && nearest < 0);
  if (!(down && excess < 0) && !(up && excess > 0)) return nearest;
  return std::nextafter(nearest, down ? -T(INFINITY) : T(INFINITY));
}

template <Rounding Direction, class T>
__device__ T add(T a, T b) {
#pragma clang fp contract(off) reassociate(off)
  const T sum = a + b;
  if (!__builtin_isfinite(a) || !__builtin_isfinite(b)) return sum;
  // A sum that cancels is -0 when rounding down.
  if (sum == 0) return Direction == Rounding::rd && (__builtin_signbit(a) || __builtin_signbit(b)) ? -T(0) : sum;
  const bool is_first_larger = std::fabs(a) >= std::fabs(b);
  return step<Direction>(sum, (is_first_larger ? b : a) - (sum - (is_first_larger ? a : b)));
}

// These two work on the significands, where the remainder cannot underflow.
template <Rounding Direction, class T>
__device__ T multiply(T a, T b) {
#pragma clang fp contract(off)
  const T product = a * b;
  int first = 0, second = 0;
  const T x = std::frexp(a, &first), y = std::frexp(b, &second);
  return step<Direction>(product, std::fma(x, y, -std::ldexp(product, -first - second)));
}

template <Rounding Direction, class T>
__device__ T divide(T a, T b) {
  int first = 0, second = 0;
  const T x = std::frexp(a, &first), y = std::frexp(b, &second);
  // No math profile loosens the division of doubles. Rounding twice still gives a neighbour of the exact result.
  const T quotient = std::ldexp(static_cast<T>(static_cast<double>(x) / static_cast<double>(y)), first - second);
  const T remainder = std::fma(-std::ldexp(quotient, second - first), y, x);
  return step<Direction>(quotient, y < 0 ? -remainder : remainder);
}

template <Rounding Direction, class T>
__device__ T square_root(T a) {
  int exponent = 0;
  std::frexp(a, &exponent);
  const T x = std::ldexp(a, -exponent / 2 * 2), root = static_cast<T>(std::sqrt(static_cast<double>(x)));
  return std::ldexp(step<Direction>(root, std::fma(-root, root, x)), exponent / 2);
}

}  // namespace hipwright_cuda

// Templates, so that a source which calls none of them pays for none.
#define HIPWRIGHT_ROUNDED(name, T, mode, operation, ...)                                 \
  template <class Real = T>                                                              \
  __device__ T __##name##_##mode(T a, T b) {                                             \
    return hipwright_cuda::operation<hipwright_cuda::Rounding::mode, Real>(__VA_ARGS__); \
  }
#define HIPWRIGHT_ROUNDED_OPERATIONS(letter, T, mode)                            \
  template <class Real = T>                                                      \
  __device__ T __##letter##sqrt_##mode(T a) {                                    \
    return hipwright_cuda::square_root<hipwright_cuda::Rounding::mode, Real>(a); \
  }                                                                              \
  HIPWRIGHT_ROUNDED(letter##add, T, mode, add, a, b)                             \
  HIPWRIGHT_ROUNDED(letter##sub, T, mode, add, a, -b)                            \
  HIPWRIGHT_ROUNDED(letter##mul, T, mode, multiply, a, b)                        \
  HIPWRIGHT_ROUNDED(letter##div, T, mode, divide, a, b)
HIPWRIGHT_ROUNDED_OPERATIONS(f, float, rd)
HIPWRIGHT_ROUNDED_OPERATIONS(f, float, ru)
HIPWRIGHT_ROUNDED_OPERATIONS(f, float, rz)
HIPWRIGHT_ROUNDED_OPERATIONS(d, double, rd)
HIPWRIGHT_ROUNDED_OPERATIONS(d, double, ru)
HIPWRIGHT_ROUNDED_OPERATIONS(d, double, rz)
#undef HIPWRIGHT_ROUNDED_OPERATIONS
#undef HIPWRIGHT_ROUNDED
#endif
