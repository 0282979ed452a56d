// CUDA's warp functions. A warp is 32 lanes on every GPU, so a 64-wide wavefront is two warps, and each function stays
// in the caller's half. The lanes of a wavefront run in lockstep: a mask says who takes part, and nobody has to wait.
#pragma once

static constexpr int warpSize = 32;

// A lane may pass a variable that it never set, if no lane reads it.
#if __has_attribute(maybe_undef)
#define HIPWRIGHT_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define HIPWRIGHT_MAYBE_UNSET
#endif

namespace hipwright_cuda {

__device__ __forceinline__ unsigned lane() { return __lane_id() % 32; }

// 0, or 32 in the upper half of a 64-wide wavefront.
__device__ __forceinline__ unsigned first_lane() { return __lane_id() & 32; }

// A member function takes such a variable by reference and calls this: there clang misplaces the attribute by one.
template <class T>
__device__ __forceinline__ T freeze(HIPWRIGHT_MAYBE_UNSET T value) {
  return value;
}

template <class T>
using unqualified = typename std::remove_cv<T>::type;

template <class T>
__device__ __forceinline__ T read_lane(const T& value, unsigned source) {
  static_assert(__is_trivially_copyable(T) || __is_standard_layout(T), "A shuffle copies the bytes of its value.");
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  const int address = static_cast<int>(4 * (first_lane() + source));
  for (int& word : words) word = __builtin_amdgcn_ds_bpermute(address, word);
  T result = value;
  __builtin_memcpy(static_cast<void*>(&result), words, sizeof(T));
  return result;
}

// Gives every lane of the mask the values of all of them, combined in the order of their lanes.
template <class T, class Operation>
__device__ __forceinline__ T combine_lanes(unsigned mask, T value, Operation operation) {
  T total = read_lane(value, static_cast<unsigned>(__builtin_ctz(mask)));
  for (mask &= mask - 1; mask != 0; mask &= mask - 1) {
    total = operation(total, read_lane(value, static_cast<unsigned>(__builtin_ctz(mask))));
  }
  return total;
}

}  // namespace hipwright_cuda

// The forms without a mask, which CUDA offers below compute capability 7.0.

template <class T>
__device__ __forceinline__ T __shfl(HIPWRIGHT_MAYBE_UNSET T value, int source, int width = warpSize) {
  const unsigned last = static_cast<unsigned>(width - 1);
  return hipwright_cuda::read_lane(value, (hipwright_cuda::lane() & ~last) | (static_cast<unsigned>(source) & last));
}

template <class T>
__device__ __forceinline__ T __shfl_up(HIPWRIGHT_MAYBE_UNSET T value, unsigned distance, int width = warpSize) {
  const unsigned lane = hipwright_cuda::lane(), last = static_cast<unsigned>(width - 1);
  distance %= 32;
  return hipwright_cuda::read_lane(value, (lane & last) >= distance ? lane - distance : lane);
}

template <class T>
__device__ __forceinline__ T __shfl_down(HIPWRIGHT_MAYBE_UNSET T value, unsigned distance, int width = warpSize) {
  const unsigned lane = hipwright_cuda::lane(), last = static_cast<unsigned>(width - 1);
  distance %= 32;
  return hipwright_cuda::read_lane(value, (lane & last) + distance <= last ? lane + distance : lane);
}

// A lane may read an earlier group of `width` lanes, but not a later one.
template <class T>
__device__ __forceinline__ T __shfl_xor(HIPWRIGHT_MAYBE_UNSET T value, int flipped, int width = warpSize) {
  const unsigned lane = hipwright_cuda::lane(), last = static_cast<unsigned>(width - 1);
  const unsigned source = lane ^ (static_cast<unsigned>(flipped) % 32);
  return hipwright_cuda::read_lane(value, source <= (lane | last) ? source : lane);
}

