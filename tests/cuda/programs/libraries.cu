// CUB's warps have 32 lanes, and its blocks and Thrust, which work in wavefronts on AMD GPUs, are not disturbed by
// that.
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>

#include <cub/block/block_reduce.cuh>
#include <cub/cub.cuh>

#include "check.cuh"

__global__ void collectives() {
  using WarpReduce = cub::WarpReduce<int>;
  using WarpScan = cub::WarpScan<int>;
  using BlockReduce = cub::BlockReduce<int, 128>;
  __shared__ WarpReduce::TempStorage for_reduce[4];
  __shared__ WarpScan::TempStorage for_scan[4];
  __shared__ BlockReduce::TempStorage for_block;
  const int self = static_cast<int>(threadIdx.x), lane = self % 32, warp = self / 32;

  const int in_warp = WarpReduce(for_reduce[warp]).Sum(self);
  if (lane == 0) EXPECT(in_warp == 32 * self + 496);
  int before = 0;
  WarpScan(for_scan[warp]).ExclusiveSum(1, before);
  EXPECT(before == lane);
  const int in_block = BlockReduce(for_block).Sum(self);
  if (self == 0) EXPECT(in_block == 128 * 127 / 2);
}

int main() {
  collectives<<<1, 128>>>();
  thrust::device_vector<int> values(1000);
  thrust::sequence(values.begin(), values.end());
  HOST_EXPECT(thrust::reduce(thrust::cuda::par.on(nullptr), values.begin(), values.end()) == 999 * 1000 / 2);
  return report();
}
