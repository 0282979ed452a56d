// Every function of <hipwright/math.hpp>, for HIP and for CUDA.
#include <hipwright/math.hpp>

#define KERNEL(name, Type, ...)                                              \
  extern "C" __global__ void name(const Type* x, const Type* y, Type* out) { \
    static_cast<void>(y);                                                    \
    const unsigned i = threadIdx.x;                                          \
    __VA_ARGS__;                                                             \
  }

#define EACH(name, ...)                                                          \
  KERNEL(fast_##name, float, out[i] = hipwright::fast::name(__VA_ARGS__))        \
  KERNEL(precise_##name, float, out[i] = hipwright::precise::name(__VA_ARGS__))  \
  KERNEL(half_fast_##name, __half2, out[i] = hipwright::fast::name(__VA_ARGS__)) \
  KERNEL(half_precise_##name, __half2, out[i] = hipwright::precise::name(__VA_ARGS__))

#define WITH_LIBRARY(name, ...) \
  EACH(name, __VA_ARGS__)       \
  KERNEL(plain_##name, float, out[i] = name##f(__VA_ARGS__))

// clang-format off
EACH(div, x[i], y[i])
EACH(rcp, x[i])
KERNEL(plain_div, float, out[i] = x[i] / y[i])
KERNEL(plain_rcp, float, out[i] = 1.0F / x[i])
WITH_LIBRARY(sqrt, x[i])
WITH_LIBRARY(rsqrt, x[i])
WITH_LIBRARY(exp, x[i])
WITH_LIBRARY(exp2, x[i])
WITH_LIBRARY(exp10, x[i])
WITH_LIBRARY(log, x[i])
WITH_LIBRARY(log2, x[i])
WITH_LIBRARY(log10, x[i])
WITH_LIBRARY(pow, x[i], y[i])
WITH_LIBRARY(tanh, x[i])
WITH_LIBRARY(sin, x[i])
WITH_LIBRARY(cos, x[i])
WITH_LIBRARY(tan, x[i])
KERNEL(fast_sincos, float, hipwright::fast::sincos(x[i], out, out + 1))
KERNEL(precise_sincos, float, hipwright::precise::sincos(x[i], out, out + 1))
KERNEL(plain_sincos, float, sincosf(x[i], out, out + 1))
KERNEL(half_fast_sincos, __half2, hipwright::fast::sincos(x[i], out, out + 1))
KERNEL(div_after_approximate, float, out[0] = x[i] / y[i] - hipwright::precise::div(x[i], y[i]))
KERNEL(rn_after_approximate, float, const float a = x[i]; out[0] = a / 3.0F; out[1] = __fdiv_rn(a, 3.0F))
KERNEL(rcp_after_approximate, float, const float a = x[i]; out[0] = 1.0F / a; out[1] = __frcp_rn(a))
KERNEL(sqrt_after_approximate, float, const float a = x[i]; out[0] = sqrtf(a); out[1] = hipwright::precise::sqrt(a))
KERNEL(whole_exponent, float, out[i] = hipwright::fast::pow(x[i], 3) + hipwright::precise::pow(y[i], 3))
// clang-format on

float on_the_host(float x) {
  return hipwright::fast::exp(x) + __low2float(hipwright::precise::sqrt(__floats2half2_rn(x, x)));
}
