// The cooperative groups whose size is known only at run time: a grid, a block, and any lanes of one warp.
#pragma once

namespace cooperative_groups {

class thread_group {
 public:
  __device__ unsigned long long size() const { return size_; }
  __device__ unsigned long long num_threads() const { return size_; }
  __device__ unsigned long long thread_rank() const { return rank_; }
  __device__ __forceinline__ void sync() const {
    if (kind_ == Kind::lanes) {
      __syncwarp();
    } else if (kind_ == Kind::block) {
      __syncthreads();
    } else {
      if (!__ockl_grid_is_valid()) __trap();
      __ockl_grid_sync();
    }
  }

  // The group's lanes in the caller's warp.
  __device__ unsigned __mask() const { return mask_; }
  __device__ bool __is_in_one_warp() const { return kind_ == Kind::lanes; }

 protected:
  enum class Kind { lanes, block, grid };
  __device__ thread_group(Kind kind, unsigned long long size, unsigned long long rank, unsigned mask = 0xffffffff)
      : kind_(kind), mask_(mask), size_(size), rank_(rank) {}

 private:
  Kind kind_;
  unsigned mask_;
  unsigned long long size_, rank_;
};

namespace details {
struct tile_memory;
}

class thread_block : public thread_group {
 public:
  __device__ explicit thread_block(details::tile_memory* memory)
      : thread_group(Kind::block, size(), thread_rank()), memory_(memory) {}

  __device__ static void sync() { __syncthreads(); }
  __device__ static unsigned num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
  __device__ static unsigned size() { return num_threads(); }
  __device__ static unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  __device__ static dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  __device__ static dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
  __device__ static dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  __device__ static dim3 group_dim() { return dim_threads(); }

  __device__ details::tile_memory* __memory() const { return memory_; }

 private:
  details::tile_memory* memory_;
};

class grid_group : public thread_group {
 public:
  __device__ grid_group() : thread_group(Kind::grid, size(), thread_rank()) {}

  __device__ bool is_valid() const { return __ockl_grid_is_valid() != 0; }
  __device__ void sync() const { thread_group::sync(); }
  __device__ static unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
  __device__ static unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  __device__ static unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
  __device__ static unsigned long long size() { return num_threads(); }
  __device__ static unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  __device__ static dim3 block_index() { return thread_block::group_index(); }
  __device__ static dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  __device__ static dim3 group_dim() { return dim_blocks(); }
};

// Any lanes of one warp. Its ranks, and the bits of its votes, count its members only.
class coalesced_group : public thread_group {
 public:
  __device__ coalesced_group(unsigned mask, unsigned groups, unsigned group)
      : thread_group(Kind::lanes, __popc(mask), __popc(mask & ((1u << hipwright_cuda::lane()) - 1)), mask),
        groups_(groups),
        group_(group) {}

  __device__ void sync() const { __syncwarp(); }
  __device__ unsigned num_threads() const { return static_cast<unsigned>(thread_group::size()); }
  __device__ unsigned size() const { return num_threads(); }
  __device__ unsigned thread_rank() const { return static_cast<unsigned>(thread_group::thread_rank()); }
  __device__ unsigned meta_group_size() const { return groups_; }
  __device__ unsigned meta_group_rank() const { return group_; }

  template <class T>
  __device__ hipwright_cuda::unqualified<T> shfl(const T& value, unsigned rank) const {
    unsigned later = __mask();
    for (rank %= size(); rank > 0; --rank) later &= later - 1;
    return hipwright_cuda::read_lane(hipwright_cuda::freeze(value), static_cast<unsigned>(__builtin_ctz(later)));
  }
  template <class T>
  __device__ hipwright_cuda::unqualified<T> shfl_up(const T& value, unsigned distance) const {
    if (size() == 32) distance %= 32;
    return shfl(value, thread_rank() >= distance ? thread_rank() - distance : thread_rank());
  }
  template <class T>
  __device__ hipwright_cuda::unqualified<T> shfl_down(const T& value, unsigned distance) const {
    if (size() == 32) distance %= 32;
    return shfl(value, distance < size() - thread_rank() ? thread_rank() + distance : thread_rank());
  }

