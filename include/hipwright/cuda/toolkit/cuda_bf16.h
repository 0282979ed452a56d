// bfloat16, on HIP.
#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__

#include "cuda_fp16.h"

#ifdef __HIP__
#include "../detail/small_floats.h"

#include "../detail/enter_sdk.h"

#define float2 hipwright_cuda::constructible_float2
#include <hip/hip_bf16.h>
#undef float2

#include "../detail/leave_sdk.h"

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
HIPWRIGHT_SMALL_FLOAT_TESTS(__hip_bfloat16, bfloat16)
#pragma clang diagnostic pop

// What HIP lacks. Templates give way to a project's own, or a newer SDK's.
template <class = void>
__host__ __device__ __hip_bfloat16 __float2bfloat16_rn(float x) {
  return __float2bfloat16(x);
}
template <class = void>
__host__ __device__ __hip_bfloat162 __floats2bfloat162_rn(float low, float high) {
  return __hip_bfloat162{__float2bfloat16(low), __float2bfloat16(high)};
}
template <class = void>
__host__ __device__ __hip_bfloat162 __float2bfloat162_rn(float both) {
  return __floats2bfloat162_rn(both, both);
}
template <class Word = unsigned short>
__device__ __hip_bfloat16 atomicAdd(__hip_bfloat16* address, __hip_bfloat16 value) {
  return hipwright_cuda::update_atomically<Word>(address, [=](__hip_bfloat16 seen) { return __hadd(seen, value); });
}
template <class Word = unsigned>
__device__ __hip_bfloat162 atomicAdd(__hip_bfloat162* address, __hip_bfloat162 value) {
  return hipwright_cuda::update_atomically<Word>(address, [=](__hip_bfloat162 seen) { return __hadd2(seen, value); });
}
#else
#include "../detail/host_bfloat16.h"
#endif

// Older HIPIFY lacks these pairs, and newer gives nv_bfloat16 another class, which has none of the functions.
using __nv_bfloat16 = __hip_bfloat16;
using __nv_bfloat162 = __hip_bfloat162;
using nv_bfloat16 = __hip_bfloat16;
using nv_bfloat162 = __hip_bfloat162;
#define __nv_bfloat16_raw __hip_bfloat16_raw
#define __nv_bfloat162_raw __hip_bfloat162_raw

#endif
