SCENARIO(properties) {
  cudaDeviceProp is;
  SEE(cudaGetDeviceProperties(&is, 0));
  SEE(is.warpSize);
  SEE(is.maxThreadsPerBlock);
  SEE(is.maxThreadsDim[2]);
  SEE(is.maxGridSize[0]);
  SEE(is.maxGridSize[1]);
  SEE(is.maxGridSize[2]);
  SEE(is.unifiedAddressing);
  SEE(is.deviceOverlap);
  SEE(is.asyncEngineCount > 0);
  SEE(is.streamPrioritiesSupported);
  SEE(is.hostRegisterSupported);
  SEE(is.memoryPoolsSupported);
  SEE(is.globalL1CacheSupported);
  SEE(is.singleToDoublePrecisionPerfRatio > 0);
  SEE(is.clockRate > 0);
  SEE(is.maxBlocksPerMultiProcessor >= 16);
  SEE(is.regsPerMultiprocessor >= is.regsPerBlock);
  SEE(is.sharedMemPerBlockOptin >= is.sharedMemPerBlock);
  SEE(is.sharedMemPerMultiprocessor / is.sharedMemPerBlockOptin);
  SEE((is.persistingL2CacheMaxSize > 0) == (is.accessPolicyMaxWindowSize > 0));
  SEE((is.maxTexture2DLinear[0] > 0) == (is.maxTexture2D[0] > 0));
  SEE((is.maxSurface2D[0] > 0) == (is.maxTexture2D[0] > 0));
  int device = -1;
  SEE(cudaChooseDevice(&device, &is));
  SEE(device);
  SEE(cudaGetDeviceProperties(&is, 99));
  SEE(cudaDeviceGetAttribute(&device, cudaDevAttrWarpSize, 99));
  SEE(cuDeviceGetAttribute(&device, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 99));
  SEE(cudaDeviceGetAttribute(&device, static_cast<cudaDeviceAttr>(0), 0));
  SEE(cudaDeviceGetAttribute(&device, static_cast<cudaDeviceAttr>(255), 0));
}

SCENARIO(device_settings) {
  unsigned flags = 99;
  int devices[] = {0, 99}, number = -1;
  size_t size = 0;
  cudaFuncCache cache;
  cudaSharedMemConfig banks;
  SEE(cudaSetValidDevices(devices, 1));
  SEE(cudaSetValidDevices(devices + 1, 1));
  SEE(cudaGetDeviceFlags(&flags));
  SEE(flags);
  SEE(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync | cudaDeviceMapHost));
  SEE(cudaGetDeviceFlags(&flags));
  SEE(flags);
  SEE(cudaSetDeviceFlags(3));
  SEE(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
  SEE(cudaDeviceGetCacheConfig(&cache));
  SEE(cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeEightByte));
  SEE(cudaDeviceGetSharedMemConfig(&banks));
  SEE(int(banks));
  for (int limit = 0; limit < 7; ++limit) {
    if (limit == cudaLimitDevRuntimeSyncDepth) continue;  // It went away with compute capability 9.
    SEE(limit);
    SEE(cudaDeviceGetLimit(&size, static_cast<cudaLimit>(limit)));
    SEE(cudaDeviceSetLimit(static_cast<cudaLimit>(limit), size));
  }
  SEE(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 8 << 20));
  SEE(cudaDeviceGetLimit(&size, cudaLimitPrintfFifoSize));
  SEE(size >= 8 << 20);
  SEE(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
  SEE(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
  SEE(cudaDeviceGetLimit(&size, cudaLimitStackSize));
  SEE(size);
  SEE(cudaDeviceCanAccessPeer(&number, 0, 0));
  SEE(number);
  SEE(cudaDeviceCanAccessPeer(&number, 0, 99));
  SEE(cudaDeviceEnablePeerAccess(0, 0));
  SEE(cudaDeviceDisablePeerAccess(0));
  char bus[32];
  SEE(cudaDeviceGetPCIBusId(bus, sizeof bus, 0));
  SEE(cudaDeviceGetByPCIBusId(&number, bus));
  SEE(cudaDeviceGetByPCIBusId(&number, "ffff:ff:1f.0"));
  *std::strchr(bus, '.') = 0;
  SEE(cudaDeviceGetByPCIBusId(&number, bus));
  SEE(cudaProfilerStart());
  SEE(cudaDeviceReset());
  SEE(cudaFree(nullptr));
}

SCENARIO(kernel_attributes) {
  cudaFuncAttributes is;
  cudaDeviceProp device;
  int blocks = -1, grid = -1, block = -1;
  cudaGetDeviceProperties(&device, 0);
  SEE(cudaFuncGetAttributes(&is, bounded));
  SEE(is.maxThreadsPerBlock);
  SEE(is.sharedSizeBytes);
  SEE(is.constSizeBytes < 65536);
  SEE(is.localSizeBytes);
  SEE(is.preferredShmemCarveout);
  SEE(is.maxDynamicSharedSizeBytes == int(device.sharedMemPerBlock));
  SEE(is.binaryVersion == 10 * device.major + device.minor);
  SEE(cudaFuncSetAttribute(nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, int(device.sharedMemPerBlockOptin)));
  SEE_LAUNCH(nothing<<<1, 1, device.sharedMemPerBlockOptin>>>());
  SEE(cudaFuncSetAttribute(nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
  SEE(cudaFuncSetAttribute(nothing, cudaFuncAttributePreferredSharedMemoryCarveout, cudaSharedmemCarveoutMaxShared));
  SEE(cudaFuncSetCacheConfig(nothing, cudaFuncCachePreferShared));
  for (int threads : {1, 32, 64, 256, 1024}) {
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, store, threads, 0);
    SEE(blocks > 0 && blocks <= device.maxBlocksPerMultiProcessor);
    SEE(blocks * threads <= device.maxThreadsPerMultiProcessor);
  }
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, bounded, 128, 0));
  SEE(blocks > 0);
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, store, 2048, 0));
  SEE(blocks);
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, store, 32, 1 << 20));
  SEE(blocks);
  SEE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, store, 0, 0));
  SEE(cudaOccupancyMaxPotentialBlockSize(&grid, &block, bounded));
  SEE(block);
  SEE(cudaOccupancyMaxPotentialBlockSize(&grid, &block, store, 0, 100));
  SEE(block <= 100 && grid % device.multiProcessorCount == 0);
}

