// CUB's functions of a warp's lanes.
#pragma once

namespace hipcub {

__device__ __forceinline__ unsigned LaneId() { return hipwright_cuda::lane(); }
__device__ __forceinline__ unsigned WarpId() { return rocprim::flat_block_thread_id() / 32; }
__device__ __forceinline__ unsigned LaneMaskLt() { return (1u << LaneId()) - 1; }
__device__ __forceinline__ unsigned LaneMaskLe() { return (2u << LaneId()) - 1; }
__device__ __forceinline__ unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ __forceinline__ unsigned LaneMaskGe() { return ~LaneMaskLt(); }

// A warp is cut into smaller ones only if their size is a power of two.
template <int Lanes, int = 0>
__host__ __device__ __forceinline__ unsigned WarpMask(unsigned part) {
  return 0xffffffff >> (32 - Lanes) << (Lanes < 32 && PowerOfTwo<Lanes>::VALUE ? part * Lanes : 0);
}

template <int Lanes, class T>
__device__ __forceinline__ T ShuffleUp(HIPWRIGHT_MAYBE_UNSET T value, int distance, int first_lane, unsigned) {
  return hipwright_cuda::read_lane(value, hipwright_cuda::warp_part(Lanes).up(distance, first_lane));
}
template <int Lanes, class T>
__device__ __forceinline__ T ShuffleDown(HIPWRIGHT_MAYBE_UNSET T value, int distance, int last_lane, unsigned) {
  return hipwright_cuda::read_lane(value, hipwright_cuda::warp_part(Lanes).down(distance, last_lane));
}
template <int Lanes, class T>
__device__ __forceinline__ T ShuffleIndex(HIPWRIGHT_MAYBE_UNSET T value, int source, unsigned) {
  return hipwright_cuda::read_lane(value, hipwright_cuda::warp_part(Lanes).at(source));
}

__device__ __forceinline__ int WARP_ANY(int predicate, unsigned mask) { return __any_sync(mask, predicate); }
__device__ __forceinline__ int WARP_ALL(int predicate, unsigned mask) { return __all_sync(mask, predicate); }
__device__ __forceinline__ int WARP_BALLOT(int predicate, unsigned mask) {
  return static_cast<int>(__ballot_sync(mask, predicate));
}

template <int Bits, int Lanes = 32>
__device__ __forceinline__ unsigned MatchAny(unsigned label) {
  unsigned matches = 0xffffffff >> (32 - Lanes);
  for (int bit = 0; bit < Bits; ++bit) matches &= __ballot(label >> bit & 1) ^ ((label >> bit & 1) - 1);
  return matches;
}

__device__ void BAR(int threads) HIPWRIGHT_REFUSED("AMD GPUs have no barrier for a part of a block");

}  // namespace hipcub
