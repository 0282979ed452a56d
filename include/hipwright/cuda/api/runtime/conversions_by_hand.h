// What the generated functions are written with. scripts/cuda_api/corrections.py says which uses what.

#ifndef __cplusplus
typedef enum cudaDataType_t cudaDataType_t;
#endif

// Every source has the definitions below, and the linker keeps one.
#ifdef _MSC_VER
#define HIPWRIGHT_ONE_COPY __declspec(selectany)
#define HIPWRIGHT_PER_THREAD __declspec(thread)
#elif defined(_WIN32)
#define HIPWRIGHT_ONE_COPY __attribute__((selectany))
#define HIPWRIGHT_PER_THREAD __thread
#else
#define HIPWRIGHT_ONE_COPY __attribute__((weak, visibility("default")))
#define HIPWRIGHT_PER_THREAD __thread
#endif
struct hipwright_thread_state {
  int last_error;  // Before version 7 HIP forgets its own at the next call, even one that succeeds.
  int open_launches;
  void* extra[5];
};
#ifdef __cplusplus
extern "C" {
#endif
HIPWRIGHT_ONE_COPY HIPWRIGHT_PER_THREAD struct hipwright_thread_state hipwright_cuda_thread = {0, 0, {0}};
// The limits that HIP lacks, by cudaLimit. They start at CUDA's defaults.
HIPWRIGHT_ONE_COPY size_t hipwright_cuda_limits[7] = {0, 1 << 20, 8 << 20, 2, 2048, 64, 0};
#ifdef __cplusplus
}
#endif

// CUDA's errors have HIP's numbers, but for two that CUDA lacks. HIP calls the device invalid if it finds no driver.
static inline cudaError_t hipwright_error(hipError_t status) {
  int count = 0;
  if (status == hipErrorInvalidDevice && hipGetDeviceCount(&count)) return cudaErrorNoDevice;
  return status > cudaErrorUnknown ? cudaErrorUnknown : status;
}

// Every function of the runtime returns through this.
static inline cudaError_t hipwright_to_cudaError(hipError_t status) {
  if (!status) return status;
  status = hipwright_error(status);
  (void)hipGetLastError();
  if (status != cudaErrorNotReady) hipwright_cuda_thread.last_error = status;
  return status;
}

// Streams.

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define HIPWRIGHT_DEFAULT_STREAM cudaStreamPerThread
#define HIPWRIGHT_ON_DEFAULT_STREAM(function) function##_spt
#else
#define HIPWRIGHT_DEFAULT_STREAM 0
#define HIPWRIGHT_ON_DEFAULT_STREAM(function) function
#endif

// HIP 5 lacks the legacy stream's handle, and later versions crash on it in some calls.
static inline hipStream_t hipwright_stream(cudaStream_t stream) {
  return stream == cudaStreamLegacy ? 0 : stream ? stream : HIPWRIGHT_DEFAULT_STREAM;
}

static inline int hipwright_is_capturing(hipStream_t stream) {
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  return stream && !hipStreamIsCapturing(stream, &status) && status;
}

// Makes the stream's capture fail, if it has one, as a call that is not allowed there does.
static inline int hipwright_spoil_capture(hipStream_t stream) {
  return hipwright_is_capturing(stream) && hipStreamQuery(stream);
}

// Memory.

static inline enum cudaMemoryType hipwright_memory_type(const void* pointer) {
  hipPointerAttribute_t is;
  if (pointer && !hipPointerGetAttributes(&is, pointer) && is.devicePointer) {
    return is.isManaged ? cudaMemoryTypeManaged : is.hostPointer ? cudaMemoryTypeHost : cudaMemoryTypeDevice;
  }
  (void)hipGetLastError();
  return cudaMemoryTypeUnregistered;
}

// Whether the runtime allocated this memory, and did not merely register it.
static inline int hipwright_is_allocated(void* pointer) {
  unsigned flags = 0;
  const enum cudaMemoryType type = hipwright_memory_type(pointer);
  return type && (type != cudaMemoryTypeHost || !hipHostGetFlags(&flags, pointer));
}

// HIP's function for the device's memory also frees the host's, and the whole allocation for a pointer into one.
static inline int hipwright_cannot_be_freed(void* pointer) {
  void *start = 0, *place = 0;
  const enum cudaMemoryType type = hipwright_memory_type(pointer);
  if (type != cudaMemoryTypeDevice) return type == cudaMemoryTypeHost;
  return !hipPointerGetAttribute(&start, HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, pointer) &&
         !hipPointerGetAttribute(&place, HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, pointer) && start != place;
}

static inline int hipwright_is_out_of_reach(int peer) {
  int device = 0, can = 1;
  return !hipGetDevice(&device) && !hipDeviceCanAccessPeer(&can, device, peer) && !can;
}

