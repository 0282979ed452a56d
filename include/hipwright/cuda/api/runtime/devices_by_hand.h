// Host code sizes its launches and picks its kernels by these answers, so they agree with what kernels see, with what
// a launch accepts, and with each other.

static inline cudaError_t cudaGetDeviceProperties_v2(struct cudaDeviceProp* is, int device) {
  hipDeviceProp_t hips;
  const cudaError_t status = hipwright_to_cudaError(hipGetDeviceProperties(is ? &hips : 0, device));
  if (status) return status;
  hipwright_to_cudaDeviceProp(is, &hips);
  is->warpSize = 32;
  is->major = HIPWRIGHT_CUDA_ARCH / 100;
  is->minor = HIPWRIGHT_CUDA_ARCH / 10 % 10;
  is->maxThreadsDim[2] = 64;
  is->maxGridSize[1] = is->maxGridSize[2] = 65535;
  // detail/clocks.h scales RDNA 3's steady counter to this rate.
  if (hips.major == 11) is->clockRate = 2500000;
  // HIP means something else by these.
  is->sharedMemPerMultiprocessor = hips.maxSharedMemoryPerMultiProcessor;
  is->maxBlocksPerMultiProcessor = hips.maxThreadsPerMultiProcessor / hips.warpSize;
  is->maxTexture1DLinear /= 16;
  is->maxTexture1DMipmap = is->maxTexture1D;
  is->persistingL2CacheMaxSize = 0;
  is->unifiedAddressing = 1;
  // HIP leaves these zero, some only before version 6. The ratio is that of the typical CDNA and RDNA GPU.
  is->singleToDoublePrecisionPerfRatio = hips.major == 9 ? 2 : 32;
  is->sharedMemPerBlockOptin = is->sharedMemPerBlock;
  is->regsPerMultiprocessor = is->regsPerBlock;
  is->deviceOverlap = is->streamPrioritiesSupported = is->hostRegisterSupported = is->ipcEventSupported = 1;
  is->globalL1CacheSupported = is->localL1CacheSupported = 1;
  if (!is->asyncEngineCount) is->asyncEngineCount = 1;
  is->maxSurface1D = is->maxTexture1D;
  memcpy(is->maxSurface2D, is->maxTexture2D, sizeof is->maxSurface2D);
  memcpy(is->maxSurface3D, is->maxTexture3D, sizeof is->maxSurface3D);
  memcpy(is->maxTexture2DLinear, is->maxTexture2D, sizeof is->maxTexture2D);
  is->maxTexture2DLinear[2] = 16 * is->maxTexture2D[0];
  is->surfaceAlignment = is->textureAlignment;
#if HIP_VERSION_MAJOR < 6
  (void)hipDeviceGetUuid(HIPWRIGHT_POINTER(&is->uuid), device);
  (void)hipDeviceGetAttribute(&is->memoryPoolsSupported, hipDeviceAttributeMemoryPoolsSupported, device);
#endif
  return status;
}

