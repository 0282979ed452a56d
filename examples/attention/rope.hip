#include <hip/hip_runtime.h>

#include "kernels.hpp"

// One block a position, one thread a pair.
__global__ void rope_kernel(const float* in, float* out) {
  const unsigned i = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
  const float frequency = powf(10000.0f, -static_cast<float>(threadIdx.x) / static_cast<float>(blockDim.x));
  const float angle = static_cast<float>(blockIdx.x) * frequency;
  const float sine = sinf(angle);
  const float cosine = cosf(angle);
  out[i] = in[i] * cosine - in[i + 1] * sine;
  out[i + 1] = in[i] * sine + in[i + 1] * cosine;
}

void rope(const float* in, float* out, int positions, int width) { rope_kernel<<<positions, width / 2>>>(in, out); }
