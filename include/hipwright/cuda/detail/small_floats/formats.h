// What differs between half and bfloat16, and what their classes and functions share.
#pragma once
#pragma GCC system_header

#include <type_traits>

#include "bits.h"

#ifdef __HIP__
// The accurate functions of AMD's library, whichever MATH profile is on.
#define HIPWRIGHT_DECLARE(name)                           \
  extern "C" __device__ float __ocml_##name##_f32(float); \
  extern "C" __device__ double __ocml_##name##_f64(double);
HIPWRIGHT_DECLARE(cos)
HIPWRIGHT_DECLARE(exp)
HIPWRIGHT_DECLARE(exp2)
HIPWRIGHT_DECLARE(exp10)
HIPWRIGHT_DECLARE(log)
HIPWRIGHT_DECLARE(log2)
HIPWRIGHT_DECLARE(log10)
HIPWRIGHT_DECLARE(rsqrt)
HIPWRIGHT_DECLARE(sin)
HIPWRIGHT_DECLARE(sqrt)
HIPWRIGHT_DECLARE(tanh)
#undef HIPWRIGHT_DECLARE
#endif

namespace hipwright_cuda {
namespace small_floats {

// What a pair is copied as. From a vector, the compiler can tell an instruction which half to take.
#ifdef HIPWRIGHT_ON_DEVICE
using pair_word = unsigned short __attribute__((ext_vector_type(2)));
#else
using pair_word = unsigned;
#endif

// __builtin_bit_cast() refuses the pairs, which have copy constructors.
template <class To, class From>
__host__ __device__ inline To with_bytes_of(const From& from) {
  static_assert(sizeof(To) == sizeof(From), "");
  To to;
  HIPWRIGHT_COPY_BYTES(&to, &from, sizeof(To));
  return to;
}

// No product fuses with a sum through this number or pair, whatever the flags.
template <class T>
__host__ __device__ inline T fenced(T value) {
#ifdef HIPWRIGHT_ON_DEVICE
  using Register = typename std::conditional<sizeof(T) == 2, _Float16, unsigned>::type;
  return with_bytes_of<T>(unfused(with_bytes_of<Register>(value)));
#else
  return value;
#endif
}

// Truncates and saturates. A NaN gives zero, or the top bit alone if there are 64.
template <class Integer>
__host__ __device__ inline Integer to_integer(float x) {
#ifdef HIPWRIGHT_ON_DEVICE
  return clamp_to<Integer>(x);
#else
  constexpr unsigned long long top_bit = 1ull << (8 * sizeof(Integer) - 1);
  constexpr bool is_signed = std::is_signed<Integer>::value;
  constexpr Integer lowest = static_cast<Integer>(is_signed ? top_bit : 0), highest = static_cast<Integer>(~lowest);
  if (hipwright_is_nan(x)) return static_cast<Integer>(sizeof(Integer) == 8 ? top_bit : 0);
  if (x >= static_cast<float>(top_bit) * (is_signed ? 1 : 2)) return highest;
  return x <= static_cast<float>(lowest) ? lowest : static_cast<Integer>(x);
#endif
}

// A float that rounds as the integer does. Once that is too long for a double, its last bits only count as a remainder.
template <class Integer>
__host__ __device__ inline float odd_float_of(Integer x) {
  if (sizeof(Integer) < 4) return static_cast<float>(x);
  const double nearest = static_cast<double>(x);
  const bool is_too_long = sizeof(Integer) == 8 && (nearest > 1e15 || nearest < -1e15) && (x & 0xfff);
  return hipwright_odd_float_of_double(is_too_long ? static_cast<double>((x & ~Integer(0xfff)) | 0x800) : nearest);
}

// A format converts its bits to and from floats. Its `number` and `pair` are what + - and * are done in, between
// load() and store(). A float has so many more bits that rounding their results a second time does no harm.
template <class Format>
struct through_floats {
  using number = float;
  struct pair {
    float x, y;
    friend __host__ __device__ pair operator+(pair a, pair b) { return {a.x + b.x, a.y + b.y}; }
    friend __host__ __device__ pair operator-(pair a, pair b) { return {a.x - b.x, a.y - b.y}; }
    friend __host__ __device__ pair operator*(pair a, pair b) { return {a.x * b.x, a.y * b.y}; }
  };
  struct pair_bits {
    unsigned short x, y;
  };

  static __host__ __device__ float load(unsigned short bits) { return Format::to_float(bits); }
  static __host__ __device__ pair load(pair_bits bits) { return {load(bits.x), load(bits.y)}; }
  static __host__ __device__ unsigned short store(float x) { return Format::from_float(x, hipwright_rn); }
  static __host__ __device__ pair_bits store(pair both) { return {store(both.x), store(both.y)}; }

  static __host__ __device__ float quotient(float a, float b) { return a / b; }

