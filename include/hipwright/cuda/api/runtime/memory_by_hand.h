// A kernel takes memory from the device's heap, as with malloc(). An overload for the device would leave &cudaFree
// without a type.

static inline HIPWRIGHT_ALSO_IN_KERNELS cudaError_t cudaMalloc(void** pointer, size_t size) {
#ifdef __HIP_DEVICE_COMPILE__
  if (!pointer || !size) return cudaErrorInvalidValue;
  *pointer = malloc(size);
  return *pointer ? cudaSuccess : cudaErrorMemoryAllocation;
#else
  if (pointer) *pointer = 0;
  return hipwright_plain_cudaMalloc(pointer, size);
#endif
}

static inline HIPWRIGHT_ALSO_IN_KERNELS cudaError_t cudaFree(void* pointer) {
#ifdef __HIP_DEVICE_COMPILE__
  free(pointer);
  return cudaSuccess;
#else
  return hipwright_plain_cudaFree(pointer);
#endif
}

static inline cudaError_t cudaMallocManaged(void** pointer, size_t size,
                                            unsigned flags HIPWRIGHT_DEFAULT(cudaMemAttachGlobal)) {
  if (pointer) *pointer = 0;
  return pointer && !size ? cudaSuccess : hipwright_to_cudaError(hipMallocManaged(pointer, size, flags));
}

static inline cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  if (pitch) *pitch = 0;
  return hipwright_plain_cudaMallocPitch(pointer, pitch, width, height);
}

static inline cudaError_t cudaHostGetFlags(unsigned* flags, void* pointer) {
  const cudaError_t status = hipwright_plain_cudaHostGetFlags(flags, pointer);
  if (!status) *flags |= cudaHostAllocMapped;
  return status;
}

// HIP fails for a null pointer, and before version 6 for all ordinary memory.
static inline cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes* is, const void* pointer) {
  int device = 0;
  if (!is || hipwright_memory_type(pointer)) return hipwright_plain_cudaPointerGetAttributes(is, pointer);
  is->type = cudaMemoryTypeUnregistered;
  is->device = cudaInvalidDeviceId;
  is->devicePointer = 0;
  is->hostPointer = (void*)pointer;
  return cudaGetDevice(&device);
}

// HIP's own takes the first size for the number of results.
static inline cudaError_t cudaMemRangeGetAttributes(void** results, size_t* sizes,
                                                    enum cudaMemRangeAttribute* attributes, size_t count,
                                                    const void* start, size_t size) {
  cudaError_t status = results && sizes && attributes && count ? cudaSuccess : cudaErrorInvalidValue;
  size_t i;
  for (i = 0; i < count && !status; ++i) {
    status = cudaMemRangeGetAttribute(results[i], sizes[i], attributes[i], start, size);
  }
  return hipwright_to_cudaError(status);
}

// HIP names a place by the number of a device, and does not tell the host's nodes apart.
static inline int hipwright_device_at(struct cudaMemLocation place) {
  return place.type != cudaMemLocationTypeDevice ? cudaCpuDeviceId : place.id < 0 ? cudaInvalidDeviceId : place.id;
}

static inline cudaError_t cudaMemAdvise_v2(const void* start, size_t size, enum cudaMemoryAdvise advice,
                                           struct cudaMemLocation place) {
  const int needs_no_place =
      advice < cudaMemAdviseSetPreferredLocation || advice == cudaMemAdviseUnsetPreferredLocation;
  if (!needs_no_place && !place.type) return hipwright_to_cudaError(cudaErrorInvalidValue);
  return cudaMemAdvise(start, size, advice, needs_no_place ? cudaCpuDeviceId : hipwright_device_at(place));
}

static inline cudaError_t cudaMemPrefetchAsync_v2(const void* start, size_t size, struct cudaMemLocation place,
                                                  unsigned flags, cudaStream_t stream HIPWRIGHT_DEFAULT(0)) {
  if (flags || !place.type) return hipwright_to_cudaError(cudaErrorInvalidValue);
  return cudaMemPrefetchAsync(start, size, hipwright_device_at(place), stream);
}

// Copies bytes that run on from row to row of an array. HIP's own is right only for the whole array.
static inline cudaError_t hipwright_copy_rows(cudaArray_t array, size_t x, size_t y, char* other, size_t left,
                                              enum cudaMemcpyKind kind, int is_into_array, const cudaStream_t* stream) {
  struct cudaChannelFormatDesc format;
  struct cudaExtent extent;
  if (!left) return cudaSuccess;
  cudaError_t status = cudaArrayGetInfo(&format, &extent, 0, array);
  if (status) return status;
  const size_t row = extent.width * (size_t)(format.x + format.y + format.z + format.w) / 8;
  if (x >= row || y * row + x + left > row * (extent.height ? extent.height : 1)) {
    return hipwright_to_cudaError(cudaErrorInvalidValue);
  }
  for (; left && !status; x = 0) {
    const size_t width = left < row - x ? left : row - x, height = x ? 1 : left / width;
    if (stream) {
      status = is_into_array ? cudaMemcpy2DToArrayAsync(array, x, y, other, width, width, height, kind, *stream)
                             : cudaMemcpy2DFromArrayAsync(other, width, array, x, y, width, height, kind, *stream);
    } else {
      status = is_into_array ? cudaMemcpy2DToArray(array, x, y, other, width, width, height, kind)
                             : cudaMemcpy2DFromArray(other, width, array, x, y, width, height, kind);
    }
    y += height, other += width * height, left -= width * height;
  }
  return status;
}

static inline cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t size,
                                            enum cudaMemcpyKind kind) {
  return hipwright_copy_rows(to, x, y, (char*)from, size, kind, 1, 0);
}

static inline cudaError_t cudaMemcpyFromArray(void* to, cudaArray_const_t from, size_t x, size_t y, size_t size,
                                              enum cudaMemcpyKind kind) {
  return hipwright_copy_rows((cudaArray_t)from, x, y, (char*)to, size, kind, 0, 0);
}

static inline cudaError_t cudaMallocHost(void** pointer, size_t size) {
  return cudaHostAlloc(pointer, size, cudaHostAllocDefault);
}

static inline struct cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  const struct cudaExtent made = {width, height, depth};
  return made;
}

static inline struct cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  const struct cudaPos made = {x, y, z};
  return made;
}

static inline struct cudaPitchedPtr make_cudaPitchedPtr(void* pointer, size_t pitch, size_t width, size_t height) {
  const struct cudaPitchedPtr made = {pointer, pitch, width, height};
  return made;
}

static inline struct cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w,
                                                                 enum cudaChannelFormatKind kind) {
  const struct cudaChannelFormatDesc made = {x, y, z, w, kind};
  return made;
}
