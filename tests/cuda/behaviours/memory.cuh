SCENARIO(empty_allocations) {
  void* memory = &memory;
  size_t pitch = 99;
  CUdeviceptr pointer = 1;
  cudaStream_t stream = new_stream();
  SEE(cudaMalloc(&memory, 0));
  SEE(memory == nullptr);
  memory = &memory;
  SEE(cudaMallocManaged(&memory, 0));
  SEE(memory == nullptr);
  SEE(cudaMallocHost(&memory, 0));
  SEE(cudaMallocPitch(&memory, &pitch, 0, 4));
  SEE(pitch);
  SEE(cudaMallocAsync(&memory, 0, stream));
  SEE(cudaFreeAsync(nullptr, stream));
  SEE(cuMemAlloc(&pointer, 0));
  SEE(cuMemAllocManaged(&pointer, 0, CU_MEM_ATTACH_GLOBAL));
  SEE(cuMemAllocHost(&memory, 0));
  SEE(cuMemAllocAsync(&pointer, 0, stream));
  memory = &memory;
  SEE(cudaMalloc(&memory, size_t{1} << 50));
  SEE(memory == nullptr);
}

SCENARIO(bad_frees) {
  static int ordinary[2048];
  int *device = on_device(), *host = pinned(), *other = on_device(), *managed = nullptr;
  cudaMallocManaged(&managed, 64);
  SEE(cudaFree(ordinary));
  SEE(cudaFreeHost(ordinary));
  SEE(cudaFree(device + 1));
  SEE(cudaFree(host));
  SEE(cudaFreeHost(other));
  SEE(cudaFreeHost(managed));
  SEE(cudaHostUnregister(ordinary));
  SEE(cudaHostUnregister(host));
  SEE(cudaFreeHost(host));
  SEE(cudaFree(managed));
  SEE(cudaFree(device));
  SEE(cudaFree(device));
}

SCENARIO(host_memory) {
  alignas(4096) static int ordinary[2048];
  void *memory = nullptr, *mapped = nullptr;
  unsigned flags = 99;
  SEE(cudaHostAlloc(&memory, 64, cudaHostAllocDefault));
  SEE(cudaHostGetFlags(&flags, memory));
  SEE(flags);
  SEE(cudaHostAlloc(&memory, 64, cudaHostAllocPortable | cudaHostAllocWriteCombined));
  SEE(cudaHostGetFlags(&flags, memory));
  SEE(flags);
  SEE(cuMemHostGetFlags(&flags, memory));
  SEE(flags);
  SEE(cudaHostAlloc(&memory, 64, 64));
  SEE(cudaHostGetDevicePointer(&mapped, ordinary, 0));
  SEE(cudaHostGetDevicePointer(&mapped, on_device(), 0));
  SEE(cudaHostRegister(ordinary, sizeof ordinary, cudaHostRegisterMapped));
  SEE(cudaHostRegister(ordinary, sizeof ordinary, cudaHostRegisterMapped));
  SEE(cuMemHostRegister(ordinary + 1024, 64, 0));
  SEE(cudaHostRegister(pinned(), 64, 0));
  SEE(cudaHostGetDevicePointer(&mapped, ordinary, 0));
  SEE(cudaHostUnregister(ordinary));
  SEE(cudaHostUnregister(ordinary));
}

