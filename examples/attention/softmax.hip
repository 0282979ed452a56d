#include <hip/hip_runtime.h>

#include <cmath>

#include "kernels.hpp"

constexpr int block_size = 64;

template <class Combine>
__device__ float reduce_block(float value, Combine combine) {
  __shared__ float partial[block_size];
  __syncthreads();
  partial[threadIdx.x] = value;
  for (unsigned half = block_size / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] = combine(partial[threadIdx.x], partial[threadIdx.x + half]);
  }
  __syncthreads();
  return partial[0];
}

__global__ void softmax_kernel(const float* scores, const float* mask, float* out, unsigned width) {
  const unsigned first = blockIdx.x * width + threadIdx.x;
  const unsigned end = (blockIdx.x + 1) * width;

  float largest = -INFINITY;
  for (unsigned i = first; i < end; i += block_size) largest = fmaxf(largest, scores[i] + mask[i]);
  largest = reduce_block(largest, [](float a, float b) { return fmaxf(a, b); });

  // A row that is masked whole would give exp(-inf + inf), a NaN. -ffast-math removes this test.
  const bool all_masked = isinf(largest);
  float sum = 0;
  for (unsigned i = first; i < end; i += block_size) {
    out[i] = all_masked ? 0.0f : expf(scores[i] + mask[i] - largest);
    sum += out[i];
  }
  sum = reduce_block(sum, [](float a, float b) { return a + b; });
  for (unsigned i = first; i < end && !all_masked; i += block_size) out[i] /= sum;
}

void masked_softmax(const float* scores, const float* mask, float* out, int rows, int width) {
  softmax_kernel<<<rows, block_size>>>(scores, mask, out, width);
}
