// Shuffles, votes and masks, in blocks of several warps. Each warp has other data, so reading its neighbour shows.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "check.cuh"

__device__ int rank_in_block() { return static_cast<int>(threadIdx.y * blockDim.x + threadIdx.x); }

__global__ void shuffles() {
  const int self = rank_in_block(), lane = self % 32, first = self - lane;
  EXPECT(warpSize == 32);
  EXPECT(__shfl_sync(kEveryLane, self, 0) == first);
  EXPECT(__shfl_sync(kEveryLane, self, 31 - lane) == first + 31 - lane);
  EXPECT(__shfl_sync(kEveryLane, self, 37) == first + 5);
  EXPECT(__shfl_sync(kEveryLane, self, -1) == first + 31);
  for (int width = 1; width <= 32; width *= 2) {
    const int place = lane % width;
    for (int step : {0, 1, 3, 8, 16, 31}) {
      EXPECT(__shfl_sync(kEveryLane, self, step, width) == self - place + step % width);
      EXPECT(__shfl_up_sync(kEveryLane, self, step, width) == (place >= step ? self - step : self));
      EXPECT(__shfl_down_sync(kEveryLane, self, step, width) == (place + step < width ? self + step : self));
      EXPECT(__shfl_xor_sync(kEveryLane, self, step, width) ==
             ((lane ^ step) / width <= lane / width ? self ^ step : self));
    }
  }
  // Only five bits of a distance count.
  EXPECT(__shfl_down_sync(kEveryLane, self, 32) == self);
  EXPECT(__shfl_up_sync(kEveryLane, self, 33) == (lane > 0 ? self - 1 : self));
  EXPECT(__shfl_xor_sync(kEveryLane, self, 33) == (self ^ 1));

  EXPECT(__shfl_xor_sync(kEveryLane, self + 0.5, 1) == (self ^ 1) + 0.5);
  EXPECT(__shfl_sync(kEveryLane, (1ull << 40) * self + 1, 2) == (1ull << 40) * (first + 2) + 1);
  EXPECT(__half2float(__shfl_sync(kEveryLane, __float2half(1.f * self), 3)) == 1.f * (first + 3));
  EXPECT(__high2float(__shfl_sync(kEveryLane, __floats2half2_rn(0.f, 1.f * self), 4)) == 1.f * (first + 4));
  EXPECT(__bfloat162float(__shfl_sync(kEveryLane, __float2bfloat16(1.f * self), 5)) == 1.f * (first + 5));

  int sum = self;
  for (int step = warpSize / 2; step > 0; step /= 2) sum += __shfl_down_sync(kEveryLane, sum, step);
  if (lane == 0) EXPECT(sum == 32 * first + 496);
}

__global__ void votes() {
  const int self = rank_in_block(), lane = self % 32, warp = self / 32;
  EXPECT(__ballot_sync(kEveryLane, lane == warp) == 1u << warp);
  EXPECT(__ballot_sync(kEveryLane, warp % 2) == (warp % 2 ? kEveryLane : 0));
  EXPECT(__any_sync(kEveryLane, self == 40) == (warp == 1));
  EXPECT(__all_sync(kEveryLane, self != 7) == (warp != 0));
  EXPECT(__uni_sync(kEveryLane, self < 48) == (warp != 1));

  const unsigned half_warp = lane < 16 ? 0x0000ffff : 0xffff0000;
  EXPECT(__ballot_sync(half_warp, lane % 2) == (half_warp & 0xaaaaaaaa));
  EXPECT(__any_sync(half_warp, self == 50) == (self / 16 == 3));
  EXPECT(__reduce_add_sync(half_warp, self) == 16 * (self - self % 16) + 120);

  const unsigned thirds = __ballot_sync(kEveryLane, self % 3 == 0);
  if (self % 3 == 0) {
    __syncwarp(thirds);
    EXPECT(__activemask() == thirds);
    EXPECT(__all_sync(thirds, self % 3 == 0));
    EXPECT(__shfl_sync(thirds, self, __ffs(static_cast<int>(thirds)) - 1) == (32 * warp + 2) / 3 * 3);
    EXPECT(__reduce_max_sync(thirds, -self) == -((32 * warp + 2) / 3 * 3));
  }

  int all_match = 0;
  EXPECT(__match_any_sync(kEveryLane, lane / 4) == 0xfu << (lane / 4 * 4));
  EXPECT(__match_any_sync(kEveryLane, lane % 2 ? 0.0 : -0.0) == (lane % 2 ? 0xaaaaaaaa : 0x55555555));
  EXPECT(__match_all_sync(kEveryLane, warp, &all_match) == kEveryLane && all_match);
  EXPECT(__match_all_sync(kEveryLane, lane, &all_match) == 0 && !all_match);
  EXPECT(__reduce_min_sync(kEveryLane, static_cast<unsigned>(self)) == 32u * warp);
  EXPECT(__reduce_or_sync(kEveryLane, lane == 9 ? 1u << warp : 0u) == 1u << warp);
}

__global__ void exchange_through_shared_memory() {
  __shared__ int values[128];
  const int self = rank_in_block();
  values[self] = self;
  for (int step = 16; step > 0; step /= 2) {
    __syncwarp();
    const int sum = values[self] + values[self ^ step];
    __syncwarp();
    values[self] = sum;
  }
  EXPECT(values[self] == 32 * (self - self % 32) + 496);
}

// 72 threads: the third warp has eight.
__global__ void last_warp_is_short() {
  const unsigned present = threadIdx.x < 64 ? kEveryLane : 0xff;
  EXPECT(__ballot_sync(kEveryLane, 1) == present);
  EXPECT(__all_sync(kEveryLane, 1));
}

int main() {
  for (const dim3 block : {dim3(128), dim3(8, 12)}) {
    shuffles<<<1, block>>>();
    votes<<<1, block>>>();
    exchange_through_shared_memory<<<1, block>>>();
  }
  last_warp_is_short<<<1, 72>>>();

  cudaDeviceProp properties;
  int lanes = 0;
  CALL(cudaGetDeviceProperties(&properties, 0));
  CALL(cudaDeviceGetAttribute(&lanes, cudaDevAttrWarpSize, 0));
  HOST_EXPECT(properties.warpSize == 32 && lanes == 32);
  return report();
}
