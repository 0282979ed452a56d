// The doctor's program for the emulator. Its block has two rows, which rocjitsu 0.2.0 gets wrong on RDNA.
#include <hip/hip_runtime.h>

#include <cstdio>

__global__ void number_rows(unsigned* rows) { rows[threadIdx.y] = threadIdx.y + 1; }

int main() {
  unsigned rows[2] = {};
  unsigned* on_device = nullptr;
  hipError_t status = hipMalloc(&on_device, sizeof rows);
  if (status == hipSuccess) {
    number_rows<<<1, dim3(1, 2)>>>(on_device);
    status = hipGetLastError();
  }
  if (status == hipSuccess) {
    status = hipMemcpy(rows, on_device, sizeof rows, hipMemcpyDeviceToHost);
  }
  std::printf("%s, rows %u %u", hipGetErrorName(status), rows[0], rows[1]);
  return status == hipSuccess && rows[0] == 1 ? 0 : 1;
}
