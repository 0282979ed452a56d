// The driver's errors have the runtime's numbers, but lack those below 100. A failure here is not the last error.
static inline CUresult hipwright_to_CUresult(hipError_t status) {
  if (!status) return CUDA_SUCCESS;
  status = hipwright_error(status);
  (void)hipGetLastError();
  if (status == cudaErrorInvalidSymbol) return CUDA_ERROR_NOT_FOUND;
  if (status == cudaErrorInvalidDeviceFunction) return CUDA_ERROR_INVALID_HANDLE;
  return hipwright_driver_error_text(status) ? (CUresult)status : CUDA_ERROR_INVALID_VALUE;
}

// Gives the status of a function of the runtime's, and puts back the last error that came before it.
static inline CUresult hipwright_as_driver(cudaError_t status, int last_error) {
  hipwright_cuda_thread.last_error = last_error;
  return hipwright_to_CUresult(status);
}
