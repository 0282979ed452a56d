static inline cudaError_t cudaPeekAtLastError(void) {
  if (hipwright_cuda_thread.open_launches) hipwright_note_launch();
  return (cudaError_t)hipwright_cuda_thread.last_error;
}

static inline cudaError_t cudaGetLastError(void) {
  const cudaError_t error = cudaPeekAtLastError();
  (void)hipGetLastError();
  hipwright_cuda_thread.last_error = cudaSuccess;
  return error;
}

static inline HIPWRIGHT_ALSO_IN_KERNELS const char* cudaGetErrorName(cudaError_t error) {
  const char* const name = hipwright_runtime_error_text(error);
  return name ? name : "unrecognized error code";
}

static inline HIPWRIGHT_ALSO_IN_KERNELS const char* cudaGetErrorString(cudaError_t error) {
  const char* end = hipwright_runtime_error_text(error);
  if (!end) return cudaGetErrorName(error);
  while (*end) ++end;
  return end + 1;
}
