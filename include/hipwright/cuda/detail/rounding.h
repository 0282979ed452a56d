// Arithmetic that rounds down, up or towards zero, as __fadd_rd and __dmul_ru do. Each takes a neighbouring result,
// finds on which side the exact one lies, and steps there if the direction asks for it.
#pragma once

#ifndef OCML_BASIC_ROUNDED_OPERATIONS
namespace hipwright_cuda {

enum class Rounding { rd, ru, rz };

// Gives zero for a float that is denormal, where the flags ask for that.
template <class T>
__device__ T flushed(T x) {
  return sizeof(T) == sizeof(float) ? __builtin_canonicalizef(x) : x;
}

// `excess` has the sign of the exact result less `nearest`, which is one of its two neighbours.
template <Rounding Direction, class T>
__device__ T step(T nearest, T excess) {
  const bool down = Direction == Rounding::rd || (Direction == Rounding::rz && nearest > 0);
  const bool up = Direction == Rounding::ru || (Direction == Rounding::rz && nearest < 0);
  if (!(down && excess < 0) && !(up && excess > 0)) return nearest;
  return flushed(std::nextafter(nearest, down ? -T(INFINITY) : T(INFINITY)));
}

template <Rounding Direction, class T>
__device__ T add(T a, T b) {
#pragma clang fp contract(off) reassociate(off)
  const T sum = a + b;
  if (!__builtin_isfinite(a) || !__builtin_isfinite(b)) return sum;
  // A sum that cancels is -0 when rounding down.
  if (a == -b) return Direction == Rounding::rd && (__builtin_signbit(a) || __builtin_signbit(b)) ? -T(0) : sum;
  const bool is_first_larger = std::fabs(a) >= std::fabs(b);
  const T larger = is_first_larger ? a : b, smaller = is_first_larger ? b : a;
  // Scaled, the remainder is no denormal that could be flushed.
  const T scale = std::fabs(larger) < 1 ? 1 << 30 : 1;
  return step<Direction>(sum, smaller * scale - (sum * scale - larger * scale));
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
  const T x = std::frexp(flushed(a), &first), y = std::frexp(flushed(b), &second);
  // No math profile loosens the division of doubles. Rounding twice still gives a neighbour of the exact result.
  const T quotient = std::ldexp(static_cast<T>(static_cast<double>(x) / static_cast<double>(y)), first - second);
  const T remainder = std::fma(-std::ldexp(quotient, second - first), y, x);
  return step<Direction>(quotient, y < 0 ? -remainder : remainder);
}

// Gives a + b, and in `lost` what rounding took from it.
template <class T>
__device__ T exact_sum(T a, T b, T& lost) {
#pragma clang fp contract(off) reassociate(off)
  const T sum = a + b, part_of_b = sum - a;
  lost = (a - (sum - part_of_b)) + (b - part_of_b);
  return sum;
}

template <Rounding Direction, class T>
__device__ T multiply_add(T a, T b, T c) {
#pragma clang fp contract(off) reassociate(off)
  const T nearest = std::fma(a, b, c);
  if (!__builtin_isfinite(a) || !__builtin_isfinite(b) || !__builtin_isfinite(c)) return nearest;
  if (a == 0 || b == 0) return add<Direction>(a * b, c);
  if (__builtin_isinf(nearest)) return step<Direction>(nearest, -nearest);
  int first = 0, second = 0, third = 0;
  const T x = std::frexp(a, &first), y = std::frexp(b, &second), z = std::frexp(flushed(c), &third);
  // Of two terms that lie this far apart, only the smaller one's sign matters.
  const int apart = 2 * std::numeric_limits<T>::digits + 8, distance = third - first - second;
  if (c != 0 && distance > apart) return step<Direction>(nearest, x * y);
  const T product = x * y, addend = std::ldexp(z, distance < -apart ? -apart : distance);
  T low = 0, middle = 0;
  const T high = exact_sum(product, exact_sum(addend, std::fma(x, y, -product), low), middle);
  const T excess = (high - std::ldexp(nearest, -first - second)) + middle + low;
  return nearest == 0 && excess == 0 && Direction == Rounding::rd ? -T(0) : step<Direction>(nearest, excess);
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
#define HIPWRIGHT_ROUNDED_OPERATIONS(letter, fma, T, mode)                              \
  template <class Real = T>                                                             \
  __device__ T __##letter##sqrt_##mode(T a) {                                           \
    return hipwright_cuda::square_root<hipwright_cuda::Rounding::mode, Real>(a);        \
  }                                                                                     \
  template <class Real = T>                                                             \
  __device__ T __##letter##rcp_##mode(T a) {                                            \
    return hipwright_cuda::divide<hipwright_cuda::Rounding::mode, Real>(1, a);          \
  }                                                                                     \
  template <class Real = T>                                                             \
  __device__ T __##fma##_##mode(T a, T b, T c) {                                        \
    return hipwright_cuda::multiply_add<hipwright_cuda::Rounding::mode, Real>(a, b, c); \
  }                                                                                     \
  HIPWRIGHT_ROUNDED(letter##add, T, mode, add, a, b)                                    \
  HIPWRIGHT_ROUNDED(letter##sub, T, mode, add, a, -b)                                   \
  HIPWRIGHT_ROUNDED(letter##mul, T, mode, multiply, a, b)                               \
  HIPWRIGHT_ROUNDED(letter##div, T, mode, divide, a, b)
HIPWRIGHT_ROUNDED_OPERATIONS(f, fmaf, float, rd)
HIPWRIGHT_ROUNDED_OPERATIONS(f, fmaf, float, ru)
HIPWRIGHT_ROUNDED_OPERATIONS(f, fmaf, float, rz)
HIPWRIGHT_ROUNDED_OPERATIONS(d, fma, double, rd)
HIPWRIGHT_ROUNDED_OPERATIONS(d, fma, double, ru)
HIPWRIGHT_ROUNDED_OPERATIONS(d, fma, double, rz)
#undef HIPWRIGHT_ROUNDED_OPERATIONS
#undef HIPWRIGHT_ROUNDED
#endif

namespace hipwright_cuda {

template <class Wide>
__device__ Wide with_denormals(float x) {
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  return bits & 0x7f800000 ? Wide(x)
                           : std::copysign(std::ldexp(Wide(bits & 0x7fffff), -149), Wide(bits >> 31 ? -1 : 1));
}

// A sum that is rounded to an odd last bit rounds again to the float that the exact one would.
template <class Wide>
__device__ Wide multiply_add_to_odd(float a, float b, float c, bool is_down) {
  const Wide x = with_denormals<Wide>(a), y = with_denormals<Wide>(b), z = with_denormals<Wide>(c);
  const Wide below = __fma_rd(x, y, z), above = __fma_ru(x, y, z);
  return (below == above ? is_down : __builtin_bit_cast(unsigned long long, below) & 1) ? below : above;
}

}  // namespace hipwright_cuda

// These keep denormals where the flags flush them. The hardware then does neither conversion of one.
#define HIPWRIGHT_IEEE(mode, round, is_down)                                                                      \
  template <class Wide = double>                                                                                  \
  __device__ float __fmaf_ieee_##mode(float a, float b, float c) {                                                \
    if (__builtin_bit_cast(unsigned, __builtin_canonicalizef(__FLT_DENORM_MIN__))) return __fmaf_##mode(a, b, c); \
    const Wide sum = hipwright_cuda::multiply_add_to_odd<Wide>(a, b, c, is_down);                                 \
    if (!(std::fabs(sum) < __FLT_MIN__)) return __double2float_##mode(sum);                                       \
    return __builtin_bit_cast(                                                                                    \
        float, unsigned(std::signbit(sum)) << 31 | unsigned(std::fabs(std::round(std::ldexp(sum, 149)))));        \
  }
HIPWRIGHT_IEEE(rn, rint, false)
HIPWRIGHT_IEEE(rz, trunc, false)
HIPWRIGHT_IEEE(rd, floor, true)
HIPWRIGHT_IEEE(ru, ceil, false)
#undef HIPWRIGHT_IEEE