SCENARIO(contexts) {
  CUcontext primary = nullptr, made = nullptr, seen = nullptr;
  CUdevice device = -1;
  CUfunc_cache cache;
  CUsharedconfig banks;
  unsigned number = 99;
  int active = -1;
  size_t size = 0;
  SEE(cuInit(1));
  SEE(cuInit(0));
  SEE(cuDeviceGet(&device, 99));
  SEE(cuCtxGetCurrent(&seen));
  SEE(seen == nullptr);
  SEE(cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_YIELD));
  SEE(cuDevicePrimaryCtxRetain(&primary, 0));
  SEE(cuDevicePrimaryCtxGetState(0, &number, &active));
  SEE(number);
  SEE(active);
  SEE(cuCtxSetCurrent(primary));
  SEE(cuCtxSynchronize());
  SEE(cuCtxGetApiVersion(primary, &number));
  SEE(number);
  SEE(cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_L1));
  SEE(cuCtxGetCacheConfig(&cache));
  SEE(cuCtxSetSharedMemConfig(CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE));
  SEE(cuCtxGetSharedMemConfig(&banks));
  SEE(cuCtxSetLimit(CU_LIMIT_PRINTF_FIFO_SIZE, 2 << 20));
  SEE(cuCtxGetLimit(&size, CU_LIMIT_PRINTF_FIFO_SIZE));
  SEE(cuCtxCreate(&made, 0, 99));
  SEE(cuCtxCreate(&made, CU_CTX_SCHED_BLOCKING_SYNC, 0));
  SEE(cuCtxGetFlags(&number));
  SEE(number);
  SEE(cuCtxGetDevice(&device));
  SEE(device);
  SEE(cuCtxPopCurrent(&seen));
  SEE(seen == made);
  SEE(cuCtxGetCurrent(&seen));
  SEE(seen == primary);
  SEE(cuCtxEnablePeerAccess(primary, 0));
  SEE(cuCtxDisablePeerAccess(primary));
  SEE(cuCtxPushCurrent(made));
  SEE(cuCtxDestroy(made));
  int* memory = on_device();
  store<<<1, 1>>>(memory, 7);
  SEE(cuCtxSynchronize());
  SEE(cuDevicePrimaryCtxReset(99));
  SEE(cuDevicePrimaryCtxReset(0));
  SEE(cuDevicePrimaryCtxRelease(0));
}

SCENARIO(context_of_the_runtime) {
  CUcontext context = nullptr;
  cudaFree(nullptr);
  SEE(cuCtxPopCurrent(&context));
  SEE(context != nullptr);
  SEE(cuCtxPushCurrent(context));
}
