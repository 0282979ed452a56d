// CUB, on hipCUB. Every <cub/...> header leads here.
#pragma once

#if !__has_include(<hipcub/hipcub.hpp>)
#error "Hipwright: CUB needs hipCUB, which is not installed. Install libhipcub-dev, or AMD's hipcub-dev."
#elif !defined(__HIP__)
#error "Hipwright: CUB holds device code, so only a CUDA or HIP source can include it."
#else
#include "../toolkit/cuda_fp16.h"

#include "enter_sdk.h"

#include <hipcub/hipcub.hpp>

#include "leave_sdk.h"

#include <hipwright_cuda/names/cub.h>

#undef CUB_PTX_WARP_THREADS
#define CUB_PTX_WARP_THREADS 32

namespace hipcub {

template <class T, int Lanes = 32>
using WarpReduce = WarpReduce_of_hip<T, Lanes>;
template <class T, int Lanes = 32>
using WarpScan = WarpScan_of_hip<T, Lanes>;
template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Lanes = 32>
using WarpLoad = WarpLoad_of_hip<T, Items, Algorithm, Lanes>;
template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Lanes = 32>
using WarpStore = WarpStore_of_hip<T, Items, Algorithm, Lanes>;
template <class T, int Items, int Lanes = 32>
using WarpExchange = WarpExchange_of_hip<T, Items, Lanes>;
template <class Key, int Items, int Lanes = 32, class Value = NullType>
using WarpMergeSort = WarpMergeSort_of_hip<Key, Items, Lanes, Value>;

__device__ __forceinline__ unsigned LaneId() { return hipwright_cuda::lane(); }
__device__ __forceinline__ unsigned WarpId() { return rocprim::flat_block_thread_id() / 32; }
__device__ __forceinline__ unsigned LaneMaskLt() { return (1u << LaneId()) - 1; }
__device__ __forceinline__ unsigned LaneMaskLe() { return (2u << LaneId()) - 1; }
__device__ __forceinline__ unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ __forceinline__ unsigned LaneMaskGe() { return ~LaneMaskLt(); }

}  // namespace hipcub

namespace cub = hipcub;
#endif
