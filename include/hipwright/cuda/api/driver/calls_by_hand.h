static inline CUresult cuDriverGetVersion(int* version) {
  const CUresult status = hipwright_plain_cuDriverGetVersion(version);
  if (status == CUDA_SUCCESS) *version = CUDART_VERSION;
  return status;
}

static inline CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
  return hipwright_to_CUresult(hipwright_device_attribute(value, hipwright_from_CUdevice_attribute(attribute), device));
}

static inline CUresult cuDeviceComputeCapability(int* major, int* minor, CUdevice device) {
  const CUresult status = cuDeviceGetAttribute(major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
  return status ? status : cuDeviceGetAttribute(minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
}
