// A context is HIP's one for its device, and a thread always has a current one. HIP's stack of contexts does not follow
// the current device, so here it holds only those that wait below the current one.

static inline hipError_t hipwright_make_current(hipCtx_t context) {
  const hipError_t status = hipCtxPushCurrent(context);
  return status ? status : hipCtxPopCurrent(&context);
}

static inline CUresult cuCtxPushCurrent_v2(CUcontext context) {
  hipCtx_t current = 0;
  hipError_t status = context ? hipCtxGetCurrent(&current) : hipErrorInvalidValue;
  if (!status) status = hipCtxPushCurrent(current);
  return hipwright_to_CUresult(status ? status : hipwright_make_current((hipCtx_t)context));
}

static inline CUresult cuCtxPopCurrent_v2(CUcontext* popped) {
  hipCtx_t context = 0;
  const hipError_t status = hipCtxGetCurrent(&context);
  if (popped) *popped = (CUcontext)context;
  if (!status && !hipCtxPopCurrent(&context)) (void)hipwright_make_current(context);
  return hipwright_to_CUresult(status);
}

static inline CUresult cuCtxSetCurrent(CUcontext context) {
  return context ? hipwright_to_CUresult(hipwright_make_current((hipCtx_t)context)) : cuCtxPopCurrent_v2(0);
}

// Makes a device's context the current one, until the next pop.
static inline CUresult hipwright_push_device(CUdevice device) {
  CUcontext context = 0;
  const CUresult status = cuDevicePrimaryCtxRetain(&context, device);
  return status ? status : cuCtxPushCurrent_v2(context);
}

static inline CUresult hipwright_pop_after(hipError_t status) {
  cuCtxPopCurrent_v2(0);
  return hipwright_to_CUresult(status);
}

static inline CUresult cuDevicePrimaryCtxSetFlags_v2(CUdevice device, unsigned flags) {
  const CUresult status = hipwright_push_device(device);
  return status ? status : hipwright_pop_after(hipSetDeviceFlags(flags));
}

static inline CUresult cuDevicePrimaryCtxGetState(CUdevice device, unsigned* flags, int* is_active) {
  if (!is_active) return CUDA_ERROR_INVALID_VALUE;
  *is_active = 1;
  const CUresult status = hipwright_push_device(device);
  return status ? status : hipwright_pop_after(hipGetDeviceFlags(flags));
}

static inline CUresult cuDevicePrimaryCtxReset_v2(CUdevice device) {
  const CUresult status = hipwright_push_device(device);
  return status ? status : hipwright_pop_after(hipDeviceReset());
}

static inline CUresult cuCtxCreate_v2(CUcontext* context, unsigned flags, CUdevice device) {
  CUresult status = cuDevicePrimaryCtxRetain(context, device);
  if (!status) status = cuDevicePrimaryCtxSetFlags_v2(device, flags);
  return status ? status : cuCtxPushCurrent_v2(*context);
}

static inline CUresult cuCtxDestroy_v2(CUcontext context) {
  CUcontext current = 0;
  const CUresult status = context ? cuCtxGetCurrent(&current) : CUDA_ERROR_INVALID_VALUE;
  return status || current != context ? status : cuCtxPopCurrent_v2(0);
}

static inline CUresult cuCtxGetFlags(unsigned* flags) { return hipwright_to_CUresult(hipGetDeviceFlags(flags)); }

// This is the version of CUDA's that last changed what a context is.
static inline CUresult cuCtxGetApiVersion(CUcontext context, unsigned* version) {
  if (version) *version = 3020;
  return version ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

// HIP's functions for the peers of contexts do nothing.
static inline CUresult hipwright_set_peer_access(CUcontext peer, unsigned flags, int is_enabled) {
  const int last = hipwright_cuda_thread.last_error;
  int device = 0;
  CUresult status = peer ? cuCtxPushCurrent_v2(peer) : CUDA_ERROR_INVALID_CONTEXT;
  if (!status) status = hipwright_pop_after(hipGetDevice(&device));
  if (status) return status;
  return hipwright_as_driver(
      is_enabled ? cudaDeviceEnablePeerAccess(device, flags) : cudaDeviceDisablePeerAccess(device), last);
}

static inline CUresult cuCtxEnablePeerAccess(CUcontext peer, unsigned flags) {
  return hipwright_set_peer_access(peer, flags, 1);
}

static inline CUresult cuCtxDisablePeerAccess(CUcontext peer) { return hipwright_set_peer_access(peer, 0, 0); }

static inline CUresult cuDeviceComputeCapability(int* major, int* minor, CUdevice device) {
  const CUresult status = cuDeviceGetAttribute(major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
  return status ? status : cuDeviceGetAttribute(minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
}