// The driver's attributes have the same numbers, and fill the gaps between these.
static inline long long hipwright_attribute(const struct cudaDeviceProp* is, int attribute, int device) {
  int value = 0;
  // clang-format off
  switch (attribute) {
    case cudaDevAttrMaxThreadsPerBlock: return is->maxThreadsPerBlock;
    case cudaDevAttrMaxBlockDimX: return is->maxThreadsDim[0];
    case cudaDevAttrMaxBlockDimY: return is->maxThreadsDim[1];
    case cudaDevAttrMaxBlockDimZ: return is->maxThreadsDim[2];
    case cudaDevAttrMaxGridDimX: return is->maxGridSize[0];
    case cudaDevAttrMaxGridDimY: return is->maxGridSize[1];
    case cudaDevAttrMaxGridDimZ: return is->maxGridSize[2];
    case cudaDevAttrMaxSharedMemoryPerBlock: return is->sharedMemPerBlock;
    case cudaDevAttrTotalConstantMemory: return is->totalConstMem;
    case cudaDevAttrWarpSize: return is->warpSize;
    case cudaDevAttrMaxPitch: return is->memPitch;
    case cudaDevAttrMaxRegistersPerBlock: return is->regsPerBlock;
    case cudaDevAttrClockRate: return is->clockRate;
    case cudaDevAttrTextureAlignment: return is->textureAlignment;
    case cudaDevAttrGpuOverlap: return is->deviceOverlap;
    case cudaDevAttrMultiProcessorCount: return is->multiProcessorCount;
    case cudaDevAttrKernelExecTimeout: return is->kernelExecTimeoutEnabled;
    case cudaDevAttrIntegrated: return is->integrated;
    case cudaDevAttrCanMapHostMemory: return is->canMapHostMemory;
    case cudaDevAttrComputeMode: return is->computeMode;
    case cudaDevAttrMaxTexture1DWidth: return is->maxTexture1D;
    case cudaDevAttrMaxTexture2DWidth: return is->maxTexture2D[0];
    case cudaDevAttrMaxTexture2DHeight: return is->maxTexture2D[1];
    case cudaDevAttrMaxTexture3DWidth: return is->maxTexture3D[0];
    case cudaDevAttrMaxTexture3DHeight: return is->maxTexture3D[1];
    case cudaDevAttrMaxTexture3DDepth: return is->maxTexture3D[2];
    case cudaDevAttrMaxTexture2DLayeredWidth: return is->maxTexture2DLayered[0];
    case cudaDevAttrMaxTexture2DLayeredHeight: return is->maxTexture2DLayered[1];
    case cudaDevAttrMaxTexture2DLayeredLayers: return is->maxTexture2DLayered[2];
    case cudaDevAttrSurfaceAlignment: return is->surfaceAlignment;
    case cudaDevAttrConcurrentKernels: return is->concurrentKernels;
    case cudaDevAttrEccEnabled: return is->ECCEnabled;
    case cudaDevAttrPciBusId: return is->pciBusID;
    case cudaDevAttrPciDeviceId: return is->pciDeviceID;
    case cudaDevAttrTccDriver: return is->tccDriver;
    case cudaDevAttrMemoryClockRate: return is->memoryClockRate;
    case cudaDevAttrGlobalMemoryBusWidth: return is->memoryBusWidth;
    case cudaDevAttrL2CacheSize: return is->l2CacheSize;
    case cudaDevAttrMaxThreadsPerMultiProcessor: return is->maxThreadsPerMultiProcessor;
    case cudaDevAttrAsyncEngineCount: return is->asyncEngineCount;
    case cudaDevAttrUnifiedAddressing: return is->unifiedAddressing;
    case cudaDevAttrMaxTexture1DLayeredWidth: return is->maxTexture1DLayered[0];
    case cudaDevAttrMaxTexture1DLayeredLayers: return is->maxTexture1DLayered[1];
    case cudaDevAttrMaxTexture2DGatherWidth: return is->maxTexture2DGather[0];
    case cudaDevAttrMaxTexture2DGatherHeight: return is->maxTexture2DGather[1];
    case cudaDevAttrMaxTexture3DWidthAlt: return is->maxTexture3DAlt[0];
    case cudaDevAttrMaxTexture3DHeightAlt: return is->maxTexture3DAlt[1];
    case cudaDevAttrMaxTexture3DDepthAlt: return is->maxTexture3DAlt[2];
    case cudaDevAttrPciDomainId: return is->pciDomainID;
    case cudaDevAttrTexturePitchAlignment: return is->texturePitchAlignment;
    case cudaDevAttrMaxTextureCubemapWidth: return is->maxTextureCubemap;
    case cudaDevAttrMaxTextureCubemapLayeredWidth: return is->maxTextureCubemapLayered[0];
    case cudaDevAttrMaxTextureCubemapLayeredLayers: return is->maxTextureCubemapLayered[1];
    case cudaDevAttrMaxSurface1DWidth: return is->maxSurface1D;
    case cudaDevAttrMaxSurface2DWidth: return is->maxSurface2D[0];
    case cudaDevAttrMaxSurface2DHeight: return is->maxSurface2D[1];
    case cudaDevAttrMaxSurface3DWidth: return is->maxSurface3D[0];
    case cudaDevAttrMaxSurface3DHeight: return is->maxSurface3D[1];
    case cudaDevAttrMaxSurface3DDepth: return is->maxSurface3D[2];
    case cudaDevAttrMaxSurface1DLayeredWidth: return is->maxSurface1DLayered[0];
    case cudaDevAttrMaxSurface1DLayeredLayers: return is->maxSurface1DLayered[1];
    case cudaDevAttrMaxSurface2DLayeredWidth: return is->maxSurface2DLayered[0];
    case cudaDevAttrMaxSurface2DLayeredHeight: return is->maxSurface2DLayered[1];
    case cudaDevAttrMaxSurface2DLayeredLayers: return is->maxSurface2DLayered[2];
    case cudaDevAttrMaxSurfaceCubemapWidth: return is->maxSurfaceCubemap;
    case cudaDevAttrMaxSurfaceCubemapLayeredWidth: return is->maxSurfaceCubemapLayered[0];
    case cudaDevAttrMaxSurfaceCubemapLayeredLayers: return is->maxSurfaceCubemapLayered[1];
    case cudaDevAttrMaxTexture1DLinearWidth: return is->maxTexture1DLinear;
    case cudaDevAttrMaxTexture2DLinearWidth: return is->maxTexture2DLinear[0];
    case cudaDevAttrMaxTexture2DLinearHeight: return is->maxTexture2DLinear[1];
    case cudaDevAttrMaxTexture2DLinearPitch: return is->maxTexture2DLinear[2];
    case cudaDevAttrMaxTexture2DMipmappedWidth: return is->maxTexture2DMipmap[0];
    case cudaDevAttrMaxTexture2DMipmappedHeight: return is->maxTexture2DMipmap[1];
    case cudaDevAttrComputeCapabilityMajor: return is->major;
    case cudaDevAttrComputeCapabilityMinor: return is->minor;
    case cudaDevAttrMaxTexture1DMipmappedWidth: return is->maxTexture1DMipmap;
    case cudaDevAttrStreamPrioritiesSupported: return is->streamPrioritiesSupported;
    case cudaDevAttrGlobalL1CacheSupported: return is->globalL1CacheSupported;
    case cudaDevAttrLocalL1CacheSupported: return is->localL1CacheSupported;
    case cudaDevAttrMaxSharedMemoryPerMultiprocessor: return is->sharedMemPerMultiprocessor;
    case cudaDevAttrMaxRegistersPerMultiprocessor: return is->regsPerMultiprocessor;
    case cudaDevAttrManagedMemory: return is->managedMemory;
    case cudaDevAttrIsMultiGpuBoard: return is->isMultiGpuBoard;
    case cudaDevAttrMultiGpuBoardGroupID: return is->multiGpuBoardGroupID;
    case cudaDevAttrHostNativeAtomicSupported: return is->hostNativeAtomicSupported;
    case cudaDevAttrSingleToDoublePrecisionPerfRatio: return is->singleToDoublePrecisionPerfRatio;
    case cudaDevAttrPageableMemoryAccess: return is->pageableMemoryAccess;
    case cudaDevAttrConcurrentManagedAccess: return is->concurrentManagedAccess;
    case cudaDevAttrComputePreemptionSupported: return is->computePreemptionSupported;
    case cudaDevAttrCanUseHostPointerForRegisteredMem: return is->canUseHostPointerForRegisteredMem;
    case cudaDevAttrCooperativeLaunch: return is->cooperativeLaunch;
    case cudaDevAttrCooperativeMultiDeviceLaunch: return is->cooperativeMultiDeviceLaunch;
    case cudaDevAttrMaxSharedMemoryPerBlockOptin: return is->sharedMemPerBlockOptin;
    case cudaDevAttrHostRegisterSupported: return is->hostRegisterSupported;
    case cudaDevAttrPageableMemoryAccessUsesHostPageTables: return is->pageableMemoryAccessUsesHostPageTables;
    case cudaDevAttrDirectManagedMemAccessFromHost: return is->directManagedMemAccessFromHost;
    case cudaDevAttrMaxBlocksPerMultiprocessor: return is->maxBlocksPerMultiProcessor;
    case cudaDevAttrMaxPersistingL2CacheSize: return is->persistingL2CacheMaxSize;
    case cudaDevAttrMaxAccessPolicyWindowSize: return is->accessPolicyMaxWindowSize;
    case cudaDevAttrReservedSharedMemoryPerBlock: return is->reservedSharedMemPerBlock;
    case cudaDevAttrSparseCudaArraySupported: return is->sparseCudaArraySupported;
    case cudaDevAttrHostRegisterReadOnlySupported: return is->hostRegisterReadOnlySupported;
    case cudaDevAttrTimelineSemaphoreInteropSupported: return is->timelineSemaphoreInteropSupported;
    case cudaDevAttrMemoryPoolsSupported: return is->memoryPoolsSupported;
    case cudaDevAttrGPUDirectRDMASupported: return is->gpuDirectRDMASupported;
    case cudaDevAttrGPUDirectRDMAFlushWritesOptions: return is->gpuDirectRDMAFlushWritesOptions;
    case cudaDevAttrGPUDirectRDMAWritesOrdering: return is->gpuDirectRDMAWritesOrdering;
    case cudaDevAttrMemoryPoolSupportedHandleTypes: return is->memoryPoolSupportedHandleTypes;
    case cudaDevAttrClusterLaunch: return is->clusterLaunch;
    case cudaDevAttrDeferredMappingCudaArraySupported: return is->deferredMappingCudaArraySupported;
    case cudaDevAttrIpcEventSupport: return is->ipcEventSupported;
    case cudaDevAttrMemSyncDomainCount: return 1;
    case cudaDevAttrNumaId: case cudaDevAttrHostNumaId: return -1;
    // Waiting for values in streams.
    case 92: case 93: case 94: case 122: case 123:
      return hipDeviceGetAttribute(&value, hipDeviceAttributeCanUseStreamWaitValue, device) ? 0 : value;
    // HIP offers virtual memory, and then refuses access to a pool that grows (ROCm/rocm-systems 2516).
    case 102: return 0;
    // Sharing memory by a file descriptor.
    case 103: return is->memoryPoolSupportedHandleTypes & cudaMemHandleTypePosixFileDescriptor;
    // The others ask for features that only NVIDIA's GPUs have.
    default: return 0;
  }
  // clang-format on
}

