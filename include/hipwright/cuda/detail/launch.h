// Makes the failure of a launch the last error.
#pragma once

namespace hipwright_cuda {

// It lives until the end of the statement that launches.
struct launch {
  ~launch() {
    // rocPRIM asks HIP whether its launches failed, so HIP keeps the error too.
    const hipError_t status = hipPeekAtLastError();
    if (status != hipSuccess) hipwright_cuda_last_error = status;
  }
};

}  // namespace hipwright_cuda

// clang turns `<<<>>>` into a call of the function of this name that was declared last.
static inline hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared = 0, cudaStream_t stream = 0,
                                                    const hipwright_cuda::launch& = {}) {
  hipError_t (&push)(dim3, dim3, size_t, hipStream_t) = __hipPushCallConfiguration;
  return push(grid, block, shared, stream);
}