__device__ __forceinline__ unsigned __ballot(int predicate) {
  return static_cast<unsigned>(__ballot_of_hip(predicate) >> hipwright_cuda::first_lane());
}
__device__ __forceinline__ int __any(int predicate) { return __ballot(predicate) != 0; }
__device__ __forceinline__ int __all(int predicate) { return __ballot(!predicate) == 0; }

// The forms with a mask.

template <class T>
__device__ __forceinline__ T __shfl_sync(unsigned, HIPWRIGHT_MAYBE_UNSET T value, int source, int width = warpSize) {
  return __shfl<T>(value, source, width);
}
template <class T>
__device__ __forceinline__ T __shfl_up_sync(unsigned, HIPWRIGHT_MAYBE_UNSET T value, unsigned distance,
                                            int width = warpSize) {
  return __shfl_up<T>(value, distance, width);
}
template <class T>
__device__ __forceinline__ T __shfl_down_sync(unsigned, HIPWRIGHT_MAYBE_UNSET T value, unsigned distance,
                                              int width = warpSize) {
  return __shfl_down<T>(value, distance, width);
}
template <class T>
__device__ __forceinline__ T __shfl_xor_sync(unsigned, HIPWRIGHT_MAYBE_UNSET T value, int flipped,
                                             int width = warpSize) {
  return __shfl_xor<T>(value, flipped, width);
}

__device__ __forceinline__ unsigned __activemask() { return __ballot(1); }
__device__ __forceinline__ unsigned __ballot_sync(unsigned mask, int predicate) { return __ballot(predicate) & mask; }
__device__ __forceinline__ int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
__device__ __forceinline__ int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }
__device__ __forceinline__ int __uni_sync(unsigned mask, int predicate) {
  return __all_sync(mask, predicate) | __all_sync(mask, !predicate);
}

__device__ __forceinline__ void __syncwarp(unsigned = 0xffffffff) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// Compares bits, so that a NaN matches itself and 0.0 does not match -0.0.
template <class T>
__device__ __forceinline__ unsigned __match_any_sync(unsigned mask, T value) {
  static_assert(sizeof(T) <= 8, "A match takes a value of at most 64 bits.");
  typename std::conditional<sizeof(T) <= 4, unsigned, unsigned long long>::type bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(T));
  unsigned matches = 0;
  for (unsigned source = 0; source < 32; ++source) {
    matches |= static_cast<unsigned>(hipwright_cuda::read_lane(bits, source) == bits) << source;
  }
  return matches & __ballot_sync(mask, 1);
}

template <class T>
__device__ __forceinline__ unsigned __match_all_sync(unsigned mask, T value, int* all_match) {
  *all_match = __match_any_sync(mask, value) == __ballot_sync(mask, 1);
  return *all_match ? mask : 0;
}

// Lanes of the mask that have left the kernel take no part.
#define HIPWRIGHT_WARP_REDUCTION(name, T, expression)                                                              \
  __device__ __forceinline__ T __reduce_##name##_sync(unsigned mask, T value) {                                    \
    return hipwright_cuda::combine_lanes(__ballot_sync(mask, 1), value, [](T a, T b) -> T { return expression; }); \
  }
HIPWRIGHT_WARP_REDUCTION(add, unsigned, a + b)
HIPWRIGHT_WARP_REDUCTION(min, unsigned, min(a, b))
HIPWRIGHT_WARP_REDUCTION(max, unsigned, max(a, b))
HIPWRIGHT_WARP_REDUCTION(min, int, min(a, b))
HIPWRIGHT_WARP_REDUCTION(max, int, max(a, b))
HIPWRIGHT_WARP_REDUCTION(and, unsigned, (a & b))
HIPWRIGHT_WARP_REDUCTION(or, unsigned, a | b)
HIPWRIGHT_WARP_REDUCTION(xor, unsigned, a ^ b)
#undef HIPWRIGHT_WARP_REDUCTION

__device__ __forceinline__ int __reduce_add_sync(unsigned mask, int value) {
  return static_cast<int>(__reduce_add_sync(mask, static_cast<unsigned>(value)));
}
