// <hipwright/math.hpp> in the device pass for an NVIDIA GPU.
#pragma once

#define HIPWRIGHT_DEVICE_INLINE static __device__ __forceinline__

#define HIPWRIGHT_INSTRUCTION(name, instruction)         \
  HIPWRIGHT_DEVICE_INLINE float name(float x) {          \
    float result;                                        \
    asm(instruction " %0, %1;" : "=f"(result) : "f"(x)); \
    return result;                                       \
  }

#define HIPWRIGHT_CALL(name, function) \
  HIPWRIGHT_DEVICE_INLINE float name(float x) { return ::function(x); }

// --use_fast_math renames expf and its like, but not the libdevice functions behind them.
extern "C" {
__device__ float __nv_expf(float);
__device__ float __nv_exp10f(float);
__device__ float __nv_logf(float);
__device__ float __nv_log2f(float);
__device__ float __nv_log10f(float);
__device__ float __nv_tanhf(float);
__device__ float __nv_sinf(float);
__device__ float __nv_cosf(float);
__device__ float __nv_tanf(float);
__device__ float __nv_powf(float, float);
__device__ float __nv_powif(float, int);
__device__ void __nv_sincosf(float, float*, float*);
}

namespace hipwright {
namespace detail {
namespace library {

HIPWRIGHT_CALL(rcp, __frcp_rn)
HIPWRIGHT_CALL(sqrt, __fsqrt_rn)
HIPWRIGHT_CALL(rsqrt, rsqrtf)
HIPWRIGHT_CALL(exp, __nv_expf)
HIPWRIGHT_CALL(exp2, exp2f)
HIPWRIGHT_CALL(exp10, __nv_exp10f)
HIPWRIGHT_CALL(log, __nv_logf)
HIPWRIGHT_CALL(log2, __nv_log2f)
HIPWRIGHT_CALL(log10, __nv_log10f)
HIPWRIGHT_CALL(tanh, __nv_tanhf)
HIPWRIGHT_CALL(sin, __nv_sinf)
HIPWRIGHT_CALL(cos, __nv_cosf)
HIPWRIGHT_CALL(tan, __nv_tanf)

HIPWRIGHT_DEVICE_INLINE float div(float x, float y) { return __fdiv_rn(x, y); }

HIPWRIGHT_DEVICE_INLINE float pow(float x, float y) { return __nv_powf(x, y); }

HIPWRIGHT_DEVICE_INLINE float pow(float x, int n) { return __nv_powif(x, n); }

HIPWRIGHT_DEVICE_INLINE void sincos(float x, float* sine, float* cosine) { __nv_sincosf(x, sine, cosine); }

}  // namespace library

namespace approximate {

HIPWRIGHT_INSTRUCTION(rcp, "rcp.approx.ftz.f32")
HIPWRIGHT_INSTRUCTION(sqrt, "sqrt.approx.ftz.f32")
HIPWRIGHT_INSTRUCTION(rsqrt, "rsqrt.approx.ftz.f32")
HIPWRIGHT_INSTRUCTION(exp2, "ex2.approx.ftz.f32")
HIPWRIGHT_CALL(exp, __expf)
HIPWRIGHT_CALL(exp10, __exp10f)
HIPWRIGHT_CALL(log, __logf)
HIPWRIGHT_CALL(log2, __log2f)
HIPWRIGHT_CALL(log10, __log10f)
HIPWRIGHT_CALL(sin, __sinf)
HIPWRIGHT_CALL(cos, __cosf)
HIPWRIGHT_CALL(tan, __tanf)
#if __CUDA_ARCH__ >= 750
HIPWRIGHT_INSTRUCTION(tanh, "tanh.approx.f32")
#else
HIPWRIGHT_CALL(tanh, tanhf)
#endif

HIPWRIGHT_DEVICE_INLINE float div(float x, float y) { return __fdividef(x, y); }

HIPWRIGHT_DEVICE_INLINE float pow(float x, float y) { return __powf(x, y); }

HIPWRIGHT_DEVICE_INLINE float pow(float x, int n) { return library::pow(x, n); }

HIPWRIGHT_DEVICE_INLINE void sincos(float x, float* sine, float* cosine) { __sincosf(x, sine, cosine); }

}  // namespace approximate
}  // namespace detail
}  // namespace hipwright

#undef HIPWRIGHT_CALL
#undef HIPWRIGHT_INSTRUCTION
#undef HIPWRIGHT_DEVICE_INLINE
