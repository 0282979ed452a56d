// Undoes enter_sdk.h. The two nest.
#pragma GCC system_header

#pragma pop_macro("HIPWRIGHT_IN_SDK")
#ifndef HIPWRIGHT_IN_SDK
#include <hipwright_cuda/bring_back.h>
#pragma pop_macro("__NVCC__")
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__CUDA_ARCH__")
#if defined(THRUST_DEVICE_SYSTEM_HIP) && !defined(HIPWRIGHT_KEEPS_AMD_MACROS)
#if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_HIP
#undef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA
#endif
#if defined(THRUST_DEVICE_COMPILER_NVCC) && defined(__HIP__)
#undef THRUST_DEVICE_COMPILER
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_NVCC
#endif
#endif
#endif

#include "hide_amd_macros.h"
