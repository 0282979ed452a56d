// float2, int4 and the rest as the plain structs that they are in CUDA, for C and C++. They stand in for HIP's classes,
// whose operators clash with those that CUDA programs define for themselves, and whose constructors refuse `= {0}`.
#pragma once
#pragma GCC system_header

#if defined(_MSC_VER) && defined(__cplusplus)
#define HIPWRIGHT_ALIGNED(bytes) alignas(bytes)
#else
#define HIPWRIGHT_ALIGNED(bytes) __attribute__((__aligned__(bytes)))
#endif

#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H

#include <hip/amd_detail/host_defines.h>

#ifdef __cplusplus
#define HIPWRIGHT_MAKE(name, parameters, ...) \
  static __host__ __device__ constexpr name make_##name parameters { return {__VA_ARGS__}; }
#else
#define HIPWRIGHT_MAKE(name, parameters, ...)     \
  static __inline__ name make_##name parameters { \
    const name made = {__VA_ARGS__};              \
    return made;                                  \
  }
#endif

#define HIPWRIGHT_VECTOR(name, T, alignment, parameters, ...) \
  typedef struct alignment name {                             \
    T __VA_ARGS__;                                            \
  } name;                                                     \
  HIPWRIGHT_MAKE(name, parameters, __VA_ARGS__)

#define HIPWRIGHT_VECTORS(name, T)                                                 \
  HIPWRIGHT_VECTOR(name##1, T, , (T x), x)                                         \
  HIPWRIGHT_VECTOR(name##2, T, HIPWRIGHT_ALIGNED(2 * sizeof(T)), (T x, T y), x, y) \
  HIPWRIGHT_VECTOR(name##3, T, , (T x, T y, T z), x, y, z)                         \
  HIPWRIGHT_VECTOR(name##4, T, HIPWRIGHT_ALIGNED(sizeof(T) < 4 ? 4 * sizeof(T) : 16), (T x, T y, T z, T w), x, y, z, w)

// clang-format off
#define HIPWRIGHT_EACH_ELEMENT_TYPE(apply)                        \
  apply(char, signed char)   apply(uchar, unsigned char)          \
  apply(short, short)        apply(ushort, unsigned short)        \
  apply(int, int)            apply(uint, unsigned)                \
  apply(long, long)          apply(ulong, unsigned long)          \
  apply(longlong, long long) apply(ulonglong, unsigned long long) \
  apply(float, float)        apply(double, double)
// clang-format on

HIPWRIGHT_EACH_ELEMENT_TYPE(HIPWRIGHT_VECTORS)

#ifdef __cplusplus
extern "C++" {
#include "vectors_of_hip.h"
}
#endif

#undef HIPWRIGHT_EACH_ELEMENT_TYPE
#undef HIPWRIGHT_VECTORS
#undef HIPWRIGHT_VECTOR
#undef HIPWRIGHT_MAKE
#endif
