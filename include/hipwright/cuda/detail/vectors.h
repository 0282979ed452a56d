// float2, int4 and the rest as the plain structs that they are in CUDA. They stand in for HIP's classes, whose
// operators clash with those that CUDA programs define for themselves, and whose constructors refuse `= {0}`.
#pragma once

#if defined(__cplusplus) && !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H)
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H

extern "C++" {
#include <hip/amd_detail/host_defines.h>

// HIP's other headers expect these from the one that this replaces.
#include <array>
#include <iosfwd>
#include <type_traits>
#define __HOST_DEVICE__ __host__ __device__

template <class T, unsigned Size>
struct HIP_vector_type;
template <class T, unsigned Size>
using HIP_vector_base = HIP_vector_type<T, Size>;

#ifdef __HIP__
// How HIP's texture and dot product functions hand a vector to the hardware.
#define HIPWRIGHT_NATIVE_VECTOR(size, ...)                                                     \
  using value_type = T;                                                                        \
  using Lane_ = typename std::conditional<std::is_same<T, signed char>::value, char, T>::type; \
  using Native_vec_ = Lane_ __attribute__((ext_vector_type(size)));                            \
  __host__ __device__ Native_vec_ __native() const { return Native_vec_{__VA_ARGS__}; }        \
  __declspec(property(get = __native)) Native_vec_ data;

template <class T, unsigned Size>
__host__ __device__
    typename HIP_vector_type<T, Size>::Native_vec_ get_native_vector(const HIP_vector_type<T, Size>& vector) {
  return vector.data;
}
#else
#define HIPWRIGHT_NATIVE_VECTOR(size, ...)
#endif

template <class T>
struct HIP_vector_type<T, 1> {
  T x;
  HIPWRIGHT_NATIVE_VECTOR(1, Lane_(x))
};
template <class T>
struct alignas(2 * sizeof(T)) HIP_vector_type<T, 2> {
  T x, y;
  HIPWRIGHT_NATIVE_VECTOR(2, Lane_(x), Lane_(y))
};
template <class T>
struct HIP_vector_type<T, 3> {
  T x, y, z;
  HIPWRIGHT_NATIVE_VECTOR(3, Lane_(x), Lane_(y), Lane_(z))
};
template <class T>
struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) HIP_vector_type<T, 4> {
  T x, y, z, w;
  HIPWRIGHT_NATIVE_VECTOR(4, Lane_(x), Lane_(y), Lane_(z), Lane_(w))
};
#undef HIPWRIGHT_NATIVE_VECTOR

#ifdef __HIP__
// How HIP's textures and surfaces convert vectors of narrow integers. Elements that the source lacks are zero.
template <class T, unsigned Size, class From, unsigned FromSize>
__host__ __device__ HIP_vector_type<T, Size> __hipMapVector(const HIP_vector_type<From, FromSize>& from) {
  const auto source = get_native_vector(from);
  T elements[Size] = {};
  for (unsigned i = 0; i < Size && i < FromSize; ++i) elements[i] = static_cast<T>(source[i]);
  return __builtin_bit_cast(HIP_vector_type<T, Size>, elements);
}
#endif

#define HIPWRIGHT_VECTORS(name, T)                                                          \
  using name##1 = HIP_vector_type<T, 1>;                                                    \
  using name##2 = HIP_vector_type<T, 2>;                                                    \
  using name##3 = HIP_vector_type<T, 3>;                                                    \
  using name##4 = HIP_vector_type<T, 4>;                                                    \
  __host__ __device__ constexpr name##1 make_##name##1(T x) { return {x}; }                 \
  __host__ __device__ constexpr name##2 make_##name##2(T x, T y) { return {x, y}; }         \
  __host__ __device__ constexpr name##3 make_##name##3(T x, T y, T z) { return {x, y, z}; } \
  __host__ __device__ constexpr name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
HIPWRIGHT_VECTORS(char, signed char)
HIPWRIGHT_VECTORS(uchar, unsigned char)
HIPWRIGHT_VECTORS(short, short)
HIPWRIGHT_VECTORS(ushort, unsigned short)
HIPWRIGHT_VECTORS(int, int)
HIPWRIGHT_VECTORS(uint, unsigned)
HIPWRIGHT_VECTORS(long, long)
HIPWRIGHT_VECTORS(ulong, unsigned long)
HIPWRIGHT_VECTORS(longlong, long long)
HIPWRIGHT_VECTORS(ulonglong, unsigned long long)
HIPWRIGHT_VECTORS(float, float)
HIPWRIGHT_VECTORS(double, double)
#undef HIPWRIGHT_VECTORS
}
#endif
