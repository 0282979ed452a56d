// Host code sizes its launches and picks its kernels by these answers, so they agree with warpSize and __CUDA_ARCH__.

static inline cudaError_t cudaGetDeviceProperties_v2(struct cudaDeviceProp* properties, int device) {
  const cudaError_t status = hipwright_plain_cudaGetDeviceProperties_v2(properties, device);
  if (status != cudaSuccess) return status;
  properties->warpSize = 32;
  properties->major = HIPWRIGHT_CUDA_ARCH / 100;
  properties->minor = HIPWRIGHT_CUDA_ARCH / 10 % 10;
  return status;
}

static inline hipError_t hipwright_device_attribute(int* value, hipDeviceAttribute_t attribute, int device) {
  const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
  if (status != hipSuccess) return status;
  if (attribute == hipDeviceAttributeWarpSize) *value = 32;
  if (attribute == hipDeviceAttributeComputeCapabilityMajor) *value = HIPWRIGHT_CUDA_ARCH / 100;
  if (attribute == hipDeviceAttributeComputeCapabilityMinor) *value = HIPWRIGHT_CUDA_ARCH / 10 % 10;
  return status;
}

static inline cudaError_t cudaDeviceGetAttribute(int* value, enum cudaDeviceAttr attribute, int device) {
  return hipwright_to_cudaError(hipwright_device_attribute(value, hipwright_from_cudaDeviceAttr(attribute), device));
}

static inline cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes* attributes, const void* kernel) {
  const cudaError_t status = hipwright_plain_cudaFuncGetAttributes(attributes, kernel);
  if (status == cudaSuccess) attributes->binaryVersion = attributes->ptxVersion = HIPWRIGHT_CUDA_ARCH / 10;
  return status;
}

static inline cudaError_t cudaRuntimeGetVersion(int* version) {
  const cudaError_t status = hipwright_plain_cudaRuntimeGetVersion(version);
  if (status == cudaSuccess) *version = CUDART_VERSION;
  return status;
}

static inline cudaError_t cudaDriverGetVersion(int* version) { return cudaRuntimeGetVersion(version); }

// With no profiler attached these succeed in CUDA, and HIP's always fail.
static inline cudaError_t cudaProfilerStart(void) { return cudaSuccess; }

static inline cudaError_t cudaProfilerStop(void) { return cudaSuccess; }
