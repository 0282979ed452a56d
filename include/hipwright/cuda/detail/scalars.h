// The functions of int, float and double that CUDA has and HIP lacks.
#pragma once

#include "overrides.h"

namespace hipwright_cuda {

template <class T>
struct is_number : std::integral_constant<bool, std::is_arithmetic<T>::value || std::is_enum<T>::value> {};

template <class A, class B>
using common_number = typename std::enable_if<is_number<A>::value && is_number<B>::value,
                                              decltype(std::declval<A>() + std::declval<B>())>::type;

template <class Byte, class Word>
__device__ __forceinline__ Word dot_bytes(Word a, Word b, Word sum) {
  unsigned total = static_cast<unsigned>(sum);
  for (int shift = 0; shift < 32; shift += 8) {
    total += static_cast<unsigned>(static_cast<Byte>(a >> shift) * static_cast<Byte>(b >> shift));
  }
  return static_cast<Word>(total);
}

template <class Short, class Byte, class Word>
__device__ __forceinline__ Word dot_shorts(Word a, Word b, Word sum) {
  return static_cast<Word>(static_cast<unsigned>(sum) +
                           static_cast<unsigned>(static_cast<Short>(a) * static_cast<Byte>(b)) +
                           static_cast<unsigned>(static_cast<Short>(a >> 16) * static_cast<Byte>(b >> 8)));
}

}  // namespace hipwright_cuda

__device__ __forceinline__ int __dp4a(int a, int b, int sum) {
  return hipwright_cuda::dot_bytes<signed char>(a, b, sum);
}
__device__ __forceinline__ unsigned __dp4a(unsigned a, unsigned b, unsigned sum) {
  return hipwright_cuda::dot_bytes<unsigned char>(a, b, sum);
}
__device__ __forceinline__ int __dp4a(char4 a, char4 b, int sum) {
  return __dp4a(__builtin_bit_cast(int, a), __builtin_bit_cast(int, b), sum);
}
__device__ __forceinline__ unsigned __dp4a(uchar4 a, uchar4 b, unsigned sum) {
  return __dp4a(__builtin_bit_cast(unsigned, a), __builtin_bit_cast(unsigned, b), sum);
}

#define HIPWRIGHT_DP2A(name, shift)                                                         \
  __device__ __forceinline__ int name(int a, int b, int sum) {                              \
    return hipwright_cuda::dot_shorts<short, signed char>(a, b >> (shift), sum);            \
  }                                                                                         \
  __device__ __forceinline__ unsigned name(unsigned a, unsigned b, unsigned sum) {          \
    return hipwright_cuda::dot_shorts<unsigned short, unsigned char>(a, b >> (shift), sum); \
  }                                                                                         \
  __device__ __forceinline__ int name(short2 a, char4 b, int sum) {                         \
    return name(__builtin_bit_cast(int, a), __builtin_bit_cast(int, b), sum);               \
  }                                                                                         \
  __device__ __forceinline__ unsigned name(ushort2 a, uchar4 b, unsigned sum) {             \
    return name(__builtin_bit_cast(unsigned, a), __builtin_bit_cast(unsigned, b), sum);     \
  }
HIPWRIGHT_DP2A(__dp2a_lo, 0)
HIPWRIGHT_DP2A(__dp2a_hi, 16)
#undef HIPWRIGHT_DP2A

// As templates these give way to a project's own, or a newer SDK's.
template <class = void>
__device__ float saturate(float x) {
  return __saturatef(x);
}
template <class = void>
__device__ void sincos(float x, float* sine, float* cosine) {
  sincosf(x, sine, cosine);
}
template <class = void>
__device__ void sincospi(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}

// clang's min and max of two types give a double on the device, and before clang 21 the host has them for int alone.
// Where one argument is a NaN, CUDA gives the other.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
template <class A, class B, class Common = hipwright_cuda::common_number<A, B>>
__host__ __device__ __forceinline__ Common min(A a, B b) HIPWRIGHT_OVERRIDES {
  const Common first = static_cast<Common>(a), second = static_cast<Common>(b);
  return second < first || first != first ? second : first;
}
template <class A, class B, class Common = hipwright_cuda::common_number<A, B>>
__host__ __device__ __forceinline__ Common max(A a, B b) HIPWRIGHT_OVERRIDES {
  const Common first = static_cast<Common>(a), second = static_cast<Common>(b);
  return first < second || first != first ? second : first;
}
#pragma clang diagnostic pop

__host__ __device__ __forceinline__ unsigned umin(unsigned a, unsigned b) { return b < a ? b : a; }
__host__ __device__ __forceinline__ unsigned umax(unsigned a, unsigned b) { return a < b ? b : a; }
__host__ __device__ __forceinline__ long long llmin(long long a, long long b) { return b < a ? b : a; }
__host__ __device__ __forceinline__ long long llmax(long long a, long long b) { return a < b ? b : a; }
__host__ __device__ __forceinline__ unsigned long long ullmin(unsigned long long a, unsigned long long b) {
  return b < a ? b : a;
}
__host__ __device__ __forceinline__ unsigned long long ullmax(unsigned long long a, unsigned long long b) {
  return a < b ? b : a;
}

// CUDA has these on the host too. As templates they give way to a C library that has them, as glibc does from 2.42.
template <class = void>
__host__ inline float rsqrtf(float x) {
  return static_cast<float>(1 / sqrt(static_cast<double>(x)));
}
template <class = void>
__host__ inline double rsqrt(double x) {
  return 1 / sqrt(x);
}
