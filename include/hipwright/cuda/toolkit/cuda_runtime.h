// CUDA's runtime API and device functions, on HIP. Every CUDA source gets this header first, as under nvcc.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__

#include "cuda_runtime_api.h"

#ifdef __HIP__
// nvcc declares all of these before any source, and sources rely on it.
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <new>
#include <utility>

#include "../detail/device_runtime.h"

#include "../detail/conversions.h"
#include "../detail/intrinsics.h"
#include "../detail/result_types.h"
#include "../detail/rounding.h"
#include "../detail/scalars.h"
#include "../detail/surfaces.h"
#include "../detail/warp.h"

// __NVCC__ stays undefined: HIP's own headers would take it for an NVIDIA GPU.
#define __CUDACC__ 1
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1
#ifdef __HIP_DEVICE_COMPILE__
#define __CUDA_ARCH__ HIPWRIGHT_CUDA_ARCH
#endif
#endif

#endif
