SCENARIO(error_names) {
  for (int code = 0; code <= 10000; ++code) {
    const char *name = cudaGetErrorName(static_cast<cudaError_t>(code)), *drivers = nullptr;
    if (!std::strncmp(name, "cuda", 4)) show(("runtime " + std::to_string(code)).c_str(), name);
    if (!cuGetErrorName(static_cast<CUresult>(code), &drivers)) show(("driver " + std::to_string(code)).c_str(), drivers);
  }
  const char* text = "";
  SEE(cudaGetErrorName(static_cast<cudaError_t>(997)));
  SEE(cudaGetErrorString(static_cast<cudaError_t>(997)));
  SEE(cudaGetErrorString(cudaSuccess));
  SEE(cudaGetErrorString(cudaErrorMemoryAllocation));
  SEE(int(cuGetErrorString(CUDA_ERROR_OUT_OF_MEMORY, &text)));
  SEE(text);
  SEE(int(cuGetErrorString(static_cast<CUresult>(997), &text)));
  SEE(text);
}

// This one runs with every GPU hidden.
SCENARIO(no_device) {
  int number = -1;
  void* memory = nullptr;
  cudaDeviceProp properties;
  SEE(cudaGetDeviceCount(&number));
  SEE(cudaSetDevice(0));
  SEE(cudaGetDevice(&number));
  SEE(cudaGetDeviceProperties(&properties, 0));
  SEE(cudaDeviceGetAttribute(&number, cudaDevAttrWarpSize, 0));
  SEE(cudaMalloc(&memory, 4));
  SEE(cudaFree(nullptr));
  SEE(cudaDeviceSynchronize());
  SEE(int(cudaRuntimeGetVersion(&number)));
  SEE(int(cudaDriverGetVersion(&number)));
  SEE(int(cuDriverGetVersion(&number)));
  SEE(int(cuInit(0)));
  SEE_LAUNCH(nothing<<<1, 1>>>());
}

SCENARIO(last_error) {
  void* memory = nullptr;
  cudaSetDevice(99);
  cudaMalloc(&memory, 4);
  nothing<<<1, 1>>>();
  SEE(int(cudaPeekAtLastError()));
  std::thread([] { show("in another thread", int(cudaGetLastError())); }).join();
  cudaMalloc(&memory, size_t{1} << 50);
  SEE(cudaDeviceSynchronize());
  SEE(int(cudaGetLastError()));
  nothing<<<1, 4096>>>();
  SEE(cudaFree(nullptr));
  nothing<<<1, 4096>>>();
  nothing<<<1, 1>>>();
  SEE(cuMemFree(8));
  SEE(int((nothing<<<0, 1>>>(), cudaGetLastError())));
  SEE(cudaStreamSynchronize(nullptr));
}

SCENARIO(not_ready) {
  int* flag = pinned();
  cudaStream_t stream = new_stream();
  cudaEvent_t before = new_event(), after = new_event();
  float time = 0;
  cudaEventRecord(before, stream);
  wait_for<<<1, 1, 0, stream>>>(flag);
  cudaEventRecord(after, stream);
  SEE(cudaStreamQuery(stream));
  SEE(cudaEventQuery(after));
  SEE(cudaEventElapsedTime(&time, before, after));
  SEE(cuStreamQuery(stream));
  *flag = 1;
  SEE(cudaEventSynchronize(after));
}

SCENARIO(launches) {
  int *memory = on_device(), evaluated = 0;
  SEE_LAUNCH(nothing<<<0, 1>>>());
  SEE_LAUNCH(nothing<<<1, 0>>>());
  SEE_LAUNCH(nothing<<<dim3(1, 1, 0), 1>>>());
  SEE_LAUNCH(nothing<<<1, 1025>>>());
  SEE_LAUNCH(nothing<<<1, dim3(32, 33)>>>());
  SEE_LAUNCH(nothing<<<1, dim3(65536, 65536)>>>());
  SEE_LAUNCH(nothing<<<1, dim3(1, 1, 64)>>>());
  SEE_LAUNCH(store<<<1, dim3(1, 1, 65)>>>(memory, ++evaluated));
  SEE(evaluated);
  SEE(fetch(memory));
  SEE_LAUNCH(nothing<<<dim3(1, 65536), 1>>>());
  SEE_LAUNCH(nothing<<<dim3(1, 1, 65536), 1>>>());
  SEE_LAUNCH(nothing<<<1U << 31, 1>>>());
  SEE_LAUNCH(nothing<<<1 << 22, 1024>>>());
  SEE_LAUNCH(nothing<<<1, 1, 1 << 20>>>());
  SEE_LAUNCH(bounded<<<1, 128>>>());
  void** none = nullptr;
  SEE(cudaLaunchKernel(nothing, 0, 1, none));
  SEE(cudaLaunchKernel(nothing, 1, 1025, none));
  SEE(cudaLaunchKernel(nothing, 1, 1, none, 1 << 20));
  SEE(cudaLaunchKernel(bounded, 1, 128, none));
  SEE(cudaLaunchCooperativeKernel(nothing, 0, 1, none));
  SEE(cudaLaunchCooperativeKernel(nothing, 1, 1025, none));
  SEE(cudaLaunchCooperativeKernel(nothing, 1 << 20, 1024, none));
  SEE(cudaDeviceSynchronize());
}
