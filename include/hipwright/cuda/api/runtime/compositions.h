// Written by scripts/write-cuda-api.
// clang-format off
static inline cudaError_t cudaThreadSetLimit(enum cudaLimit _0, size_t _1) { return cudaDeviceSetLimit(_0, _1); }
static inline cudaError_t cudaThreadGetLimit(size_t* _0, enum cudaLimit _1) { return cudaDeviceGetLimit(_0, _1); }
static inline cudaError_t cudaStreamUpdateCaptureDependencies_v2(cudaStream_t _0, cudaGraphNode_t* _1, const cudaGraphEdgeData* _2, size_t _3, unsigned int _4 HIPWRIGHT_DEFAULT(0)) { return cudaStreamUpdateCaptureDependencies(_0, _1, _3, _4); }
static inline cudaError_t cudaEventElapsedTime_v2(float* _0, cudaEvent_t _1, cudaEvent_t _2) { return cudaEventElapsedTime(_0, _1, _2); }
static inline cudaError_t cudaSetDoubleForDevice(double* _0) { return cudaSuccess; }
static inline cudaError_t cudaSetDoubleForHost(double* _0) { return cudaSuccess; }
static inline cudaError_t cudaMemcpyToArrayAsync(cudaArray_t _0, size_t _1, size_t _2, const void* _3, size_t _4, enum cudaMemcpyKind _5, cudaStream_t _6 HIPWRIGHT_DEFAULT(0)) { return hipwright_copy_rows(_0, _1, _2, (char*)_3, _4, _5, 1, &_6); }
static inline cudaError_t cudaMemcpyFromArrayAsync(void* _0, cudaArray_const_t _1, size_t _2, size_t _3, size_t _4, enum cudaMemcpyKind _5, cudaStream_t _6 HIPWRIGHT_DEFAULT(0)) { return hipwright_copy_rows((cudaArray_t)_1, _2, _3, (char*)_0, _4, _5, 0, &_6); }
static inline cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t _0, unsigned int _1) { return hipwright_to_cudaError(!_0 ? cudaErrorInvalidResourceHandle : _1 > cudaGraphicsMapFlagsWriteDiscard ? cudaErrorInvalidValue : cudaSuccess); }
static inline cudaError_t cudaGraphGetEdges_v2(cudaGraph_t _0, cudaGraphNode_t* _1, cudaGraphNode_t* _2, cudaGraphEdgeData* _3, size_t* _4) { if (_2 && _3 && _4) memset(_3, 0, *_4 * sizeof *_3); return cudaGraphGetEdges(_0, _1, _2, _4); }
static inline cudaError_t cudaGraphNodeGetDependencies_v2(cudaGraphNode_t _0, cudaGraphNode_t* _1, cudaGraphEdgeData* _2, size_t* _3) { if (_1 && _2 && _3) memset(_2, 0, *_3 * sizeof *_2); return cudaGraphNodeGetDependencies(_0, _1, _3); }
static inline cudaError_t cudaGraphNodeGetDependentNodes_v2(cudaGraphNode_t _0, cudaGraphNode_t* _1, cudaGraphEdgeData* _2, size_t* _3) { if (_1 && _2 && _3) memset(_2, 0, *_3 * sizeof *_2); return cudaGraphNodeGetDependentNodes(_0, _1, _3); }
static inline cudaError_t cudaGraphAddDependencies_v2(cudaGraph_t _0, const cudaGraphNode_t* _1, const cudaGraphNode_t* _2, const cudaGraphEdgeData* _3, size_t _4) { return cudaGraphAddDependencies(_0, _1, _2, _4); }
static inline cudaError_t cudaGraphRemoveDependencies_v2(cudaGraph_t _0, const cudaGraphNode_t* _1, const cudaGraphNode_t* _2, const cudaGraphEdgeData* _3, size_t _4) { return cudaGraphRemoveDependencies(_0, _1, _2, _4); }
static inline cudaError_t cudaGraphAddNode_v2(cudaGraphNode_t* _0, cudaGraph_t _1, const cudaGraphNode_t* _2, const cudaGraphEdgeData* _3, size_t _4, struct cudaGraphNodeParams* _5) { return cudaGraphAddNode(_0, _1, _2, _4, _5); }
