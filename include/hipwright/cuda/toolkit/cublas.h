// cuBLAS's first API, on its second. The program has one handle, and each thread one last status.
#pragma GCC system_header
#ifndef CUBLAS_H_
#define CUBLAS_H_

#ifdef CUBLAS_V2_H_
#error "Hipwright: <cublas.h> and <cublas_v2.h> give two meanings to the same names, as in CUDA. Include only one."
#endif

#include <cublas_v2.h>

#undef CUBLAS_V2_H_
#undef cublasGetVersion
#define cublasStatus cublasStatus_t

#ifdef __cplusplus
extern "C" {
#endif
HIPWRIGHT_ONE_COPY cublasHandle_t hipwright_cublas_only_handle = 0;
HIPWRIGHT_ONE_COPY HIPWRIGHT_PER_THREAD int hipwright_cublas_last_status = 0;
#ifdef __cplusplus
}
#endif

static inline cublasStatus cublasInit(void) {
  return hipwright_cublas_only_handle ? CUBLAS_STATUS_SUCCESS : cublasCreate(&hipwright_cublas_only_handle);
}

static inline cublasStatus cublasShutdown(void) {
  const cublasHandle_t handle = hipwright_cublas_only_handle;
  hipwright_cublas_only_handle = 0;
  return handle ? cublasDestroy(handle) : CUBLAS_STATUS_SUCCESS;
}

// Programs that never call cublasInit() work too.
static inline cublasHandle_t hipwright_cublas_handle(void) { return cublasInit() ? 0 : hipwright_cublas_only_handle; }

static inline void hipwright_cublas_note(cublasStatus status) {
  if (status) hipwright_cublas_last_status = status;
}

static inline cublasStatus cublasGetError(void) {
  const cublasStatus status = (cublasStatus)hipwright_cublas_last_status;
  hipwright_cublas_last_status = CUBLAS_STATUS_SUCCESS;
  return status;
}

static inline cublasStatus cublasGetVersion(int* version) { return cublasGetVersion_v2(0, version); }

static inline cublasStatus cublasSetKernelStream(cudaStream_t stream) {
  return cublasSetStream(hipwright_cublas_handle(), stream);
}

static inline cublasStatus cublasAlloc(int count, int size, void** memory) {
  if (count <= 0 || size <= 0) return CUBLAS_STATUS_INVALID_VALUE;
  return cudaMalloc(memory, (size_t)count * (size_t)size) ? CUBLAS_STATUS_ALLOC_FAILED : CUBLAS_STATUS_SUCCESS;
}

static inline cublasStatus cublasFree(void* memory) {
  return cudaFree(memory) ? CUBLAS_STATUS_INTERNAL_ERROR : CUBLAS_STATUS_SUCCESS;
}

// The letters are in the order of the enumerators. Any other gives a value that is none of them.
static inline int hipwright_cublas_letter(const char* letters, char letter) {
  const char* const found = letter & ~0x20 ? strchr(letters, letter & ~0x20) : 0;
  return found ? (int)(found - letters) : HIPWRIGHT_NO_VALUE;
}

#include "../api/cublas/legacy.h"

#endif
