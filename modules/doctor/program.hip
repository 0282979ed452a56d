// The doctor's program. It needs the headers, the device libraries and the runtime, and on a GPU it checks a result.
#include <hip/hip_runtime.h>

#include <cstdio>

__global__ void exponential(float* value) { *value = expf(*value); }

static hipError_t run(float* value) {
  float* on_device = nullptr;
  hipError_t status = hipMalloc(&on_device, sizeof *value);
  if (status == hipSuccess) {
    status = hipMemcpy(on_device, value, sizeof *value, hipMemcpyHostToDevice);
  }
  if (status == hipSuccess) {
    exponential<<<1, 1>>>(on_device);
    status = hipGetLastError();
  }
  if (status == hipSuccess) {
    status = hipMemcpy(value, on_device, sizeof *value, hipMemcpyDeviceToHost);
  }
  return status;
}

int main() {
  float value = 0.0F;
  const hipError_t status = run(&value);
  std::printf("%s, exp(0) = %g", hipGetErrorName(status), value);
  return status == hipSuccess && value == 1.0F ? 0 : 1;
}
