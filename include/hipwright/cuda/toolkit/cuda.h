// CUDA's driver API, on HIP. Its modules are AMD code objects, not PTX or cubins.
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include "cuda_runtime_api.h"

#include <hipwright_cuda/names/driver.h>

#define CUDA_VERSION CUDART_VERSION
#define CUDAAPI
#define CUDA_CB

#undef cuDeviceGetAttribute
#define cuDeviceGetAttribute cudaDeviceGetAttribute
#undef cuDriverGetVersion
#define cuDriverGetVersion cudaRuntimeGetVersion

#undef cuDeviceComputeCapability
static inline hipError_t cuDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  const hipError_t status = cudaDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
  return status != hipSuccess ? status
                              : cudaDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

#endif