SCENARIO(copies) {
  int *device = on_device(), *other = on_device(), host[8] = {1, 2, 3, 4, 5, 6, 7, 8}, back[8] = {};
  cudaStream_t stream = new_stream();
  SEE(cudaMemcpy(nullptr, host, 4, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy(device, host, 4, static_cast<cudaMemcpyKind>(7)));
  SEE(cudaMemcpy(device, other, 1 << 30, cudaMemcpyDeviceToDevice));
  SEE(cudaMemcpy(back, host, 4, cudaMemcpyHostToHost));
  SEE(cudaMemcpy(back, host, 4, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy2D(device, 4, host, 8, 8, 2, cudaMemcpyHostToDevice));
  SEE(cudaMemcpy2D(device, 16, host, 8, 4, 3, cudaMemcpyDefault));
  SEE(fetch(device + 8));
  SEE(cudaMemcpyPeer(other, 0, device, 0, 64));
  SEE(cudaMemcpyPeer(other, 99, device, 0, 64));
  SEE(cudaMemset(host, 0, 4));
  SEE(cudaMemset(device, 0x1234, 4));
  SEE(fetch(device));
  SEE(cudaMemset2D(device, 4, 0, 8, 2));
  SEE(cuMemsetD32(address(device) + 1, 0, 1));
  SEE(cuMemsetD16(address(device), 0x1234, 2));
  SEE(fetch(device));
  SEE(cudaMemcpyToSymbol(symbol, host, 8, 4, cudaMemcpyDefault));
  SEE(cudaMemcpyFromSymbol(back, symbol, 4, 8, cudaMemcpyDefault));
  SEE(back[0]);
  SEE(cudaMemcpyToSymbolAsync(symbol, device, 4, 0, cudaMemcpyDefault, stream));
  SEE(cudaMemcpyFromSymbolAsync(back, symbol, 4, 0, cudaMemcpyDefault, stream));
  SEE(cudaStreamSynchronize(stream));
  SEE(back[0]);
  SEE(cudaMemcpyToSymbol(symbol, host, 32));
  SEE(cudaMemcpyToSymbol(symbol, host, 4, 0, cudaMemcpyDeviceToHost));
  SEE(cudaMemcpyToSymbol(host, back, 4));
  SEE(cudaMemcpyToSymbol(symbol, nullptr, 0));
  size_t size = 0;
  SEE(cudaGetSymbolSize(&size, symbol));
  SEE(size);
  SEE(cudaGetSymbolSize(&size, host));
}

SCENARIO(copies_of_boxes) {
  int host[4][4][4], *device = on_device(64);
  for (int i = 0; i < 64; ++i) host[i / 16][i / 4 % 4][i % 4] = i;
  cudaMemcpy3DParms copy = {};
  // Programs give the logical width in elements or in bytes, since CUDA does not read it.
  for (size_t width : {4, 16, 64}) {
    copy.srcPtr = make_cudaPitchedPtr(host, 16, width, 4);
    copy.dstPtr = make_cudaPitchedPtr(device, 16, width, 4);
    copy.srcPos = make_cudaPos(4, 1, 1);
    copy.dstPos = make_cudaPos(0, 1, 2);
    copy.extent = make_cudaExtent(12, 3, 2);
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemset(device, 0, 256);
    SEE(cudaMemcpy3D(&copy));
    SEE(fetch(device + 62));
  }
  copy.extent.width = 20;
  SEE(cudaMemcpy3D(&copy));
  copy.extent.width = 0;
  SEE(cudaMemcpy3D(&copy));
  SEE(cudaMemset3D(make_cudaPitchedPtr(device, 16, 16, 4), 1, make_cudaExtent(8, 2, 2)));
  SEE(fetch(device + 21));
  SEE(fetch(device + 9));
  CUDA_MEMCPY2D rows = {};
  rows.srcMemoryType = CU_MEMORYTYPE_HOST, rows.srcHost = host, rows.srcPitch = 16, rows.srcY = 1;
  rows.dstMemoryType = CU_MEMORYTYPE_DEVICE, rows.dstDevice = address(device), rows.dstPitch = 32;
  rows.WidthInBytes = 8, rows.Height = 2;
  SEE(cuMemcpy2D(&rows));
  SEE(fetch(device + 9));
  rows.srcY = 2;
  SEE(cuMemcpy2DAsync(&rows, nullptr));
  SEE(fetch(device + 9));
  // The pointer of the other type of memory is left over.
  cudaStream_t stream = new_stream();
  cudaGraph_t graph = nullptr;
  rows.srcMemoryType = CU_MEMORYTYPE_DEVICE, rows.srcDevice = address(device), rows.srcPitch = 32, rows.srcY = 0;
  rows.dstY = 4;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  SEE(cuMemcpy2DAsync(&rows, stream));
  cudaStreamEndCapture(stream, &graph);
  SEE(run_graph(graph));
  SEE(fetch(device + 41));
}

SCENARIO(arrays) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>(), three = {8, 8, 8, 0, cudaChannelFormatKindSigned};
  cudaArray_t array = nullptr, bad = nullptr;
  cudaExtent extent;
  int host[32], back[32] = {};
  for (int i = 0; i < 32; ++i) host[i] = i + 1;
  if (cudaMallocArray(&bad, &format, 1) == cudaErrorNotSupported) return show("skipped", "this GPU has no textures");
  SEE(cudaMallocArray(&bad, &three, 8, 4));
  SEE(cudaMallocArray(&array, &format, 8, 4));
  SEE(cudaArrayGetInfo(nullptr, &extent, nullptr, array));
  SEE(cudaMemcpyToArray(array, 0, 0, back, 128, cudaMemcpyHostToDevice));
  SEE(cudaMemcpyToArray(array, 8, 1, host, 64, cudaMemcpyHostToDevice));
  SEE(cudaMemcpyFromArray(back, array, 4, 1, 72, cudaMemcpyDeviceToHost));
  SEE(back[0] + 100 * back[1] + 10000 * back[16] + back[17]);
  SEE(cudaMemcpyToArray(array, 0, 3, host, 64, cudaMemcpyHostToDevice));
  SEE(cudaFreeArray(array));
}

SCENARIO(pointers) {
  static int ordinary[16];
  int* managed = nullptr;
  cudaMallocManaged(&managed, 4096);
  const std::pair<const char*, int*> kinds[] = {
      {"device", on_device()}, {"pinned", pinned()}, {"managed", managed}, {"ordinary", ordinary}, {"null", nullptr}};
  CUcontext context = nullptr;
  cuCtxGetCurrent(&context);
  for (const auto& kind : kinds) {
    int* const pointer = kind.second ? kind.second + 1 : nullptr;
    cudaPointerAttributes is;
    std::memset(&is, 1, sizeof is);
    SEE(kind.first);
    SEE(cudaPointerGetAttributes(&is, pointer));
    SEE(int(is.type));
    SEE(is.device);
    SEE(is.devicePointer == pointer);
    SEE(is.hostPointer == pointer);
    for (int number : {1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 16}) {
      // The bytes that are left alone show the size of the result.
      auto attribute = static_cast<CUpointer_attribute>(number);
      const auto describe = [&](int status, CUdeviceptr value) {
        char text[64];
        std::snprintf(text, sizeof text, "%d, %llx", status, value);
        const char* name = number == 9 ? text
 : value == address(context)       ? "the context"
                           : value == address(pointer)     ? "the pointer"
                           : value == address(kind.second) ? "the start"
                           : number == 7 && value >> 32 == 0 ? "a number"
                                                           : text;
        return std::string(value ? name : text);
      };
      CUdeviceptr one = ~0ULL, several = ~0ULL;
      void* results[] = {&several};
      const int status = cuPointerGetAttribute(&one, attribute, address(pointer));
      const int status_of_several = cuPointerGetAttributes(1, &attribute, results, address(pointer));
      show(("attribute " + std::to_string(number)).c_str(),
           (describe(status, status ? 0 : one) + "; " + describe(status_of_several, several)).c_str());
    }
    CUdeviceptr start = 0;
    size_t size = 0;
    SEE(cuMemGetAddressRange(&start, nullptr, address(pointer)));
    SEE(cuMemGetAddressRange(nullptr, &size, address(pointer)));
    SEE(size);
  }
}

SCENARIO(managed_memory) {
  int *managed = nullptr, value = 99, other = 99;
  cudaMallocManaged(&managed, 8192);
  cudaStream_t stream = new_stream();
  SEE(cudaMemAdvise(managed, 8192, cudaMemAdviseSetReadMostly, 0));
  SEE(cudaMemRangeGetAttribute(&value, 4, cudaMemRangeAttributeReadMostly, managed, 8192));
  SEE(value);
  SEE(cudaMemRangeGetAttribute(&value, 4, cudaMemRangeAttributePreferredLocation, managed, 8192));
  SEE(value);
  void* results[] = {&value, &other, nullptr};
  size_t sizes[] = {4, 4};
  cudaMemRangeAttribute attributes[] = {cudaMemRangeAttributeReadMostly, cudaMemRangeAttributePreferredLocation};
  SEE(cudaMemRangeGetAttributes(results, sizes, attributes, 2, managed, 8192));
  SEE(other);
  SEE(cudaMemPrefetchAsync(managed, 8192, 0, stream));
  SEE(cudaMemPrefetchAsync(managed, 8192, cudaCpuDeviceId, stream));
  SEE(cudaMemPrefetchAsync(managed, 0, 0, stream));
  SEE(cudaMemPrefetchAsync(managed, 8192, 99, stream));
  SEE(cudaStreamAttachMemAsync(stream, managed));
  SEE(cudaStreamAttachMemAsync(nullptr, managed));
  SEE(cudaStreamSynchronize(stream));
}

SCENARIO(pools) {
  cudaMemPool_t pool = nullptr;
  cudaStream_t stream = new_stream();
  void* memory = nullptr;
  SEE(cudaDeviceGetDefaultMemPool(&pool, 99));
  SEE(cudaDeviceGetMemPool(&pool, 99));
  SEE(cudaDeviceGetDefaultMemPool(&pool, 0));
  for (int attribute = 1; attribute <= 8; ++attribute) {
    long long value = -1;
    SEE(cudaMemPoolGetAttribute(pool, static_cast<cudaMemPoolAttr>(attribute), &value));
    SEE(value);
  }
  SEE(cudaMallocAsync(&memory, 1024, pool, stream));
  SEE(cudaFreeAsync(memory, stream));
  SEE(cudaMallocAsync(&memory, size_t{1} << 50, stream));
  SEE(cudaMemPoolDestroy(pool));
}

// Our checks of what may be freed must let every kind of allocation through.
SCENARIO(good_frees) {
  void* memory = nullptr;
  size_t pitch = 0;
  cudaStream_t stream = new_stream();
  SEE((cudaMallocPitch(&memory, &pitch, 100, 3), cudaFree(memory)));
  SEE((cudaMallocManaged(&memory, 100, cudaMemAttachHost), cudaFree(memory)));
  SEE((cudaHostAlloc(&memory, 100, cudaHostAllocMapped | cudaHostAllocWriteCombined), cudaFreeHost(memory)));
  SEE((cudaMallocAsync(&memory, 100, stream), cudaMallocAsync(&memory, 100, stream), cudaFree(memory)));
  SEE((cudaMalloc(&memory, 100), cudaFreeAsync(memory, stream)));
}
