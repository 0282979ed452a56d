// Small floats, narrow atomics, and a wide tile that was given no memory.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <type_traits>

#include "check.cuh"

namespace cg = cooperative_groups;

static_assert(std::is_same<decltype(char4::x), signed char>::value, "");

__global__ void conversions(float one, float nan) {
  EXPECT(__half2int_rn(__float2half(1.5f * one)) == 2 && __half2int_rd(__float2half(-one / 2)) == -1);
  EXPECT(__half2short_rz(__float2half(6e4f * one)) == SHRT_MAX && __half2ushort_ru(__float2half(-2 * one)) == 0);
  EXPECT(__half2int_rn(__float2half(nan)) == 0 && __half2ll_rn(__float2half(nan)) == LLONG_MIN);
  EXPECT(__half2float(__double2half(one + 0x1p-11 + 0x1p-40)) == 1 + 0x1p-10f);
  EXPECT(__half2float(__double2half(one + 0x3p-11 - 0x1p-40)) == 1 + 0x1p-10f);
}

__global__ void from_integers(unsigned one) {
  EXPECT(__half2float(__uint2half_ru(2049 * one)) == 2050 && __half2float(__ull2half_rz(0xffffffull * one)) == 65504);
}

template <class Pair>
__device__ void compare(const Pair& numbers, const Pair& with_nan) {
  EXPECT(!__hne(numbers.y, with_nan.y) && !__hbne2(numbers, with_nan) && __hbgtu2(numbers, with_nan));
  EXPECT(__high2float(__hgt2(numbers, numbers)) == 0 && __low2float(__hgt2(numbers, with_nan)) == 1);
  EXPECT(__high2float(__hisnan2(numbers)) == 0 && __high2float(__hisnan2(with_nan)) == 1);
  EXPECT(__high2float(__hadd2_sat(numbers, with_nan)) == 0 && __hisinf(with_nan.x) == -1);
}

__global__ void comparisons(float one, float nan) {
  compare(__floats2half2_rn(one, 2), __floats2half2_rn(-INFINITY, nan));
  compare(__floats2bfloat162_rn(one, 2), __floats2bfloat162_rn(-INFINITY, nan));
}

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
  EXPECT(__high2float(__hmax2(pair, __half2half2(unit))) == 1 && __high2float(__hmin2(pair, __half2half2(unit))) == -2);
  EXPECT(__half2float(__hfma_relu(unit, __high2half(pair), unit)) == 0 &&
         __high2float(__hfma2_relu(pair, pair, pair)) == 2);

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
  conversions<<<1, 1>>>(1, NAN);
  from_integers<<<1, 1>>>(1);
  comparisons<<<1, 1>>>(1, NAN);
  functions<<<1, 128>>>(sums, 1);
  return report();
}
