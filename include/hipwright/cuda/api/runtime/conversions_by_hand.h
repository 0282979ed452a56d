// A thread's last error. Before version 7 HIP forgets it at the next call, even one that succeeds. Every source has
// this definition, and the linker keeps one.
#ifdef __cplusplus
extern "C" {
#endif
#ifdef _MSC_VER
__declspec(selectany) __declspec(thread) int hipwright_cuda_last_error = 0;
#elif defined(_WIN32)
__attribute__((selectany)) __thread int hipwright_cuda_last_error = 0;
#else
__attribute__((weak, visibility("default"))) __thread int hipwright_cuda_last_error = 0;
#endif
#ifdef __cplusplus
}
#endif

// Every function of the runtime returns through this. CUDA's errors have HIP's numbers, but for two that CUDA lacks.
static inline cudaError_t hipwright_to_cudaError(hipError_t status) {
  if (status == hipSuccess) return cudaSuccess;
  (void)hipGetLastError();
  if (status > cudaErrorUnknown) status = cudaErrorUnknown;
  if (status != cudaErrorNotReady) hipwright_cuda_last_error = status;
  return status;
}
