// One warp for each row, with the 32 lanes and 32-bit masks that CUDA code takes for granted.
#include "softmax.hpp"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

namespace cg = cooperative_groups;

constexpr int kWarpsPerBlock = 4;

__global__ void softmax_rows(float* matrix, int rows, int columns) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const int row = static_cast<int>(blockIdx.x * kWarpsPerBlock + warp.meta_group_rank());
  if (row >= rows) return;
  float* values = matrix + static_cast<size_t>(row) * columns;
  const int lane = static_cast<int>(warp.thread_rank());

  float largest = -INFINITY;
  for (int i = lane; i < columns; i += warpSize) largest = fmaxf(largest, values[i]);
  largest = cg::reduce(warp, largest, cg::greater<float>());

  float sum = 0;
  for (int i = lane; i < columns; i += warpSize) sum += expf(values[i] - largest);
  for (int step = warpSize / 2; step > 0; step /= 2) sum += __shfl_xor_sync(0xffffffff, sum, step);

  for (int i = lane; i < columns; i += warpSize) values[i] = expf(values[i] - largest) / sum;
}

cudaError_t softmax(float* matrix, int rows, int columns) {
  softmax_rows<<<(rows + kWarpsPerBlock - 1) / kWarpsPerBlock, kWarpsPerBlock * 32>>>(matrix, rows, columns);
  return cudaGetLastError();
}
