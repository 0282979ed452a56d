// A kernel's own allocations, and the addresses within each kind of memory.
#include "check.cuh"

namespace {

__device__ int* kept[64];

__global__ void allocate() {
  void* memory = nullptr;
  EXPECT(cudaMalloc(&memory, 64) == cudaSuccess && memory != nullptr);
  EXPECT(reinterpret_cast<size_t>(memory) % 16 == 0);
  kept[threadIdx.x] = static_cast<int*>(memory);
  *kept[threadIdx.x] = static_cast<int>(threadIdx.x);
}

__global__ void release() {
  EXPECT(*kept[threadIdx.x] == static_cast<int>(threadIdx.x));
  EXPECT(cudaFree(kept[threadIdx.x]) == cudaSuccess);
}

__global__ void other_ways(size_t nothing) {
  kept[0] = static_cast<int*>(malloc(4));
  kept[1] = new int[2]{3, 4};
  EXPECT(kept[0] != nullptr && kept[0] != kept[1] && kept[1][1] == 4);
  free(kept[0]);
  delete[] kept[1];
  void* memory = nullptr;
  EXPECT(cudaFree(memory) == cudaSuccess);
  EXPECT(cudaMalloc(&memory, nothing) == cudaErrorInvalidValue);
  EXPECT(cudaGetErrorString(cudaSuccess)[0] == 'n');
}

__global__ void addresses(int index) {
  __shared__ int shared[4];
  int local[4] = {};
  EXPECT(__cvta_generic_to_shared(shared + index) == __cvta_generic_to_shared(shared) + 8);
  EXPECT(__cvta_shared_to_generic(static_cast<unsigned>(__cvta_generic_to_shared(shared))) == shared);
  EXPECT(__cvta_local_to_generic(__cvta_generic_to_local(local + index)) == local + 2);
  EXPECT(__cvta_global_to_generic(__cvta_generic_to_global(checked)) == checked);
  EXPECT(syncthreads_count(threadIdx.x < 3) == 3 && syncthreads_or(threadIdx.x == 1) && !syncthreads_and(threadIdx.x));
}

}  // namespace

int main() {
  allocate<<<1, 64>>>();
  release<<<1, 64>>>();
  other_ways<<<1, 1>>>(0);
  addresses<<<1, 4>>>(2);
  return report();
}
