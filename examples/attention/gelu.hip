#include <hip/hip_runtime.h>

#include "kernels.hpp"

__global__ void gelu_kernel(const float* in, float* out, unsigned count) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    const float x = in[i];
    out[i] = 0.5f * x * (1.0f + tanhf(0.79788456f * x * (1.0f + 0.044715f * x * x)));
  }
}

void gelu(const float* in, float* out, int count) { gelu_kernel<<<(count + 255) / 256, 256>>>(in, out, count); }
