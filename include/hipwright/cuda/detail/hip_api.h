// HIP's host API, in which errors, streams, events and dim3 are CUDA's types. hipCUB, rocThrust and `<<<>>>` take and
// give those four, so CUDA code must be able to use HIP's unconverted.
#pragma once

#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
#error "Hipwright: <hip/hip_runtime_api.h> was read before <cuda_runtime_api.h>. Put CUDA's include folders first."
#endif

#include "../api/runtime/errors.h"

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define HIP_API_PER_THREAD_DEFAULT_STREAM
#endif

// Nothing is set aside in these headers, whose structs have members such as blockDim.
#pragma push_macro("HIPWRIGHT_IN_SDK")
#define HIPWRIGHT_IN_SDK

#include "vectors.h"

#ifdef __cplusplus
namespace hipwright_cuda {
struct built_in;
}
#endif

#define ihipStream_t CUstream_st
#define ihipEvent_t CUevent_st
#define hipError_t cudaError
// CUDA's errors join HIP's enum in the place of its last enumerator.
#define hipErrorTbd HIPWRIGHT_CUDA_ERRORS
// This matches dim3's one constructor, and adds CUDA's conversions before it. device_runtime.h defines the second.
#define dim3(...)                                                                 \
  dim3(uint3 vector) : x(vector.x), y(vector.y), z(vector.z) {}                   \
  inline __device__ dim3(const hipwright_cuda::built_in& variable);               \
  constexpr __host__ __device__ operator uint3() const { return uint3{x, y, z}; } \
  constexpr __host__ __device__ dim3(__VA_ARGS__)
// HIP warns of every ignored error code and CUDA of none, which matters under -Werror.
#pragma push_macro("nodiscard")
#define nodiscard
// CUDA 12 has no texture references, so programs have classes and variables of this name.
#pragma push_macro("texture")
#ifndef HIPWRIGHT_KEEPS_AMD_MACROS
#undef texture
#define texture texture_of_hip
#endif
#include <hip/hip_runtime_api.h>
#pragma pop_macro("texture")
#pragma pop_macro("nodiscard")
#undef dim3
#undef hipErrorTbd
#undef hipError_t
#undef ihipEvent_t
#undef ihipStream_t

typedef enum cudaError hipError_t;

#include <hip/library_types.h>
#pragma pop_macro("HIPWRIGHT_IN_SDK")