static inline cudaError_t cudaDeviceGetAttribute(int* value, enum cudaDeviceAttr attribute, int device) {
  struct cudaDeviceProp is;
  const int is_known = attribute > 0 && attribute < cudaDevAttrMax;
  const cudaError_t status = cudaGetDeviceProperties_v2(value && is_known ? &is : 0, device);
  if (!status) *value = (int)hipwright_attribute(&is, attribute, device);
  return status;
}

static inline cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t* width,
                                                               const struct cudaChannelFormatDesc* format, int device) {
  int elements = 0;
  const cudaError_t status =
      cudaDeviceGetAttribute(width && format ? &elements : 0, cudaDevAttrMaxTexture1DLinearWidth, device);
  if (!status) *width = (size_t)elements;
  return status;
}

// Every device has the same capability and warp, so the sizes alone tell them apart.
static inline cudaError_t cudaChooseDevice(int* device, const struct cudaDeviceProp* wanted) {
  hipDeviceProp_t hips;
  if (!wanted) return hipwright_to_cudaError(cudaErrorInvalidValue);
  memset(&hips, 0, sizeof hips);
  hips.totalGlobalMem = wanted->totalGlobalMem;
  hips.sharedMemPerBlock = wanted->sharedMemPerBlock;
  hips.multiProcessorCount = wanted->multiProcessorCount;
  if (device) *device = 0;
  return hipwright_to_cudaError(hipChooseDevice(device, &hips));
}

// HIP takes only the form with a domain and a function.
static inline cudaError_t cudaDeviceGetByPCIBusId(int* device, const char* given) {
  char whole[32] = "0000:";
  if (!device || !given || strlen(given) > 20) return hipwright_to_cudaError(cudaErrorInvalidValue);
  memcpy(whole + (strchr(given, ':') == strrchr(given, ':') ? 5 : 0), given, strlen(given) + 1);
  if (!strchr(given, '.')) memcpy(whole + strlen(whole), ".0", 3);
  const hipError_t status = hipDeviceGetByPCIBusId(device, whole);
  return hipwright_to_cudaError(status == hipErrorInvalidValue ? cudaErrorInvalidDevice : status);
}

static inline cudaError_t cudaRuntimeGetVersion(int* version) {
  if (version) *version = CUDART_VERSION;
  return hipwright_to_cudaError(version ? cudaSuccess : cudaErrorInvalidValue);
}

static inline cudaError_t cudaDriverGetVersion(int* version) { return cudaRuntimeGetVersion(version); }
