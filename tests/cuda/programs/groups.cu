// Cooperative groups: tiles within a warp and across warps, coalesced groups, reductions and scans.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "check.cuh"

namespace cg = cooperative_groups;

struct Range {
  int low, high;
};

template <unsigned Size>
__global__ void tiles() {
  const cg::thread_block block = cg::this_thread_block();
  const cg::thread_block_tile<Size> tile = cg::tiled_partition<Size>(block);
  const unsigned self = block.thread_rank(), rank = self % Size, first = self - rank;
  EXPECT(tile.size() == Size && tile.thread_rank() == rank);
  EXPECT(tile.meta_group_rank() == self / Size && tile.meta_group_size() == block.size() / Size);
  EXPECT(tile.shfl(self, 1) == first + 1);
  EXPECT(tile.shfl_up(self, 1) == (rank > 0 ? self - 1 : self));
  EXPECT(tile.shfl_down(self, 1) == (rank + 1 < Size ? self + 1 : self));
  EXPECT(tile.shfl_xor(self, 1) == (self ^ 1));
  EXPECT(tile.ballot(self == 35) == (35 / Size == self / Size ? 1u << 35 % Size : 0));
  EXPECT(tile.any(self == 35) == (35 / Size == self / Size));
  EXPECT(tile.all(self != 35) == (35 / Size != self / Size));
  EXPECT(tile.match_any(self / 2) == 3u << (rank / 2 * 2));

  EXPECT(cg::reduce(tile, self, cg::plus<unsigned>()) == Size * first + Size * (Size - 1) / 2);
  EXPECT(cg::reduce(tile, 1.f * self, cg::greater<float>()) == 1.f * (first + Size - 1));
  const Range range = cg::reduce(tile, Range{static_cast<int>(self), static_cast<int>(self)},
                                 [](Range a, Range b) { return Range{min(a.low, b.low), max(a.high, b.high)}; });
  EXPECT(range.low == static_cast<int>(first) && range.high == static_cast<int>(first + Size - 1));
  EXPECT(cg::inclusive_scan(tile, rank) == rank * (rank + 1) / 2);
  EXPECT(cg::exclusive_scan(tile, 2u) == 2 * rank);

  const auto pair = cg::tiled_partition<2>(tile);
  EXPECT(pair.meta_group_rank() == rank / 2 && pair.meta_group_size() == Size / 2);
}

template <unsigned Size>
__global__ void tiles_of_several_warps() {
  __shared__ cg::block_tile_memory<256> memory;
  const cg::thread_block block = cg::this_thread_block(memory);
  const auto tile = cg::tiled_partition<Size>(block);
  const unsigned self = block.thread_rank(), first = self - self % Size;
  for (unsigned round = 0; round < 3; ++round) {
    EXPECT(cg::reduce(tile, self + round, cg::plus<unsigned>()) == Size * (first + round) + Size * (Size - 1) / 2);
  }
  EXPECT(tile.shfl(self, 40) == first + 40);
  EXPECT(tile.any(self == 200) == (200 / Size == self / Size));
}

__device__ unsigned sum_of_ranks(cg::thread_group group, unsigned* scratch) {
  scratch[group.thread_rank()] = static_cast<unsigned>(group.thread_rank());
  group.sync();
  unsigned sum = 0;
  for (unsigned i = 0; i < group.size(); ++i) sum += scratch[i];
  group.sync();
  return sum;
}

__global__ void groups_of_any_size() {
  __shared__ unsigned scratch[96];
  const cg::thread_block block = cg::this_thread_block();
  const unsigned self = block.thread_rank(), lane = self % 32;
  EXPECT(sum_of_ranks(block, scratch) == 96 * 95 / 2);
  EXPECT(sum_of_ranks(cg::tiled_partition(block, 16), scratch + (self - self % 16)) == 120);
  EXPECT(cg::this_grid().thread_rank() == blockIdx.x * 96 + self && cg::this_grid().size() == 192);

  const auto warp = cg::tiled_partition<32>(block);
  const cg::coalesced_group quarter = cg::labeled_partition(warp, static_cast<int>(lane % 4));
  EXPECT(quarter.size() == 8 && quarter.thread_rank() == lane / 4);
  EXPECT(quarter.shfl(self, 1) == self - lane + 4 + lane % 4);
  EXPECT(quarter.shfl_down(self, 1) == (lane < 28 ? self + 4 : self));
  EXPECT(quarter.ballot(lane >= 24) == 0xc0);
  EXPECT(cg::reduce(quarter, lane, cg::plus<unsigned>()) == 112 + 8 * (lane % 4));
  EXPECT(cg::inclusive_scan(quarter, 1u) == lane / 4 + 1);
  EXPECT(cg::binary_partition(warp, lane < 5).size() == (lane < 5 ? 5 : 27));

  warp.sync();
  if (lane % 2 == 1) {
    const cg::coalesced_group odd = cg::coalesced_threads();
    EXPECT(odd.size() == 16 && odd.thread_rank() == lane / 2);
    EXPECT(odd.shfl(self, 0) == self - lane + 1);
  }
}

// Only the first thread of each group sets the variable that all of them pass.
template <class Group>
__device__ unsigned take_ticket(const Group& group, unsigned* counter) {
  unsigned first;
  if (group.thread_rank() == 0) first = atomicAdd(counter, group.size());
  return group.shfl(first, 0) + group.thread_rank();
}

__device__ unsigned tickets[3];

__global__ void aggregated_atomics() {
  const cg::thread_block block = cg::this_thread_block();
  EXPECT(take_ticket(cg::tiled_partition<16>(block), &tickets[0]) < 128);
  EXPECT(take_ticket(cg::tiled_partition<64>(block), &tickets[1]) < 128);
  EXPECT(take_ticket(cg::coalesced_threads(), &tickets[2]) < 128);
  block.sync();
  EXPECT(tickets[0] == 128 && tickets[1] == 128 && tickets[2] == 128);
}

int main() {
  tiles<4><<<1, 96>>>();
  tiles<32><<<1, dim3(16, 6)>>>();
  tiles_of_several_warps<64><<<1, 256>>>();
  tiles_of_several_warps<128><<<1, 256>>>();
  groups_of_any_size<<<2, 96>>>();
  aggregated_atomics<<<1, 128>>>();
  return report();
}
