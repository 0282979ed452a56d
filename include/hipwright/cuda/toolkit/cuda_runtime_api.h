// The host side of CUDA's runtime API, for any C or C++ compiler.
#ifndef __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_API_H__

// Programs test these include guards of CUDA's to learn what is declared.
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__

#include "../detail/show_amd_macros.h"

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define HIP_API_PER_THREAD_DEFAULT_STREAM
#endif

#include "../detail/refusal.h"
#include "../detail/vectors.h"

// HIP warns of every ignored error code and CUDA of none, which matters under -Werror.
#pragma push_macro("nodiscard")
#define nodiscard
#include <hip/hip_runtime_api.h>
#pragma pop_macro("nodiscard")

#include <hip/library_types.h>
#include <hipwright_cuda/names/runtime.h>
#include <hipwright_cuda/version.h>

#define CUDARTAPI
#define CUDART_CB
#define __builtin_align__(bytes) __attribute__((aligned(bytes)))
#if !defined(__align__) && !defined(__HIP__)
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif

// A CUDA name is a macro from HIPIFY. Where HIP's counterpart will not do, #undef it and define it on the next line.

// Host code sizes its launches and picks its kernels by these answers, so they agree with warpSize and __CUDA_ARCH__.
#undef cudaGetDeviceProperties
static inline hipError_t cudaGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
  if (status == hipSuccess) {
    properties->warpSize = 32;
    properties->major = HIPWRIGHT_CUDA_ARCH / 100;
    properties->minor = HIPWRIGHT_CUDA_ARCH / 10 % 10;
  }
  return status;
}

#undef cudaDeviceGetAttribute
static inline hipError_t cudaDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize) *value = 32;
  if (status == hipSuccess && attribute == hipDeviceAttributeComputeCapabilityMajor) *value = HIPWRIGHT_CUDA_ARCH / 100;
  if (status == hipSuccess && attribute == hipDeviceAttributeComputeCapabilityMinor) {
    *value = HIPWRIGHT_CUDA_ARCH / 10 % 10;
  }
  return status;
}

#undef cudaRuntimeGetVersion
static inline hipError_t cudaRuntimeGetVersion(int* version) {
  const hipError_t status = hipRuntimeGetVersion(version);
  if (status == hipSuccess) *version = CUDART_VERSION;
  return status;
}

// With no profiler attached these succeed in CUDA, and HIP's always fail.
#undef cudaProfilerStart
static inline hipError_t cudaProfilerStart(void) { return hipSuccess; }
#undef cudaProfilerStop
static inline hipError_t cudaProfilerStop(void) { return hipSuccess; }

#undef cudaDriverGetVersion
#define cudaDriverGetVersion cudaRuntimeGetVersion

#ifdef __cplusplus
extern "C++" {
#include "../detail/runtime_overloads.h"
}
#endif

#include "../detail/qualifiers.h"

#include "../detail/hide_amd_macros.h"

#endif
