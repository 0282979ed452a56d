// Written by scripts/write-cuda-api.
// clang-format off
static inline CUresult cuInit(unsigned int _0) { return hipwright_to_CUresult(hipInit(_0)); }
static inline CUresult cuDriverGetVersion(int* _0) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDriverGetVersion((int *)_0); return hipwright_as_driver(status, last); }
static inline CUresult cuDeviceGet(CUdevice* _0, int _1) { return hipwright_to_CUresult(hipDeviceGet(_0, _1)); }
static inline CUresult cuDeviceGetCount(int* _0) { return hipwright_to_CUresult(hipGetDeviceCount(_0)); }
static inline CUresult cuDeviceGetName(char* _0, int _1, CUdevice _2) { return hipwright_to_CUresult(hipDeviceGetName(_0, _1, _2)); }
static inline CUresult cuDeviceGetUuid(CUuuid* _0, CUdevice _1) { HIPWRIGHT_SAME_SIZE(struct hipUUID_t, *_0); return hipwright_to_CUresult(hipDeviceGetUuid(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuDeviceGetUuid_v2(CUuuid* _0, CUdevice _1) { HIPWRIGHT_SAME_SIZE(struct hipUUID_t, *_0); return hipwright_to_CUresult(hipDeviceGetUuid(HIPWRIGHT_POINTER(_0), _1)); }
HIPWRIGHT_REFUSE(cuDeviceGetLuid, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuDeviceTotalMem_v2(size_t* _0, CUdevice _1) { return hipwright_to_CUresult(hipDeviceTotalMem(_0, _1)); }
static inline CUresult cuDeviceGetAttribute(int* _0, CUdevice_attribute _1, CUdevice _2) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceGetAttribute((int *)_0, (enum cudaDeviceAttr)_1, (int)_2); return hipwright_as_driver(status, last); }
HIPWRIGHT_REFUSE(cuDeviceGetNvSciSyncAttributes, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuDeviceSetMemPool(CUdevice _0, CUmemoryPool _1) { return hipwright_to_CUresult(hipDeviceSetMemPool(_0, HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuDeviceGetMemPool(CUmemoryPool* _0, CUdevice _1) { return hipwright_to_CUresult(hipDeviceGetMemPool(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuDeviceGetDefaultMemPool(CUmemoryPool* _0, CUdevice _1) { return hipwright_to_CUresult(hipDeviceGetDefaultMemPool(HIPWRIGHT_POINTER(_0), _1)); }
HIPWRIGHT_REFUSE(cuDeviceGetExecAffinitySupport, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFlushGPUDirectRDMAWrites, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuDeviceGetProperties, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuDevicePrimaryCtxRetain(CUcontext* _0, CUdevice _1) { return hipwright_to_CUresult(hipDevicePrimaryCtxRetain(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuDevicePrimaryCtxRelease_v2(CUdevice _0) { return hipwright_to_CUresult(hipDevicePrimaryCtxRelease(_0)); }
HIPWRIGHT_REFUSE(cuCtxCreate_v3, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCtxCreate_v4, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuCtxGetCurrent(CUcontext* _0) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipCtxGetCurrent(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuCtxGetDevice(CUdevice* _0) { return hipwright_to_CUresult(hipCtxGetDevice(_0)); }
HIPWRIGHT_REFUSE(cuCtxSetFlags, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCtxGetId, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuCtxSynchronize(void) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceSynchronize(); return hipwright_as_driver(status, last); }
static inline CUresult cuCtxSetLimit(CUlimit _0, size_t _1) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceSetLimit((enum cudaLimit)_0, (size_t)_1); return hipwright_as_driver(status, last); }
static inline CUresult cuCtxGetLimit(size_t* _0, CUlimit _1) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceGetLimit((size_t *)_0, (enum cudaLimit)_1); return hipwright_as_driver(status, last); }
static inline CUresult cuCtxGetCacheConfig(CUfunc_cache* _0) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceGetCacheConfig((enum cudaFuncCache *)_0); return hipwright_as_driver(status, last); }
static inline CUresult cuCtxSetCacheConfig(CUfunc_cache _0) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceSetCacheConfig((enum cudaFuncCache)_0); return hipwright_as_driver(status, last); }
static inline CUresult cuCtxGetStreamPriorityRange(int* _0, int* _1) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceGetStreamPriorityRange((int *)_0, (int *)_1); return hipwright_as_driver(status, last); }
static inline CUresult cuCtxResetPersistingL2Cache(void) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaCtxResetPersistingL2Cache(); return hipwright_as_driver(status, last); }
HIPWRIGHT_REFUSE(cuCtxGetExecAffinity, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCtxRecordEvent, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCtxWaitEvent, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCtxAttach, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCtxDetach, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuCtxGetSharedMemConfig(CUsharedconfig* _0) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipCtxGetSharedMemConfig(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuCtxSetSharedMemConfig(CUsharedconfig _0) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceSetSharedMemConfig((enum cudaSharedMemConfig)_0); return hipwright_as_driver(status, last); }
static inline CUresult cuModuleLoad(CUmodule* _0, const char* _1) { return hipwright_to_CUresult(hipModuleLoad(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuModuleLoadData(CUmodule* _0, const void* _1) { return hipwright_to_CUresult(hipModuleLoadData(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuModuleLoadFatBinary(CUmodule* _0, const void* _1) { return hipwright_to_CUresult(hipModuleLoadFatBinary(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuModuleUnload(CUmodule _0) { return hipwright_to_CUresult(hipModuleUnload(HIPWRIGHT_POINTER(_0))); }
HIPWRIGHT_REFUSE(cuModuleGetLoadingMode, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuModuleGetFunction(CUfunction* _0, CUmodule _1, const char* _2) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipModuleGetFunction(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuModuleGetFunctionCount(unsigned int* _0, CUmodule _1) { return hipwright_to_CUresult(hipModuleGetFunctionCount(_0, HIPWRIGHT_POINTER(_1))); }
HIPWRIGHT_REFUSE(cuModuleEnumerateFunctions, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuModuleGetGlobal_v2(CUdeviceptr* _0, size_t* _1, CUmodule _2, const char* _3) { if (!_2) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipModuleGetGlobal(HIPWRIGHT_POINTER(_0), _1, HIPWRIGHT_POINTER(_2), _3)); }
HIPWRIGHT_REFUSE(cuLinkCreate_v2, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLinkAddData_v2, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLinkAddFile_v2, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLinkComplete, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLinkDestroy, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuModuleGetTexRef(CUtexref* _0, CUmodule _1, const char* _2) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipModuleGetTexRef(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
HIPWRIGHT_REFUSE(cuModuleGetSurfRef, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuLibraryLoadData(CUlibrary* _0, const void* _1, CUjit_option* _2, void** _3, unsigned int _4, CUlibraryOption* _5, void** _6, unsigned int _7) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaLibraryLoadData((cudaLibrary_t *)_0, (const void *)_1, (enum cudaJitOption *)_2, (void **)_3, (unsigned int)_4, (enum cudaLibraryOption *)_5, (void **)_6, (unsigned int)_7); return hipwright_as_driver(status, last); }
static inline CUresult cuLibraryLoadFromFile(CUlibrary* _0, const char* _1, CUjit_option* _2, void** _3, unsigned int _4, CUlibraryOption* _5, void** _6, unsigned int _7) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaLibraryLoadFromFile((cudaLibrary_t *)_0, (const char *)_1, (enum cudaJitOption *)_2, (void **)_3, (unsigned int)_4, (enum cudaLibraryOption *)_5, (void **)_6, (unsigned int)_7); return hipwright_as_driver(status, last); }
static inline CUresult cuLibraryUnload(CUlibrary _0) { return hipwright_to_CUresult(hipLibraryUnload(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuLibraryGetKernel(CUkernel* _0, CUlibrary _1, const char* _2) { return hipwright_to_CUresult(hipLibraryGetKernel(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuLibraryGetKernelCount(unsigned int* _0, CUlibrary _1) { return hipwright_to_CUresult(hipLibraryGetKernelCount(_0, HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuLibraryEnumerateKernels(CUkernel* _0, unsigned int _1, CUlibrary _2) { return hipwright_to_CUresult(hipLibraryEnumerateKernels(HIPWRIGHT_POINTER(_0), _1, HIPWRIGHT_POINTER(_2))); }
HIPWRIGHT_REFUSE(cuLibraryGetModule, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuKernelGetFunction, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuKernelGetLibrary(CUlibrary* _0, CUkernel _1) { return hipwright_to_CUresult(hipKernelGetLibrary(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
HIPWRIGHT_REFUSE(cuLibraryGetGlobal, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLibraryGetManaged, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLibraryGetUnifiedFunction, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuKernelGetAttribute, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuKernelSetAttribute, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuKernelSetCacheConfig, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuKernelGetName(const char** _0, CUkernel _1) { return hipwright_to_CUresult(hipKernelGetName(_0, HIPWRIGHT_POINTER(_1))); }
HIPWRIGHT_REFUSE(cuKernelGetParamInfo, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuMemGetInfo_v2(size_t* _0, size_t* _1) { return hipwright_to_CUresult(hipMemGetInfo(_0, _1)); }
static inline CUresult cuMemAlloc_v2(CUdeviceptr* _0, size_t _1) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipMalloc(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuMemAllocPitch_v2(CUdeviceptr* _0, size_t* _1, size_t _2, size_t _3, unsigned int _4) { return hipwright_to_CUresult(hipMemAllocPitch(HIPWRIGHT_POINTER(_0), _1, _2, _3, _4)); }
static inline CUresult cuMemFree_v2(CUdeviceptr _0) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaFree((void *)_0); return hipwright_as_driver(status, last); }
static inline CUresult cuMemAllocHost_v2(void** _0, size_t _1) { return hipwright_to_CUresult(hipMemAllocHost(_0, _1)); }
static inline CUresult cuMemFreeHost(void* _0) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaFreeHost((void *)_0); return hipwright_as_driver(status, last); }
static inline CUresult cuMemHostAlloc(void** _0, size_t _1, unsigned int _2) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaHostAlloc((void **)_0, (size_t)_1, (unsigned int)_2); return hipwright_as_driver(status, last); }
static inline CUresult cuMemHostGetDevicePointer_v2(CUdeviceptr* _0, void* _1, unsigned int _2) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaHostGetDevicePointer((void **)_0, (void *)_1, (unsigned int)_2); return hipwright_as_driver(status, last); }
static inline CUresult cuMemHostGetFlags(unsigned int* _0, void* _1) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaHostGetFlags((unsigned int *)_0, (void *)_1); return hipwright_as_driver(status, last); }
static inline CUresult cuMemAllocManaged(CUdeviceptr* _0, size_t _1, unsigned int _2) { return hipwright_to_CUresult(hipMallocManaged(HIPWRIGHT_POINTER(_0), _1, _2)); }
HIPWRIGHT_REFUSE(cuDeviceRegisterAsyncNotification, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuDeviceUnregisterAsyncNotification, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuDeviceGetByPCIBusId(CUdevice* _0, const char* _1) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaDeviceGetByPCIBusId((int *)_0, (const char *)_1); return hipwright_as_driver(status, last); }
static inline CUresult cuDeviceGetPCIBusId(char* _0, int _1, CUdevice _2) { return hipwright_to_CUresult(hipDeviceGetPCIBusId(_0, _1, _2)); }
static inline CUresult cuIpcGetEventHandle(CUipcEventHandle* _0, CUevent _1) { HIPWRIGHT_SAME_SIZE(struct hipIpcEventHandle_st, *_0); return hipwright_to_CUresult(hipIpcGetEventHandle(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuIpcOpenEventHandle(CUevent* _0, CUipcEventHandle _1) { struct hipIpcEventHandle_st hip_1; HIPWRIGHT_SAME_SIZE(hip_1, _1); memcpy(&hip_1, &_1, sizeof _1); return hipwright_to_CUresult(hipIpcOpenEventHandle(HIPWRIGHT_POINTER(_0), hip_1)); }
static inline CUresult cuIpcGetMemHandle(CUipcMemHandle* _0, CUdeviceptr _1) { HIPWRIGHT_SAME_SIZE(struct hipIpcMemHandle_st, *_0); return hipwright_to_CUresult(hipIpcGetMemHandle(HIPWRIGHT_POINTER(_0), (void*)_1)); }
static inline CUresult cuIpcOpenMemHandle_v2(CUdeviceptr* _0, CUipcMemHandle _1, unsigned int _2) { _2 = _2 == 1 ? hipIpcMemLazyEnablePeerAccess : ~0u; struct hipIpcMemHandle_st hip_1; HIPWRIGHT_SAME_SIZE(hip_1, _1); memcpy(&hip_1, &_1, sizeof _1); return hipwright_to_CUresult(hipIpcOpenMemHandle(HIPWRIGHT_POINTER(_0), hip_1, _2)); }
static inline CUresult cuIpcCloseMemHandle(CUdeviceptr _0) { return hipwright_to_CUresult(hipIpcCloseMemHandle((void*)_0)); }
static inline CUresult cuMemHostRegister_v2(void* _0, size_t _1, unsigned int _2) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaHostRegister((void *)_0, (size_t)_1, (unsigned int)_2); return hipwright_as_driver(status, last); }
static inline CUresult cuMemHostUnregister(void* _0) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaHostUnregister((void *)_0); return hipwright_as_driver(status, last); }
HIPWRIGHT_REFUSE(cuMemcpy, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMemcpyPeer, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuMemcpyHtoD_v2(CUdeviceptr _0, const void* _1, size_t _2) { return hipwright_to_CUresult(hipMemcpyHtoD((void*)_0, (void*)_1, _2)); }
static inline CUresult cuMemcpyDtoH_v2(void* _0, CUdeviceptr _1, size_t _2) { return hipwright_to_CUresult(hipMemcpyDtoH(_0, (void*)_1, _2)); }
static inline CUresult cuMemcpyDtoD_v2(CUdeviceptr _0, CUdeviceptr _1, size_t _2) { return hipwright_to_CUresult(hipMemcpyDtoD((void*)_0, (void*)_1, _2)); }
static inline CUresult cuMemcpyDtoA_v2(CUarray _0, size_t _1, CUdeviceptr _2, size_t _3) { if (!_3) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemcpyDtoA(HIPWRIGHT_POINTER(_0), _1, (void*)_2, _3)); }
static inline CUresult cuMemcpyAtoD_v2(CUdeviceptr _0, CUarray _1, size_t _2, size_t _3) { if (!_3) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemcpyAtoD((void*)_0, HIPWRIGHT_POINTER(_1), _2, _3)); }
static inline CUresult cuMemcpyHtoA_v2(CUarray _0, size_t _1, const void* _2, size_t _3) { if (!_3) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemcpyHtoA(HIPWRIGHT_POINTER(_0), _1, _2, _3)); }
static inline CUresult cuMemcpyAtoH_v2(void* _0, CUarray _1, size_t _2, size_t _3) { if (!_3) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemcpyAtoH(_0, HIPWRIGHT_POINTER(_1), _2, _3)); }
static inline CUresult cuMemcpyAtoA_v2(CUarray _0, size_t _1, CUarray _2, size_t _3, size_t _4) { if (!_4) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemcpyAtoA(HIPWRIGHT_POINTER(_0), _1, HIPWRIGHT_POINTER(_2), _3, _4)); }
static inline CUresult cuMemcpy2D_v2(const CUDA_MEMCPY2D* _0) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidValue); struct hip_Memcpy2D hip_0; return hipwright_to_CUresult(hipMemcpyParam2D(hipwright_from_CUDA_MEMCPY2D(&hip_0, _0))); }
static inline CUresult cuMemcpy2DUnaligned_v2(const CUDA_MEMCPY2D* _0) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidValue); struct hip_Memcpy2D hip_0; return hipwright_to_CUresult(hipDrvMemcpy2DUnaligned(hipwright_from_CUDA_MEMCPY2D(&hip_0, _0))); }
static inline CUresult cuMemcpy3D_v2(const CUDA_MEMCPY3D* _0) { struct HIP_MEMCPY3D hip_0; return hipwright_to_CUresult(hipDrvMemcpy3D(hipwright_from_CUDA_MEMCPY3D(&hip_0, _0))); }
HIPWRIGHT_REFUSE(cuMemcpy3DPeer, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMemcpyAsync, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMemcpyPeerAsync, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr _0, const void* _1, size_t _2, CUstream _3) { _3 = hipwright_stream(_3); if (!_2) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemcpyHtoDAsync((void*)_0, (void*)_1, _2, HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuMemcpyDtoHAsync_v2(void* _0, CUdeviceptr _1, size_t _2, CUstream _3) { _3 = hipwright_stream(_3); if (!_2) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemcpyDtoHAsync(_0, (void*)_1, _2, HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr _0, CUdeviceptr _1, size_t _2, CUstream _3) { _3 = hipwright_stream(_3); if (!_2) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemcpyDtoDAsync((void*)_0, (void*)_1, _2, HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuMemcpyHtoAAsync_v2(CUarray _0, size_t _1, const void* _2, size_t _3, CUstream _4) { _4 = hipwright_stream(_4); if (!_3) return hipwright_to_CUresult(cudaSuccess); if (_1 && hipwright_spoil_capture(_4)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported); return hipwright_to_CUresult(hipMemcpyHtoAAsync(HIPWRIGHT_POINTER(_0), _1, _2, _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuMemcpyAtoHAsync_v2(void* _0, CUarray _1, size_t _2, size_t _3, CUstream _4) { _4 = hipwright_stream(_4); if (!_3) return hipwright_to_CUresult(cudaSuccess); if (_2 && hipwright_spoil_capture(_4)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported); return hipwright_to_CUresult(hipMemcpyAtoHAsync(_0, HIPWRIGHT_POINTER(_1), _2, _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult hipwright_plain_cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D* _0, CUstream _1) { _1 = hipwright_stream(_1); struct HIP_MEMCPY3D hip_0; return hipwright_to_CUresult(hipDrvMemcpy3DAsync(hipwright_from_CUDA_MEMCPY3D(&hip_0, _0), HIPWRIGHT_POINTER(_1))); }
HIPWRIGHT_REFUSE(cuMemcpy3DPeerAsync, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuMemcpyBatchAsync(CUdeviceptr* _0, CUdeviceptr* _1, size_t* _2, size_t _3, CUmemcpyAttributes* _4, size_t* _5, size_t _6, size_t* _7, CUstream _8) { _8 = hipwright_stream(_8); if (!_3) return hipwright_to_CUresult(cudaSuccess); if (hipwright_spoil_capture(_8)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported); HIPWRIGHT_SAME_SIZE(struct hipMemcpyAttributes, *_4); return hipwright_to_CUresult(hipMemcpyBatchAsync(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2, _3, HIPWRIGHT_POINTER(_4), _5, _6, _7, HIPWRIGHT_POINTER(_8))); }
static inline CUresult cuMemcpy3DBatchAsync(size_t _0, CUDA_MEMCPY3D_BATCH_OP* _1, size_t* _2, unsigned long long _3, CUstream _4) { _4 = hipwright_stream(_4); if (hipwright_spoil_capture(_4)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported); HIPWRIGHT_SAME_SIZE(struct hipMemcpy3DBatchOp, *_1); return hipwright_to_CUresult(hipMemcpy3DBatchAsync(_0, HIPWRIGHT_POINTER(_1), _2, _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuMemsetD8_v2(CUdeviceptr _0, unsigned char _1, size_t _2) { return hipwright_to_CUresult(hipMemsetD8((void*)_0, _1, _2)); }
static inline CUresult cuMemsetD16_v2(CUdeviceptr _0, unsigned short _1, size_t _2) { if (_0 % 2) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipMemsetD16((void*)_0, _1, _2)); }
static inline CUresult cuMemsetD32_v2(CUdeviceptr _0, unsigned int _1, size_t _2) { if (_0 % 4) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipMemsetD32((void*)_0, _1, _2)); }
static inline CUresult cuMemsetD2D8_v2(CUdeviceptr _0, size_t _1, unsigned char _2, size_t _3, size_t _4) { return hipwright_to_CUresult(hipMemsetD2D8((void*)_0, _1, _2, _3, _4)); }
static inline CUresult cuMemsetD2D16_v2(CUdeviceptr _0, size_t _1, unsigned short _2, size_t _3, size_t _4) { _3 = _3 * 2; return hipwright_to_CUresult(hipMemsetD2D16((void*)_0, _1, _2, _3, _4)); }
static inline CUresult cuMemsetD2D32_v2(CUdeviceptr _0, size_t _1, unsigned int _2, size_t _3, size_t _4) { _3 = _3 * 4; return hipwright_to_CUresult(hipMemsetD2D32((void*)_0, _1, _2, _3, _4)); }
static inline CUresult cuMemsetD8Async(CUdeviceptr _0, unsigned char _1, size_t _2, CUstream _3) { _3 = hipwright_stream(_3); if (!_2) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemsetD8Async((void*)_0, _1, _2, HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuMemsetD16Async(CUdeviceptr _0, unsigned short _1, size_t _2, CUstream _3) { _3 = hipwright_stream(_3); if (!_2) return hipwright_to_CUresult(cudaSuccess); if (_0 % 2) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipMemsetD16Async((void*)_0, _1, _2, HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuMemsetD32Async(CUdeviceptr _0, unsigned int _1, size_t _2, CUstream _3) { _3 = hipwright_stream(_3); if (!_2) return hipwright_to_CUresult(cudaSuccess); if (_0 % 4) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipMemsetD32Async((void*)_0, _1, _2, HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuMemsetD2D8Async(CUdeviceptr _0, size_t _1, unsigned char _2, size_t _3, size_t _4, CUstream _5) { _5 = hipwright_stream(_5); if (!_3 || !_4) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemsetD2D8Async((void*)_0, _1, _2, _3, _4, HIPWRIGHT_POINTER(_5))); }
static inline CUresult cuMemsetD2D16Async(CUdeviceptr _0, size_t _1, unsigned short _2, size_t _3, size_t _4, CUstream _5) { _5 = hipwright_stream(_5); _3 = _3 * 2; if (!_3 || !_4) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemsetD2D16Async((void*)_0, _1, _2, _3, _4, HIPWRIGHT_POINTER(_5))); }
static inline CUresult cuMemsetD2D32Async(CUdeviceptr _0, size_t _1, unsigned int _2, size_t _3, size_t _4, CUstream _5) { _5 = hipwright_stream(_5); _3 = _3 * 4; if (!_3 || !_4) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipMemsetD2D32Async((void*)_0, _1, _2, _3, _4, HIPWRIGHT_POINTER(_5))); }
static inline CUresult cuArrayCreate_v2(CUarray* _0, const CUDA_ARRAY_DESCRIPTOR* _1) { HIPWRIGHT_SAME_SIZE(struct HIP_ARRAY_DESCRIPTOR, *_1); return hipwright_to_CUresult(hipArrayCreate(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuArrayGetDescriptor_v2(CUDA_ARRAY_DESCRIPTOR* _0, CUarray _1) { HIPWRIGHT_SAME_SIZE(struct HIP_ARRAY_DESCRIPTOR, *_0); return hipwright_to_CUresult(hipArrayGetDescriptor(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
HIPWRIGHT_REFUSE(cuArrayGetSparseProperties, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMipmappedArrayGetSparseProperties, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuArrayGetMemoryRequirements, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMipmappedArrayGetMemoryRequirements, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuArrayGetPlane, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuArrayDestroy(CUarray _0) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipArrayDestroy(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuArray3DCreate_v2(CUarray* _0, const CUDA_ARRAY3D_DESCRIPTOR* _1) { HIPWRIGHT_SAME_SIZE(struct HIP_ARRAY3D_DESCRIPTOR, *_1); return hipwright_to_CUresult(hipArray3DCreate(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuArray3DGetDescriptor_v2(CUDA_ARRAY3D_DESCRIPTOR* _0, CUarray _1) { HIPWRIGHT_SAME_SIZE(struct HIP_ARRAY3D_DESCRIPTOR, *_0); return hipwright_to_CUresult(hipArray3DGetDescriptor(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuMipmappedArrayCreate(CUmipmappedArray* _0, const CUDA_ARRAY3D_DESCRIPTOR* _1, unsigned int _2) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidValue); HIPWRIGHT_SAME_SIZE(struct HIP_ARRAY3D_DESCRIPTOR, *_1); return hipwright_to_CUresult(hipMipmappedArrayCreate(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuMipmappedArrayGetLevel(CUarray* _0, CUmipmappedArray _1, unsigned int _2) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipMipmappedArrayGetLevel(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuMipmappedArrayDestroy(CUmipmappedArray _0) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipMipmappedArrayDestroy(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuMemGetHandleForAddressRange(void* _0, CUdeviceptr _1, size_t _2, CUmemRangeHandleType _3, unsigned long long _4) { return hipwright_to_CUresult(hipMemGetHandleForAddressRange(_0, (void*)_1, _2, hipwright_from_CUmemRangeHandleType(_3), _4)); }
HIPWRIGHT_REFUSE(cuMemBatchDecompressAsync, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuMemAddressReserve(CUdeviceptr* _0, size_t _1, size_t _2, CUdeviceptr _3, unsigned long long _4) { return hipwright_to_CUresult(hipMemAddressReserve(HIPWRIGHT_POINTER(_0), _1, _2, (void*)_3, _4)); }
static inline CUresult cuMemAddressFree(CUdeviceptr _0, size_t _1) { return hipwright_to_CUresult(hipMemAddressFree((void*)_0, _1)); }
static inline CUresult cuMemCreate(CUmemGenericAllocationHandle* _0, size_t _1, const CUmemAllocationProp* _2, unsigned long long _3) { struct hipMemAllocationProp hip_2; return hipwright_to_CUresult(hipMemCreate(HIPWRIGHT_POINTER(_0), _1, hipwright_from_CUmemAllocationProp(&hip_2, _2), _3)); }
static inline CUresult cuMemRelease(CUmemGenericAllocationHandle _0) { return hipwright_to_CUresult(hipMemRelease(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuMemMap(CUdeviceptr _0, size_t _1, size_t _2, CUmemGenericAllocationHandle _3, unsigned long long _4) { return hipwright_to_CUresult(hipMemMap((void*)_0, _1, _2, HIPWRIGHT_POINTER(_3), _4)); }
HIPWRIGHT_REFUSE(cuMemMapArrayAsync, "HIP has no sparse arrays")
static inline CUresult cuMemUnmap(CUdeviceptr _0, size_t _1) { return hipwright_to_CUresult(hipMemUnmap((void*)_0, _1)); }
static inline CUresult cuMemSetAccess(CUdeviceptr _0, size_t _1, const CUmemAccessDesc* _2, size_t _3) { HIPWRIGHT_SAME_SIZE(struct hipMemAccessDesc, *_2); return hipwright_to_CUresult(hipMemSetAccess((void*)_0, _1, HIPWRIGHT_POINTER(_2), _3)); }
static inline CUresult cuMemGetAccess(unsigned long long* _0, const CUmemLocation* _1, CUdeviceptr _2) { HIPWRIGHT_SAME_SIZE(struct hipMemLocation, *_1); return hipwright_to_CUresult(hipMemGetAccess(_0, HIPWRIGHT_POINTER(_1), (void*)_2)); }
static inline CUresult cuMemExportToShareableHandle(void* _0, CUmemGenericAllocationHandle _1, CUmemAllocationHandleType _2, unsigned long long _3) { HIPWRIGHT_AFTER_HIP(5, 7); return hipwright_to_CUresult(hipMemExportToShareableHandle(_0, HIPWRIGHT_POINTER(_1), hipwright_from_CUmemAllocationHandleType(_2), _3)); }
static inline CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle* _0, void* _1, CUmemAllocationHandleType _2) { HIPWRIGHT_AFTER_HIP(5, 7); return hipwright_to_CUresult(hipMemImportFromShareableHandle(HIPWRIGHT_POINTER(_0), _1, hipwright_from_CUmemAllocationHandleType(_2))); }
static inline CUresult cuMemGetAllocationGranularity(size_t* _0, const CUmemAllocationProp* _1, CUmemAllocationGranularity_flags _2) { struct hipMemAllocationProp hip_1; return hipwright_to_CUresult(hipMemGetAllocationGranularity(_0, hipwright_from_CUmemAllocationProp(&hip_1, _1), hipwright_from_CUmemAllocationGranularity_flags(_2))); }
static inline CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp* _0, CUmemGenericAllocationHandle _1) { struct hipMemAllocationProp hip_0; memset((void*)&hip_0, 0, sizeof hip_0); const CUresult status = hipwright_to_CUresult(hipMemGetAllocationPropertiesFromHandle(_0 ? &hip_0 : 0, HIPWRIGHT_POINTER(_1))); if (status) return status; if (_0) hipwright_to_CUmemAllocationProp(_0, &hip_0); return status; }
static inline CUresult cuMemRetainAllocationHandle(CUmemGenericAllocationHandle* _0, void* _1) { return hipwright_to_CUresult(hipMemRetainAllocationHandle(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuMemFreeAsync(CUdeviceptr _0, CUstream _1) { _1 = hipwright_stream(_1); if (!_0) return hipwright_to_CUresult(cudaSuccess); return hipwright_to_CUresult(hipFreeAsync((void*)_0, HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuMemAllocAsync(CUdeviceptr* _0, size_t _1, CUstream _2) { _2 = hipwright_stream(_2); return hipwright_to_CUresult(hipMallocAsync(HIPWRIGHT_POINTER(_0), _1, HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuMemPoolTrimTo(CUmemoryPool _0, size_t _1) { return hipwright_to_CUresult(hipMemPoolTrimTo(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuMemPoolSetAttribute(CUmemoryPool _0, CUmemPool_attribute _1, void* _2) { return hipwright_to_CUresult(hipMemPoolSetAttribute(HIPWRIGHT_POINTER(_0), hipwright_from_CUmemPool_attribute(_1), _2)); }
static inline CUresult cuMemPoolGetAttribute(CUmemoryPool _0, CUmemPool_attribute _1, void* _2) { return hipwright_to_CUresult(hipMemPoolGetAttribute(HIPWRIGHT_POINTER(_0), hipwright_from_CUmemPool_attribute(_1), _2)); }
static inline CUresult cuMemPoolSetAccess(CUmemoryPool _0, const CUmemAccessDesc* _1, size_t _2) { HIPWRIGHT_SAME_SIZE(struct hipMemAccessDesc, *_1); return hipwright_to_CUresult(hipMemPoolSetAccess(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuMemPoolGetAccess(CUmemAccess_flags* _0, CUmemoryPool _1, CUmemLocation* _2) { HIPWRIGHT_SAME_SIZE(struct hipMemLocation, *_2); return hipwright_to_CUresult(hipMemPoolGetAccess(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuMemPoolCreate(CUmemoryPool* _0, const CUmemPoolProps* _1) { struct hipMemPoolProps hip_1; return hipwright_to_CUresult(hipMemPoolCreate(HIPWRIGHT_POINTER(_0), hipwright_from_CUmemPoolProps(&hip_1, _1))); }
static inline CUresult cuMemPoolDestroy(CUmemoryPool _0) { return hipwright_to_CUresult(hipMemPoolDestroy(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuMemAllocFromPoolAsync(CUdeviceptr* _0, size_t _1, CUmemoryPool _2, CUstream _3) { _3 = hipwright_stream(_3); return hipwright_to_CUresult(hipMallocFromPoolAsync(HIPWRIGHT_POINTER(_0), _1, HIPWRIGHT_POINTER(_2), HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuMemPoolExportToShareableHandle(void* _0, CUmemoryPool _1, CUmemAllocationHandleType _2, unsigned long long _3) { return hipwright_to_CUresult(hipMemPoolExportToShareableHandle(_0, HIPWRIGHT_POINTER(_1), hipwright_from_CUmemAllocationHandleType(_2), _3)); }
static inline CUresult cuMemPoolImportFromShareableHandle(CUmemoryPool* _0, void* _1, CUmemAllocationHandleType _2, unsigned long long _3) { return hipwright_to_CUresult(hipMemPoolImportFromShareableHandle(HIPWRIGHT_POINTER(_0), _1, hipwright_from_CUmemAllocationHandleType(_2), _3)); }
static inline CUresult cuMemPoolExportPointer(CUmemPoolPtrExportData* _0, CUdeviceptr _1) { HIPWRIGHT_SAME_SIZE(struct hipMemPoolPtrExportData, *_0); return hipwright_to_CUresult(hipMemPoolExportPointer(HIPWRIGHT_POINTER(_0), (void*)_1)); }
static inline CUresult cuMemPoolImportPointer(CUdeviceptr* _0, CUmemoryPool _1, CUmemPoolPtrExportData* _2) { HIPWRIGHT_SAME_SIZE(struct hipMemPoolPtrExportData, *_2); return hipwright_to_CUresult(hipMemPoolImportPointer(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
HIPWRIGHT_REFUSE(cuMulticastCreate, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMulticastAddDevice, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMulticastBindMem, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMulticastBindAddr, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMulticastUnbind, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuMulticastGetGranularity, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult hipwright_plain_cuPointerGetAttribute(void* _0, CUpointer_attribute _1, CUdeviceptr _2) { return hipwright_to_CUresult(hipPointerGetAttribute(_0, hipwright_from_CUpointer_attribute(_1), (void*)_2)); }
static inline CUresult cuMemPrefetchAsync(CUdeviceptr _0, size_t _1, CUdevice _2, CUstream _3) { _3 = hipwright_stream(_3); return hipwright_to_CUresult(hipMemPrefetchAsync((void*)_0, _1, _2, HIPWRIGHT_POINTER(_3))); }
HIPWRIGHT_REFUSE(cuMemPrefetchAsync_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuMemAdvise(CUdeviceptr _0, size_t _1, CUmem_advise _2, CUdevice _3) { return hipwright_to_CUresult(hipMemAdvise((void*)_0, _1, hipwright_from_CUmem_advise(_2), _3)); }
HIPWRIGHT_REFUSE(cuMemAdvise_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuMemRangeGetAttribute(void* _0, size_t _1, CUmem_range_attribute _2, CUdeviceptr _3, size_t _4) { return hipwright_to_CUresult(hipMemRangeGetAttribute(_0, _1, hipwright_from_CUmem_range_attribute(_2), (void*)_3, _4)); }
static inline CUresult cuMemRangeGetAttributes(void** _0, size_t* _1, CUmem_range_attribute* _2, size_t _3, CUdeviceptr _4, size_t _5) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaMemRangeGetAttributes((void **)_0, (size_t *)_1, (enum cudaMemRangeAttribute *)_2, (size_t)_3, (const void *)_4, (size_t)_5); return hipwright_as_driver(status, last); }
static inline CUresult cuPointerSetAttribute(const void* _0, CUpointer_attribute _1, CUdeviceptr _2) { return hipwright_to_CUresult(hipPointerSetAttribute(_0, hipwright_from_CUpointer_attribute(_1), (void*)_2)); }
static inline CUresult cuStreamCreate(CUstream* _0, unsigned int _1) { return hipwright_to_CUresult(hipStreamCreateWithFlags(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuStreamCreateWithPriority(CUstream* _0, unsigned int _1, int _2) { _2 = _2 > 0 ? 0 : _2; return hipwright_to_CUresult(hipStreamCreateWithPriority(HIPWRIGHT_POINTER(_0), _1, _2)); }
static inline CUresult cuStreamGetPriority(CUstream _0, int* _1) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamGetPriority(HIPWRIGHT_POINTER(_0), _1)); }
HIPWRIGHT_REFUSE(cuStreamGetDevice, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuStreamGetFlags(CUstream _0, unsigned int* _1) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaStreamGetFlags((cudaStream_t)_0, (unsigned int *)_1); return hipwright_as_driver(status, last); }
static inline CUresult cuStreamGetId(CUstream _0, unsigned long long* _1) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamGetId(HIPWRIGHT_POINTER(_0), _1)); }
HIPWRIGHT_REFUSE(cuStreamGetCtx, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuStreamGetCtx_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuStreamWaitEvent(CUstream _0, CUevent _1, unsigned int _2) { _0 = hipwright_stream(_0); if (_2 == 1 && !hipwright_is_capturing(_0)) return hipwright_to_CUresult(cudaErrorIllegalState); return hipwright_to_CUresult(hipStreamWaitEvent(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuStreamAddCallback(CUstream _0, CUstreamCallback _1, void* _2, unsigned int _3) { _0 = hipwright_stream(_0); if (hipwright_spoil_capture(_0)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported); return hipwright_to_CUresult(hipStreamAddCallback(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2, _3)); }
static inline CUresult cuStreamBeginCapture_v2(CUstream _0, CUstreamCaptureMode _1) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamBeginCapture(HIPWRIGHT_POINTER(_0), hipwright_from_CUstreamCaptureMode(_1))); }
static inline CUresult cuStreamBeginCaptureToGraph(CUstream _0, CUgraph _1, const CUgraphNode* _2, const CUgraphEdgeData* _3, size_t _4, CUstreamCaptureMode _5) { cudaGraphEdgeData copy_3; HIPWRIGHT_SAME_SIZE(copy_3, *_3); if (_3) memcpy(&copy_3, _3, sizeof copy_3); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaStreamBeginCaptureToGraph((cudaStream_t)_0, (cudaGraph_t)_1, (const cudaGraphNode_t *)_2, _3 ? &copy_3 : 0, (size_t)_4, (enum cudaStreamCaptureMode)_5); return hipwright_as_driver(status, last); }
static inline CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode* _0) { return hipwright_to_CUresult(hipThreadExchangeStreamCaptureMode(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuStreamEndCapture(CUstream _0, CUgraph* _1) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaStreamEndCapture((cudaStream_t)_0, (cudaGraph_t *)_1); return hipwright_as_driver(status, last); }
static inline CUresult cuStreamIsCapturing(CUstream _0, CUstreamCaptureStatus* _1) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamIsCapturing(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuStreamGetCaptureInfo_v2(CUstream _0, CUstreamCaptureStatus* _1, cuuint64_t* _2, CUgraph* _3, const CUgraphNode** _4, size_t* _5) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamGetCaptureInfo_v2(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), HIPWRIGHT_POINTER(_3), HIPWRIGHT_POINTER(_4), _5)); }
HIPWRIGHT_REFUSE(cuStreamGetCaptureInfo_v3, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuStreamUpdateCaptureDependencies(CUstream _0, CUgraphNode* _1, size_t _2, unsigned int _3) { _0 = hipwright_stream(_0); if (!hipwright_is_capturing(_0)) return hipwright_to_CUresult(cudaErrorIllegalState); return hipwright_to_CUresult(hipStreamUpdateCaptureDependencies(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2, _3)); }
HIPWRIGHT_REFUSE(cuStreamUpdateCaptureDependencies_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuStreamAttachMemAsync(CUstream _0, CUdeviceptr _1, size_t _2, unsigned int _3) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamAttachMemAsync(HIPWRIGHT_POINTER(_0), (void*)_1, _2, _3)); }
static inline CUresult cuStreamQuery(CUstream _0) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamQuery(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuStreamSynchronize(CUstream _0) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamSynchronize(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuStreamDestroy_v2(CUstream _0) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipStreamDestroy(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuStreamCopyAttributes(CUstream _0, CUstream _1) { return hipwright_to_CUresult(hipStreamCopyAttributes(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuStreamGetAttribute(CUstream _0, CUstreamAttrID _1, CUstreamAttrValue* _2) { cudaLaunchAttributeValue copy_2; HIPWRIGHT_SAME_SIZE(copy_2, *_2); if (_2) memcpy(&copy_2, _2, sizeof copy_2); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaStreamGetAttribute((cudaStream_t)_0, (cudaLaunchAttributeID)_1, _2 ? &copy_2 : 0); if (_2) memcpy(_2, &copy_2, sizeof copy_2); return hipwright_as_driver(status, last); }
static inline CUresult cuStreamSetAttribute(CUstream _0, CUstreamAttrID _1, const CUstreamAttrValue* _2) { cudaLaunchAttributeValue copy_2; HIPWRIGHT_SAME_SIZE(copy_2, *_2); if (_2) memcpy(&copy_2, _2, sizeof copy_2); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaStreamSetAttribute((cudaStream_t)_0, (cudaLaunchAttributeID)_1, _2 ? &copy_2 : 0); return hipwright_as_driver(status, last); }
static inline CUresult cuEventCreate(CUevent* _0, unsigned int _1) { return hipwright_to_CUresult(hipEventCreateWithFlags(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuEventRecord(CUevent _0, CUstream _1) { _1 = hipwright_stream(_1); return hipwright_to_CUresult(hipEventRecord(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuEventRecordWithFlags(CUevent _0, CUstream _1, unsigned int _2) { _1 = hipwright_stream(_1); if (_2 == 1 && !hipwright_is_capturing(_1)) return hipwright_to_CUresult(cudaErrorIllegalState); return hipwright_to_CUresult(hipEventRecordWithFlags(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuEventQuery(CUevent _0) { return hipwright_to_CUresult(hipEventQuery(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuEventSynchronize(CUevent _0) { return hipwright_to_CUresult(hipEventSynchronize(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuEventDestroy_v2(CUevent _0) { return hipwright_to_CUresult(hipEventDestroy(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuEventElapsedTime(float* _0, CUevent _1, CUevent _2) { if (!_1 || !_2) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipEventElapsedTime(_0, HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuEventElapsedTime_v2(float* _0, CUevent _1, CUevent _2) { if (!_1 || !_2) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipEventElapsedTime(_0, HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuImportExternalMemory(CUexternalMemory* _0, const CUDA_EXTERNAL_MEMORY_HANDLE_DESC* _1) { struct hipExternalMemoryHandleDesc_st hip_1; return hipwright_to_CUresult(hipImportExternalMemory(HIPWRIGHT_POINTER(_0), hipwright_from_CUDA_EXTERNAL_MEMORY_HANDLE_DESC(&hip_1, _1))); }
static inline CUresult cuExternalMemoryGetMappedBuffer(CUdeviceptr* _0, CUexternalMemory _1, const CUDA_EXTERNAL_MEMORY_BUFFER_DESC* _2) { struct hipExternalMemoryBufferDesc_st hip_2; return hipwright_to_CUresult(hipExternalMemoryGetMappedBuffer(HIPWRIGHT_POINTER(_0), (void*)_1, hipwright_from_CUDA_EXTERNAL_MEMORY_BUFFER_DESC(&hip_2, _2))); }
HIPWRIGHT_REFUSE(cuExternalMemoryGetMappedMipmappedArray, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuDestroyExternalMemory(CUexternalMemory _0) { return hipwright_to_CUresult(hipDestroyExternalMemory((void*)_0)); }
static inline CUresult cuImportExternalSemaphore(CUexternalSemaphore* _0, const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC* _1) { struct hipExternalSemaphoreHandleDesc_st hip_1; return hipwright_to_CUresult(hipImportExternalSemaphore(HIPWRIGHT_POINTER(_0), hipwright_from_CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC(&hip_1, _1))); }
static inline CUresult cuSignalExternalSemaphoresAsync(const CUexternalSemaphore* _0, const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS* _1, unsigned int _2, CUstream _3) { HIPWRIGHT_AFTER_HIP(5, 7); _3 = hipwright_stream(_3); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreSignalParams_st, *_1); return hipwright_to_CUresult(hipSignalExternalSemaphoresAsync(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2, HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuWaitExternalSemaphoresAsync(const CUexternalSemaphore* _0, const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS* _1, unsigned int _2, CUstream _3) { HIPWRIGHT_AFTER_HIP(5, 7); _3 = hipwright_stream(_3); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreWaitParams_st, *_1); return hipwright_to_CUresult(hipWaitExternalSemaphoresAsync(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2, HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuDestroyExternalSemaphore(CUexternalSemaphore _0) { return hipwright_to_CUresult(hipDestroyExternalSemaphore((void*)_0)); }
static inline CUresult cuStreamWriteValue32_v2(CUstream _0, CUdeviceptr _1, cuuint32_t _2, unsigned int _3) { _0 = hipwright_stream(_0); if (hipwright_spoil_capture(_0)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported); return hipwright_to_CUresult(hipStreamWriteValue32(HIPWRIGHT_POINTER(_0), (void*)_1, _2, _3)); }
static inline CUresult cuStreamWriteValue64_v2(CUstream _0, CUdeviceptr _1, cuuint64_t _2, unsigned int _3) { _0 = hipwright_stream(_0); if (hipwright_spoil_capture(_0)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported); return hipwright_to_CUresult(hipStreamWriteValue64(HIPWRIGHT_POINTER(_0), (void*)_1, _2, _3)); }
static inline CUresult cuStreamBatchMemOp_v2(CUstream _0, unsigned int _1, CUstreamBatchMemOpParams* _2, unsigned int _3) { _0 = hipwright_stream(_0); if (!_1) return hipwright_to_CUresult(cudaSuccess); if (hipwright_spoil_capture(_0)) return hipwright_to_CUresult(cudaErrorStreamCaptureUnsupported); HIPWRIGHT_SAME_SIZE(union hipStreamBatchMemOpParams_union, *_2); return hipwright_to_CUresult(hipStreamBatchMemOp(HIPWRIGHT_POINTER(_0), _1, HIPWRIGHT_POINTER(_2), _3)); }
static inline CUresult hipwright_plain_cuFuncGetAttribute(int* _0, CUfunction_attribute _1, CUfunction _2) { return hipwright_to_CUresult(hipFuncGetAttribute(_0, hipwright_from_CUfunction_attribute(_1), HIPWRIGHT_POINTER(_2))); }
HIPWRIGHT_REFUSE(cuFuncSetAttribute, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFuncSetCacheConfig, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFuncGetModule, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFuncGetName, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFuncGetParamInfo, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFuncIsLoaded, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFuncLoad, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuLaunchCooperativeKernel(CUfunction _0, unsigned int _1, unsigned int _2, unsigned int _3, unsigned int _4, unsigned int _5, unsigned int _6, unsigned int _7, CUstream _8, void** _9) { _8 = hipwright_stream(_8); return hipwright_to_CUresult(hipModuleLaunchCooperativeKernel(HIPWRIGHT_POINTER(_0), _1, _2, _3, _4, _5, _6, _7, HIPWRIGHT_POINTER(_8), _9)); }
static inline CUresult cuLaunchCooperativeKernelMultiDevice(CUDA_LAUNCH_PARAMS* _0, unsigned int _1, unsigned int _2) { HIPWRIGHT_SAME_SIZE(struct hipFunctionLaunchParams_t, *_0); return hipwright_to_CUresult(hipModuleLaunchCooperativeKernelMultiDevice(HIPWRIGHT_POINTER(_0), _1, _2)); }
static inline CUresult cuLaunchHostFunc(CUstream _0, CUhostFn _1, void* _2) { _0 = hipwright_stream(_0); return hipwright_to_CUresult(hipLaunchHostFunc(HIPWRIGHT_POINTER(_0), _1, _2)); }
HIPWRIGHT_REFUSE(cuFuncSetBlockShape, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFuncSetSharedSize, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuParamSetSize, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuParamSeti, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuParamSetf, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuParamSetv, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLaunch, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLaunchGrid, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLaunchGridAsync, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuParamSetTexRef, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuFuncSetSharedMemConfig, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuGraphCreate(CUgraph* _0, unsigned int _1) { return hipwright_to_CUresult(hipGraphCreate(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuGraphAddMemcpyNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, const CUDA_MEMCPY3D* _4, CUcontext _5) { struct HIP_MEMCPY3D hip_4; return hipwright_to_CUresult(hipDrvGraphAddMemcpyNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3, hipwright_from_CUDA_MEMCPY3D(&hip_4, _4), HIPWRIGHT_POINTER(_5))); }
static inline CUresult cuGraphMemcpyNodeGetParams(CUgraphNode _0, CUDA_MEMCPY3D* _1) { if (!hipwright_is_node(_0, hipGraphNodeTypeMemcpy)) return hipwright_to_CUresult(cudaErrorInvalidValue); struct HIP_MEMCPY3D hip_1; memset((void*)&hip_1, 0, sizeof hip_1); const CUresult status = hipwright_to_CUresult(hipDrvGraphMemcpyNodeGetParams(HIPWRIGHT_POINTER(_0), _1 ? &hip_1 : 0)); if (status) return status; if (_1) hipwright_to_CUDA_MEMCPY3D(_1, &hip_1); return status; }
static inline CUresult cuGraphMemcpyNodeSetParams(CUgraphNode _0, const CUDA_MEMCPY3D* _1) { if (!hipwright_is_node(_0, hipGraphNodeTypeMemcpy)) return hipwright_to_CUresult(cudaErrorInvalidValue); struct HIP_MEMCPY3D hip_1; return hipwright_to_CUresult(hipDrvGraphMemcpyNodeSetParams(HIPWRIGHT_POINTER(_0), hipwright_from_CUDA_MEMCPY3D(&hip_1, _1))); }
static inline CUresult cuGraphAddMemsetNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, const CUDA_MEMSET_NODE_PARAMS* _4, CUcontext _5) { struct cudaMemsetParams copy_4; HIPWRIGHT_SAME_SIZE(copy_4, *_4); if (_4) memcpy(&copy_4, _4, sizeof copy_4); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaGraphAddMemsetNode((cudaGraphNode_t *)_0, (cudaGraph_t)_1, (const cudaGraphNode_t *)_2, (size_t)_3, _4 ? &copy_4 : 0); return hipwright_as_driver(status, last); }
static inline CUresult cuGraphMemsetNodeGetParams(CUgraphNode _0, CUDA_MEMSET_NODE_PARAMS* _1) { if (!hipwright_is_node(_0, hipGraphNodeTypeMemset)) return hipwright_to_CUresult(cudaErrorInvalidValue); struct hipMemsetParams hip_1; memset((void*)&hip_1, 0, sizeof hip_1); const CUresult status = hipwright_to_CUresult(hipGraphMemsetNodeGetParams(HIPWRIGHT_POINTER(_0), _1 ? &hip_1 : 0)); if (status) return status; if (_1) hipwright_to_CUDA_MEMSET_NODE_PARAMS(_1, &hip_1); return status; }
static inline CUresult cuGraphMemsetNodeSetParams(CUgraphNode _0, const CUDA_MEMSET_NODE_PARAMS* _1) { if (!hipwright_is_node(_0, hipGraphNodeTypeMemset)) return hipwright_to_CUresult(cudaErrorInvalidValue); struct hipMemsetParams hip_1; return hipwright_to_CUresult(hipGraphMemsetNodeSetParams(HIPWRIGHT_POINTER(_0), hipwright_from_CUDA_MEMSET_NODE_PARAMS(&hip_1, _1))); }
static inline CUresult cuGraphAddHostNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, const CUDA_HOST_NODE_PARAMS* _4) { HIPWRIGHT_SAME_SIZE(struct hipHostNodeParams, *_4); return hipwright_to_CUresult(hipGraphAddHostNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuGraphHostNodeGetParams(CUgraphNode _0, CUDA_HOST_NODE_PARAMS* _1) { if (!hipwright_is_node(_0, hipGraphNodeTypeHost)) return hipwright_to_CUresult(cudaErrorInvalidValue); HIPWRIGHT_SAME_SIZE(struct hipHostNodeParams, *_1); return hipwright_to_CUresult(hipGraphHostNodeGetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphHostNodeSetParams(CUgraphNode _0, const CUDA_HOST_NODE_PARAMS* _1) { if (!hipwright_is_node(_0, hipGraphNodeTypeHost)) return hipwright_to_CUresult(cudaErrorInvalidValue); HIPWRIGHT_SAME_SIZE(struct hipHostNodeParams, *_1); return hipwright_to_CUresult(hipGraphHostNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphAddChildGraphNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, CUgraph _4) { return hipwright_to_CUresult(hipGraphAddChildGraphNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode _0, CUgraph* _1) { return hipwright_to_CUresult(hipGraphChildGraphNodeGetGraph(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphAddEmptyNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3) { return hipwright_to_CUresult(hipGraphAddEmptyNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3)); }
static inline CUresult cuGraphAddEventRecordNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, CUevent _4) { return hipwright_to_CUresult(hipGraphAddEventRecordNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode _0, CUevent* _1) { return hipwright_to_CUresult(hipGraphEventRecordNodeGetEvent(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode _0, CUevent _1) { return hipwright_to_CUresult(hipGraphEventRecordNodeSetEvent(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphAddEventWaitNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, CUevent _4) { return hipwright_to_CUresult(hipGraphAddEventWaitNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode _0, CUevent* _1) { return hipwright_to_CUresult(hipGraphEventWaitNodeGetEvent(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode _0, CUevent _1) { return hipwright_to_CUresult(hipGraphEventWaitNodeSetEvent(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphAddExternalSemaphoresSignalNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS* _4) { HIPWRIGHT_AFTER_HIP(6, 4); HIPWRIGHT_AFTER_HIP(5, 7); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreSignalNodeParams, *_4); return hipwright_to_CUresult(hipGraphAddExternalSemaphoresSignalNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuGraphExternalSemaphoresSignalNodeGetParams(CUgraphNode _0, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS* _1) { HIPWRIGHT_AFTER_HIP(6, 4); HIPWRIGHT_AFTER_HIP(5, 7); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreSignalNodeParams, *_1); return hipwright_to_CUresult(hipGraphExternalSemaphoresSignalNodeGetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphExternalSemaphoresSignalNodeSetParams(CUgraphNode _0, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS* _1) { HIPWRIGHT_AFTER_HIP(6, 4); HIPWRIGHT_AFTER_HIP(5, 7); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreSignalNodeParams, *_1); return hipwright_to_CUresult(hipGraphExternalSemaphoresSignalNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphAddExternalSemaphoresWaitNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, const CUDA_EXT_SEM_WAIT_NODE_PARAMS* _4) { HIPWRIGHT_AFTER_HIP(6, 4); HIPWRIGHT_AFTER_HIP(5, 7); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreWaitNodeParams, *_4); return hipwright_to_CUresult(hipGraphAddExternalSemaphoresWaitNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuGraphExternalSemaphoresWaitNodeGetParams(CUgraphNode _0, CUDA_EXT_SEM_WAIT_NODE_PARAMS* _1) { HIPWRIGHT_AFTER_HIP(6, 4); HIPWRIGHT_AFTER_HIP(5, 7); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreWaitNodeParams, *_1); return hipwright_to_CUresult(hipGraphExternalSemaphoresWaitNodeGetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphExternalSemaphoresWaitNodeSetParams(CUgraphNode _0, const CUDA_EXT_SEM_WAIT_NODE_PARAMS* _1) { HIPWRIGHT_AFTER_HIP(6, 4); HIPWRIGHT_AFTER_HIP(5, 7); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreWaitNodeParams, *_1); return hipwright_to_CUresult(hipGraphExternalSemaphoresWaitNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphAddBatchMemOpNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, const CUDA_BATCH_MEM_OP_NODE_PARAMS* _4) { HIPWRIGHT_SAME_SIZE(struct hipBatchMemOpNodeParams, *_4); return hipwright_to_CUresult(hipGraphAddBatchMemOpNode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3, HIPWRIGHT_POINTER(_4))); }
static inline CUresult cuGraphBatchMemOpNodeGetParams(CUgraphNode _0, CUDA_BATCH_MEM_OP_NODE_PARAMS* _1) { HIPWRIGHT_SAME_SIZE(struct hipBatchMemOpNodeParams, *_1); return hipwright_to_CUresult(hipGraphBatchMemOpNodeGetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphBatchMemOpNodeSetParams(CUgraphNode _0, const CUDA_BATCH_MEM_OP_NODE_PARAMS* _1) { HIPWRIGHT_SAME_SIZE(struct hipBatchMemOpNodeParams, *_1); return hipwright_to_CUresult(hipGraphBatchMemOpNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphExecBatchMemOpNodeSetParams(CUgraphExec _0, CUgraphNode _1, const CUDA_BATCH_MEM_OP_NODE_PARAMS* _2) { HIPWRIGHT_SAME_SIZE(struct hipBatchMemOpNodeParams, *_2); return hipwright_to_CUresult(hipGraphExecBatchMemOpNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphAddMemAllocNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, CUDA_MEM_ALLOC_NODE_PARAMS* _4) { struct cudaMemAllocNodeParams copy_4; HIPWRIGHT_SAME_SIZE(copy_4, *_4); if (_4) memcpy(&copy_4, _4, sizeof copy_4); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaGraphAddMemAllocNode((cudaGraphNode_t *)_0, (cudaGraph_t)_1, (const cudaGraphNode_t *)_2, (size_t)_3, _4 ? &copy_4 : 0); if (_4) memcpy(_4, &copy_4, sizeof copy_4); return hipwright_as_driver(status, last); }
static inline CUresult cuGraphMemAllocNodeGetParams(CUgraphNode _0, CUDA_MEM_ALLOC_NODE_PARAMS* _1) { struct hipMemAllocNodeParams hip_1; memset((void*)&hip_1, 0, sizeof hip_1); const CUresult status = hipwright_to_CUresult(hipGraphMemAllocNodeGetParams(HIPWRIGHT_POINTER(_0), _1 ? &hip_1 : 0)); if (status) return status; if (_1) hipwright_to_CUDA_MEM_ALLOC_NODE_PARAMS(_1, &hip_1); return status; }
static inline CUresult cuGraphAddMemFreeNode(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, size_t _3, CUdeviceptr _4) { const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaGraphAddMemFreeNode((cudaGraphNode_t *)_0, (cudaGraph_t)_1, (const cudaGraphNode_t *)_2, (size_t)_3, (void *)_4); return hipwright_as_driver(status, last); }
static inline CUresult cuGraphMemFreeNodeGetParams(CUgraphNode _0, CUdeviceptr* _1) { return hipwright_to_CUresult(hipGraphMemFreeNodeGetParams(HIPWRIGHT_POINTER(_0), (void*)_1)); }
static inline CUresult cuDeviceGraphMemTrim(CUdevice _0) { return hipwright_to_CUresult(hipDeviceGraphMemTrim(_0)); }
static inline CUresult cuDeviceGetGraphMemAttribute(CUdevice _0, CUgraphMem_attribute _1, void* _2) { return hipwright_to_CUresult(hipDeviceGetGraphMemAttribute(_0, hipwright_from_CUgraphMem_attribute(_1), _2)); }
static inline CUresult cuDeviceSetGraphMemAttribute(CUdevice _0, CUgraphMem_attribute _1, void* _2) { return hipwright_to_CUresult(hipDeviceSetGraphMemAttribute(_0, hipwright_from_CUgraphMem_attribute(_1), _2)); }
static inline CUresult cuGraphClone(CUgraph* _0, CUgraph _1) { return hipwright_to_CUresult(hipGraphClone(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphNodeFindInClone(CUgraphNode* _0, CUgraphNode _1, CUgraph _2) { return hipwright_to_CUresult(hipGraphNodeFindInClone(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphNodeGetType(CUgraphNode _0, CUgraphNodeType* _1) { enum hipGraphNodeType hip_1; const CUresult status = hipwright_to_CUresult(hipGraphNodeGetType(HIPWRIGHT_POINTER(_0), _1 ? &hip_1 : 0)); if (status) return status; if (_1) *_1 = hipwright_to_CUgraphNodeType(hip_1); return status; }
static inline CUresult cuGraphGetNodes(CUgraph _0, CUgraphNode* _1, size_t* _2) { return hipwright_to_CUresult(hipGraphGetNodes(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuGraphGetRootNodes(CUgraph _0, CUgraphNode* _1, size_t* _2) { return hipwright_to_CUresult(hipGraphGetRootNodes(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuGraphGetEdges(CUgraph _0, CUgraphNode* _1, CUgraphNode* _2, size_t* _3) { return hipwright_to_CUresult(hipGraphGetEdges(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3)); }
HIPWRIGHT_REFUSE(cuGraphGetEdges_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuGraphNodeGetDependencies(CUgraphNode _0, CUgraphNode* _1, size_t* _2) { return hipwright_to_CUresult(hipGraphNodeGetDependencies(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
HIPWRIGHT_REFUSE(cuGraphNodeGetDependencies_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuGraphNodeGetDependentNodes(CUgraphNode _0, CUgraphNode* _1, size_t* _2) { return hipwright_to_CUresult(hipGraphNodeGetDependentNodes(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
HIPWRIGHT_REFUSE(cuGraphNodeGetDependentNodes_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuGraphAddDependencies(CUgraph _0, const CUgraphNode* _1, const CUgraphNode* _2, size_t _3) { return hipwright_to_CUresult(hipGraphAddDependencies(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3)); }
HIPWRIGHT_REFUSE(cuGraphAddDependencies_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuGraphRemoveDependencies(CUgraph _0, const CUgraphNode* _1, const CUgraphNode* _2, size_t _3) { return hipwright_to_CUresult(hipGraphRemoveDependencies(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), _3)); }
HIPWRIGHT_REFUSE(cuGraphRemoveDependencies_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuGraphDestroyNode(CUgraphNode _0) { return hipwright_to_CUresult(hipGraphDestroyNode(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuGraphInstantiateWithFlags(CUgraphExec* _0, CUgraph _1, unsigned long long _2) { _2 = _2 & cudaGraphInstantiateFlagAutoFreeOnLaunch; return hipwright_to_CUresult(hipGraphInstantiateWithFlags(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuGraphInstantiateWithParams(CUgraphExec* _0, CUgraph _1, CUDA_GRAPH_INSTANTIATE_PARAMS* _2) { cudaGraphInstantiateParams copy_2; HIPWRIGHT_SAME_SIZE(copy_2, *_2); if (_2) memcpy(&copy_2, _2, sizeof copy_2); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaGraphInstantiateWithParams((cudaGraphExec_t *)_0, (cudaGraph_t)_1, _2 ? &copy_2 : 0); if (_2) memcpy(_2, &copy_2, sizeof copy_2); return hipwright_as_driver(status, last); }
static inline CUresult cuGraphExecGetFlags(CUgraphExec _0, cuuint64_t* _1) { return hipwright_to_CUresult(hipGraphExecGetFlags(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphExecMemcpyNodeSetParams(CUgraphExec _0, CUgraphNode _1, const CUDA_MEMCPY3D* _2, CUcontext _3) { struct HIP_MEMCPY3D hip_2; return hipwright_to_CUresult(hipDrvGraphExecMemcpyNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), hipwright_from_CUDA_MEMCPY3D(&hip_2, _2), HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuGraphExecMemsetNodeSetParams(CUgraphExec _0, CUgraphNode _1, const CUDA_MEMSET_NODE_PARAMS* _2, CUcontext _3) { struct cudaMemsetParams copy_2; HIPWRIGHT_SAME_SIZE(copy_2, *_2); if (_2) memcpy(&copy_2, _2, sizeof copy_2); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaGraphExecMemsetNodeSetParams((cudaGraphExec_t)_0, (cudaGraphNode_t)_1, _2 ? &copy_2 : 0); return hipwright_as_driver(status, last); }
static inline CUresult cuGraphExecHostNodeSetParams(CUgraphExec _0, CUgraphNode _1, const CUDA_HOST_NODE_PARAMS* _2) { HIPWRIGHT_SAME_SIZE(struct hipHostNodeParams, *_2); return hipwright_to_CUresult(hipGraphExecHostNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphExecChildGraphNodeSetParams(CUgraphExec _0, CUgraphNode _1, CUgraph _2) { return hipwright_to_CUresult(hipGraphExecChildGraphNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphExecEventRecordNodeSetEvent(CUgraphExec _0, CUgraphNode _1, CUevent _2) { return hipwright_to_CUresult(hipGraphExecEventRecordNodeSetEvent(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphExecEventWaitNodeSetEvent(CUgraphExec _0, CUgraphNode _1, CUevent _2) { return hipwright_to_CUresult(hipGraphExecEventWaitNodeSetEvent(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphExecExternalSemaphoresSignalNodeSetParams(CUgraphExec _0, CUgraphNode _1, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS* _2) { HIPWRIGHT_AFTER_HIP(6, 4); HIPWRIGHT_AFTER_HIP(5, 7); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreSignalNodeParams, *_2); return hipwright_to_CUresult(hipGraphExecExternalSemaphoresSignalNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphExecExternalSemaphoresWaitNodeSetParams(CUgraphExec _0, CUgraphNode _1, const CUDA_EXT_SEM_WAIT_NODE_PARAMS* _2) { HIPWRIGHT_AFTER_HIP(6, 4); HIPWRIGHT_AFTER_HIP(5, 7); HIPWRIGHT_SAME_SIZE(struct hipExternalSemaphoreWaitNodeParams, *_2); return hipwright_to_CUresult(hipGraphExecExternalSemaphoresWaitNodeSetParams(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphNodeSetEnabled(CUgraphExec _0, CUgraphNode _1, unsigned int _2) { return hipwright_to_CUresult(hipGraphNodeSetEnabled(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuGraphNodeGetEnabled(CUgraphExec _0, CUgraphNode _1, unsigned int* _2) { return hipwright_to_CUresult(hipGraphNodeGetEnabled(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuGraphUpload(CUgraphExec _0, CUstream _1) { _1 = hipwright_stream(_1); return hipwright_to_CUresult(hipGraphUpload(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphLaunch(CUgraphExec _0, CUstream _1) { _1 = hipwright_stream(_1); return hipwright_to_CUresult(hipGraphLaunch(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphExecDestroy(CUgraphExec _0) { return hipwright_to_CUresult(hipGraphExecDestroy(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuGraphDestroy(CUgraph _0) { return hipwright_to_CUresult(hipGraphDestroy(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuGraphExecUpdate_v2(CUgraphExec _0, CUgraph _1, CUgraphExecUpdateResultInfo* _2) { cudaGraphExecUpdateResultInfo copy_2; HIPWRIGHT_SAME_SIZE(copy_2, *_2); if (_2) memcpy(&copy_2, _2, sizeof copy_2); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaGraphExecUpdate((cudaGraphExec_t)_0, (cudaGraph_t)_1, _2 ? &copy_2 : 0); if (_2) memcpy(_2, &copy_2, sizeof copy_2); return hipwright_as_driver(status, last); }
static inline CUresult cuGraphKernelNodeCopyAttributes(CUgraphNode _0, CUgraphNode _1) { return hipwright_to_CUresult(hipGraphKernelNodeCopyAttributes(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuGraphKernelNodeGetAttribute(CUgraphNode _0, CUkernelNodeAttrID _1, CUkernelNodeAttrValue* _2) { cudaLaunchAttributeValue copy_2; HIPWRIGHT_SAME_SIZE(copy_2, *_2); if (_2) memcpy(&copy_2, _2, sizeof copy_2); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaGraphKernelNodeGetAttribute((cudaGraphNode_t)_0, (cudaLaunchAttributeID)_1, _2 ? &copy_2 : 0); if (_2) memcpy(_2, &copy_2, sizeof copy_2); return hipwright_as_driver(status, last); }
static inline CUresult cuGraphKernelNodeSetAttribute(CUgraphNode _0, CUkernelNodeAttrID _1, const CUkernelNodeAttrValue* _2) { cudaLaunchAttributeValue copy_2; HIPWRIGHT_SAME_SIZE(copy_2, *_2); if (_2) memcpy(&copy_2, _2, sizeof copy_2); const int last = hipwright_cuda_thread.last_error; const cudaError_t status = cudaGraphKernelNodeSetAttribute((cudaGraphNode_t)_0, (cudaLaunchAttributeID)_1, _2 ? &copy_2 : 0); return hipwright_as_driver(status, last); }
static inline CUresult cuGraphDebugDotPrint(CUgraph _0, const char* _1, unsigned int _2) { return hipwright_to_CUresult(hipGraphDebugDotPrint(HIPWRIGHT_POINTER(_0), _1, _2)); }
static inline CUresult cuUserObjectCreate(CUuserObject* _0, void* _1, CUhostFn _2, unsigned int _3, unsigned int _4) { return hipwright_to_CUresult(hipUserObjectCreate(HIPWRIGHT_POINTER(_0), _1, _2, _3, _4)); }
static inline CUresult cuUserObjectRetain(CUuserObject _0, unsigned int _1) { return hipwright_to_CUresult(hipUserObjectRetain(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuUserObjectRelease(CUuserObject _0, unsigned int _1) { return hipwright_to_CUresult(hipUserObjectRelease(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuGraphRetainUserObject(CUgraph _0, CUuserObject _1, unsigned int _2, unsigned int _3) { return hipwright_to_CUresult(hipGraphRetainUserObject(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2, _3)); }
static inline CUresult cuGraphReleaseUserObject(CUgraph _0, CUuserObject _1, unsigned int _2) { return hipwright_to_CUresult(hipGraphReleaseUserObject(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
HIPWRIGHT_REFUSE(cuGraphAddNode_v2, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuGraphConditionalHandleCreate, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int* _0, CUfunction _1, int _2, size_t _3) { return hipwright_to_CUresult(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_0, HIPWRIGHT_POINTER(_1), _2, _3)); }
static inline CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* _0, CUfunction _1, int _2, size_t _3, unsigned int _4) { return hipwright_to_CUresult(hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(_0, HIPWRIGHT_POINTER(_1), _2, _3, _4)); }
HIPWRIGHT_REFUSE(cuOccupancyMaxPotentialClusterSize, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuOccupancyMaxActiveClusters, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuTexRefSetArray(CUtexref _0, CUarray _1, unsigned int _2) { if (!_0 || !_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefSetArray(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuTexRefSetMipmappedArray(CUtexref _0, CUmipmappedArray _1, unsigned int _2) { if (!_0 || !_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefSetMipmappedArray(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2)); }
static inline CUresult cuTexRefSetAddress_v2(size_t* _0, CUtexref _1, CUdeviceptr _2, size_t _3) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefSetAddress(_0, HIPWRIGHT_POINTER(_1), (void*)_2, _3)); }
static inline CUresult cuTexRefSetAddress2D_v3(CUtexref _0, const CUDA_ARRAY_DESCRIPTOR* _1, CUdeviceptr _2, size_t _3) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); HIPWRIGHT_SAME_SIZE(struct HIP_ARRAY_DESCRIPTOR, *_1); return hipwright_to_CUresult(hipTexRefSetAddress2D(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), (void*)_2, _3)); }
static inline CUresult cuTexRefSetFormat(CUtexref _0, CUarray_format _1, int _2) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefSetFormat(HIPWRIGHT_POINTER(_0), hipwright_from_CUarray_format(_1), _2)); }
static inline CUresult cuTexRefSetMipmapLevelBias(CUtexref _0, float _1) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefSetMipmapLevelBias(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuTexRefSetMipmapLevelClamp(CUtexref _0, float _1, float _2) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefSetMipmapLevelClamp(HIPWRIGHT_POINTER(_0), _1, _2)); }
static inline CUresult cuTexRefSetMaxAnisotropy(CUtexref _0, unsigned int _1) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefSetMaxAnisotropy(HIPWRIGHT_POINTER(_0), _1)); }
HIPWRIGHT_REFUSE(cuTexRefSetBorderColor, "HIP's texture references have no border color")
static inline CUresult cuTexRefSetFlags(CUtexref _0, unsigned int _1) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefSetFlags(HIPWRIGHT_POINTER(_0), _1)); }
static inline CUresult cuTexRefGetAddress_v2(CUdeviceptr* _0, CUtexref _1) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefGetAddress(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuTexRefGetArray(CUarray* _0, CUtexref _1) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefGetArray(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuTexRefGetMipmappedArray(CUmipmappedArray* _0, CUtexref _1) { HIPWRIGHT_AFTER_HIP(5, 7); if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefGetMipMappedArray(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuTexRefGetFilterMode(CUfilter_mode* _0, CUtexref _1) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefGetFilterMode(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuTexRefGetFormat(CUarray_format* _0, int* _1, CUtexref _2) { if (!_2) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefGetFormat(HIPWRIGHT_POINTER(_0), _1, HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuTexRefGetMaxAnisotropy(int* _0, CUtexref _1) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefGetMaxAnisotropy(_0, HIPWRIGHT_POINTER(_1))); }
HIPWRIGHT_REFUSE(cuTexRefGetBorderColor, "HIP's texture references have no border color")
static inline CUresult cuTexRefGetFlags(unsigned int* _0, CUtexref _1) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipTexRefGetFlags(_0, HIPWRIGHT_POINTER(_1))); }
HIPWRIGHT_REFUSE(cuTexRefCreate, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuTexRefDestroy, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuSurfRefSetArray, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuSurfRefGetArray, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuTexObjectCreate(CUtexObject* _0, const CUDA_RESOURCE_DESC* _1, const CUDA_TEXTURE_DESC* _2, const CUDA_RESOURCE_VIEW_DESC* _3) { HIPWRIGHT_SAME_SIZE(struct HIP_RESOURCE_DESC_st, *_1); HIPWRIGHT_SAME_SIZE(struct HIP_TEXTURE_DESC_st, *_2); HIPWRIGHT_SAME_SIZE(struct HIP_RESOURCE_VIEW_DESC_st, *_3); return hipwright_to_CUresult(hipTexObjectCreate(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2), HIPWRIGHT_POINTER(_3))); }
static inline CUresult cuTexObjectDestroy(CUtexObject _0) { return hipwright_to_CUresult(hipTexObjectDestroy(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC* _0, CUtexObject _1) { HIPWRIGHT_SAME_SIZE(struct HIP_RESOURCE_DESC_st, *_0); return hipwright_to_CUresult(hipTexObjectGetResourceDesc(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC* _0, CUtexObject _1) { HIPWRIGHT_SAME_SIZE(struct HIP_TEXTURE_DESC_st, *_0); return hipwright_to_CUresult(hipTexObjectGetTextureDesc(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline CUresult cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC* _0, CUtexObject _1) { HIPWRIGHT_SAME_SIZE(struct HIP_RESOURCE_VIEW_DESC_st, *_0); return hipwright_to_CUresult(hipTexObjectGetResourceViewDesc(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
HIPWRIGHT_REFUSE(cuSurfObjectCreate, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuSurfObjectDestroy, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuSurfObjectGetResourceDesc, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuTensorMapEncodeTiled, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuTensorMapEncodeIm2col, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuTensorMapEncodeIm2colWide, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuTensorMapReplaceAddress, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuDeviceCanAccessPeer(int* _0, CUdevice _1, CUdevice _2) { return hipwright_to_CUresult(hipDeviceCanAccessPeer(_0, _1, _2)); }
static inline CUresult cuDeviceGetP2PAttribute(int* _0, CUdevice_P2PAttribute _1, CUdevice _2, CUdevice _3) { return hipwright_to_CUresult(hipDeviceGetP2PAttribute(_0, hipwright_from_CUdevice_P2PAttribute(_1), _2, _3)); }
static inline CUresult cuGraphicsUnregisterResource(CUgraphicsResource _0) { if (!_0) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipGraphicsUnregisterResource(HIPWRIGHT_POINTER(_0))); }
static inline CUresult cuGraphicsSubResourceGetMappedArray(CUarray* _0, CUgraphicsResource _1, unsigned int _2, unsigned int _3) { if (!_1) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipGraphicsSubResourceGetMappedArray(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1), _2, _3)); }
HIPWRIGHT_REFUSE(cuGraphicsResourceGetMappedMipmappedArray, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuGraphicsResourceGetMappedPointer_v2(CUdeviceptr* _0, size_t* _1, CUgraphicsResource _2) { if (!_2) return hipwright_to_CUresult(cudaErrorInvalidResourceHandle); return hipwright_to_CUresult(hipGraphicsResourceGetMappedPointer(HIPWRIGHT_POINTER(_0), _1, HIPWRIGHT_POINTER(_2))); }
HIPWRIGHT_REFUSE(cuGraphicsResourceSetMapFlags_v2, HIPWRIGHT_NO_COUNTERPART)
static inline CUresult cuGraphicsMapResources(unsigned int _0, CUgraphicsResource* _1, CUstream _2) { _2 = hipwright_stream(_2); if (!_1) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipGraphicsMapResources(_0, HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
static inline CUresult cuGraphicsUnmapResources(unsigned int _0, CUgraphicsResource* _1, CUstream _2) { _2 = hipwright_stream(_2); if (!_1) return hipwright_to_CUresult(cudaErrorInvalidValue); return hipwright_to_CUresult(hipGraphicsUnmapResources(_0, HIPWRIGHT_POINTER(_1), HIPWRIGHT_POINTER(_2))); }
HIPWRIGHT_REFUSE(cuGetProcAddress_v2, "no library has the driver's functions, so include <cuda.h> and take their addresses")
HIPWRIGHT_REFUSE(cuCoredumpGetAttribute, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCoredumpGetAttributeGlobal, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCoredumpSetAttribute, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCoredumpSetAttributeGlobal, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuGetExportTable, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuGreenCtxCreate, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuGreenCtxDestroy, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCtxFromGreenCtx, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuDeviceGetDevResource, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCtxGetDevResource, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuGreenCtxGetDevResource, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuDevSmResourceSplitByCount, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuDevResourceGenerateDesc, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuGreenCtxRecordEvent, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuGreenCtxWaitEvent, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuStreamGetGreenCtx, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuGreenCtxStreamCreate, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLogsRegisterCallback, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLogsUnregisterCallback, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLogsCurrent, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLogsDumpToFile, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuLogsDumpToMemory, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCheckpointProcessGetRestoreThreadId, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCheckpointProcessGetState, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCheckpointProcessLock, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCheckpointProcessCheckpoint, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCheckpointProcessRestore, HIPWRIGHT_NO_COUNTERPART)
HIPWRIGHT_REFUSE(cuCheckpointProcessUnlock, HIPWRIGHT_NO_COUNTERPART)
