// HIP's names for bfloat16 lead to CUDA's classes.
// A HIP source that does not use CUDA's headers stays as it is.
#pragma GCC system_header

#if defined(__HIP__) && !defined(__CUDA_RUNTIME_H__)
#include_next <hip/hip_bf16.h>
#elif !defined(HIP_INCLUDE_HIP_HIP_BF16_H)
#define HIP_INCLUDE_HIP_HIP_BF16_H

// Ours are read under their own names, even where a header of the SDK asks for them.
#ifdef HIPWRIGHT_IN_SDK
#include <hipwright_cuda/bring_back.h>
#endif

#include "../cuda_bf16.h"

#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_

#define HIPRT_ZERO_BF16 CUDART_ZERO_BF16
#define HIPRT_NEG_ZERO_BF16 CUDART_NEG_ZERO_BF16
#define HIPRT_ONE_BF16 CUDART_ONE_BF16
#define HIPRT_MIN_DENORM_BF16 CUDART_MIN_DENORM_BF16
#define HIPRT_MAX_NORMAL_BF16 CUDART_MAX_NORMAL_BF16
#define HIPRT_INF_BF16 CUDART_INF_BF16
#define HIPRT_NAN_BF16 CUDART_NAN_BF16

typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat162_raw __hip_bfloat162_raw;
#ifdef __cplusplus
using __hip_bfloat16 = __nv_bfloat16;
using __hip_bfloat162 = __nv_bfloat162;
#endif

#ifdef HIPWRIGHT_IN_SDK
#include <hipwright_cuda/set_aside.h>
#endif
#endif
