// Narrow atomics, and a wide tile that was given no memory.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "check.cuh"

namespace cg = cooperative_groups;

struct Sums {
  __half2 halves;
  __nv_bfloat162 bfloats;
  __half half;
  __nv_bfloat16 bfloat;
  unsigned short owner;
};

__global__ void __launch_bounds__(128, 1, 1) functions(Sums* sums, float one) {
  const __half2 pair = __floats2half2_rn(one, -2);
  const __half unit = __low2half(pair);

  __shared__ int winners;
  EXPECT(__isShared(&winners) && !__isShared(sums) && __isGlobal(sums) && !__isGlobal(&winners));
  atomicAdd(&sums->half, unit);
  atomicAdd(&sums->halves, pair);
  atomicAdd(&sums->bfloat, __float2bfloat16_rn(one));
  atomicAdd(&sums->bfloats, __floats2bfloat162_rn(one, -2));
  winners = __syncthreads_count(atomicCAS(&sums->owner, 0, static_cast<unsigned short>(threadIdx.x + 1)) == 0);
  EXPECT(winners == 1 && __half2float(sums->half) == 128 && __high2float(sums->halves) == -256);
  EXPECT(__bfloat162float(sums->bfloat) == 128 && __bfloat162float(sums->bfloats.y) == -256);

  const auto tile = cg::tiled_partition<64>(cg::this_thread_block());
  EXPECT(cg::reduce(tile, threadIdx.x / 64 + 1, cg::plus<unsigned>()) == (threadIdx.x < 64 ? 64 : 128));
}

// Never launched: not every GPU has textures.
#if !defined(__HIP_NO_IMAGE_SUPPORT)
__global__ void fetch(char4* value, cudaTextureObject_t texture) { *value = tex1Dfetch<char4>(texture, 0); }
#endif

int main() {
  Sums* sums = nullptr;
  CALL(cudaMalloc(&sums, sizeof(Sums)));
  CALL(cudaMemset(sums, 0, sizeof(Sums)));
  functions<<<1, 128>>>(sums, 1);
  return report();
}
