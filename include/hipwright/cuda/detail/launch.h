// Gives `<<<>>>` CUDA's limits and default stream, and makes its failure the last error.
#pragma once

namespace hipwright_cuda {

// It lives until the end of the statement that launches.
struct launch {
  launch() { ++hipwright_cuda_thread.open_launches; }
  ~launch() {
    hipwright_note_launch();
    --hipwright_cuda_thread.open_launches;
  }
};

}  // namespace hipwright_cuda

// clang turns `<<<>>>` into a call of the function of this name that was declared last.
static inline hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared = 0, cudaStream_t stream = 0,
                                                    const hipwright_cuda::launch& = {}) {
  hipError_t (&push)(dim3, dim3, size_t, hipStream_t) = __hipPushCallConfiguration;
  if (hipwright_cuda_thread.open_launches > 1) hipwright_note_launch();
  // From version 7 HIP keeps an error, which may be one that a library left behind.
  (void)hipGetLastError();
  // The arguments are evaluated even so. HIP then reports this size as an invalid configuration.
  if (!hipwright_is_launchable(grid, block)) grid = 4, block = 1u << 31;
  return push(grid, block, shared, hipwright_stream(stream));
}
