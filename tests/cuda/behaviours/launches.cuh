static cudaLaunchAttribute attribute(cudaLaunchAttributeID id) {
  cudaLaunchAttribute made = {};
  made.id = id;
  return made;
}

static cudaError_t add_with(int* to, cudaLaunchAttribute one, cudaStream_t stream = nullptr, unsigned blocks = 1) {
  const cudaLaunchConfig_t how = {blocks, 1, 0, stream, &one, 1};
  return cudaLaunchKernelEx(&how, add, to, 1.5);
}

SCENARIO(launch_attributes) {
  int* const sum = on_device();
  const cudaStream_t stream = new_stream(cudaStreamNonBlocking);
  SEE(add_with(sum, attribute(cudaLaunchAttributeIgnore)));
  SEE(add_with(sum, attribute(cudaLaunchAttributeAccessPolicyWindow)));
  SEE(add_with(sum, attribute(cudaLaunchAttributeCooperative)));
  SEE(add_with(sum, attribute(cudaLaunchAttributeSynchronizationPolicy)));
  SEE(add_with(sum, attribute(cudaLaunchAttributeClusterDimension)));
  SEE(add_with(sum, attribute(cudaLaunchAttributeClusterSchedulingPolicyPreference)));
  SEE(add_with(sum, attribute(cudaLaunchAttributePriority)));
  SEE(add_with(sum, attribute(cudaLaunchAttributeMemSyncDomainMap)));
  SEE(add_with(sum, attribute(cudaLaunchAttributeMemSyncDomain)));
  SEE(add_with(sum, attribute(cudaLaunchAttributePreferredSharedMemoryCarveout)));
  SEE(add_with(sum, attribute(cudaLaunchAttributeDeviceUpdatableKernelNode)));
  SEE(add_with(sum, attribute(static_cast<cudaLaunchAttributeID>(15))));
  SEE(add_with(sum, attribute(cudaLaunchAttributeIgnore), stream, 0));
  SEE(fetch(sum));

  cudaLaunchAttribute early = attribute(cudaLaunchAttributeProgrammaticStreamSerialization);
  early.val.programmaticStreamSerializationAllowed = 1;
  SEE(add_with(sum, early, stream));
  cudaLaunchAttribute cluster = attribute(cudaLaunchAttributeClusterDimension);
  cluster.val.clusterDim = {1, 1, 1};
  SEE(add_with(sum, cluster, stream));
  cluster.val.clusterDim.x = 2;
  SEE(add_with(sum, cluster, stream, 3));
  cudaLaunchAttribute together = attribute(cudaLaunchAttributeCooperative);
  together.val.cooperative = 1;
  SEE(add_with(sum, together, stream, 1 << 20));
  SEE(fetch(sum));

  cudaLaunchAttribute signal = attribute(cudaLaunchAttributeLaunchCompletionEvent);
  signal.val.launchCompletionEvent.event = new_event(cudaEventDisableTiming);
  SEE(add_with(sum, signal, stream));
  SEE(cudaEventSynchronize(signal.val.launchCompletionEvent.event));
  SEE(cudaStreamSetAttribute(stream, cudaLaunchAttributeCooperative, &together.val));
  SEE(cudaFuncSetAttribute(add, static_cast<cudaFuncAttribute>(16), 1));

#ifndef HIPWRIGHT_LACKS_cudaGetFuncBySymbol
  cudaFunction_t function = nullptr;
  cudaGetFuncBySymbol(&function, reinterpret_cast<const void*>(store));
  int value = 7, *to = sum;
  void* arguments[] = {&to, &value};
  CUlaunchAttribute hint = {CU_LAUNCH_ATTRIBUTE_PRIORITY};
  const CUlaunchConfig how = {1, 1, 1, 1, 1, 1, 0, stream, &hint, 1};
  cudaDeviceSynchronize();
  SEE(cuLaunchKernelEx(&how, function, arguments, nullptr));
  SEE(fetch(sum));
  SEE(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1024));
  SEE(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1 << 20));
  SEE(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, 101));
  SEE(cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_NUM_REGS, 1));
  SEE(cuFuncSetCacheConfig(function, CU_FUNC_CACHE_PREFER_L1));
#endif
}

SCENARIO(calls_that_hip_lacks) {
  int *const first = on_device(), *const second = on_device(), *const host = pinned(), *managed = nullptr;
  const cudaStream_t stream = new_stream();
  CUcontext context = nullptr, current = nullptr;
  SEE(cudaInitDevice(0, 0, 0));
  SEE(cudaInitDevice(99, 0, 0));
  SEE(cuStreamGetCtx(stream, &context));
  SEE(!cuCtxGetCurrent(&current) && context == current);
  *host = 5;
  SEE(cuMemcpy(address(first), address(host), 4));
  SEE(cuMemcpyPeer(address(second), context, address(first), context, 4));
  SEE(cuMemcpyAsync(address(host + 1), address(second), 4, stream));
  SEE(fetch(host + 1));

  cudaMallocManaged(&managed, 4096);
  const cudaMemLocation device = {cudaMemLocationTypeDevice, 0}, nowhere = {};
  SEE(cudaMemAdvise(managed, 4096, cudaMemAdviseSetReadMostly, device));
  SEE(cudaMemAdvise(managed, 4096, cudaMemAdviseSetPreferredLocation, nowhere));
  SEE(cudaMemPrefetchAsync(managed, 4096, device, 1, stream));

  cudaGraph_t graph = nullptr;
  cudaGraphNode_t nodes[2], from = nullptr, to = nullptr;
  cudaGraphEdgeData edge = {};
  size_t count = 1;
  cudaGraphCreate(&graph, 0);
  for (cudaGraphNode_t& node : nodes) cudaGraphAddEmptyNode(&node, graph, nullptr, 0);
  SEE(cudaGraphAddDependencies_v2(graph, nodes, nodes + 1, &edge, 1));
  edge.type = 1;
  SEE(cudaGraphGetEdges_v2(graph, &from, &to, &edge, &count));
  SEE(from == nodes[0] && to == nodes[1] && count == 1 && edge.type == 0);
}