  // A NaN gives way to a number, and -0 is less than 0.
  template <bool IsLarger>
  static __host__ __device__ float extreme(float a, float b) {
#ifdef HIPWRIGHT_ON_DEVICE
    return IsLarger ? __builtin_fmaxf(a, b) : __builtin_fminf(a, b);
#else
    if (hipwright_is_nan(a) || hipwright_is_nan(b)) return hipwright_is_nan(a) ? b : a;
    return (a == b ? hipwright_bits_of_float(a) < hipwright_bits_of_float(b) : a > b) == IsLarger ? a : b;
#endif
  }
  template <bool IsLarger>
  static __host__ __device__ pair extreme(pair a, pair b) {
    return {extreme<IsLarger>(a.x, b.x), extreme<IsLarger>(a.y, b.y)};
  }

#ifdef __HIP__
  static __device__ float root(float x) { return __ocml_sqrt_f32(x); }

  // Here a second rounding could do harm. Taking the sum from the larger term is exact, and leaves the remainder.
  static __device__ float fused(float a, float b, float c) {
#pragma clang fp contract(off) reassociate(off)
    const float sum = __builtin_fmaf(a, b, c);
    const bool is_product_larger = __builtin_fabsf(a * b) > __builtin_fabsf(c);
    return hipwright_round_to_odd(sum,
                                  is_product_larger ? __builtin_fmaf(a, b, -sum) + c : __builtin_fmaf(a, b, c - sum));
  }
  static __device__ pair fused(pair a, pair b, pair c) { return {fused(a.x, b.x, c.x), fused(a.y, b.y, c.y)}; }
#endif
};

#ifdef HIPWRIGHT_ON_DEVICE
// The GPU computes in half precision, on one number or on two.
template <class Format>
struct half_arithmetic {
  using number = _Float16;
  using pair = _Float16 __attribute__((ext_vector_type(2)));
  using pair_bits = pair_word;

  static __host__ __device__ number load(unsigned short bits) { return __builtin_bit_cast(number, bits); }
  static __host__ __device__ pair load(pair_bits bits) { return __builtin_bit_cast(pair, bits); }
  static __host__ __device__ unsigned short store(number x) { return __builtin_bit_cast(unsigned short, x); }
  static __host__ __device__ pair_bits store(pair both) { return __builtin_bit_cast(pair_bits, both); }

  // Older clang leaves out the step that makes a tie exact.
  static __host__ __device__ number quotient(float a, float b) {
    const float reciprocal = __builtin_amdgcn_rcpf(b), rough = a * reciprocal;
    const float refined = __builtin_fmaf(__builtin_fmaf(-b, rough, a), reciprocal, rough);
    return static_cast<number>(__builtin_islessgreater(refined, 0.0f) ? refined : rough);
  }

  template <bool IsLarger>
  static __host__ __device__ number extreme(number a, number b) {
    return IsLarger ? __builtin_fmaxf16(a, b) : __builtin_fminf16(a, b);
  }
  template <bool IsLarger>
  static __host__ __device__ pair extreme(pair a, pair b) {
    return IsLarger ? __builtin_elementwise_max(a, b) : __builtin_elementwise_min(a, b);
  }

  static __device__ number root(number x) { return __builtin_sqrtf16(x); }
  static __device__ number fused(number a, number b, number c) { return __builtin_fmaf16(a, b, c); }
  static __device__ pair fused(pair a, pair b, pair c) { return __builtin_elementwise_fma(a, b, c); }
};
#else
template <class Format>
using half_arithmetic = through_floats<Format>;
#endif

struct half_format : half_arithmetic<half_format> {
  static constexpr unsigned short one = 0x3c00, infinity = 0x7c00;
  static constexpr bool keeps_first_zero = false;
  static __host__ __device__ float to_float(unsigned short bits) { return hipwright_half_to_float(bits); }
  static __host__ __device__ unsigned short from_float(float x, hipwright_rounding rounding) {
    return hipwright_float_to_half(x, rounding);
  }
  // An integer that a float cannot hold is beyond the largest half.
  template <class Integer>
  static __host__ __device__ float to_be_rounded(Integer x) {
    return static_cast<float>(x);
  }
};

struct bfloat16_format : through_floats<bfloat16_format> {
  static constexpr unsigned short one = 0x3f80, infinity = 0x7f80;
  // On the host, CUDA's __hmax_nan() and __hmin_nan() of this format do not put -0 before 0.
#ifdef HIPWRIGHT_ON_DEVICE
  static constexpr bool keeps_first_zero = false;
#else
  static constexpr bool keeps_first_zero = true;
#endif
  static __host__ __device__ float to_float(unsigned short bits) { return hipwright_bfloat16_to_float(bits); }
  static __host__ __device__ unsigned short from_float(float x, hipwright_rounding rounding) {
    return hipwright_float_to_bfloat16(x, rounding);
  }
  template <class Integer>
  static __host__ __device__ float to_be_rounded(Integer x) {
    return odd_float_of(x);
  }
};

#ifdef __HIP__
// The float's result decides, unless it is within its own error of a tie. In half, about one in 700 is.
template <class Format, float OfFloat(float), double OfDouble(double)>
__device__ inline unsigned short correctly_rounded(float x) {
  const float result = OfFloat(x);
  const unsigned short outer = Format::from_float(result * 1.0000005f, hipwright_rn);
  if (__builtin_expect(outer == Format::from_float(result * 0.9999995f, hipwright_rn), true)) return outer;
  return Format::from_float(hipwright_odd_float_of_double(OfDouble(x)), hipwright_rn);
}
#endif

}  // namespace small_floats
}  // namespace hipwright_cuda
