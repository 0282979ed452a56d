// CUB's macros. A project may define those under #ifndef itself.
#pragma once

// The CUB of CUDA 12.0.
#define CUB_VERSION 200001
#define CUB_MAJOR_VERSION 2
#define CUB_MINOR_VERSION 0
#define CUB_SUBMINOR_VERSION 1

#define CUB_NAMESPACE_BEGIN namespace hipcub {
#define CUB_NAMESPACE_END }
#define CUB_NS_QUALIFIER ::cub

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

#ifndef CUB_RUNTIME_FUNCTION
#define CUB_RUNTIME_FUNCTION __host__
#endif
#ifndef CUB_MAX
#define CUB_MAX(first, second) ((second) > (first) ? (second) : (first))
#endif
#ifndef CUB_MIN
#define CUB_MIN(first, second) ((second) < (first) ? (second) : (first))
#endif

// As in CUB, this clears the runtime's last error, and reports that if it is given none.
namespace hipwright_cuda {
inline cudaError_t debug_cub(cudaError_t error, const char* file, int line) {
  const cudaError_t last = cudaGetLastError();
  return hipcub::Debug(error != cudaSuccess ? error : last, file, line);
}
}  // namespace hipwright_cuda
#ifndef CubDebug
#define CubDebug(error) ::hipwright_cuda::debug_cub(static_cast<cudaError_t>(error), __FILE__, __LINE__)
#endif
#ifndef CubDebugExit
#define CubDebugExit(error) \
  if (CubDebug(error) != cudaSuccess) exit(1);
#endif
#ifndef _CubLog
#define _CubLog(...) printf(__VA_ARGS__)
#endif
