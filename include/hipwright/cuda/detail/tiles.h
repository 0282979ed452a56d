// The cooperative groups whose size is a constant.
#pragma once

#include "groups.h"

namespace cooperative_groups {
namespace details {

// What the tiles of more than one warp share: a slot for each warp, and a counter of arrivals for each size of tile
// (64 to 512) at each place where one can start.
struct tile_memory {
  alignas(16) unsigned char slots[32][32];
  unsigned arrivals[4][16];
};

// Every thread of the block calls this.
__device__ inline tile_memory* prepare(tile_memory& memory) {
  for (unsigned i = thread_block::thread_rank(); i < 64; i += thread_block::size()) memory.arrivals[i / 16][i % 16] = 0;
  __syncthreads();
  return &memory;
}

// For a block that was given no block_tile_memory. The tiles of an earlier partition may still be using it.
__device__ inline tile_memory* reserved_memory() {
  __shared__ tile_memory memory;
  __syncthreads();
  return prepare(memory);
}

template <unsigned Size>
__device__ __forceinline__ tile_memory* memory_for(tile_memory* given) {
  if (Size <= 32) return given;
  return given != nullptr ? given : reserved_memory();
}

template <unsigned Size, bool InOneWarp = (Size <= 32)>
class tile;

template <unsigned Size>
class tile<Size, true> : public thread_group {
 public:
  __device__ explicit tile(tile_memory*) : thread_group(Kind::lanes, Size, thread_rank(), lanes() << first_lane()) {}

  __device__ static unsigned thread_rank() { return hipwright_cuda::lane() % Size; }
  __device__ static void sync() { __syncwarp(); }

  template <class T>
  __device__ hipwright_cuda::unqualified<T> shfl(const T& value, int rank) const {
    return hipwright_cuda::read_lane(hipwright_cuda::freeze(value), hipwright_cuda::warp_part(Size).at(rank));
  }
  template <class T>
  __device__ hipwright_cuda::unqualified<T> shfl_up(const T& value, unsigned distance) const {
    return hipwright_cuda::read_lane(hipwright_cuda::freeze(value), hipwright_cuda::warp_part(Size).up(distance));
  }
  template <class T>
  __device__ hipwright_cuda::unqualified<T> shfl_down(const T& value, unsigned distance) const {
    return hipwright_cuda::read_lane(hipwright_cuda::freeze(value), hipwright_cuda::warp_part(Size).down(distance));
  }
  template <class T>
  __device__ hipwright_cuda::unqualified<T> shfl_xor(const T& value, unsigned flipped) const {
    return hipwright_cuda::read_lane(hipwright_cuda::freeze(value),
                                     hipwright_cuda::warp_part(Size).flipped(static_cast<int>(flipped)));
  }

  __device__ int any(int predicate) const { return __any_sync(__mask(), predicate); }
  __device__ int all(int predicate) const { return __all_sync(__mask(), predicate); }
  __device__ unsigned ballot(int predicate) const { return __ballot_sync(__mask(), predicate) >> first_lane(); }
  template <class T>
  __device__ unsigned match_any(T value) const {
    return __match_any_sync(__mask(), value) >> first_lane();
  }
  template <class T>
  __device__ unsigned match_all(T value, int& all_match) const {
    return __match_all_sync(__mask(), value, &all_match) >> first_lane();
  }

  __device__ tile_memory* __memory() const { return nullptr; }

 private:
  __device__ static constexpr unsigned lanes() { return 0xffffffff >> (32 - Size); }
  __device__ static unsigned first_lane() { return hipwright_cuda::lane() & ~(Size - 1); }
};

// Whole wavefronts, which the hardware cannot join except as a block, so they wait for each other in shared memory.
template <unsigned Size>
class tile<Size, false> {
 public:
  __device__ explicit tile(tile_memory* memory) : memory_(memory) {}

  __device__ static unsigned thread_rank() { return thread_block::thread_rank() % Size; }

