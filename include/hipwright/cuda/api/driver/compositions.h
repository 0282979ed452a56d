// Written by scripts/write-cuda-api.
// clang-format off
static inline CUresult cuMemcpy(CUdeviceptr _0, CUdeviceptr _1, size_t _2) { const int last = hipwright_cuda_thread.last_error; return hipwright_as_driver(cudaMemcpy((void*)_0, (void*)_1, _2, cudaMemcpyDefault), last); }
static inline CUresult cuMemcpyPeer(CUdeviceptr _0, CUcontext _1, CUdeviceptr _2, CUcontext _3, size_t _4) { return cuMemcpyDtoD_v2(_0, _2, _4); }
static inline CUresult cuMemcpyAsync(CUdeviceptr _0, CUdeviceptr _1, size_t _2, CUstream _3) { const int last = hipwright_cuda_thread.last_error; return hipwright_as_driver(cudaMemcpyAsync((void*)_0, (void*)_1, _2, cudaMemcpyDefault, _3), last); }
static inline CUresult cuMemcpyPeerAsync(CUdeviceptr _0, CUcontext _1, CUdeviceptr _2, CUcontext _3, size_t _4, CUstream _5) { return cuMemcpyDtoDAsync_v2(_0, _2, _4, _5); }
static inline CUresult cuStreamUpdateCaptureDependencies_v2(CUstream _0, CUgraphNode* _1, const CUgraphEdgeData* _2, size_t _3, unsigned int _4) { return cuStreamUpdateCaptureDependencies(_0, _1, _3, _4); }
static inline CUresult cuFuncSetCacheConfig(CUfunction _0, CUfunc_cache _1) { return _0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE; }
static inline CUresult cuFuncSetSharedMemConfig(CUfunction _0, CUsharedconfig _1) { return _0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE; }
static inline CUresult cuGraphGetEdges_v2(CUgraph _0, CUgraphNode* _1, CUgraphNode* _2, CUgraphEdgeData* _3, size_t* _4) { if (_2 && _3 && _4) memset(_3, 0, *_4 * sizeof *_3); return cuGraphGetEdges(_0, _1, _2, _4); }
static inline CUresult cuGraphNodeGetDependencies_v2(CUgraphNode _0, CUgraphNode* _1, CUgraphEdgeData* _2, size_t* _3) { if (_1 && _2 && _3) memset(_2, 0, *_3 * sizeof *_2); return cuGraphNodeGetDependencies(_0, _1, _3); }
static inline CUresult cuGraphNodeGetDependentNodes_v2(CUgraphNode _0, CUgraphNode* _1, CUgraphEdgeData* _2, size_t* _3) { if (_1 && _2 && _3) memset(_2, 0, *_3 * sizeof *_2); return cuGraphNodeGetDependentNodes(_0, _1, _3); }
static inline CUresult cuGraphAddDependencies_v2(CUgraph _0, const CUgraphNode* _1, const CUgraphNode* _2, const CUgraphEdgeData* _3, size_t _4) { return cuGraphAddDependencies(_0, _1, _2, _4); }
static inline CUresult cuGraphRemoveDependencies_v2(CUgraph _0, const CUgraphNode* _1, const CUgraphNode* _2, const CUgraphEdgeData* _3, size_t _4) { return cuGraphRemoveDependencies(_0, _1, _2, _4); }
static inline CUresult cuGraphAddNode_v2(CUgraphNode* _0, CUgraph _1, const CUgraphNode* _2, const CUgraphEdgeData* _3, size_t _4, CUgraphNodeParams* _5) { return cuGraphAddNode(_0, _1, _2, _4, _5); }
static inline CUresult cuGraphicsResourceSetMapFlags_v2(CUgraphicsResource _0, unsigned int _1) { const int last = hipwright_cuda_thread.last_error; return hipwright_as_driver(cudaGraphicsResourceSetMapFlags((cudaGraphicsResource_t)_0, _1), last); }
static inline CUresult cuProfilerStart(void) { const int last = hipwright_cuda_thread.last_error; return hipwright_as_driver(cudaProfilerStart(), last); }
static inline CUresult cuProfilerStop(void) { const int last = hipwright_cuda_thread.last_error; return hipwright_as_driver(cudaProfilerStop(), last); }
