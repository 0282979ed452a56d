// CUB, on hipCUB. Every <cub/...> header leads here.
#pragma once

#if !__has_include(<hipcub/hipcub.hpp>)
#error "Hipwright: CUB needs hipCUB, which is not installed. Install libhipcub-dev, or AMD's hipcub-dev."
#elif !defined(__HIP__)
#error "Hipwright: CUB holds device code, so only a CUDA or HIP source can include it."
#else
#include "../toolkit/cuda_fp16.h"

// Where hipCUB says warp it means wavefront. Those names are set aside, and defined for 32 lanes below.
#include "enter_sdk.h"

#define WarpReduce WavefrontReduce
#define WarpScan WavefrontScan
#define WarpLoad WavefrontLoad
#define WarpStore WavefrontStore
#define WarpExchange WavefrontExchange
#define WarpMergeSort WavefrontMergeSort
#define LaneId WavefrontLaneId
#define WarpId WavefrontId
#define LaneMaskLt WavefrontLaneMaskLt
#define LaneMaskLe WavefrontLaneMaskLe
#define LaneMaskGt WavefrontLaneMaskGt
#define LaneMaskGe WavefrontLaneMaskGe
#include <hipcub/hipcub.hpp>
#undef WarpReduce
#undef WarpScan
#undef WarpLoad
#undef WarpStore
#undef WarpExchange
#undef WarpMergeSort
#undef LaneId
#undef WarpId
#undef LaneMaskLt
#undef LaneMaskLe
#undef LaneMaskGt
#undef LaneMaskGe

#include "leave_sdk.h"

#include <hipwright_cuda/names/cub.h>

#undef CUB_PTX_WARP_THREADS
#define CUB_PTX_WARP_THREADS 32

namespace hipcub {

template <class T, int Lanes = 32>
using WarpReduce = WavefrontReduce<T, Lanes>;
template <class T, int Lanes = 32>
using WarpScan = WavefrontScan<T, Lanes>;
template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Lanes = 32>
using WarpLoad = WavefrontLoad<T, Items, Algorithm, Lanes>;
template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Lanes = 32>
using WarpStore = WavefrontStore<T, Items, Algorithm, Lanes>;
template <class T, int Items, int Lanes = 32>
using WarpExchange = WavefrontExchange<T, Items, Lanes>;
template <class Key, int Items, int Lanes = 32, class Value = NullType>
using WarpMergeSort = WavefrontMergeSort<Key, Items, Lanes, Value>;

__device__ __forceinline__ unsigned LaneId() { return hipwright_cuda::lane(); }
__device__ __forceinline__ unsigned WarpId() { return rocprim::flat_block_thread_id() / 32; }
__device__ __forceinline__ unsigned LaneMaskLt() { return (1u << LaneId()) - 1; }
__device__ __forceinline__ unsigned LaneMaskLe() { return (2u << LaneId()) - 1; }
__device__ __forceinline__ unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ __forceinline__ unsigned LaneMaskGe() { return ~LaneMaskLt(); }

}  // namespace hipcub

namespace cub = hipcub;
#endif
