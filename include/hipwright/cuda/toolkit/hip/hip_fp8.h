// HIP's names for CUDA's 8-bit formats lead to CUDA's classes.
// A HIP source that does not use CUDA's headers stays as it is.
#pragma GCC system_header

#if defined(__HIP__) && !defined(__CUDA_RUNTIME_H__)
#include_next <hip/hip_fp8.h>
#elif !defined(HIP_INCLUDE_HIP_HIP_FP8_H)
#define HIP_INCLUDE_HIP_HIP_FP8_H

// Ours are read under their own names, even where a header of the SDK asks for them.
#ifdef HIPWRIGHT_IN_SDK
#include <hipwright_cuda/bring_back.h>
#endif

#include "../cuda_fp8.h"

#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP8_H_

typedef __nv_fp8_storage_t __hip_fp8_storage_t;
typedef __nv_fp8x2_storage_t __hip_fp8x2_storage_t;
typedef __nv_fp8x4_storage_t __hip_fp8x4_storage_t;
#ifdef __cplusplus
using __hip_fp8_e4m3 = __nv_fp8_e4m3;
using __hip_fp8x2_e4m3 = __nv_fp8x2_e4m3;
using __hip_fp8x4_e4m3 = __nv_fp8x4_e4m3;
using __hip_fp8_e5m2 = __nv_fp8_e5m2;
using __hip_fp8x2_e5m2 = __nv_fp8x2_e5m2;
using __hip_fp8x4_e5m2 = __nv_fp8x4_e5m2;
#endif

#ifdef HIPWRIGHT_IN_SDK
#include <hipwright_cuda/set_aside.h>
#endif
#endif
