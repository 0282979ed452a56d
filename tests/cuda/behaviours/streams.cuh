// Gives one of the three handles of a default stream to each kind of call.
static void use_default_stream(cudaStream_t stream) {
  int *memory = on_device(), host = 0, priority = 99;
  unsigned flags = 99;
  void* more = nullptr;
  cudaEvent_t event = new_event();
  cudaStreamCaptureStatus capturing;
  SEE(cudaStreamGetFlags(stream, &flags));
  SEE(flags);
  SEE(cuStreamGetFlags(stream, &flags));
  SEE(cudaStreamGetPriority(stream, &priority));
  SEE(priority);
  SEE(cudaMemsetAsync(memory, 1, 1, stream));
  SEE_LAUNCH(add<<<1, 1, 0, stream>>>(memory, 2));
  SEE(cudaEventRecord(event, stream));
  SEE(cudaStreamWaitEvent(new_stream(), event));
  SEE(cudaEventQuery(new_event()));
  SEE(cudaStreamWaitEvent(stream, event));
  SEE(cudaLaunchHostFunc(stream, [](void*) {}, nullptr));
  SEE(cudaMallocAsync(&more, 4, stream));
  SEE(cudaFreeAsync(more, stream));
  SEE(cuMemcpyDtoHAsync(&host, address(memory), 4, stream));
  SEE(cudaStreamIsCapturing(stream, &capturing));
  SEE(cudaStreamSynchronize(stream));
  SEE(cudaStreamQuery(stream));
  SEE(host);
  // Only the thread's own stream can be captured, so the number of nodes shows where the work went.
  cudaGraph_t graph = nullptr;
  size_t nodes = 0;
  const cudaError_t began = cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
  SEE(began);
  if (began) return;
  add<<<1, 1, 0, stream>>>(memory, 2);
  cudaMemsetAsync(memory, 1, 1, stream);
  cuMemsetD32Async(address(memory), 1, 1, stream);
  SEE(cudaStreamEndCapture(cudaStreamPerThread, &graph));
  cudaGraphGetNodes(graph, nullptr, &nodes);
  SEE(nodes);
}

SCENARIO(default_stream_null) { use_default_stream(nullptr); }
SCENARIO(default_stream_legacy) { use_default_stream(cudaStreamLegacy); }
SCENARIO(default_stream_per_thread) { use_default_stream(cudaStreamPerThread); }

SCENARIO(streams_and_events) {
  cudaStream_t stream = nullptr;
  cudaEvent_t event = nullptr, untimed = new_event(cudaEventDisableTiming), fresh = new_event();
  int least = 0, greatest = 0, priority = 99;
  float time = 0;
  SEE(cudaDeviceGetStreamPriorityRange(&least, &greatest));
  SEE(least);
  SEE(greatest < 0);
  SEE(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, 100));
  SEE(cudaStreamGetPriority(stream, &priority));
  SEE(priority);
  SEE(cudaStreamCreateWithFlags(&stream, 8));
  SEE(cudaEventCreateWithFlags(&event, cudaEventInterprocess));
  SEE(cudaEventRecord(untimed));
  SEE(cudaEventSynchronize(untimed));
  SEE(cudaEventSynchronize(fresh));
  SEE(cudaEventElapsedTime(&time, untimed, untimed));
  SEE(cudaEventElapsedTime(&time, fresh, fresh));
  SEE(cudaStreamWaitEvent(stream, fresh, 1));
  SEE(cudaStreamWaitEvent(stream, fresh, 8));
#ifndef HIPWRIGHT_LACKS_cudaEventRecordWithFlags
  SEE(cudaEventRecordWithFlags(fresh, stream, cudaEventRecordExternal));
#endif
  cudaStreamAttrValue value = {};
  SEE(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &value));
  SEE(cudaStreamGetAttribute(stream, cudaStreamAttributeSynchronizationPolicy, &value));
  SEE(cudaCtxResetPersistingL2Cache());
  int seen = -1;
  SEE(cudaStreamAddCallback(stream, [](cudaStream_t, cudaError_t status, void* to) { *static_cast<int*>(to) = status; }, &seen, 0));
  SEE(cudaStreamSynchronize(stream));
  SEE(seen);
  SEE(cudaStreamDestroy(stream));
}

SCENARIO(captures) {
  int *memory = on_device(), *other = on_device(), *host = pinned();
  void* more = nullptr;
  cudaStream_t stream = new_stream(cudaStreamNonBlocking);
  cudaStreamCaptureStatus status;
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  SEE(cudaStreamEndCapture(stream, &graph));
  SEE(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  SEE(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  store<<<1, 1, 0, stream>>>(memory, 5);
  SEE(cudaMemcpyAsync(host, memory, 0, cudaMemcpyDefault, stream));
  SEE(cudaMemsetAsync(memory, 0, 0, stream));
  CUDA_MEMCPY3D box = {};
  box.srcMemoryType = box.dstMemoryType = CU_MEMORYTYPE_DEVICE;
  box.srcDevice = address(memory), box.dstDevice = address(other + 1);
  box.srcPitch = box.dstPitch = box.WidthInBytes = 4;
  box.srcHeight = box.dstHeight = box.Height = box.Depth = 1;
  SEE(cuMemcpy3DAsync(&box, stream));
  SEE(cudaStreamEndCapture(stream, &graph));
  SEE(fetch(memory));
  SEE(cudaGraphInstantiate(&executable, graph));
  SEE(cudaGraphLaunch(executable, stream));
  SEE(fetch(other + 1));

  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  SEE(cudaMemcpyPeerAsync(other, 0, memory, 0, 4, stream));
  SEE(cudaStreamEndCapture(stream, &graph));
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  SEE(cudaMalloc(&more, 4));
  SEE(cudaStreamIsCapturing(stream, &status));
  SEE(int(status));
  SEE_LAUNCH(nothing<<<1, 1, 0, stream>>>());
  SEE(cudaStreamEndCapture(stream, &graph));
  SEE(graph == nullptr);
  SEE(cudaStreamIsCapturing(stream, &status));
  SEE(int(status));
  SEE_LAUNCH(nothing<<<1, 1, 0, stream>>>());
}

SCENARIO(copy_beside_a_capture) {
  int *memory = on_device(), host = 3;
  cudaStream_t stream = new_stream(cudaStreamNonBlocking);
  cudaGraph_t graph = nullptr;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
  SEE(cudaMemcpy(memory, &host, 4, cudaMemcpyHostToDevice));
  SEE(cudaStreamEndCapture(stream, &graph));
}

SCENARIO(values_in_streams) {
  int* host = pinned();
  cudaStream_t stream = new_stream();
  SEE(cuStreamWaitValue32(stream, address(host), 3, CU_STREAM_WAIT_VALUE_EQ));
  SEE(cuStreamWriteValue32(stream, address(host + 1), 9, 0));
  SEE(cudaStreamQuery(stream));
  *host = 3;
  SEE(cudaStreamSynchronize(stream));
  SEE(host[1]);
  SEE(cuStreamWaitValue64(stream, address(host), 2, CU_STREAM_WAIT_VALUE_GEQ));
  SEE(cudaStreamSynchronize(stream));
}
