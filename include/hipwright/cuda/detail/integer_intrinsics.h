// The integer intrinsics that HIP gets wrong. Most have another result type, which changes the arithmetic around them.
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

// In some versions HIP's overflow.
__device__ __forceinline__ int __hadd(int a, int b) { return (a & b) + ((a ^ b) >> 1); }
__device__ __forceinline__ int __rhadd(int a, int b) { return (a | b) - ((a ^ b) >> 1); }
__device__ __forceinline__ unsigned __uhadd(unsigned a, unsigned b) { return (a & b) + ((a ^ b) >> 1); }
__device__ __forceinline__ unsigned __urhadd(unsigned a, unsigned b) { return (a | b) - ((a ^ b) >> 1); }
__device__ __forceinline__ unsigned __sad(int a, int b, unsigned sum) {
  const unsigned difference = static_cast<unsigned>(a) - static_cast<unsigned>(b);
  return a < b ? sum - difference : sum + difference;
}

// HIP's picks the bytes from an array in scratch memory.
__device__ __forceinline__ unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
  const unsigned pairs = (selectors & 0x77) | (selectors << 8 & 0x770000);
  return __builtin_amdgcn_perm(high, low, (pairs | pairs << 4) & 0x07070707);
}

// Counts set bits from `base`, upwards or downwards, and gives the position of the one that `offset` asks for.
__device__ __forceinline__ unsigned __fns(unsigned mask, unsigned base, int offset) {
  if (base > 31) return ~0u;
  if (offset == 0) return mask >> base & 1 ? base : ~0u;
  const bool is_down = offset < 0;
  unsigned rest = is_down ? __builtin_bitreverse32(mask << (31 - base)) : mask >> base;
  for (int count = is_down ? offset : -offset; count < -1 && rest != 0; ++count) rest &= rest - 1;
  if (rest == 0) return ~0u;
  const unsigned distance = static_cast<unsigned>(__builtin_ctz(rest));
  return is_down ? base - distance : base + distance;
}
