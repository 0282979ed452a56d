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
#include <thread>
#include <tuple>

#include "enter_sdk.h"

// Its texture functions construct vectors, which have no constructors here.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#define float2(...) \
  float2 { __VA_ARGS__ }
#define float4(...) \
  float4 { __VA_ARGS__ }
#define int2(...) \
  int2 { __VA_ARGS__ }
#define int4(...) \
  int4 { __VA_ARGS__ }
// Ours are in warp.h and below.
#define warpSize __wavefront_size
#define threadIdx __hip_threadIdx
#define blockIdx __hip_blockIdx
#define blockDim __hip_blockDim
#define gridDim __hip_gridDim
// Ours are in result_types.h.
#define __popc __hip_popc
#define __popcll __hip_popcll
#define __ffs __hip_ffs
#define __ffsll __hip_ffsll
#define __umul24 __hip_umul24
#define __hadd __hip_hadd
#define __sad __hip_sad
// Ours are in conversions.h.
#define __float2int_rn __hip_float2int_rn
#define __float2int_rz __hip_float2int_rz
#define __float2int_rd __hip_float2int_rd
#define __float2int_ru __hip_float2int_ru
#define __float2uint_rn __hip_float2uint_rn
#define __float2uint_rz __hip_float2uint_rz
#define __float2uint_rd __hip_float2uint_rd
#define __float2uint_ru __hip_float2uint_ru
#define __float2ll_rn __hip_float2ll_rn
#define __float2ll_rz __hip_float2ll_rz
#define __float2ll_rd __hip_float2ll_rd
#define __float2ll_ru __hip_float2ll_ru
#define __float2ull_rn __hip_float2ull_rn
#define __float2ull_rz __hip_float2ull_rz
#define __float2ull_rd __hip_float2ull_rd
#define __float2ull_ru __hip_float2ull_ru
#define __double2int_rn __hip_double2int_rn
#define __double2int_rz __hip_double2int_rz
#define __double2int_rd __hip_double2int_rd
#define __double2int_ru __hip_double2int_ru
#define __double2uint_rn __hip_double2uint_rn
#define __double2uint_rz __hip_double2uint_rz
#define __double2uint_rd __hip_double2uint_rd
#define __double2uint_ru __hip_double2uint_ru
#define __double2ll_rn __hip_double2ll_rn
#define __double2ll_rz __hip_double2ll_rz
#define __double2ll_rd __hip_double2ll_rd
#define __double2ll_ru __hip_double2ll_ru
#define __double2ull_rn __hip_double2ull_rn
#define __double2ull_rz __hip_double2ull_rz
#define __double2ull_rd __hip_double2ull_rd
#define __double2ull_ru __hip_double2ull_ru
#include <hip/hip_runtime.h>
#undef __double2ull_ru
#undef __double2ull_rd
#undef __double2ull_rz
#undef __double2ull_rn
#undef __double2ll_ru
#undef __double2ll_rd
#undef __double2ll_rz
#undef __double2ll_rn
#undef __double2uint_ru
#undef __double2uint_rd
#undef __double2uint_rz
#undef __double2uint_rn
#undef __double2int_ru
#undef __double2int_rd
#undef __double2int_rz
#undef __double2int_rn
#undef __float2ull_ru
#undef __float2ull_rd
#undef __float2ull_rz
#undef __float2ull_rn
#undef __float2ll_ru
#undef __float2ll_rd
#undef __float2ll_rz
#undef __float2ll_rn
#undef __float2uint_ru
#undef __float2uint_rd
#undef __float2uint_rz
#undef __float2uint_rn
#undef __float2int_ru
#undef __float2int_rd
#undef __float2int_rz
#undef __float2int_rn
#undef __sad
#undef __hadd
#undef __umul24
#undef __ffsll
#undef __ffs
#undef __popcll
#undef __popc
#undef gridDim
#undef blockDim
#undef blockIdx
#undef threadIdx
#undef warpSize
#undef int4
#undef int2
#undef float4
#undef float2
#pragma clang diagnostic pop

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
static constexpr hipwright_cuda::coordinates<std::decay<decltype(__hip_threadIdx)>::type> threadIdx{};
static constexpr hipwright_cuda::coordinates<std::decay<decltype(__hip_blockIdx)>::type> blockIdx{};
static constexpr hipwright_cuda::coordinates<std::decay<decltype(__hip_blockDim)>::type> blockDim{};
static constexpr hipwright_cuda::coordinates<std::decay<decltype(__hip_gridDim)>::type> gridDim{};

// char4 and its kin hold signed char, which HIP's textures and surfaces know only as char.
template <>
struct __hip_is_tex_surf_scalar_channel_type<signed char> : std::true_type {};
template <>
struct __hip_is_tex_normalized_channel_type<signed char> : std::true_type {};

// hipCUB's TempStorage is a type that rocPRIM deprecates, and a CUDA program can do nothing about that.
#ifndef ROCPRIM_NO_DEPRECATION_WARNINGS
#define ROCPRIM_NO_DEPRECATION_WARNINGS
#endif

// Older rocPRIM reads warpSize and means the wavefront.
#if HIP_VERSION_MAJOR < 6
namespace rocprim {
static constexpr int warpSize = __wavefront_size;
}
#endif
