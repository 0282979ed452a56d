// What came with NVIDIA's later GPUs, or needs its profiler or its runtime on the device.
#pragma once

// A kernel starts only once those before it have ended, so it has nothing to wait for and nothing to release.
template <class = void>
__device__ __forceinline__ void cudaGridDependencySynchronize() {}
template <class = void>
__device__ __forceinline__ void cudaTriggerProgrammaticLaunchCompletion() {}

// The property is a hint to NVIDIA's L2 cache.
template <class = void>
__device__ __forceinline__ void* __nv_associate_access_property(const void* address, unsigned long long) {
  return const_cast<void*>(address);
}

#define HIPWRIGHT_ABSENT(name) \
  template <class... Any>      \
  __device__ int name(Any...) HIPWRIGHT_REFUSED(HIPWRIGHT_WHY);

#define HIPWRIGHT_WHY "AMD GPUs have no clusters of blocks, so exchange data through global memory"
HIPWRIGHT_ABSENT(__isCtaShared)
HIPWRIGHT_ABSENT(__isClusterShared)
HIPWRIGHT_ABSENT(__cluster_map_shared_rank)
HIPWRIGHT_ABSENT(__cluster_query_shared_rank)
HIPWRIGHT_ABSENT(__cluster_map_shared_multicast)
HIPWRIGHT_ABSENT(__clusterDimIsSpecified)
HIPWRIGHT_ABSENT(__clusterDim)
HIPWRIGHT_ABSENT(__clusterRelativeBlockIdx)
HIPWRIGHT_ABSENT(__clusterGridDimInClusters)
HIPWRIGHT_ABSENT(__clusterIdx)
HIPWRIGHT_ABSENT(__clusterRelativeBlockRank)
HIPWRIGHT_ABSENT(__clusterSizeInBlocks)
HIPWRIGHT_ABSENT(__cluster_barrier_arrive)
HIPWRIGHT_ABSENT(__cluster_barrier_arrive_relaxed)
HIPWRIGHT_ABSENT(__cluster_barrier_wait)
HIPWRIGHT_ABSENT(__threadfence_cluster)
#undef HIPWRIGHT_WHY

#define HIPWRIGHT_WHY "on AMD GPUs a kernel cannot launch or change kernels and graphs, so do that on the host"
HIPWRIGHT_ABSENT(cudaGetCurrentGraphExec)
HIPWRIGHT_ABSENT(cudaGraphSetConditional)
HIPWRIGHT_ABSENT(cudaGraphKernelNodeSetEnabled)
HIPWRIGHT_ABSENT(cudaGraphKernelNodeSetGridDim)
HIPWRIGHT_ABSENT(cudaGraphKernelNodeSetParam)
HIPWRIGHT_ABSENT(cudaGraphKernelNodeUpdatesApply)
#undef HIPWRIGHT_WHY

#define HIPWRIGHT_WHY "AMD GPUs have one barrier for a whole block, so use __syncthreads()"
HIPWRIGHT_ABSENT(__barrier_sync)
HIPWRIGHT_ABSENT(__barrier_sync_count)
#undef HIPWRIGHT_WHY

#define HIPWRIGHT_WHY \
  "on AMD GPUs a kernel's parameters have no kind of memory of their own, so use their plain addresses"
HIPWRIGHT_ABSENT(__cvta_generic_to_grid_constant)
HIPWRIGHT_ABSENT(__cvta_grid_constant_to_generic)
#undef HIPWRIGHT_WHY

#define HIPWRIGHT_WHY "HIP's heap takes no alignment, so allocate more with malloc() and round the address up"
HIPWRIGHT_ABSENT(__nv_aligned_device_malloc)
#undef HIPWRIGHT_WHY

#define HIPWRIGHT_WHY "it uses the counters of NVIDIA's profiler, so keep it under #ifndef __HIP__"
HIPWRIGHT_ABSENT(__prof_trigger)
HIPWRIGHT_ABSENT(__pm0)
HIPWRIGHT_ABSENT(__pm1)
HIPWRIGHT_ABSENT(__pm2)
HIPWRIGHT_ABSENT(__pm3)
#undef HIPWRIGHT_WHY

#undef HIPWRIGHT_ABSENT
