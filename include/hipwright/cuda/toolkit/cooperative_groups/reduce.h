// cooperative_groups::reduce(), which gives every member the total. The steps are CUDA's, so that floats round alike.
#pragma once
#pragma GCC system_header

#include "scan.h"

#ifdef __HIP__
namespace cooperative_groups {
namespace details {

template <unsigned Size, class T, class Operation>
__device__ __forceinline__ T total(const tile<Size, true>& group, T value, Operation& operation) {
#pragma unroll
  for (unsigned flipped = Size / 2; flipped > 0; flipped /= 2) value = operation(value, group.shfl_xor(value, flipped));
  return value;
}

template <unsigned Size, class T, class Operation>
__device__ T total(const tile<Size, false>& group, T value, Operation& operation) {
  const tile<32> warp(nullptr);
  value = group.__from_each_warp(total(warp, value, operation), 0);
  return warp.shfl(total(tile<Size / 32>(nullptr), value, operation), static_cast<int>(group.thread_rank() / 32));
}

template <class T, class Operation>
__device__ T total(const coalesced_group& group, T value, Operation& operation) {
  if (group.size() == 32) return total(tile<32>(nullptr), value, operation);
  return group.shfl(scan_lanes(group, value, operation), group.size() - 1);
}

}  // namespace details

template <class Group, class T, class Operation>
__device__ __forceinline__ auto reduce(const Group& group, T value, Operation&& operation) ->
    typename std::decay<decltype(operation(value, value))>::type {
  return details::total(group, value, operation);
}

}  // namespace cooperative_groups
#endif
