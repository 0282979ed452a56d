// bfloat16, with the functions of <cuda_fp16.h>. C gets the raw types alone.
#pragma GCC system_header
#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__

#include "cuda_fp16.h"

typedef struct {
  unsigned short x;
} __nv_bfloat16_raw;
typedef struct HIPWRIGHT_ALIGNED(4) {
  unsigned short x, y;
} __nv_bfloat162_raw;

#ifdef __cplusplus
#define __CUDA_BF16_TYPES_EXIST__

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)

extern "C++" {
#define HIPWRIGHT_TYPE(suffix) __nv_bfloat16##suffix
#define HIPWRIGHT_NAME(before, after) before##bfloat16##after
#define HIPWRIGHT_OTHER_TYPE __half
#define HIPWRIGHT_MOVED_PAIR __nv_bfloat162&&
#define HIPWRIGHT_REPEATED __bfloat162bfloat162
#define HIPWRIGHT_FORMAT_CONVERSION HIPWRIGHT_FUNCTION
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define HIPWRIGHT_HAS_CONVERSIONS
#endif
#ifndef __CUDA_BF16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__
#define HIPWRIGHT_HAS_HOST_INTEGER_CONVERSIONS
#endif
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
#define HIPWRIGHT_HAS_OPERATORS
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
#define HIPWRIGHT_HAS_PAIR_OPERATORS
#endif
#include "../detail/small_floats/define.h"

#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
__host__ __device__ inline __nv_bfloat16::__nv_bfloat16(__half other) : __nv_bfloat16(__half2float(other)) {}
#endif
#ifndef __CUDA_NO_HALF_CONVERSIONS__
__host__ __device__ inline __half::__half(__nv_bfloat16 other) : __half(__bfloat162float(other)) {}
#endif
}

#ifndef CUDA_NO_BFLOAT16
using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;
#endif
#endif

#endif
