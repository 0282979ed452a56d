// The host side of CUDA's runtime API, for any C or C++ compiler.
#pragma GCC system_header
#ifndef __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_API_H__

// Programs test these include guards of CUDA's to learn what is declared.
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__

#define CUDARTAPI
#define CUDART_CB
#define CU_UUID_HAS_BEEN_DEFINED

#include "../detail/show_amd_macros.h"

#ifdef __cplusplus
extern "C++" {
#endif

#include <hipwright_cuda/version.h>

#include "../api/support.h"
#include "../detail/hip_api.h"

// HIP's functions for the thread's own stream would take cudaStreamLegacy for it too. Ours choose the stream
// themselves.
#pragma push_macro("__HIP_API_SPT")
#undef __HIP_API_SPT
#define __HIP_API_SPT(function) function
#include <hipwright_cuda/api/runtime.h>
#pragma pop_macro("__HIP_API_SPT")

#ifdef __cplusplus
#include "../detail/channel_formats.h"
}
#endif

#define __builtin_align__(bytes) __attribute__((aligned(bytes)))
#if !defined(__align__) && !defined(__HIP__)
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif

#include "../detail/qualifiers.h"

#include "../detail/hide_amd_macros.h"

#endif
