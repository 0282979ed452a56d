// Goes before each header of the SDK, and leave_sdk.h after it. In between the compiler is AMD's, and not CUDA's.
//
// To replace a function of HIP's, list its name in a file of replaced/, and define ours under that name. While the
// SDK's headers are read, a macro adds `_of_hip` to each listed name. They therefore keep calling HIP's, and ours can
// too. The lists in replaced/clang/ do the same for the math header that clang forces into every HIP source.
#pragma GCC system_header

#include "show_amd_macros.h"

#pragma push_macro("HIPWRIGHT_IN_SDK")
#ifndef HIPWRIGHT_IN_SDK
#define HIPWRIGHT_IN_SDK
#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDACC__")
#pragma push_macro("__CUDA_ARCH__")
#undef __NVCC__
#undef __CUDACC__
#undef __CUDA_ARCH__
#include <hipwright_cuda/set_aside.h>
// A project's Thrust has the CUDA system, and rocThrust has HIP's.
#ifdef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM_CUDA 1
#if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA
#undef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM_HIP 5
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_HIP
#endif
#if defined(THRUST_DEVICE_COMPILER_HIP) && defined(__HIP__)
#undef THRUST_DEVICE_COMPILER
#define THRUST_DEVICE_COMPILER THRUST_DEVICE_COMPILER_HIP
#endif
#endif
#endif
