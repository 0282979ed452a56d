static inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                              cudaGraphExecUpdateResultInfo* outcome) {
  hipGraphNode_t bad_node = 0;
  hipGraphExecUpdateResult result = hipGraphExecUpdateError;
  if (!outcome) return hipwright_to_cudaError(cudaErrorInvalidValue);
  const hipError_t status = hipGraphExecUpdate((hipGraphExec_t)executable, (hipGraph_t)graph, &bad_node, &result);
  outcome->result = hipwright_to_cudaGraphExecUpdateResult(result);
  outcome->errorNode = (cudaGraphNode_t)bad_node;
  outcome->errorFromNode = 0;
  return hipwright_to_cudaError(status);
}

static inline cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t* executable, cudaGraph_t graph,
                                                         cudaGraphInstantiateParams* how) {
  if (!how) return hipwright_to_cudaError(cudaErrorInvalidValue);
  const cudaError_t status = cudaGraphInstantiateWithFlags(executable, graph, how->flags);
  how->errNode_out = 0;
  how->result_out = status ? cudaGraphInstantiateError : cudaGraphInstantiateSuccess;
  return status;
}

static inline cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                                   const cudaGraphNode_t* after, size_t count,
                                                   struct cudaMemAllocNodeParams* wanted) {
  hipMemAllocNodeParams hips;
  const hipError_t status =
      hipGraphAddMemAllocNode(HIPWRIGHT_POINTER(node), (hipGraph_t)graph, HIPWRIGHT_POINTER(after), count,
                              hipwright_from_cudaMemAllocNodeParams(&hips, wanted));
  if (!status) wanted->dptr = hips.dptr;
  return hipwright_to_cudaError(status);
}

// The hints among a kernel node's attributes are not kept. HIP runs such a node as it was launched, so the other
// attributes are errors.

static inline cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                                          const cudaKernelNodeAttrValue* value) {
  struct hipwright_launch_needs needs = {0, {0, 0}};
  const int is_valid = attribute && value && hipwright_is_node(node, hipGraphNodeTypeKernel);
  const cudaError_t status =
      is_valid ? hipwright_read_launch_attribute(&needs, attribute, value) : cudaErrorInvalidValue;
  return hipwright_to_cudaError(needs.is_cooperative || needs.events[0] || needs.events[1] ? cudaErrorNotSupported
                                                                                           : status);
}

static inline cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                                          cudaKernelNodeAttrValue* value) {
  if (value) memset(value, 0, sizeof *value);
  return cudaGraphKernelNodeSetAttribute(node, attribute, value);
}

// Nodes of any type. HIP's struct for them is CUDA's, but for the members of some types.

static inline hipGraphNodeParams* hipwright_any_node(hipGraphNodeParams* to, const struct cudaGraphNodeParams* from) {
  struct cudaKernelNodeParams kernel;
  struct cudaMemsetParams fill;
  if (!from || from->type > cudaGraphNodeTypeMemFree) return 0;
  HIPWRIGHT_SAME_SIZE(*to, *from);
  memcpy((void*)to, from, sizeof *to);
  memcpy((void*)&kernel, &from->kernel, sizeof kernel);
  memcpy(&fill, &from->memset, sizeof fill);
  if (from->type == cudaGraphNodeTypeMemset) hipwright_from_cudaMemsetParams(&to->memset, &fill);
  if (from->type == cudaGraphNodeTypeMemcpy) {
    hipwright_from_cudaMemcpy3DParms(&to->memcpy.copyParams, &from->memcpy.copyParams);
  }
  return from->type != cudaGraphNodeTypeKernel || hipwright_from_cudaKernelNodeParams(&to->kernel, &kernel) ? to : 0;
}

static inline cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                                           size_t count, struct cudaGraphNodeParams* what) {
  hipGraphNodeParams hips = {hipGraphNodeTypeEmpty};
  if (what && what->type == cudaGraphNodeTypeEmpty) return cudaGraphAddEmptyNode(node, graph, after, count);
  if (what && what->type == cudaGraphNodeTypeMemAlloc) {
    struct cudaMemAllocNodeParams wanted;
    memcpy(&wanted, &what->alloc, sizeof wanted);
    const cudaError_t status = cudaGraphAddMemAllocNode(node, graph, after, count, &wanted);
    what->alloc.dptr = wanted.dptr;
    return status;
  }
  return hipwright_to_cudaError(hipGraphAddNode(HIPWRIGHT_POINTER(node), (hipGraph_t)graph, HIPWRIGHT_POINTER(after),
                                                count, hipwright_any_node(&hips, what)));
}

static inline cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams* what) {
  hipGraphNodeParams hips = {hipGraphNodeTypeEmpty};
  return hipwright_to_cudaError(hipGraphNodeSetParams((hipGraphNode_t)node, hipwright_any_node(&hips, what)));
}

static inline cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                     struct cudaGraphNodeParams* what) {
  hipGraphNodeParams hips = {hipGraphNodeTypeEmpty};
  return hipwright_to_cudaError(
      hipGraphExecNodeSetParams((hipGraphExec_t)executable, (hipGraphNode_t)node, hipwright_any_node(&hips, what)));
}
