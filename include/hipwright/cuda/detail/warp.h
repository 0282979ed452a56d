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

__device__ __forceinline__ unsigned lane() { return __lane_id_of_hip() % 32; }

// 0, or 32 in the upper half of a 64-wide wavefront.
__device__ __forceinline__ unsigned first_lane() { return __lane_id_of_hip() & 32; }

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

// The lanes that the shuffles read, by the rules of NVIDIA's instruction. A warp is cut into parts of `width` lanes,
// and a lane reads itself where its source would lie beyond the place `limit` in its part.
struct warp_part {
  __device__ explicit warp_part(int width) : bits(static_cast<unsigned>(32 - width) % 32) {}
  __device__ unsigned at(int place) const { return (lane() & bits) | (static_cast<unsigned>(place) % 32 & ~bits); }
  __device__ unsigned up(unsigned distance, int limit = 0) const {
    return lane() >= at(limit) + distance % 32 ? lane() - distance % 32 : lane();
  }
  __device__ unsigned down(unsigned distance, int limit = 31) const { return up_to(lane() + distance % 32, limit); }
  __device__ unsigned flipped(int flips) const { return up_to(lane() ^ static_cast<unsigned>(flips) % 32, 31); }
  __device__ unsigned up_to(unsigned source, int limit) const { return source <= at(limit) ? source : lane(); }
  unsigned bits;
};

// CUDA's shuffles and matches have these overloads, so a char becomes an int. Any other type, such as a half, stays.
__host__ __device__ int overload_for(int);
__host__ __device__ unsigned overload_for(unsigned);
__host__ __device__ long overload_for(long);
__host__ __device__ unsigned long overload_for(unsigned long);
__host__ __device__ long long overload_for(long long);
__host__ __device__ unsigned long long overload_for(unsigned long long);
__host__ __device__ float overload_for(float);
__host__ __device__ double overload_for(double);
template <class T>
__host__ __device__ auto exchanged_type(int) -> decltype(hipwright_cuda::overload_for(std::declval<T>()));
template <class T>
__host__ __device__ T exchanged_type(long);
template <class T>
using exchanged = decltype(exchanged_type<T>(0));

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

// Projects extend the shuffles to any type with a template of their own, which calls the overloads for CUDA's types. So
// those rank above it, and the empty pack ranks ours for any type below it.
// CUDA offers the forms without a mask below compute capability 7.0.
#define HIPWRIGHT_SHUFFLE_OF(T, name, source, ...)                                             \
  template <class = void>                                                                      \
  __device__ __forceinline__ T name(__VA_ARGS__, int width = warpSize) {                       \
    return hipwright_cuda::read_lane(value, hipwright_cuda::warp_part(width).source(operand)); \
  }
