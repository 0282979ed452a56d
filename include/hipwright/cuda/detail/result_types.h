// The device functions whose result has another type in HIP, which changes the arithmetic around the call.
#pragma once

__device__ __forceinline__ int __popc(unsigned x) { return __builtin_popcount(x); }
__device__ __forceinline__ int __popcll(unsigned long long x) { return __builtin_popcountll(x); }

#define HIPWRIGHT_FIRST_SET(name, T)                                           \
  __device__ __forceinline__ int __##name(T x) { return __builtin_##name(x); } \
  __device__ __forceinline__ int __##name(unsigned T x) { return __##name(static_cast<T>(x)); }
HIPWRIGHT_FIRST_SET(ffs, int)
HIPWRIGHT_FIRST_SET(ffsll, long)
HIPWRIGHT_FIRST_SET(ffsll, long long)
#undef HIPWRIGHT_FIRST_SET

__device__ __forceinline__ unsigned __umul24(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }

// HIP's also overflow.
__device__ __forceinline__ int __hadd(int a, int b) { return (a & b) + ((a ^ b) >> 1); }
__device__ __forceinline__ unsigned __sad(int a, int b, unsigned sum) {
  const unsigned difference = static_cast<unsigned>(a) - static_cast<unsigned>(b);
  return a < b ? sum - difference : sum + difference;
}

// HIP has these names for double alone. As templates they give way to a project's own, or a newer SDK's.
#define HIPWRIGHT_FOR_FLOAT(name)  \
  template <class = void>          \
  __device__ float name(float x) { \
    return name##f(x);             \
  }
HIPWRIGHT_FOR_FLOAT(cospi)
HIPWRIGHT_FOR_FLOAT(erfcinv)
HIPWRIGHT_FOR_FLOAT(erfcx)
HIPWRIGHT_FOR_FLOAT(erfinv)
HIPWRIGHT_FOR_FLOAT(exp10)
HIPWRIGHT_FOR_FLOAT(normcdf)
HIPWRIGHT_FOR_FLOAT(normcdfinv)
HIPWRIGHT_FOR_FLOAT(rcbrt)
HIPWRIGHT_FOR_FLOAT(rsqrt)
HIPWRIGHT_FOR_FLOAT(sinpi)
#undef HIPWRIGHT_FOR_FLOAT
