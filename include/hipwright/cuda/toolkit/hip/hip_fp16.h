// The SDK's libraries and the user share one __half, which is CUDA's.
// A HIP source that does not use CUDA's headers stays as it is.
#pragma GCC system_header

#if defined(__HIP__) && !defined(__CUDA_RUNTIME_H__)
#include_next <hip/hip_fp16.h>
#elif !defined(HIP_INCLUDE_HIP_HIP_FP16_H)
#define HIP_INCLUDE_HIP_HIP_FP16_H

// Ours are read under their own names, even where a header of the SDK asks for them.
#ifdef HIPWRIGHT_IN_SDK
#include <hipwright_cuda/bring_back.h>
#endif

#include "../cuda_fp16.h"

#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H

#define HIPRT_ZERO_FP16 CUDART_ZERO_FP16
#define HIPRT_NEG_ZERO_FP16 CUDART_NEG_ZERO_FP16
#define HIPRT_ONE_FP16 CUDART_ONE_FP16
#define HIPRT_MIN_DENORM_FP16 CUDART_MIN_DENORM_FP16
#define HIPRT_MAX_NORMAL_FP16 CUDART_MAX_NORMAL_FP16
#define HIPRT_INF_FP16 CUDART_INF_FP16
#define HIPRT_NAN_FP16 CUDART_NAN_FP16

#ifdef __HIP__
extern "C++" {
// Inside the SDK this is the name of __hadd(), which would otherwise take the halves for integers.
__device__ inline __half __hadd_of_hip(__half a, __half b) { return __hadd(a, b); }

__device__ inline __half2 unsafeAtomicAdd(__half2* address, __half2 value) { return atomicAdd(address, value); }
}
#endif

#ifdef HIPWRIGHT_IN_SDK
#include <hipwright_cuda/set_aside.h>
#endif
#endif
