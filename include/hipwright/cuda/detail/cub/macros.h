// CUB's macros. A project may define those under #ifndef itself.
#pragma once

#include <cub/version.cuh>

#define CUB_NAMESPACE_BEGIN namespace hipcub {
#define CUB_NAMESPACE_END }
#ifndef CUB_NS_QUALIFIER
#define CUB_NS_QUALIFIER ::cub
#endif
#ifndef CUB_NS_PREFIX
#define CUB_NS_PREFIX
#define CUB_NS_POSTFIX
#endif

#ifndef CUB_PTX_ARCH
#ifdef __CUDA_ARCH__
#define CUB_PTX_ARCH __CUDA_ARCH__
#else
#define CUB_PTX_ARCH 0
#endif
#endif
#define CUB_PTX_WARP_THREADS 32
#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_WARP_THREADS(architecture) 32
#define CUB_LOG_WARP_THREADS(architecture) 5
#define CUB_SMEM_BANKS(architecture) 32
#define CUB_LOG_SMEM_BANKS(architecture) 5
#define CUB_PTX_LOG_SMEM_BANKS 5
#ifndef CUB_MAX_DEVICES
#define CUB_MAX_DEVICES 128
#endif

#ifndef CUB_RUNTIME_FUNCTION
#define CUB_RUNTIME_FUNCTION __host__
#endif
#ifndef CUB_MAX
#define CUB_MAX(first, second) ((second) > (first) ? (second) : (first))
#endif
#ifndef CUB_MIN
#define CUB_MIN(first, second) ((second) < (first) ? (second) : (first))
#endif
#ifndef CUB_QUOTIENT_FLOOR
#define CUB_QUOTIENT_FLOOR(number, divisor) ((number) / (divisor))
#endif
#ifndef CUB_QUOTIENT_CEILING
#define CUB_QUOTIENT_CEILING(number, divisor) (((number) + (divisor) - 1) / (divisor))
#endif
#ifndef CUB_ROUND_DOWN_NEAREST
#define CUB_ROUND_DOWN_NEAREST(number, step) (CUB_QUOTIENT_FLOOR(number, step) * step)
#endif
#ifndef CUB_ROUND_UP_NEAREST
#define CUB_ROUND_UP_NEAREST(number, step) (CUB_QUOTIENT_CEILING(number, step) * step)
#endif

#ifndef CubDebug
#define CubDebug(error) ::cub::Debug(static_cast<cudaError_t>(error), __FILE__, __LINE__)
#endif
#ifndef CubDebugExit
#define CubDebugExit(error) \
  if (CubDebug(error) != cudaSuccess) exit(1);
#endif
#ifndef _CubLog
#define _CubLog(...) printf(__VA_ARGS__)
#endif
