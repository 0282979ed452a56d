// Forced in on clang 23 with HIP up to 7.2. That HIP leaves the declarations of ocml's half-precision functions to
// clang whenever it sees clang's wrapper header, which no longer has them. Hiding the wrapper brings back HIP's own.
#pragma once
#pragma clang system_header

#if defined(__HIP__) && defined(__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__)
#include <hip/amd_detail/amd_hip_common.h>
#include <hip/amd_detail/host_defines.h>

#pragma push_macro("__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__")
#undef __CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__
#include <hip/amd_detail/hip_fp16_math_fwd.h>
#pragma pop_macro("__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__")

// <hip/hip_bf16.h> calls these, and HIP declares them nowhere.
extern "C" {
__device__ __attribute__((__pure__)) float __ocml_exp_f32(float);
__device__ __attribute__((__pure__)) float __ocml_exp2_f32(float);
__device__ __attribute__((__pure__)) float __ocml_exp10_f32(float);
__device__ __attribute__((__pure__)) float __ocml_log_f32(float);
__device__ __attribute__((__pure__)) float __ocml_log2_f32(float);
__device__ __attribute__((__pure__)) float __ocml_log10_f32(float);
}
#endif
