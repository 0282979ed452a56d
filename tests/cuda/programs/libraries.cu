// CUB's callbacks count in warps, and Thrust, which works in wavefronts on AMD GPUs, is not disturbed by that.
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>

#include <cub/block/block_scan.cuh>
#include <cub/cub.cuh>

#include "check.cuh"

struct RunningTotal {
  __device__ int operator()(int sum) {
    ++calls;
    total += sum;
    return total - sum;
  }
  int total = 0, calls = 0;
};

// The first warp alone is asked for a scan's prefix.
__global__ void scans_with_a_prefix() {
  using Scan = cub::BlockScan<int, 128>;
  __shared__ Scan::TempStorage storage[7];
  const int self = static_cast<int>(threadIdx.x);
  RunningTotal prefix;
  int one = 0, all = 0, ones[] = {1, 1}, two[2];
  Scan(storage[0]).ExclusiveSum(1, one, prefix);
  EXPECT(one == self);
  Scan(storage[1]).InclusiveScan(1, one, cub::Sum(), prefix);
  EXPECT(one == 128 + self + 1);
  Scan(storage[2]).InclusiveSum(ones, two, prefix);
  EXPECT(two[1] == 256 + 2 * self + 2);
  Scan(storage[3]).ExclusiveScan(ones, two, cub::Sum(), prefix);
  EXPECT(two[1] == 512 + 2 * self + 1 && prefix.calls == (self < 32 ? 4 : 0));

  Scan(storage[4]).ExclusiveSum(1, one, all);
  EXPECT(one == self && all == 128);
  cub::Sum sum;
  Scan(storage[5]).ExclusiveScan(1, one, all, sum);
  EXPECT(one == 128 + self);
  Scan(storage[6]).InclusiveScan(ones, two, sum, all);
  EXPECT(two[0] == 2 * self + 1 && all == 256);
}

int main() {
  scans_with_a_prefix<<<1, 128>>>();
  thrust::device_vector<int> values(1000);
  thrust::sequence(values.begin(), values.end());
  HOST_EXPECT(thrust::reduce(thrust::cuda::par.on(nullptr), values.begin(), values.end()) == 999 * 1000 / 2);
  return report();
}
