static inline cudaError_t cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared,
                                           cudaStream_t stream) {
  if (kernel && !hipwright_is_launchable(grid, block)) return hipwright_to_cudaError(cudaErrorInvalidConfiguration);
  return hipwright_to_cudaError(
      hipwright_launch_status(hipLaunchKernel(kernel, grid, block, arguments, shared, hipwright_stream(stream))));
}

static inline cudaError_t cudaLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                                      size_t shared, cudaStream_t stream) {
  if (kernel && !hipwright_is_launchable(grid, block)) return hipwright_to_cudaError(cudaErrorInvalidConfiguration);
  return hipwright_to_cudaError(hipwright_launch_status(
      hipLaunchCooperativeKernel(kernel, grid, block, arguments, (unsigned)shared, hipwright_stream(stream))));
}

static inline cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* how, const void* kernel, void** arguments) {
  struct hipwright_launch_needs needs = {0, {0, 0}};
  cudaError_t status = how && (how->attrs || !how->numAttrs) ? cudaSuccess : cudaErrorInvalidValue;
  unsigned i;
  for (i = 0; !status && i < how->numAttrs; ++i) {
    status = hipwright_read_launch_attribute(&needs, how->attrs[i].id, &how->attrs[i].val);
  }
  if (status) return hipwright_to_cudaError(status);
  status = needs.is_cooperative
               ? cudaLaunchCooperativeKernel(kernel, how->gridDim, how->blockDim, arguments, how->dynamicSmemBytes,
                                             how->stream)
               : cudaLaunchKernel(kernel, how->gridDim, how->blockDim, arguments, how->dynamicSmemBytes, how->stream);
  return status ? status : hipwright_to_cudaError(hipwright_record_launch_events(&needs, how->stream));
}

// As the size of its constants HIP gives the most that the device could hold.
static inline cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes* attributes, const void* kernel) {
  const cudaError_t status = hipwright_plain_cudaFuncGetAttributes(attributes, kernel);
  if (status) return status;
  attributes->binaryVersion = attributes->ptxVersion = HIPWRIGHT_CUDA_ARCH / 10;
  attributes->constSizeBytes = 0;
  attributes->preferredShmemCarveout = cudaSharedmemCarveoutDefault;
  return status;
}

// The options are for NVIDIA's compiler of PTX. A code object is already compiled.

static inline cudaError_t cudaLibraryLoadData(cudaLibrary_t* library, const void* code, enum cudaJitOption* _2,
                                              void** _3, unsigned _4, enum cudaLibraryOption* _5, void** _6,
                                              unsigned _7) {
  return hipwright_to_cudaError(hipLibraryLoadData(HIPWRIGHT_POINTER(library), code, (hipJitOption*)0, 0, 0, 0, 0, 0));
}

static inline cudaError_t cudaLibraryLoadFromFile(cudaLibrary_t* library, const char* path, enum cudaJitOption* _2,
                                                  void** _3, unsigned _4, enum cudaLibraryOption* _5, void** _6,
                                                  unsigned _7) {
  return hipwright_to_cudaError(
      hipLibraryLoadFromFile(HIPWRIGHT_POINTER(library), path, (hipJitOption*)0, 0, 0, 0, 0, 0));
}
