// cooperative_groups::inclusive_scan() and exclusive_scan(). As in CUDA, an operation gets the later value first, and
// the steps are the same, so that floats round alike.
#pragma once
#pragma GCC system_header

#include "../cooperative_groups.h"

#ifdef __HIP__
namespace cooperative_groups {
namespace details {

template <class Group, class T, class Operation>
__device__ __forceinline__ T scan_lanes(const Group& group, T value, Operation& operation) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    T earlier = group.shfl_up(value, distance);
    if (group.thread_rank() >= distance) value = operation(value, earlier);
  }
  return value;
}

// The first member gets T{}.
template <class Group, class T>
__device__ __forceinline__ T from_member_before(const Group& group, const T& value) {
  const T earlier = group.shfl_up(value, 1);
  return group.thread_rank() == 0 ? T{} : earlier;
}

template <bool IsInclusive, class T, class Operation>
__device__ __forceinline__ T scan(const coalesced_group& group, T value, Operation& operation) {
  value = scan_lanes(group, value, operation);
  return IsInclusive ? value : from_member_before(group, value);
}

template <bool IsInclusive, unsigned Size, class T, class Operation>
__device__ __forceinline__ T scan(const tile<Size, true>& group, T value, Operation& operation) {
  value = scan_lanes(group, value, operation);
  return IsInclusive ? value : from_member_before(group, value);
}

template <bool IsInclusive, unsigned Size, class T, class Operation>
__device__ T scan(const tile<Size, false>& group, T value, Operation& operation) {
  const tile<32> warp(nullptr);
  value = scan_lanes(warp, value, operation);
  const T totals = scan<false>(tile<Size / 32>(nullptr), group.__from_each_warp(value, 31), operation);
  T before_warp = warp.shfl(totals, static_cast<int>(group.thread_rank() / 32));
  if (!IsInclusive) value = from_member_before(warp, value);
  if (group.thread_rank() < 32) return value;
  return !IsInclusive && warp.thread_rank() == 0 ? before_warp : static_cast<T>(operation(value, before_warp));
}

}  // namespace details

template <class Group, class T, class Operation = plus<T>>
__device__ __forceinline__ T inclusive_scan(const Group& group, T value, Operation&& operation = {}) {
  return details::scan<true>(group, value, operation);
}

template <class Group, class T, class Operation = plus<T>>
__device__ __forceinline__ T exclusive_scan(const Group& group, T value, Operation&& operation = {}) {
  return details::scan<false>(group, value, operation);
}

}  // namespace cooperative_groups
#endif
