// Half precision. C gets the raw types alone. The shuffles, and the loads with a hint, are templates that take any
// type.
#pragma GCC system_header
#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__

#ifdef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#error "Hipwright: <hip/hip_fp16.h> came before <cuda_runtime.h>, and its __half is not CUDA's. Swap the two."
#endif

#include "cuda_runtime.h"

typedef struct {
  unsigned short x;
} __half_raw;
typedef struct HIPWRIGHT_ALIGNED(4) {
  unsigned short x, y;
} __half2_raw;

#ifdef __cplusplus
#define __CUDA_FP16_TYPES_EXIST__

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)

extern "C++" {
struct __nv_bfloat16;

#define HIPWRIGHT_TYPE(suffix) __half##suffix
#define HIPWRIGHT_NAME(before, after) before##half##after
#define HIPWRIGHT_OTHER_TYPE __nv_bfloat16
#define HIPWRIGHT_MOVED_PAIR const __half2&&
#define HIPWRIGHT_REPEATED __half2half2
#define HIPWRIGHT_FORMAT_CONVERSION __host__ __device__ inline
#define HIPWRIGHT_HAS_HOST_DIRECTED_ROUNDING
#ifndef __CUDA_NO_HALF_CONVERSIONS__
#define HIPWRIGHT_HAS_CONVERSIONS
#endif
#ifndef __CUDA_FP16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__
#define HIPWRIGHT_HAS_HOST_INTEGER_CONVERSIONS
#endif
#ifndef __CUDA_NO_HALF_OPERATORS__
#define HIPWRIGHT_HAS_OPERATORS
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
#define HIPWRIGHT_HAS_PAIR_OPERATORS
#endif
#include "../detail/small_floats/define.h"
}

#ifndef CUDA_NO_HALF
using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;
using __nv_half_raw = __half_raw;
using __nv_half2_raw = __half2_raw;
#endif
#endif

#endif
