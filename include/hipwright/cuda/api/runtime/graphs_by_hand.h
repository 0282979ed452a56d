static inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                              cudaGraphExecUpdateResultInfo* outcome) {
  hipGraphNode_t bad_node = 0;
  hipGraphExecUpdateResult result = hipGraphExecUpdateError;
  const hipError_t status = hipGraphExecUpdate((hipGraphExec_t)executable, (hipGraph_t)graph, &bad_node, &result);
  outcome->result = hipwright_to_cudaGraphExecUpdateResult(result);
  outcome->errorNode = (cudaGraphNode_t)bad_node;
  outcome->errorFromNode = 0;
  return hipwright_to_cudaError(status);
}
