// The barriers that count. HIP's order no memory in a block of one wavefront, and miscount once threads have returned.
#pragma once

#include "atomics.h"
#include "warp.h"

__device__ inline int __syncthreads_count(int predicate) {
  __shared__ int count;
  count = 0;
  __syncthreads();
  const unsigned votes = __ballot(predicate);
  if (predicate && votes >> hipwright_cuda::lane() == 1) atomicAdd_block(&count, __builtin_popcount(votes));
  __syncthreads();
  const int total = count;
  __syncthreads();
  return total;
}
__device__ __forceinline__ int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
__device__ __forceinline__ int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }

#define HIPWRIGHT_OF_BOOL(Result, name)                    \
  template <class = void>                                  \
  __device__ __forceinline__ Result name(bool predicate) { \
    return __##name(predicate);                            \
  }
HIPWRIGHT_OF_BOOL(int, syncthreads_count)
HIPWRIGHT_OF_BOOL(bool, syncthreads_and)
HIPWRIGHT_OF_BOOL(bool, syncthreads_or)
#undef HIPWRIGHT_OF_BOOL
