// hipCUB has these for its own bfloat16 alone.
#pragma once

#include "../../include/cuda_bf16.h"

namespace hipcub {

template <>
struct FpLimits<__nv_bfloat16> {
  __host__ __device__ static __nv_bfloat16 Max() { return CUDART_MAX_NORMAL_BF16; }
  __host__ __device__ static __nv_bfloat16 Lowest() { return __hneg(Max()); }
};

}  // namespace hipcub
