// HIP's own rejects the default stream.
static inline cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  if (!flags || hipwright_stream(stream)) return hipwright_plain_cudaStreamGetFlags(stream, flags);
  *flags = cudaStreamDefault;
  return cudaSuccess;
}

// The default priority is CUDA's lowest, and HIP has a lower one.
static inline cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  if (least) *least = 0;
  return hipwright_plain_cudaDeviceGetStreamPriorityRange(0, greatest);
}

// The attributes are hints about NVIDIA's caches and schedulers. They are not kept.
static inline cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                                 const cudaStreamAttrValue* value) {
  int priority = 0;
  const int is_of_streams = attribute == cudaLaunchAttributeAccessPolicyWindow ||
                            attribute == cudaLaunchAttributeSynchronizationPolicy ||
                            (attribute >= cudaLaunchAttributePriority && attribute <= cudaLaunchAttributeMemSyncDomain);
  return cudaStreamGetPriority(stream, is_of_streams && value ? &priority : 0);
}

static inline cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                                 cudaStreamAttrValue* value) {
  if (!value) return hipwright_to_cudaError(cudaErrorInvalidValue);
  memset(value, 0, sizeof *value);
  if (attribute == cudaStreamAttributeSynchronizationPolicy) value->syncPolicy = cudaSyncPolicyAuto;
  if (attribute == cudaStreamAttributePriority) return cudaStreamGetPriority(stream, &value->priority);
  return cudaStreamSetAttribute(stream, attribute, value);
}

// The data of edges only lets a kernel start early, and a whole dependency gives the same result.
static inline cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph,
                                                        const cudaGraphNode_t* after, const cudaGraphEdgeData* edges,
                                                        size_t count, enum cudaStreamCaptureMode mode) {
  return hipwright_to_cudaError(hipStreamBeginCaptureToGraph(hipwright_stream(stream), (hipGraph_t)graph,
                                                             (const hipGraphNode_t*)(count ? after : 0), 0, count,
                                                             hipwright_from_cudaStreamCaptureMode(mode)));
}

// After a capture that failed HIP 6 leaves the stream unusable, until another capture has ended.
static inline cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph) {
  hipGraph_t made = 0;
  stream = hipwright_stream(stream);
  const hipError_t status = hipStreamEndCapture(stream, &made);
  if (graph) *graph = status ? 0 : (cudaGraph_t)made;
  if (status == hipErrorStreamCaptureInvalidated && !hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed) &&
      !hipStreamEndCapture(stream, &made)) {
    (void)hipGraphDestroy(made);
  }
  return hipwright_to_cudaError(status);
}