#define HIPWRIGHT_SHUFFLES_OF(T, name, Operand, source)                                 \
  HIPWRIGHT_SHUFFLE_OF(T, name, source, HIPWRIGHT_MAYBE_UNSET T value, Operand operand) \
  HIPWRIGHT_SHUFFLE_OF(T, name##_sync, source, unsigned, HIPWRIGHT_MAYBE_UNSET T value, Operand operand)
#define HIPWRIGHT_SHUFFLE_OF_ANY(name, source, ...)                                                                   \
  template <class T, class... None>                                                                                   \
  __device__ __forceinline__ hipwright_cuda::exchanged<T> name(__VA_ARGS__, int width = warpSize, None...) {          \
    return hipwright_cuda::read_lane<hipwright_cuda::exchanged<T>>(value,                                             \
                                                                   hipwright_cuda::warp_part(width).source(operand)); \
  }
#define HIPWRIGHT_SHUFFLE(name, Operand, source)                                         \
  HIPWRIGHT_SHUFFLES_OF(int, name, Operand, source)                                      \
  HIPWRIGHT_SHUFFLES_OF(unsigned, name, Operand, source)                                 \
  HIPWRIGHT_SHUFFLES_OF(long, name, Operand, source)                                     \
  HIPWRIGHT_SHUFFLES_OF(unsigned long, name, Operand, source)                            \
  HIPWRIGHT_SHUFFLES_OF(long long, name, Operand, source)                                \
  HIPWRIGHT_SHUFFLES_OF(unsigned long long, name, Operand, source)                       \
  HIPWRIGHT_SHUFFLES_OF(float, name, Operand, source)                                    \
  HIPWRIGHT_SHUFFLES_OF(double, name, Operand, source)                                   \
  HIPWRIGHT_SHUFFLE_OF_ANY(name, source, HIPWRIGHT_MAYBE_UNSET T value, Operand operand) \
  HIPWRIGHT_SHUFFLE_OF_ANY(name##_sync, source, unsigned, HIPWRIGHT_MAYBE_UNSET T value, Operand operand)
HIPWRIGHT_SHUFFLE(__shfl, int, at)
HIPWRIGHT_SHUFFLE(__shfl_up, unsigned, up)
HIPWRIGHT_SHUFFLE(__shfl_down, unsigned, down)
HIPWRIGHT_SHUFFLE(__shfl_xor, int, flipped)
#undef HIPWRIGHT_SHUFFLE
#undef HIPWRIGHT_SHUFFLE_OF_ANY
#undef HIPWRIGHT_SHUFFLES_OF
#undef HIPWRIGHT_SHUFFLE_OF

__device__ __forceinline__ unsigned __ballot(int predicate) {
  return static_cast<unsigned>(__ballot_of_hip(predicate) >> hipwright_cuda::first_lane());
}
__device__ __forceinline__ int __any(int predicate) { return __ballot(predicate) != 0; }
__device__ __forceinline__ int __all(int predicate) { return __ballot(!predicate) == 0; }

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

// Compares bits, so that a NaN matches itself and 0.0 does not match -0.0. The empty packs make the matches give
// way to the templates that a project defines for `__CUDA_ARCH__ < 700`.
template <class T, class... None>
__device__ __forceinline__ unsigned __match_any_sync(unsigned mask, T value, None...) {
  const hipwright_cuda::exchanged<T> compared = value;
  static_assert(sizeof compared <= 8, "A match takes a value of at most 64 bits.");
  typename std::conditional<sizeof compared <= 4, unsigned, unsigned long long>::type bits = 0;
  __builtin_memcpy(&bits, &compared, sizeof compared);
  unsigned matches = 0;
  for (unsigned source = 0; source < 32; ++source) {
    matches |= static_cast<unsigned>(hipwright_cuda::read_lane(bits, source) == bits) << source;
  }
  return matches & __ballot_sync(mask, 1);
}

template <class T, class... None>
__device__ __forceinline__ unsigned __match_all_sync(unsigned mask, T value, int* all_match, None...) {
  const unsigned members = __ballot_sync(mask, 1);
  *all_match = __match_any_sync(mask, value) == members;
  return *all_match ? members : 0;
}

// Lanes of the mask that have left the kernel take no part. As templates these give way to the ones that a project
// defines for `__CUDA_ARCH__ < 800`.
#define HIPWRIGHT_WARP_REDUCTION(name, T, expression)                                                              \
  template <class = void>                                                                                          \
  __device__ __forceinline__ T __reduce_##name##_sync(unsigned mask, T value) {                                    \
    return hipwright_cuda::combine_lanes(__ballot_sync(mask, 1), value, [](T a, T b) -> T { return expression; }); \
  }
HIPWRIGHT_WARP_REDUCTION(add, unsigned, a + b)
HIPWRIGHT_WARP_REDUCTION(min, unsigned, (b < a ? b : a))
HIPWRIGHT_WARP_REDUCTION(max, unsigned, (a < b ? b : a))
HIPWRIGHT_WARP_REDUCTION(min, int, (b < a ? b : a))
HIPWRIGHT_WARP_REDUCTION(max, int, (a < b ? b : a))
HIPWRIGHT_WARP_REDUCTION(and, unsigned, (a & b))
HIPWRIGHT_WARP_REDUCTION(or, unsigned, a | b)
HIPWRIGHT_WARP_REDUCTION(xor, unsigned, a ^ b)
#undef HIPWRIGHT_WARP_REDUCTION

template <class = void>
__device__ __forceinline__ int __reduce_add_sync(unsigned mask, int value) {
  return static_cast<int>(__reduce_add_sync(mask, static_cast<unsigned>(value)));
}
