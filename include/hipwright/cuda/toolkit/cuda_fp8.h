// 8-bit floats, on HIP. The names lead to its OCP formats, which have CUDA's bits.
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__

#include "cuda_bf16.h"

#if HIPWRIGHT_HIP_RELEASE < 603
#error "Hipwright: <cuda_fp8.h> needs HIP 6.3 or later, the first with CUDA's 8-bit formats. Install a newer SDK."
#elif !defined(__HIP__)
#error "Hipwright: only clang compiles HIP's 8-bit floats. Include <cuda_fp8.h> in a CUDA source."
#else
#include "../detail/enter_sdk.h"

#define float2 hipwright_cuda::constructible_float2
#define float4 hipwright_cuda::constructible_float4
#include <hip/hip_fp8.h>
#undef float4
#undef float2

#include "../detail/leave_sdk.h"

#include <hipwright_cuda/names/fp8.h>
#endif

#endif
