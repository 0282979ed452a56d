// HIP's device functions, with those that we replace set aside as enter_sdk.h describes.
#pragma once

#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_H
#error "Hipwright: <hip/hip_runtime.h> came before <cuda_runtime.h>, and its warpSize is not CUDA's. Swap the two."
#endif

// What HIP includes of the standard library must not see the macros below.
#include <assert.h>
#include <stdio.h>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <thread>
#include <tuple>

#include "enter_sdk.h"

// Its texture and dot product functions need the members of its own vector class.
#include <hip/amd_detail/amd_hip_common.h>
#include <hip/amd_detail/hip_ldg.h>
#define char4 HIP_vector_type<char, 4>
#define uchar4 HIP_vector_type<unsigned char, 4>
#define short2 HIP_vector_type<short, 2>
#define ushort2 HIP_vector_type<unsigned short, 2>
#define int2 HIP_vector_type<int, 2>
#define int4 HIP_vector_type<int, 4>
#define float2 HIP_vector_type<float, 2>
#define float4 HIP_vector_type<float, 4>
// The lists cannot have these names, which the device's properties and the standard library have too.
#define warpSize warpSize_of_hip
#define clock clock_of_hip
#include <hip/hip_runtime.h>
#undef clock
#undef warpSize
#undef float4
#undef float2
#undef int4
#undef int2
#undef ushort2
#undef short2
#undef uchar4
#undef char4

#include "leave_sdk.h"

// In CUDA these are a uint3 or a dim3, and each converts to the other. In HIP 5 their members are not even integers,
// which overloads, templates and printf() would notice.
namespace hipwright_cuda {
template <class HipsOwn>
struct coordinates {
  __declspec(property(get = get_x)) unsigned x;
  __declspec(property(get = get_y)) unsigned y;
  __declspec(property(get = get_z)) unsigned z;
  static __device__ __forceinline__ unsigned get_x() { return HipsOwn{}.x; }
  static __device__ __forceinline__ unsigned get_y() { return HipsOwn{}.y; }
  static __device__ __forceinline__ unsigned get_z() { return HipsOwn{}.z; }
  __device__ operator uint3() const { return {get_x(), get_y(), get_z()}; }
  __device__ operator dim3() const { return dim3(get_x(), get_y(), get_z()); }
};
}  // namespace hipwright_cuda
static constexpr hipwright_cuda::coordinates<std::decay<decltype(threadIdx_of_hip)>::type> threadIdx{};
static constexpr hipwright_cuda::coordinates<std::decay<decltype(blockIdx_of_hip)>::type> blockIdx{};
static constexpr hipwright_cuda::coordinates<std::decay<decltype(blockDim_of_hip)>::type> blockDim{};
static constexpr hipwright_cuda::coordinates<std::decay<decltype(gridDim_of_hip)>::type> gridDim{};

// hipCUB's TempStorage is a type that rocPRIM deprecates, and a CUDA program can do nothing about that.
#ifndef ROCPRIM_NO_DEPRECATION_WARNINGS
#define ROCPRIM_NO_DEPRECATION_WARNINGS
#endif

// Older rocPRIM reads warpSize and means the wavefront.
#if HIP_VERSION_MAJOR < 6
namespace rocprim {
static constexpr int warpSize = warpSize_of_hip;
}
#endif
