// Host code that each of clang's fast-math flags would change.
#include <hip/hip_runtime.h>

__global__ void accumulate(const float* in, float* total) { atomicAdd(total, in[threadIdx.x]); }

void launch(const float* in, float* total) { accumulate<<<1, 1>>>(in, total); }

float arithmetic(float x, float y) {
  return (x / y) + (x / 3) + (((x + 1) + 2) * y) + expf(x) + std::sin(x) + powf(x, 2) + 0.0F;
}

bool is_special(double x) { return std::isnan(x) || std::isinf(x); }
