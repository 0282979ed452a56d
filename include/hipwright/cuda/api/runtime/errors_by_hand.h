// HIP's own last error is one of a function of HIP's that the program called itself.
static inline cudaError_t cudaPeekAtLastError(void) {
  if (!hipwright_cuda_last_error) hipwright_to_cudaError(hipPeekAtLastError());
  return (cudaError_t)hipwright_cuda_last_error;
}

static inline cudaError_t cudaGetLastError(void) {
  const cudaError_t error = cudaPeekAtLastError();
  (void)hipGetLastError();
  hipwright_cuda_last_error = cudaSuccess;
  return error;
}

static inline const char* cudaGetErrorName(cudaError_t error) { return hipGetErrorName(error); }

static inline const char* cudaGetErrorString(cudaError_t error) { return hipGetErrorString(error); }
