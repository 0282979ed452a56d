// The functions of int, float and double that CUDA has and HIP lacks.
#pragma once

#include "host_math.h"

namespace hipwright_cuda {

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

// The compiler finds the instruction in a loop only if nothing is known about the bytes.
__device__ __forceinline__ int __dp4a(int a, int b, int sum) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sudot4)
  return __builtin_amdgcn_sudot4(true, a, true, b, sum, false);
#elif defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sdot4)
  return __builtin_amdgcn_sdot4(a, b, sum, false);
#else
  return hipwright_cuda::dot_bytes<signed char>(a, b, sum);
#endif
}
__device__ __forceinline__ unsigned __dp4a(unsigned a, unsigned b, unsigned sum) {
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_udot4)
  return __builtin_amdgcn_udot4(a, b, sum, false);
#else
  return hipwright_cuda::dot_bytes<unsigned char>(a, b, sum);
#endif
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

// HIP has these names for double alone. As templates they give way to a project's own, or a newer SDK's.
#define HIPWRIGHT_FOR_FLOAT(sides, name) \
  template <class = void>                \
  sides float name(float x) {            \
    return name##f(x);                   \
  }
HIPWRIGHT_FOR_FLOAT(__host__ __device__, cospi)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, erfcinv)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, erfcx)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, erfinv)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, exp10)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, j0)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, j1)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, normcdf)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, normcdfinv)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, rcbrt)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, rsqrt)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, sinpi)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, y0)
HIPWRIGHT_FOR_FLOAT(__host__ __device__, y1)
HIPWRIGHT_FOR_FLOAT(__device__, cyl_bessel_i0)
HIPWRIGHT_FOR_FLOAT(__device__, cyl_bessel_i1)
#undef HIPWRIGHT_FOR_FLOAT

template <class = void>
__host__ __device__ float jn(int order, float x) {
  return jnf(order, x);
}
template <class = void>
__host__ __device__ float yn(int order, float x) {
  return ynf(order, x);
}
template <class = void>
__host__ __device__ void sincos(float x, float* sine, float* cosine) {
  sincosf(x, sine, cosine);
}
template <class = void>
__host__ __device__ void sincospi(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}
template <class = void>
__device__ float saturate(float x) {
  return __saturatef(x);
}

template <class = void>
__device__ float __tanhf(float x) {
  return tanhf(x);
}
template <class = void>
__device__ double fdivide(double a, double b) {
  return a / b;
}

#define HIPWRIGHT_BYTE_SWAP(bits, T)            \
  template <class = void>                       \
  __host__ __device__ T __nv_bswap##bits(T x) { \
    return __builtin_bswap##bits(x);            \
  }
HIPWRIGHT_BYTE_SWAP(16, unsigned short)
HIPWRIGHT_BYTE_SWAP(32, unsigned)
HIPWRIGHT_BYTE_SWAP(64, unsigned long long)
#undef HIPWRIGHT_BYTE_SWAP

// As in standard C++, this is computed in double. There the square of a float is exact.
__device__ __forceinline__ double pow(float x, int n) {
  const double wide = x;
  return __builtin_constant_p(n) && (n == 2 || n == 3) ? wide * wide * (n == 2 ? 1 : wide) : powi(wide, n);
}
namespace std {
using ::pow;
}  // namespace std
