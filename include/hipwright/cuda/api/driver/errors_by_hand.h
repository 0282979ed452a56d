static inline CUresult cuGetErrorName(CUresult error, const char** name) {
  if (name) *name = hipwright_driver_error_text(error);
  return name && *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static inline CUresult cuGetErrorString(CUresult error, const char** text) {
  const CUresult status = cuGetErrorName(error, text);
  if (!status) *text += strlen(*text) + 1;
  return status;
}
