static cudaGraph_t new_graph() {
  cudaGraph_t graph = nullptr;
  cudaGraphCreate(&graph, 0);
  return graph;
}

static cudaError_t run_graph(cudaGraph_t graph) {
  cudaGraphExec_t executable = nullptr;
  const cudaError_t status = cudaGraphInstantiate(&executable, graph);
  return status ? status : cudaGraphLaunch(executable, nullptr);
}

SCENARIO(graphs) {
  int *memory = on_device(), value = 4, host = 6;
  void* arguments[] = {&memory, &value};
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t kernel = nullptr, copy = nullptr, other = nullptr;
  cudaGraphExec_t executable = nullptr;
  cudaGraphNodeType type;
  cudaKernelNodeParams launch = {};
  launch.func = reinterpret_cast<void*>(add), launch.gridDim = 0, launch.blockDim = 1, launch.kernelParams = arguments;
  SEE(cudaGraphAddKernelNode(&kernel, graph, nullptr, 0, &launch));
  launch.gridDim = 1;
  SEE(cudaGraphAddKernelNode(&kernel, graph, nullptr, 0, &launch));
  SEE(cudaGraphAddMemcpyNodeToSymbol(&copy, graph, &kernel, 1, symbol, &host, 4, 0, cudaMemcpyDefault));
  SEE(cudaGraphNodeGetType(copy, &type));
  SEE(int(type));
  SEE(cudaGraphAddDependencies(graph, &kernel, &copy, 1));
  cudaHostNodeParams call;
  cudaMemsetParams fill;
  SEE(cudaGraphHostNodeGetParams(kernel, &call));
  SEE(cudaGraphMemsetNodeGetParams(kernel, &fill));
  SEE(cudaGraphInstantiate(&executable, graph, cudaGraphInstantiateFlagAutoFreeOnLaunch | cudaGraphInstantiateFlagUseNodePriority));
  SEE(cudaGraphInstantiate(&executable, graph));
  SEE(cudaGraphLaunch(executable, nullptr));
  SEE(fetch(memory));
  value = 10;
  SEE(cudaGraphKernelNodeSetParams(kernel, &launch));
  cudaGraphExecUpdateResultInfo outcome;
  SEE(cudaGraphExecUpdate(executable, graph, &outcome));
  SEE(cudaGraphLaunch(executable, nullptr));
  SEE(fetch(memory));
  SEE(cudaGraphAddEmptyNode(&other, graph, nullptr, 0));
  SEE(cudaGraphExecUpdate(executable, graph, &outcome));
  SEE(int(outcome.result));
  SEE(cudaGraphAddDependencies(graph, &copy, &kernel, 1));
  size_t count = 0;
  SEE(cudaGraphGetNodes(graph, nullptr, &count));
  SEE(run_graph(graph));
}

SCENARIO(attributes_of_nodes) {
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t first = nullptr, second = nullptr;
  cudaKernelNodeParams launch = {};
  launch.func = reinterpret_cast<void*>(nothing), launch.gridDim = launch.blockDim = 1;
  cudaGraphAddKernelNode(&first, graph, nullptr, 0, &launch);
  cudaGraphAddKernelNode(&second, graph, nullptr, 0, &launch);
  cudaKernelNodeAttrValue value = {};
  CUkernelNodeAttrValue drivers = {};
  SEE(cudaGraphKernelNodeSetAttribute(first, cudaKernelNodeAttributeAccessPolicyWindow, &value));
  SEE(cudaGraphKernelNodeSetAttribute(first, cudaKernelNodeAttributePriority, &value));
  SEE(cudaGraphKernelNodeCopyAttributes(second, first));
  SEE(cuGraphKernelNodeGetAttribute(second, CU_KERNEL_NODE_ATTRIBUTE_PRIORITY, &drivers));
  SEE(drivers.priority);
}

