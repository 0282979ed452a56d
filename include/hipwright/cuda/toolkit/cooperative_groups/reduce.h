// cooperative_groups::reduce(), which gives every member the total.
#pragma once

#include "../cooperative_groups.h"

#ifdef __HIP__
namespace cooperative_groups {

template <unsigned Size, class T, class Operation>
__device__ __forceinline__ auto reduce(const details::tile<Size, true>& tile, T value, Operation&& operation) ->
    typename std::decay<decltype(operation(value, value))>::type {
  typename std::decay<decltype(operation(value, value))>::type total = value;
#pragma unroll
  for (unsigned flipped = Size / 2; flipped > 0; flipped /= 2) total = operation(total, tile.shfl_xor(total, flipped));
  return total;
}

template <unsigned Size, class T, class Operation>
__device__ auto reduce(const details::tile<Size, false>& tile, T value, Operation&& operation) ->
    typename std::decay<decltype(operation(value, value))>::type {
  return tile.__combine_warps(reduce(details::tile<32>(nullptr), value, operation), 0, Size / 32, operation);
}

template <class T, class Operation>
__device__ auto reduce(const coalesced_group& group, T value, Operation&& operation) ->
    typename std::decay<decltype(operation(value, value))>::type {
  using Total = typename std::decay<decltype(operation(value, value))>::type;
  return hipwright_cuda::combine_lanes<Total>(group.__mask(), value, operation);
}

}  // namespace cooperative_groups
#endif
