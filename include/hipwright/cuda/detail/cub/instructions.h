// CUB's names for single instructions that hipCUB lacks.
#pragma once

namespace hipcub {

__device__ __forceinline__ int CTA_SYNC_AND(int predicate) { return __syncthreads_and(predicate); }
__device__ __forceinline__ int CTA_SYNC_OR(int predicate) { return __syncthreads_or(predicate); }
__device__ __forceinline__ float FMUL_RZ(float a, float b) { return __fmul_rz(a, b); }
__device__ __forceinline__ float FFMA_RZ(float a, float b, float c) { return __fmaf_rz(a, b, c); }
__device__ __forceinline__ void ThreadTrap() { __trap(); }
__device__ void ThreadExit() HIPWRIGHT_REFUSED("a thread of an AMD GPU cannot end alone. Return from the kernel");

// The lowest byte of `flags` is the place in a part beyond which no lane is read, and the next is 32 less its width.
#define HIPWRIGHT_SHUFFLE_WORD(name, source)                                                  \
  __device__ __forceinline__ unsigned name(unsigned word, int operand, int flags, unsigned) { \
    const hipwright_cuda::warp_part part(32 - (flags >> 8 & 31));                             \
    return hipwright_cuda::read_lane(word, source);                                           \
  }
HIPWRIGHT_SHUFFLE_WORD(SHFL_UP_SYNC, part.up(operand, flags & 31))
HIPWRIGHT_SHUFFLE_WORD(SHFL_DOWN_SYNC, part.down(operand, flags & 31))
HIPWRIGHT_SHUFFLE_WORD(SHFL_IDX_SYNC, part.up_to(part.at(operand), flags & 31))
#undef HIPWRIGHT_SHUFFLE_WORD
__device__ __forceinline__ unsigned SHFL_IDX_SYNC(unsigned word, int source, unsigned mask) {
  return __shfl_sync(mask, word, source);
}

}  // namespace hipcub