SCENARIO(allocation_nodes) {
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t allocation = nullptr, other = nullptr;
  cudaMemAllocNodeParams wanted = {};
  wanted.poolProps.allocType = cudaMemAllocationTypePinned, wanted.poolProps.location.type = cudaMemLocationTypeDevice;
  wanted.bytesize = 64;
  SEE(cudaGraphAddMemAllocNode(&allocation, graph, nullptr, 0, &wanted));
  SEE(wanted.dptr != nullptr);
  SEE(cudaGraphAddMemFreeNode(&other, graph, &allocation, 1, wanted.dptr));
  CUDA_MEM_ALLOC_NODE_PARAMS drivers = {};
  drivers.poolProps.allocType = CU_MEM_ALLOCATION_TYPE_PINNED, drivers.poolProps.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  drivers.bytesize = 64;
  SEE(cuGraphAddMemAllocNode(&allocation, graph, nullptr, 0, &drivers));
  SEE(drivers.dptr != 0);
}

#ifndef HIPWRIGHT_LACKS_cudaGraphExecNodeSetParams
SCENARIO(nodes_of_any_type) {
  int *memory = on_device(), value = 4;
  void* arguments[] = {&memory, &value};
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t fill = nullptr, kernel = nullptr, other = nullptr;
  cudaGraphExec_t executable = nullptr;
  cudaGraphNodeParams filling = {}, launch = {}, empty = {};
  filling.type = cudaGraphNodeTypeMemset, filling.memset = {memory, 0, 30, 4, 1, 1};
  launch.type = cudaGraphNodeTypeKernel, launch.kernel.func = reinterpret_cast<void*>(add);
  launch.kernel.gridDim = launch.kernel.blockDim = 1, launch.kernel.kernelParams = arguments;
  empty.type = cudaGraphNodeTypeEmpty;
  SEE(cudaGraphAddNode(&fill, graph, nullptr, 0, &filling));
  SEE(cudaGraphAddNode(&kernel, graph, &fill, 1, &launch));
  SEE(cudaGraphAddNode(&other, graph, &kernel, 1, &empty));
  filling.memset.value = 50;
  SEE(cudaGraphNodeSetParams(fill, &filling));
  cudaGraphInstantiateParams how = {};
  how.flags = cudaGraphInstantiateFlagUpload | cudaGraphInstantiateFlagUseNodePriority;
  how.result_out = cudaGraphInstantiateError;
  SEE(cudaGraphInstantiateWithParams(&executable, graph, &how));
  SEE(int(how.result_out));
  value = 5;
  SEE(cudaGraphExecNodeSetParams(executable, kernel, &launch));
  SEE(cudaGraphLaunch(executable, nullptr));
  SEE(fetch(memory));

  CUgraphNodeParams drivers = {};
  drivers.type = CU_GRAPH_NODE_TYPE_MEMSET, drivers.memset = {address(memory), 0, 70, 4, 1, 1, nullptr};
  cuCtxGetCurrent(&drivers.memset.ctx);
  SEE(cuGraphAddNode(&fill, graph, &other, 1, &drivers));
  cudaStream_t stream = new_stream();
  SEE(cudaStreamBeginCaptureToGraph(stream, graph, &fill, nullptr, 1, cudaStreamCaptureModeGlobal));
  add<<<1, 1, 0, stream>>>(memory, 1);
  SEE(cudaStreamEndCapture(stream, &graph));
  SEE(run_graph(graph));
  SEE(fetch(memory));
}
#endif

