// Functions that HIP has and CUDA has not, under names that CUDA programs give to their own. As templates they give way
// to those.
#pragma once

#define HIPWRIGHT_EXTRA(name)                                   \
  template <class = void>                                       \
  __device__ __forceinline__ decltype(name##_of_hip()) name() { \
    return name##_of_hip();                                     \
  }
HIPWRIGHT_EXTRA(__lane_id)
HIPWRIGHT_EXTRA(__lanemask_eq)
HIPWRIGHT_EXTRA(__lanemask_gt)
HIPWRIGHT_EXTRA(__lanemask_lt)
HIPWRIGHT_EXTRA(__smid)
HIPWRIGHT_EXTRA(wall_clock64)
#undef HIPWRIGHT_EXTRA