  __device__ void sync() const {
    if (Size == thread_block::size()) return __syncthreads();
    unsigned* arrivals = &memory_->arrivals[__builtin_ctz(Size / 64) % 4][thread_block::thread_rank() / Size];
    constexpr unsigned warps = Size / 32;
    __threadfence_block();
    unsigned before = 0;
    if (hipwright_cuda::lane() == 0) before = atomicAdd(arrivals, 1u);
    const unsigned round = __shfl(before, 0) / warps;
    while (__hip_atomic_load(arrivals, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) / warps == round) {
      __builtin_amdgcn_s_sleep(1);
    }
    __threadfence_block();
  }

  // Takes the value of one lane in each of the tile's warps, and gives the nth warp's to the nth lane of every warp.
  // Further lanes get them again.
  template <class T>
  __device__ T __from_each_warp(T value, unsigned lane) const {
    static_assert(sizeof(T) <= sizeof memory_->slots[0], "A group's operations take values of at most 32 bytes.");
    const unsigned first = thread_block::thread_rank() / Size * (Size / 32);
    if (hipwright_cuda::lane() == lane) __builtin_memcpy(memory_->slots[first + thread_rank() / 32], &value, sizeof(T));
    sync();
    __builtin_memcpy(static_cast<void*>(&value), memory_->slots[first + thread_rank() % (Size / 32)], sizeof(T));
    sync();
    return value;
  }

  // Every thread must name the same rank.
  template <class T>
  __device__ hipwright_cuda::unqualified<T> shfl(const T& value, unsigned rank) const {
    return hipwright_cuda::read_lane(__from_each_warp(hipwright_cuda::freeze(value), rank % 32), rank % Size / 32);
  }
  __device__ int any(int predicate) const { return __any(__from_each_warp(__any(predicate), 0)); }
  __device__ int all(int predicate) const { return !any(!predicate); }

  __device__ tile_memory* __memory() const { return memory_; }

 private:
  tile_memory* memory_;
};

}  // namespace details

template <unsigned MaxBlockSize = 1024>
struct block_tile_memory : details::tile_memory {};

template <unsigned MaxBlockSize>
__device__ thread_block this_thread_block(block_tile_memory<MaxBlockSize>& memory) {
  return thread_block(details::prepare(memory));
}

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public details::tile<Size> {
  static_assert(Size >= 1 && Size <= 1024 && (Size & (Size - 1)) == 0, "A tile's size is a power of two up to 1024.");

 public:
  __device__ thread_block_tile(details::tile_memory* memory, unsigned parent_size, unsigned rank_in_parent)
      : details::tile<Size>(memory), groups_((parent_size + Size - 1) / Size), group_(rank_in_parent / Size) {}

  __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static constexpr unsigned size() { return Size; }
  __device__ unsigned meta_group_size() const { return groups_; }
  __device__ unsigned meta_group_rank() const { return group_; }

 private:
  unsigned groups_, group_;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
 public:
  __device__ explicit thread_block_tile(const Parent& parent)
      : thread_block_tile<Size, void>(details::memory_for<Size>(parent.__memory()), parent.size(),
                                      parent.thread_rank()) {}

  __device__ static unsigned meta_group_size() { return (Parent::size() + Size - 1) / Size; }
  __device__ static unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
};

template <unsigned Size, class Parent>
__device__ __forceinline__ thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  return thread_block_tile<Size, Parent>(parent);
}

__device__ __forceinline__ thread_block_tile<1> this_thread() { return thread_block_tile<1>(nullptr, 1, 0); }

#define HIPWRIGHT_GROUP_OPERATION(name, expression)                \
  template <class T>                                               \
  struct name {                                                    \
    __device__ T operator()(T a, T b) const { return expression; } \
  };
HIPWRIGHT_GROUP_OPERATION(plus, a + b)
HIPWRIGHT_GROUP_OPERATION(less, b < a ? b : a)
HIPWRIGHT_GROUP_OPERATION(greater, a < b ? b : a)
HIPWRIGHT_GROUP_OPERATION(bit_and, (a & b))
HIPWRIGHT_GROUP_OPERATION(bit_or, a | b)
HIPWRIGHT_GROUP_OPERATION(bit_xor, a ^ b)
#undef HIPWRIGHT_GROUP_OPERATION

}  // namespace cooperative_groups
