// Copies to and from a variable, as copies to and from its address. HIP's own take no cudaMemcpyDefault, and in a graph
// they crash on ordinary memory.

// Turns a variable into the address of a part of it. `wrong` is the direction that would have it on the host.
static inline cudaError_t hipwright_locate(const void** symbol, size_t size, size_t offset, enum cudaMemcpyKind kind,
                                           enum cudaMemcpyKind wrong) {
  void* start = 0;
  size_t whole = 0;
  cudaError_t status = cudaGetSymbolSize(&whole, *symbol);
  if (!status) status = cudaGetSymbolAddress(&start, *symbol);
  if (status) return status;
  if (offset > whole || size > whole - offset) return hipwright_to_cudaError(cudaErrorInvalidValue);
  if (kind == wrong || kind == cudaMemcpyHostToHost) return hipwright_to_cudaError(cudaErrorInvalidMemcpyDirection);
  *symbol = (char*)start + offset;
  return status;
}

static inline cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t size,
                                             size_t offset HIPWRIGHT_DEFAULT(0),
                                             enum cudaMemcpyKind kind HIPWRIGHT_DEFAULT(cudaMemcpyHostToDevice)) {
  if (!size) return cudaSuccess;
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyDeviceToHost);
  return status ? status : cudaMemcpy((void*)symbol, from, size, kind);
}

static inline cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t size, size_t offset,
                                                  enum cudaMemcpyKind kind, cudaStream_t stream HIPWRIGHT_DEFAULT(0)) {
  if (!size) return cudaSuccess;
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyDeviceToHost);
  return status ? status : cudaMemcpyAsync((void*)symbol, from, size, kind, stream);
}

static inline cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                                         const cudaGraphNode_t* after, size_t count, const void* symbol,
                                                         const void* from, size_t size, size_t offset,
                                                         enum cudaMemcpyKind kind) {
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyDeviceToHost);
  return status ? status : cudaGraphAddMemcpyNode1D(node, graph, after, count, (void*)symbol, from, size, kind);
}

static inline cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void* symbol,
                                                               const void* from, size_t size, size_t offset,
                                                               enum cudaMemcpyKind kind) {
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyDeviceToHost);
  return status ? status : cudaGraphMemcpyNodeSetParams1D(node, (void*)symbol, from, size, kind);
}

static inline cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                                   const void* symbol, const void* from, size_t size,
                                                                   size_t offset, enum cudaMemcpyKind kind) {
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyDeviceToHost);
  return status ? status : cudaGraphExecMemcpyNodeSetParams1D(executable, node, (void*)symbol, from, size, kind);
}

static inline cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t size,
                                               size_t offset HIPWRIGHT_DEFAULT(0),
                                               enum cudaMemcpyKind kind HIPWRIGHT_DEFAULT(cudaMemcpyDeviceToHost)) {
  if (!size) return cudaSuccess;
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyHostToDevice);
  return status ? status : cudaMemcpy(to, symbol, size, kind);
}

static inline cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t size, size_t offset,
                                                    enum cudaMemcpyKind kind,
                                                    cudaStream_t stream HIPWRIGHT_DEFAULT(0)) {
  if (!size) return cudaSuccess;
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyHostToDevice);
  return status ? status : cudaMemcpyAsync(to, symbol, size, kind, stream);
}

static inline cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                                           const cudaGraphNode_t* after, size_t count, void* to,
                                                           const void* symbol, size_t size, size_t offset,
                                                           enum cudaMemcpyKind kind) {
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyHostToDevice);
  return status ? status : cudaGraphAddMemcpyNode1D(node, graph, after, count, to, symbol, size, kind);
}

static inline cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void* to, const void* symbol,
                                                                 size_t size, size_t offset, enum cudaMemcpyKind kind) {
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyHostToDevice);
  return status ? status : cudaGraphMemcpyNodeSetParams1D(node, to, symbol, size, kind);
}

static inline cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                                     void* to, const void* symbol, size_t size,
                                                                     size_t offset, enum cudaMemcpyKind kind) {
  const cudaError_t status = hipwright_locate(&symbol, size, offset, kind, cudaMemcpyHostToDevice);
  return status ? status : cudaGraphExecMemcpyNodeSetParams1D(executable, node, to, symbol, size, kind);
}
