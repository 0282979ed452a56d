// These turn the driver's structs into the runtime's, for which HIP has functions.

// HIP takes a CUfunction in the place of a kernel's address.
static inline struct cudaKernelNodeParams* hipwright_kernel_node(struct cudaKernelNodeParams* to,
                                                                 const CUDA_KERNEL_NODE_PARAMS* from) {
  if (!from) return 0;
  memcpy((void*)to, from, sizeof *to);
  if (!to->func) to->func = from->kern;
  return to;
}

static inline size_t hipwright_element_size(CUmemorytype type, CUarray array) {
  hipChannelFormatDesc format;
  if (type != CU_MEMORYTYPE_ARRAY || hipGetChannelDesc(&format, HIPWRIGHT_POINTER(array))) return 1;
  return (size_t)(format.x + format.y + format.z + format.w) / 8;
}

static inline void hipwright_box(struct cudaMemcpy3DParms* to, const CUDA_MEMCPY3D* from) {
  const size_t read = hipwright_element_size(from->srcMemoryType, from->srcArray);
  const size_t written = hipwright_element_size(from->dstMemoryType, from->dstArray);
  void* const source = from->srcMemoryType == CU_MEMORYTYPE_HOST ? (void*)from->srcHost : (void*)from->srcDevice;
  void* const destination = from->dstMemoryType == CU_MEMORYTYPE_HOST ? from->dstHost : (void*)from->dstDevice;
  memset(to, 0, sizeof *to);
  if (from->srcMemoryType == CU_MEMORYTYPE_ARRAY) to->srcArray = (cudaArray_t)from->srcArray;
  if (from->dstMemoryType == CU_MEMORYTYPE_ARRAY) to->dstArray = (cudaArray_t)from->dstArray;
  if (!to->srcArray) to->srcPtr = make_cudaPitchedPtr(source, from->srcPitch, 0, from->srcHeight);
  if (!to->dstArray) to->dstPtr = make_cudaPitchedPtr(destination, from->dstPitch, 0, from->dstHeight);
  to->srcPos = make_cudaPos(from->srcXInBytes / read, from->srcY, from->srcZ);
  to->dstPos = make_cudaPos(from->dstXInBytes / written, from->dstY, from->dstZ);
  to->extent = make_cudaExtent(from->WidthInBytes / (read > written ? read : written), from->Height, from->Depth);
  to->kind = cudaMemcpyDefault;
}

static inline struct cudaGraphNodeParams* hipwright_runtime_node(void* room, const CUgraphNodeParams* from) {
  if (!from) return 0;
  struct cudaGraphNodeParams* const to = (struct cudaGraphNodeParams*)memcpy(room, from, sizeof *to);
  if (from->type == CU_GRAPH_NODE_TYPE_KERNEL && !from->kernel.func) to->kernel.func = from->kernel.kern;
  if (from->type == CU_GRAPH_NODE_TYPE_MEMCPY) hipwright_box(&to->memcpy.copyParams, &from->memcpy.copyParams);
  return to;
}

// HIP's own copies at once in a capture.
static inline CUresult cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D* copy, CUstream stream) {
  const int last = hipwright_cuda_thread.last_error;
  struct cudaMemcpy3DParms box;
  if (!copy || !hipwright_is_capturing(hipwright_stream(stream)))
    return hipwright_plain_cuMemcpy3DAsync_v2(copy, stream);
  hipwright_box(&box, copy);
  return hipwright_as_driver(cudaMemcpy3DAsync(&box, stream), last);
}

// In a capture HIP's own ignores the types of memory, and takes bytes for an array's elements.
static inline CUresult cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D* rows, CUstream stream) {
  if (!rows) return CUDA_ERROR_INVALID_VALUE;
  // clang-format off
  const CUDA_MEMCPY3D box = {
      rows->srcXInBytes, rows->srcY, 0, 0, rows->srcMemoryType, rows->srcHost, rows->srcDevice, rows->srcArray, 0,
      rows->srcPitch, 0,
      rows->dstXInBytes, rows->dstY, 0, 0, rows->dstMemoryType, rows->dstHost, rows->dstDevice, rows->dstArray, 0,
      rows->dstPitch, 0,
      rows->WidthInBytes, rows->Height, 1};
  // clang-format on
  return cuMemcpy3DAsync_v2(&box, stream);
}

static inline CUresult cuGraphAddKernelNode_v2(CUgraphNode* node, CUgraph graph, const CUgraphNode* after, size_t count,
                                               const CUDA_KERNEL_NODE_PARAMS* what) {
  const int last = hipwright_cuda_thread.last_error;
  struct cudaKernelNodeParams copy;
  return hipwright_as_driver(cudaGraphAddKernelNode(node, graph, after, count, hipwright_kernel_node(&copy, what)),
                             last);
}

static inline CUresult cuGraphKernelNodeSetParams_v2(CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS* what) {
  const int last = hipwright_cuda_thread.last_error;
  struct cudaKernelNodeParams copy;
  return hipwright_as_driver(cudaGraphKernelNodeSetParams(node, hipwright_kernel_node(&copy, what)), last);
}

static inline CUresult cuGraphExecKernelNodeSetParams_v2(CUgraphExec executable, CUgraphNode node,
                                                         const CUDA_KERNEL_NODE_PARAMS* what) {
  const int last = hipwright_cuda_thread.last_error;
  struct cudaKernelNodeParams copy;
  return hipwright_as_driver(cudaGraphExecKernelNodeSetParams(executable, node, hipwright_kernel_node(&copy, what)),
                             last);
}

static inline CUresult cuGraphKernelNodeGetParams_v2(CUgraphNode node, CUDA_KERNEL_NODE_PARAMS* what) {
  const int last = hipwright_cuda_thread.last_error;
  struct cudaKernelNodeParams copy;
  const CUresult status = hipwright_as_driver(cudaGraphKernelNodeGetParams(node, what ? &copy : 0), last);
  if (status) return status;
  memcpy(what, &copy, sizeof copy);
  what->kern = 0;
  return cuCtxGetCurrent(&what->ctx);
}

static inline CUresult cuGraphAddNode(CUgraphNode* node, CUgraph graph, const CUgraphNode* after, size_t count,
                                      CUgraphNodeParams* what) {
  const int last = hipwright_cuda_thread.last_error;
  struct cudaGraphNodeParams copy = {cudaGraphNodeTypeEmpty};
  const cudaError_t status = cudaGraphAddNode(node, graph, after, count, hipwright_runtime_node(&copy, what));
  if (!status && what->type == CU_GRAPH_NODE_TYPE_MEM_ALLOC) what->alloc.dptr = (CUdeviceptr)copy.alloc.dptr;
  return hipwright_as_driver(status, last);
}

static inline CUresult cuGraphNodeSetParams(CUgraphNode node, CUgraphNodeParams* what) {
  const int last = hipwright_cuda_thread.last_error;
  struct cudaGraphNodeParams copy = {cudaGraphNodeTypeEmpty};
  return hipwright_as_driver(cudaGraphNodeSetParams(node, hipwright_runtime_node(&copy, what)), last);
}

static inline CUresult cuGraphExecNodeSetParams(CUgraphExec executable, CUgraphNode node, CUgraphNodeParams* what) {
  const int last = hipwright_cuda_thread.last_error;
  struct cudaGraphNodeParams copy = {cudaGraphNodeTypeEmpty};
  return hipwright_as_driver(cudaGraphExecNodeSetParams(executable, node, hipwright_runtime_node(&copy, what)), last);
}