// CUDA does not read xsize, so programs give it in any unit. HIP tests it against the pitch and the allocation.
static inline hipMemcpy3DParms* hipwright_from_cudaMemcpy3DParms(hipMemcpy3DParms* to,
                                                                 const struct cudaMemcpy3DParms* from) {
  if (!hipwright_plain_from_cudaMemcpy3DParms(to, from)) return 0;
  to->srcPtr.xsize = !to->srcArray && to->extent.width > to->srcPtr.pitch ? to->extent.width : 0;
  to->dstPtr.xsize = !to->dstArray && to->extent.width > to->dstPtr.pitch ? to->extent.width : 0;
  return to;
}

// Launches.

// HIP runs some of what CUDA rejects, and has other errors for the rest.
static inline int hipwright_is_launchable(dim3 grid, dim3 block) {
  return grid.x - 1 < 0x7fffffff && grid.y - 1 < 65535 && grid.z - 1 < 65535 && block.x - 1 < 1024 &&
         block.y - 1 < 1024 && block.z - 1 < 64 && block.x * block.y * block.z <= 1024;
}

// For a block above a kernel's launch bounds HIP has the error that in CUDA means a crash.
static inline hipError_t hipwright_launch_status(hipError_t status) {
  return status == hipErrorLaunchFailure ? hipErrorInvalidValue : status;
}

// HIP keeps the error of a `<<<>>>`, because rocPRIM asks for it there.
static inline void hipwright_note_launch(void) {
  const hipError_t status = hipPeekAtLastError();
  if (status) hipwright_cuda_thread.last_error = hipwright_error(hipwright_launch_status(status));
}

// HIP wants the markers of packed arguments in one order, and ends them with another. The next use overwrites this.
static inline void** hipwright_extra(void** given) {
  void** const extra = hipwright_cuda_thread.extra;
  if (!given || !*given) return 0;
  extra[0] = HIP_LAUNCH_PARAM_BUFFER_POINTER, extra[2] = HIP_LAUNCH_PARAM_BUFFER_SIZE, extra[4] = HIP_LAUNCH_PARAM_END;
  for (; *given == extra[0] || *given == extra[2]; given += 2) extra[*given == extra[0] ? 1 : 3] = given[1];
  return extra;
}

struct hipwright_launch_needs {
  int is_cooperative;
  cudaEvent_t events[2];
};

// Most attributes are hints about NVIDIA's caches and schedulers, or permit an overlap that need not happen.
static inline cudaError_t hipwright_read_launch_attribute(struct hipwright_launch_needs* needs, int id,
                                                          const cudaLaunchAttributeValue* value) {
  if (id == cudaLaunchAttributeCooperative) needs->is_cooperative = value->cooperative;
  if (id == cudaLaunchAttributeProgrammaticEvent) needs->events[0] = value->programmaticEvent.event;
  if (id == cudaLaunchAttributeLaunchCompletionEvent) needs->events[1] = value->launchCompletionEvent.event;
  if (id == cudaLaunchAttributeClusterDimension &&
      (value->clusterDim.x | value->clusterDim.y | value->clusterDim.z) > 1) {
    return cudaErrorInvalidClusterSize;
  }
  if (id == cudaLaunchAttributeDeviceUpdatableKernelNode) return cudaErrorNotSupported;
  if (id == cudaLaunchAttributeSynchronizationPolicy) return cudaErrorInvalidValue;
  return (unsigned)id > cudaLaunchAttributePreferredSharedMemoryCarveout ? cudaErrorInvalidValue : cudaSuccess;
}

// The end of the kernel is the latest that CUDA allows for either event.
static inline hipError_t hipwright_record_launch_events(const struct hipwright_launch_needs* needs,
                                                        cudaStream_t stream) {
  const hipError_t status = needs->events[0] ? hipEventRecord(needs->events[0], hipwright_stream(stream)) : hipSuccess;
  return status || !needs->events[1] ? status : hipEventRecord(needs->events[1], hipwright_stream(stream));
}

// Graphs.

static inline hipKernelNodeParams* hipwright_from_cudaKernelNodeParams(hipKernelNodeParams* to,
                                                                       const struct cudaKernelNodeParams* from) {
  if (!hipwright_plain_from_cudaKernelNodeParams(to, from) || !hipwright_is_launchable(to->gridDim, to->blockDim)) {
    return 0;
  }
  to->extra = hipwright_extra(to->extra);
  return to;
}

static inline int hipwright_is_node(cudaGraphNode_t node, hipGraphNodeType wanted) {
  hipGraphNodeType type;
  return !hipGraphNodeGetType((hipGraphNode_t)node, &type) && type == wanted;
}