  __device__ int any(int predicate) const { return __any_sync(__mask(), predicate); }
  __device__ int all(int predicate) const { return __all_sync(__mask(), predicate); }
  __device__ unsigned ballot(int predicate) const { return ranks_of(__ballot(predicate)); }
  template <class T>
  __device__ unsigned match_any(T value) const {
    return ranks_of(__match_any_sync(__mask(), value));
  }
  template <class T>
  __device__ unsigned match_all(T value, int& all_match) const {
    return ranks_of(__match_all_sync(__mask(), value, &all_match));
  }

 private:
  __device__ unsigned ranks_of(unsigned lanes) const {
    unsigned ranks = 0, rank = 0;
    for (unsigned rest = __mask(); rest != 0; rest &= rest - 1) ranks |= (lanes >> __builtin_ctz(rest) & 1) << rank++;
    return ranks;
  }

  unsigned groups_, group_;
};

__device__ __forceinline__ thread_block this_thread_block() { return thread_block(nullptr); }
__device__ __forceinline__ grid_group this_grid() { return grid_group(); }
__device__ __forceinline__ coalesced_group coalesced_threads() { return coalesced_group(__activemask(), 1, 0); }

template <class Group>
__device__ __forceinline__ void sync(const Group& group) {
  group.sync();
}
template <class Group>
__device__ __forceinline__ auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}
template <class Group>
__device__ __forceinline__ auto group_size(const Group& group) -> decltype(group.size()) {
  return group.size();
}

namespace details {

__device__ __forceinline__ void check_tile_size(unsigned size) {
  if (size == 0 || size > 32 || (size & (size - 1)) != 0) __trap();
}

__device__ inline coalesced_group split_lanes(const thread_group& parent, unsigned size) {
  const unsigned group = static_cast<unsigned>(parent.thread_rank()) / size;
  const unsigned groups = (static_cast<unsigned>(parent.size()) + size - 1) / size;
  return coalesced_group(__match_any_sync(parent.__mask(), group), groups, group);
}

}  // namespace details

__device__ inline thread_group tiled_partition(const thread_group& parent, unsigned size) {
  details::check_tile_size(size);
  if (parent.__is_in_one_warp()) return details::split_lanes(parent, size);
  const unsigned left = thread_block::size() - (thread_block::thread_rank() & ~(size - 1));
  const unsigned members = 0xffffffff >> (32 - (left < size ? left : size));
  return coalesced_group(members << (hipwright_cuda::lane() & ~(size - 1)), 1, 0);
}

// A group that fits into one tile keeps its place among its own parent's groups.
__device__ inline coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  details::check_tile_size(size);
  return parent.size() <= size ? parent : details::split_lanes(parent, size);
}

template <class Group>
__device__ coalesced_group binary_partition(const Group& parent, bool side) {
  const unsigned members = __ballot_sync(parent.__mask(), 1), chosen = __ballot_sync(members, side);
  const bool is_split = chosen != 0 && chosen != members;
  return coalesced_group(side ? chosen : members & ~chosen, is_split ? 2 : 1, is_split && side);
}

// The groups are numbered in the order of their first lanes, unless the label is a bool.
template <class Group, class Label>
__device__ coalesced_group labeled_partition(const Group& parent, Label label) {
  if (std::is_same<Label, bool>::value) return binary_partition(parent, static_cast<bool>(label));
  const unsigned members = __match_any_sync(parent.__mask(), label);
  const unsigned first = static_cast<unsigned>(__builtin_ctz(members));
  const unsigned firsts = __ballot_sync(parent.__mask(), hipwright_cuda::lane() == first);
  return coalesced_group(members, __popc(firsts), __popc(firsts & ((1u << first) - 1)));
}

}  // namespace cooperative_groups
