// CUB's classes of a warp. The reductions and scans take CUB's steps, so that floats round alike. rocPRIM's would also
// miss the upper half of a wavefront when the number of lanes is no power of two.
#pragma once

#include "lanes.h"

namespace hipwright_cuda {

// The lanes that work together: one of a warp's equal parts if their number is a power of two, and else its first.
template <int Lanes>
struct logical_warp {
  static_assert(Lanes >= 1 && Lanes <= 32, "A warp has at most 32 lanes.");
  static constexpr unsigned width = hipcub::PowerOfTwo<Lanes>::VALUE ? Lanes : 32;

  static __device__ int rank() { return static_cast<int>(lane() % width); }
  static __device__ unsigned ballot(bool predicate) { return __ballot(predicate) >> (lane() - lane() % width); }
  template <class T>
  static __device__ T read(const T& value, int from) {
    return read_lane(value, warp_part(width).at(from));
  }
};

}  // namespace hipwright_cuda

namespace hipcub {

template <class T, int Lanes = 32, int = 0>
class WarpReduce {
  using Warp = hipwright_cuda::logical_warp<Lanes>;

 public:
  struct TempStorage {};
  __device__ WarpReduce(TempStorage&) {}

  template <class Operation>
  __device__ __forceinline__ T Reduce(T value, Operation operation, int valid_lanes = Lanes) {
    const int end = valid_lanes < Lanes ? valid_lanes : Lanes;
#pragma unroll
    for (int distance = 1; distance < Lanes; distance *= 2) {
      T later = Warp::read(value, Warp::rank() + distance);
      if (Warp::rank() + distance < end) value = operation(value, later);
    }
    return value;
  }
  template <class Operation, class Flag>
  __device__ __forceinline__ T HeadSegmentedReduce(T value, Flag is_head, Operation operation) {
    return Reduce(value, operation, end_of_segment(Warp::ballot(is_head) >> 1));
  }
  template <class Operation, class Flag>
  __device__ __forceinline__ T TailSegmentedReduce(T value, Flag is_tail, Operation operation) {
    return Reduce(value, operation, end_of_segment(Warp::ballot(is_tail)));
  }

  __device__ __forceinline__ T Sum(T value, int valid_lanes = Lanes) {
    return Reduce(value, hipcub::Sum(), valid_lanes);
  }
  template <class Flag>
  __device__ __forceinline__ T HeadSegmentedSum(T value, Flag is_head) {
    return HeadSegmentedReduce(value, is_head, hipcub::Sum());
  }
  template <class Flag>
  __device__ __forceinline__ T TailSegmentedSum(T value, Flag is_tail) {
    return TailSegmentedReduce(value, is_tail, hipcub::Sum());
  }

 private:
  static __device__ int end_of_segment(unsigned tails) {
    return Warp::rank() + __builtin_ctz((tails | 1u << 31) >> Warp::rank()) + 1;
  }
};

template <class T, int Lanes = 32, int = 0>
class WarpScan {
  using Warp = hipwright_cuda::logical_warp<Lanes>;

 public:
  struct TempStorage {};
  __device__ WarpScan(TempStorage&) {}

  __device__ __forceinline__ T Broadcast(T value, unsigned source) { return Warp::read(value, source); }

  template <class Operation>
  __device__ __forceinline__ void InclusiveScan(T value, T& inclusive, Operation operation) {
#pragma unroll
    for (int distance = 1; distance < Lanes; distance *= 2) {
      T earlier = Warp::read(value, Warp::rank() - distance);
      if (Warp::rank() >= distance) value = operation(earlier, value);
    }
    inclusive = value;
  }
  template <class Operation>
  __device__ __forceinline__ void InclusiveScan(T value, T& inclusive, Operation operation, T& total) {
    InclusiveScan(value, inclusive, operation);
    total = Broadcast(inclusive, Lanes - 1);
  }

  template <class Operation>
  __device__ __forceinline__ void Scan(T value, T& inclusive, T& exclusive, Operation operation) {
    InclusiveScan(value, inclusive, operation);
    exclusive = from_lane_before(inclusive, inclusive);
  }
  template <class Operation>
  __device__ __forceinline__ void Scan(T value, T& inclusive, T& exclusive, T initial, Operation operation) {
    InclusiveScan(value, value, operation);
    inclusive = operation(initial, value);
    exclusive = from_lane_before(inclusive, initial);
  }

  template <class Operation>
  __device__ __forceinline__ void ExclusiveScan(T value, T& exclusive, Operation operation) {
    Scan(value, value, exclusive, operation);
  }
  template <class Operation>
  __device__ __forceinline__ void ExclusiveScan(T value, T& exclusive, T initial, Operation operation) {
    Scan(value, value, exclusive, initial, operation);
  }
  template <class Operation>
  __device__ __forceinline__ void ExclusiveScan(T value, T& exclusive, Operation operation, T& total) {
    InclusiveScan(value, value, operation, total);
    exclusive = from_lane_before(value, value);
  }
  template <class Operation>
  __device__ __forceinline__ void ExclusiveScan(T value, T& exclusive, T initial, Operation operation, T& total) {
    InclusiveScan(value, value, operation, total);
    exclusive = from_lane_before(operation(initial, value), initial);
  }

  __device__ __forceinline__ void InclusiveSum(T value, T& inclusive) { InclusiveScan(value, inclusive, Sum()); }
  __device__ __forceinline__ void InclusiveSum(T value, T& inclusive, T& total) {
    InclusiveScan(value, inclusive, Sum(), total);
  }
  __device__ __forceinline__ void ExclusiveSum(T value, T& exclusive) { ExclusiveScan(value, exclusive, T{}, Sum()); }
  __device__ __forceinline__ void ExclusiveSum(T value, T& exclusive, T& total) {
    ExclusiveScan(value, exclusive, T{}, Sum(), total);
  }

 private:
  static __device__ __forceinline__ T from_lane_before(const T& value, const T& for_first) {
    const T earlier = Warp::read(value, Warp::rank() - 1);
    return Warp::rank() == 0 ? for_first : earlier;
  }
};

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Lanes = 32, int = 0>
using WarpLoad = WarpLoad_of_hip<T, Items, Algorithm, Lanes>;
template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Lanes = 32, int = 0>
using WarpStore = WarpStore_of_hip<T, Items, Algorithm, Lanes>;
template <class T, int Items, int Lanes = 32, int = 0>
using WarpExchange = WarpExchange_of_hip<T, Items, Lanes>;
template <class Key, int Items, int Lanes = 32, class Value = NullType, int = 0>
using WarpMergeSort = WarpMergeSort_of_hip<Key, Items, Lanes, Value>;

}  // namespace hipcub