#ifndef HIPWRIGHT_LACKS_cudaGetFuncBySymbol
SCENARIO(kernels_of_the_driver) {
  struct {
    int* to = on_device();
    int value = 3;
  } packed;
  size_t size = 12;
  void* arguments[] = {&packed.to, &packed.value};
  void* extra[] = {CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_END};
  CUfunction function = nullptr, small = nullptr;
  SEE(cudaGetFuncBySymbol(&function, reinterpret_cast<void*>(add)));
  cudaGetFuncBySymbol(&small, reinterpret_cast<void*>(bounded));
  SEE(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  SEE(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, CU_STREAM_LEGACY, nullptr, extra));
  SEE(fetch(packed.to));
  SEE(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, extra));
  SEE(cuLaunchKernel(function, 0, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  SEE(cuLaunchKernel(function, 1, 1, 1, 0, 1, 1, 0, nullptr, arguments, nullptr));
  SEE(cuLaunchKernel(function, 1, 1, 1, 1, 1, 65, 0, nullptr, arguments, nullptr));
  SEE(cuLaunchKernel(small, 1, 1, 1, 128, 1, 1, 0, nullptr, nullptr, nullptr));
  int value = 0, grid = 0, block = 0;
  cudaFuncAttributes is;
  cudaFuncGetAttributes(&is, bounded);
  const int expected[] = {is.maxThreadsPerBlock, int(is.sharedSizeBytes), int(is.constSizeBytes), int(is.localSizeBytes), is.numRegs, is.ptxVersion, is.binaryVersion, is.cacheModeCA, is.maxDynamicSharedSizeBytes, is.preferredShmemCarveout};
  for (int attribute = 0; attribute < 10; ++attribute) {
    SEE(!cuFuncGetAttribute(&value, static_cast<CUfunction_attribute>(attribute), small) && value == expected[attribute]);
  }
  SEE(cuOccupancyMaxPotentialBlockSize(&grid, &block, small, nullptr, 0, 0));
  SEE(block);
  SEE(cuOccupancyMaxPotentialBlockSize(&grid, &block, function, [](int threads) { return size_t(threads > 128) << 20; }, 0, 0));
  SEE(block);
  SEE(cuOccupancyAvailableDynamicSMemPerBlock(&size, function, 2, 64));
  SEE(!cuOccupancyMaxActiveBlocksPerMultiprocessor(&value, function, 64, size) && value >= 2 && size >= 16384);
  size = 12;

  cudaGraph_t graph = new_graph();
  CUgraphNode node = nullptr;
  CUgraphExec executable = nullptr;
  CUDA_KERNEL_NODE_PARAMS launch = {function, 1, 1, 1, 1, 1, 1, 0, nullptr, extra, nullptr, nullptr}, seen = {};
  SEE(cuGraphAddKernelNode(&node, graph, nullptr, 0, &launch));
  SEE(cuGraphKernelNodeGetParams(node, &seen));
  SEE(seen.func == function && seen.blockDimZ == 1);
  SEE(cuGraphInstantiate(&executable, graph, 0));
  SEE(cuGraphLaunch(executable, nullptr));
  SEE(fetch(packed.to));
  packed.value = 100;
  SEE(cuGraphKernelNodeSetParams(node, &launch));
  CUgraphExecUpdateResultInfo outcome;
  SEE(cuGraphExecUpdate(executable, graph, &outcome));
  SEE(cuGraphLaunch(executable, nullptr));
  SEE(fetch(packed.to));

  CUmodule module = nullptr;
  const char image[64] = "no module";
  SEE(cuModuleLoad(&module, "no such file"));
  SEE(cuModuleLoadDataEx(&module, image, 0, nullptr, nullptr));
}
#endif

SCENARIO(symbols_in_graphs) {
  int first = 6, second = 8, back = 0;
  cudaStream_t stream = new_stream();
  cudaGraph_t graph = nullptr;
  cudaGraphNode_t in = nullptr, out = nullptr;
  cudaGraphExec_t executable = nullptr;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  SEE(cudaMemcpyToSymbolAsync(symbol, &first, 4, 4, cudaMemcpyHostToDevice, stream));
  SEE(cudaStreamEndCapture(stream, &graph));
  size_t count = 1;
  cudaGraphGetNodes(graph, &in, &count);
  SEE(cudaGraphAddMemcpyNodeFromSymbol(&out, graph, &in, 1, &back, symbol, 4, 4, cudaMemcpyDeviceToHost));
  SEE(cudaGraphInstantiate(&executable, graph));
  SEE(cudaGraphLaunch(executable, stream));
  SEE((cudaStreamSynchronize(stream), back));
  SEE(cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, in, symbol, &second, 4, 4, cudaMemcpyHostToDevice));
  SEE(cudaGraphLaunch(executable, stream));
  SEE((cudaStreamSynchronize(stream), back));
  SEE(cudaGraphMemcpyNodeSetParamsFromSymbol(out, &back, symbol, 4, 16, cudaMemcpyDeviceToHost));
}
