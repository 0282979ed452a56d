#include <hip/hip_runtime.h>

// Each thread runs a bank of decaying filters over its own signal, and keeps their state in
// registers. A block of 1024 threads leaves a thread at most 192 of them on most GPUs, so a large
// bank spills.
template <int Filters>
__global__ void __launch_bounds__(1024) filter_bank(const float* signals, int samples, float* states) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  float state[Filters] = {};
  for (int sample = 0; sample < samples; ++sample) {
    const float value = signals[thread * samples + sample];
#pragma unroll
    for (int filter = 0; filter < Filters; ++filter) {
      state[filter] = state[filter] * (1.0f - 1.0f / static_cast<float>(filter + 2)) + value;
    }
  }
#pragma unroll
  for (int filter = 0; filter < Filters; ++filter) {
    states[thread * Filters + filter] = state[filter];
  }
}

template __global__ void filter_bank<8>(const float*, int, float*);
template __global__ void filter_bank<224>(const float*, int, float*);
