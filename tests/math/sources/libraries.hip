// The libraries that kernels commonly include, each beside calls that the forced header overloads.

// Some versions of rocPRIM need these, and do not include them.
#include <chrono>
#include <cstring>

#include <hip/hip_runtime.h>
// After the runtime, which HIP 5 needs.
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>

#include <rocprim/rocprim.hpp>

constexpr int block_size = 64;

extern "C" __global__ void with_half(__half* halves, __half2* pairs) {
  halves[0] = __hdiv(hexp(halves[0]), hlog(halves[1]));
  halves[1] = __float2half(expf(halves[2]));
  pairs[0] = h2exp(h2rcp(pairs[0]));
}

extern "C" __global__ void with_bfloat16(hip_bfloat16* values, hipFloatComplex* complex) {
  values[0].data = hip_bfloat16(expf(values[0]) / std::sin(values[1])).data;
  complex[0] = hipCdivf(complex[0], complex[1]);
}

extern "C" __global__ void with_rocprim(float* values) {
  float sum = 0;
  rocprim::block_reduce<float, block_size>().reduce(expf(values[threadIdx.x]), sum);
  values[threadIdx.x] = sum;
}

#if HIP_VERSION >= 50700000
#include <hip/hip_bf16.h>

#include <hipcub/hipcub.hpp>

extern "C" __global__ void with_bf16(__hip_bfloat16* values) {
  values[0] = __hdiv(hexp(values[0]), __float2bfloat16(expf(__bfloat162float(values[1]))));
}

extern "C" __global__ void with_hipcub(float* values) {
  values[threadIdx.x] = hipcub::BlockReduce<float, block_size>().Sum(expf(values[threadIdx.x]));
}
#endif
