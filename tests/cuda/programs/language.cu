// What nvcc accepts and HIP does not: vectors as plain structs, mixed min and max, intrinsics, and runtime overloads.
// Like many CUDA sources, this includes no header of CUDA's.
#include "check.cuh"

#if !defined(__CUDACC__) || CUDART_VERSION < 12000
#error "Code that tests for CUDA would take its other path."
#endif

__host__ __device__ float3 operator*(float3 a, float3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
__host__ __device__ float3 operator*(float3 a, float b) { return make_float3(a.x * b, a.y * b, a.z * b); }
__host__ __device__ void operator+=(float3& a, float3 b) { a = {a.x + b.x, a.y + b.y, a.z + b.z}; }

static_assert(sizeof(float3) == 12 && alignof(float2) == 8 && alignof(int4) == 16 && alignof(uchar4) == 4, "");

__constant__ float2 table[] = {{1, 2}, {3, 4}};

__host__ __device__ bool is_on_device() {
#ifdef __CUDA_ARCH__
  return __CUDA_ARCH__ >= 600;
#else
  return false;
#endif
}

struct Pair {
  int first, second;
  __host__ __device__ bool operator<(const Pair& other) const { return first < other.first; }
};

template <class T>
__host__ __device__ T max(T a, T b) {
  return a < b ? b : a;
}

__global__ void intrinsics(const __grid_constant__ Pair pair, float4* memory, unsigned* counters) {
  EXPECT(is_on_device());
  const long long start = clock64();
  while (clock64() - start < 1 << 21) __nanosleep(1000);
  float3 sum = {0};
  sum += make_float3(1, 0, 0) * make_float3(0, 1, 0) * 2;
  EXPECT(sum.x == 0 && sum.y == 0 && sum.z == 2 && table[1].x == 3);

  EXPECT(min(threadIdx.x, 3) == (threadIdx.x < 3 ? threadIdx.x : 3));
  EXPECT(max(pair.first, 1u) / 2 == 0x7fffffff);
  EXPECT(min(0.25f * pair.second, 1.0) == 0.5);
  EXPECT(max(pair, Pair{3, 4}).second == 4 && max(threadIdx.x, 70u) == 70);
  const uint3 thread = threadIdx, size = blockDim;
  const dim3 block = blockIdx, grid(gridDim);
  EXPECT(thread.x == threadIdx.x && size.x == 64 && size.y == 1 && block.z == 0 && grid.x == 1);
  EXPECT(max(nanf(""), 1.0 * pair.second) == 2);
  EXPECT(__dp4a(0x01ff0280, 0x02030401, pair.second) == 2 - 3 + 8 - 128 + 2);
  EXPECT(__dp4a(0x01ff0280u, 0x02030401u, 0u) == 2 + 765 + 8 + 128);

  __stcs(memory + threadIdx.x, make_float4(1, 2, 3, static_cast<float>(threadIdx.x)));
  __nanosleep(100);
  __syncthreads();
  EXPECT(__ldcs(memory + (threadIdx.x ^ 33)).w == static_cast<float>(threadIdx.x ^ 33));
  EXPECT(__ldcg(memory).z == 3 && __ldcv(&memory->y) == 2);

  atomicInc_system(counters, 9);
  atomicDec_system(counters + 1, 9);
  atomicAdd_block(counters + 2, 2u);
}

template <int Value>
__global__ void store(unsigned* destination) {
  *destination = Value;
}

int main() {
  HOST_EXPECT(!is_on_device());
  HOST_EXPECT(min(2.5f, 3.5f) == 2.5f && max(1ull << 40, 1ull) == 1ull << 40 && rsqrtf(4.f) == 0.5f && isfinite(1.f));

  float4* memory = nullptr;
  unsigned *counters = nullptr, *results = nullptr;
  CALL(cudaMalloc(&memory, 64 * sizeof(float4)));
  CALL(cudaMalloc(&counters, 5 * sizeof(unsigned)));
  CALL(cudaMallocHost(&results, 5 * sizeof(unsigned)));
  cudaMemset(counters, 0, 5 * sizeof(unsigned));
  CALL(cudaFuncSetAttribute(intrinsics, cudaFuncAttributeMaxDynamicSharedMemorySize, 1024));
  intrinsics<<<1, 64>>>(Pair{-1, 2}, memory, counters);

  store<7><<<1, 1>>>(counters + 3);
  unsigned* last = counters + 4;
  void* arguments[] = {static_cast<void*>(&last)};
  CALL(cudaLaunchKernel(store<8>, dim3(1), dim3(1), arguments));

  CALL(cudaMemcpy(results, counters, 5 * sizeof(unsigned), cudaMemcpyDeviceToHost));
  HOST_EXPECT(results[0] == 4 && results[1] == 6 && results[2] == 128 && results[3] == 7 && results[4] == 8);
  return report();
}
