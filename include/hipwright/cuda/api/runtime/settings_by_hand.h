// A device's settings. Those that cannot change a result succeed, though HIP has nothing to set.

static inline cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value) {
  const int is_hips = limit == cudaLimitStackSize || limit == cudaLimitMallocHeapSize;
  if (limit > cudaLimitPersistingL2CacheSize) return hipwright_to_cudaError(cudaErrorUnsupportedLimit);
  const cudaError_t status = is_hips ? hipwright_plain_cudaDeviceSetLimit(limit, value) : cudaSuccess;
  if (!status) hipwright_cuda_limits[limit] = value;
  return status;
}

// As the size of the heap HIP 5 gives that of the whole memory.
static inline cudaError_t cudaDeviceGetLimit(size_t* value, enum cudaLimit limit) {
  const int is_hips = limit == cudaLimitStackSize || (limit == cudaLimitMallocHeapSize && HIP_VERSION_MAJOR > 5);
  if (limit > cudaLimitPersistingL2CacheSize) return hipwright_to_cudaError(cudaErrorUnsupportedLimit);
  if (is_hips || !value) return hipwright_plain_cudaDeviceGetLimit(value, limit);
  *value = hipwright_cuda_limits[limit];
  return cudaSuccess;
}

static inline cudaError_t cudaGetDeviceFlags(unsigned* flags) {
  const cudaError_t status = hipwright_plain_cudaGetDeviceFlags(flags);
  if (!status) *flags |= cudaDeviceMapHost;
  return status;
}

// HIP prepares a device when it is first used.
static inline cudaError_t cudaInitDevice(int device, unsigned device_flags, unsigned flags) {
  int current = 0;
  hipError_t status = flags & ~cudaInitDeviceFlagsAreValid ? cudaErrorInvalidValue : hipGetDevice(&current);
  if (!status) status = hipSetDevice(device);
  if (status) return hipwright_to_cudaError(status);
  if (flags) status = hipSetDeviceFlags(device_flags);
  (void)hipSetDevice(current);
  return hipwright_to_cudaError(status);
}

// The first takes the place of device 0 as the default. HIP's own is a stub before version 7.
static inline cudaError_t cudaSetValidDevices(int* devices, int count) {
  int all = 0, current = 0;
  hipError_t status = count < 0 || (count && !devices) ? cudaErrorInvalidValue : hipGetDeviceCount(&all);
  int i;
  for (i = 0; i < count && !status; ++i) {
    if (devices[i] < 0 || devices[i] >= all) status = cudaErrorInvalidDevice;
  }
  if (!status && count && !hipGetDevice(&current) && !current) status = hipSetDevice(*devices);
  return hipwright_to_cudaError(status);
}

static inline cudaError_t cudaCtxResetPersistingL2Cache(void) { return cudaSuccess; }

static inline cudaError_t cudaProfilerStart(void) { return cudaSuccess; }

static inline cudaError_t cudaProfilerStop(void) { return cudaSuccess; }
