// The C++ forms of runtime calls that CUDA has and HIP lacks.
#pragma once

// CUDA takes a kernel wherever HIP takes its address as a pointer to void.
namespace hipwright_cuda {
template <class Kernel>
inline const void* address_of(Kernel* kernel) {
  return reinterpret_cast<const void*>(kernel);
}
}  // namespace hipwright_cuda

#undef cudaFuncSetAttribute
template <class Kernel>
hipError_t cudaFuncSetAttribute(Kernel* kernel, hipFuncAttribute attribute, int value) {
  return hipFuncSetAttribute(hipwright_cuda::address_of(kernel), attribute, value);
}

#undef cudaFuncSetCacheConfig
template <class Kernel>
hipError_t cudaFuncSetCacheConfig(Kernel* kernel, hipFuncCache_t configuration) {
  return hipFuncSetCacheConfig(hipwright_cuda::address_of(kernel), configuration);
}

#undef cudaFuncSetSharedMemConfig
template <class Kernel>
hipError_t cudaFuncSetSharedMemConfig(Kernel* kernel, hipSharedMemConfig configuration) {
  return hipFuncSetSharedMemConfig(hipwright_cuda::address_of(kernel), configuration);
}

#undef cudaFuncGetAttributes
template <class Kernel>
hipError_t cudaFuncGetAttributes(hipFuncAttributes* attributes, Kernel* kernel) {
  const hipError_t status = hipFuncGetAttributes(attributes, hipwright_cuda::address_of(kernel));
  if (status == hipSuccess) attributes->binaryVersion = attributes->ptxVersion = HIPWRIGHT_CUDA_ARCH / 10;
  return status;
}

#undef cudaLaunchKernel
template <class Kernel>
hipError_t cudaLaunchKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                            hipStream_t stream = nullptr) {
  return hipLaunchKernel(hipwright_cuda::address_of(kernel), grid, block, arguments, shared_bytes, stream);
}

#undef cudaLaunchCooperativeKernel
template <class Kernel>
hipError_t cudaLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                                       hipStream_t stream = nullptr) {
  return hipLaunchCooperativeKernel(hipwright_cuda::address_of(kernel), grid, block, arguments,
                                    static_cast<unsigned>(shared_bytes), stream);
}

#undef cudaEventCreate
inline hipError_t cudaEventCreate(hipEvent_t* event, unsigned flags = hipEventDefault) {
  return hipEventCreateWithFlags(event, flags);
}

// HIP 5 has hipHostAlloc only as a deprecated function for pointers to void.
#undef cudaHostAlloc
#define cudaHostAlloc hipHostMalloc

#undef cudaHostGetDevicePointer
template <class T>
hipError_t cudaHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
  return hipHostGetDevicePointer(reinterpret_cast<void**>(on_device), on_host, flags);
}

#undef cudaMalloc3DArray
inline hipError_t cudaMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format, hipExtent extent,
                                    unsigned flags = 0) {
  return hipMalloc3DArray(array, format, extent, flags);
}

// The form of CUDA 12, and the earlier one, which it still accepts.
#undef cudaGraphInstantiate
inline hipError_t cudaGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags = 0) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}
inline hipError_t cudaGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t* bad_node,
                                       char* log, size_t log_size) {
  return hipGraphInstantiate(executable, graph, bad_node, log, log_size);
}

#undef cudaGraphExecUpdateResultInfo
struct cudaGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode;
};

#undef cudaGraphExecUpdate
inline hipError_t cudaGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t* bad_node,
                                      hipGraphExecUpdateResult* result) {
  return hipGraphExecUpdate(executable, graph, bad_node, result);
}
inline hipError_t cudaGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                      cudaGraphExecUpdateResultInfo* outcome) {
  *outcome = {};
  return hipGraphExecUpdate(executable, graph, &outcome->errorNode, &outcome->result);
}
