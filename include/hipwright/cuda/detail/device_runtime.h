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
#pragma push_macro("texture")
#ifndef HIPWRIGHT_KEEPS_AMD_MACROS
#undef texture
#define texture texture_of_hip
#endif
#include <hip/hip_runtime.h>
#pragma pop_macro("texture")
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
struct built_in {
  enum Name { thread_index, block_index, block_size, grid_size } name;
};
template <class HipsOwn, built_in::Name Own>
struct coordinates : built_in {
  constexpr coordinates() : built_in{Own} {}
  __declspec(property(get = get_x)) unsigned x;
  __declspec(property(get = get_y)) unsigned y;
  __declspec(property(get = get_z)) unsigned z;
  static __device__ __forceinline__ unsigned get_x() { return HipsOwn{}.x; }
  static __device__ __forceinline__ unsigned get_y() { return HipsOwn{}.y; }
  static __device__ __forceinline__ unsigned get_z() { return HipsOwn{}.z; }
  __device__ operator uint3() const { return {get_x(), get_y(), get_z()}; }
};
}  // namespace hipwright_cuda
#define HIPWRIGHT_BUILT_IN(variable, name)                                                    \
  static constexpr hipwright_cuda::coordinates<std::decay<decltype(variable##_of_hip)>::type, \
                                               hipwright_cuda::built_in::name>                \
      variable{};
HIPWRIGHT_BUILT_IN(threadIdx, thread_index)
HIPWRIGHT_BUILT_IN(blockIdx, block_index)
HIPWRIGHT_BUILT_IN(blockDim, block_size)
HIPWRIGHT_BUILT_IN(gridDim, grid_size)
#undef HIPWRIGHT_BUILT_IN

// A conversion operator in its place would leave `dim3 d(threadIdx)` ambiguous before C++17.
__device__ __forceinline__ dim3::dim3(const hipwright_cuda::built_in& variable)
    : dim3(variable.name == variable.thread_index  ? uint3(threadIdx)
           : variable.name == variable.block_index ? uint3(blockIdx)
           : variable.name == variable.block_size  ? uint3(blockDim)
                                                   : uint3(gridDim)) {}

// hipCUB's TempStorage is a type that rocPRIM deprecates, and a CUDA program can do nothing about that.
#ifndef ROCPRIM_NO_DEPRECATION_WARNINGS
#define ROCPRIM_NO_DEPRECATION_WARNINGS
#endif

namespace rocprim {
// Older rocPRIM reads warpSize and means the wavefront.
#if HIP_VERSION_MAJOR < 6
static constexpr int warpSize = warpSize_of_hip;
#endif

// Its partition into three, which segmented sorts use, counts in a uint2. As a template this gives way to a project's.
template <class = void>
__host__ __device__ constexpr uint2 operator+(uint2 a, uint2 b) {
  return {a.x + b.x, a.y + b.y};
}
}  // namespace rocprim
