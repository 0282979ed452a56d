// One kernel of each kind that the inspector must tell apart. The macros make a second build.
#include "prelude.hpp"

#ifndef TILE
#define TILE 256
#endif
#ifndef LIVE_VALUES
#define LIVE_VALUES 4
#endif

namespace ops {

template <typename Value, int Repeats>
__global__ void scale(Value* values) {
  values[__builtin_amdgcn_workitem_id_x()] *= Repeats;
}
template __global__ void scale<float, 3>(float*);
template __global__ void scale<_Float16, 5>(_Float16*);

__global__ void reverse(int* values) {
  __shared__ int tile[TILE];
  const unsigned thread = __builtin_amdgcn_workitem_id_x();
  tile[thread] = values[thread];
  __builtin_amdgcn_s_barrier();
  values[thread] = tile[TILE - 1 - thread];
}

}  // namespace ops

template <int Count>
__device__ __attribute__((always_inline)) void decay(float* values, int steps) {
  float state[Count] = {};
#pragma nounroll
  for (int step = 0; step < steps; ++step) {
#pragma unroll
    for (int index = 0; index < Count; ++index) {
      state[index] = state[index] / (2 << index % 8) + values[step] + index;
    }
  }
#pragma unroll
  for (int index = 0; index < Count; ++index) {
    values[__builtin_amdgcn_workitem_id_x() * Count + index] = state[index];
  }
}

#ifdef EXTRA_PARAMETER
__global__ void filter(float* values, int steps, bool) { decay<LIVE_VALUES>(values, steps); }
#else
__global__ void filter(float* values, int steps) { decay<LIVE_VALUES>(values, steps); }
#endif

#ifndef WITHOUT_SPILLER
extern "C" __global__ __attribute__((amdgpu_num_vgpr(16))) void spiller(float* values, int steps) {
  decay<48>(values, steps);
}
#endif
