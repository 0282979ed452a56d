// Half precision, on HIP. Its shuffles are those of detail/warp.h, which take any type.
#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__

#include "cuda_runtime.h"

#include "../detail/enter_sdk.h"

#include <hip/hip_fp16.h>

#include "../detail/leave_sdk.h"

#ifdef __HIP__
#include "../detail/half_functions.h"
#endif

#ifdef __cplusplus
using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
#endif

#endif
