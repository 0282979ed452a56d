// HIP's take a mask as well. In a capture they would wait at once, and leave the wait out of the graph.

static inline CUresult cuStreamWaitValue32_v2(CUstream stream, CUdeviceptr address, cuuint32_t value, unsigned flags) {
  stream = hipwright_stream(stream);
  if (hipwright_spoil_capture(stream)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported);
  return hipwright_to_CUresult(hipStreamWaitValue32(stream, (void*)address, value, flags, ~0u));
}

static inline CUresult cuStreamWaitValue64_v2(CUstream stream, CUdeviceptr address, cuuint64_t value, unsigned flags) {
  stream = hipwright_stream(stream);
  if (hipwright_spoil_capture(stream)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported);
  return hipwright_to_CUresult(hipStreamWaitValue64(stream, (void*)address, value, flags, ~0ull));
}

static inline CUresult cuStreamGetCtx(CUstream stream, CUcontext* context) {
  CUdevice device = 0;
  const CUresult status = stream ? cuStreamGetDevice(stream, &device) : cuCtxGetDevice(&device);
  return status ? status : cuDevicePrimaryCtxRetain(context, device);
}
