// Half precision, on HIP. Its shuffles are those of hipwright_cuda/warp.h, which take any type.
#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__

#include "cuda_runtime.h"

#include "hipwright_cuda/enter_sdk.h"

#include <hip/hip_fp16.h>

#include "hipwright_cuda/leave_sdk.h"

#ifdef __HIP__
#include "hipwright_cuda/half_functions.h"
#endif

#ifdef __cplusplus
using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
#endif

#endif
