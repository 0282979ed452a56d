// Ways to write a call. The tests compare the instructions of these functions with each other.
#include <hip/hip_runtime.h>

#include <cmath>

#define CASE(name, ...) TYPED_CASE(float, name, __VA_ARGS__)
#define TYPED_CASE(Result, name, ...)                                                                         \
  extern "C" __device__ __attribute__((used)) Result name([[maybe_unused]] float x, [[maybe_unused]] float y, \
                                                          [[maybe_unused]] int n) {                           \
    using namespace spelling;                                                                                 \
    return __VA_ARGS__;                                                                                       \
  }

namespace spelling {

struct Convertible {
  float value;
  __device__ operator float() const { return value; }
};

template <typename Real>
__host__ __device__ Real generic_exp(Real x) {
  using std::exp;
  return exp(x);
}

__device__ inline float exp_with_std_open(float x) {
  using namespace std;
  return exp(x);
}

__device__ inline float pow_with_std_open(float x, int n) {
  using namespace std;
  return pow(x, n);
}

template <typename Sincos>
__device__ float sum_of(Sincos sincos) {
  float sine = 0;
  float cosine = 0;
  sincos(&sine, &cosine);
  return sine + cosine;
}

}  // namespace spelling

// same_F_*: all of these must be the same instructions as same_F_c.
#define STANDARD(name, ...)                          \
  CASE(same_##name##_c, name##f(__VA_ARGS__))        \
  CASE(same_##name##_global, ::name##f(__VA_ARGS__)) \
  CASE(same_##name##_cxx, name(__VA_ARGS__))         \
  CASE(same_##name##_std, std::name(__VA_ARGS__))    \
  CASE(same_##name##_std_c, std::name##f(__VA_ARGS__))

// clang-format off
STANDARD(sqrt, x)
STANDARD(exp, x)
STANDARD(exp2, x)
STANDARD(log, x)
STANDARD(log2, x)
STANDARD(log10, x)
STANDARD(tanh, x)
STANDARD(sin, x)
STANDARD(cos, x)
STANDARD(tan, x)
STANDARD(pow, x, y)
CASE(same_exp_intrinsic, __expf(x))
CASE(same_exp_parenthesised, (expf)(x))
CASE(same_exp_converted, expf(Convertible{x}))
CASE(same_exp_generic, generic_exp(x))
CASE(same_exp_std_open, exp_with_std_open(x))
CASE(same_exp_lambda, [](auto value) { return std::exp(value); }(x))
CASE(same_exp10_c, exp10f(x))
CASE(same_exp10_intrinsic, __exp10f(x))
CASE(same_log_intrinsic, __logf(x))
CASE(same_log2_intrinsic, __log2f(x))
CASE(same_log10_intrinsic, __log10f(x))
CASE(same_sin_intrinsic, __sinf(x))
CASE(same_cos_intrinsic, __cosf(x))
CASE(same_tan_intrinsic, __tanf(x))
CASE(same_pow_intrinsic, __powf(x, y))
CASE(same_sincos_c, sum_of([x](float* s, float* c) { sincosf(x, s, c); }))
CASE(same_sincos_intrinsic, sum_of([x](float* s, float* c) { __sincosf(x, s, c); }))
CASE(same_fdivide_c, fdividef(x, y))
CASE(same_fdivide_intrinsic, __fdividef(x, y))
CASE(same_fdivide_global, ::__fdividef(x, y))

// multiplied_*: multiplications, and a reciprocal for a negative exponent.
CASE(multiplied_float, powf(x, 2.0F))
CASE(multiplied_double_literal, powf(x, 3.0))
CASE(multiplied_int, powf(x, 5))
CASE(multiplied_long, powf(x, 5L))
CASE(multiplied_cxx, pow(x, 7))
CASE(multiplied_std, std::pow(x, 4))
CASE(multiplied_std_float, std::pow(x, 63.0F))
CASE(multiplied_negative, powf(x, -3.0F))
CASE(multiplied_after_inlining, [](float base, float exponent) { return powf(base, exponent); }(x, 2))

// pown_*: the same instructions as pown_library.
CASE(pown_library, powif(x, n))
CASE(pown_cxx, pow(x, n))
CASE(pown_std, std::pow(x, n))
CASE(pown_std_open, pow_with_std_open(x, n))

// signed_*: the fast units, and a few instructions for the sign.
CASE(signed_int, powf(x, n))
CASE(signed_std, std::powf(x, n))
CASE(signed_unsigned, powf(x, static_cast<unsigned>(n)))
CASE(signed_short, powf(x, static_cast<short>(n)))
CASE(signed_double_base, powf(0.999, n))

// double_*: the same instructions as under the default profile.
TYPED_CASE(double, double_exp, exp(static_cast<double>(x)))
TYPED_CASE(double, double_std_log, std::log(static_cast<double>(x)))
TYPED_CASE(double, double_of_int, std::exp(n))
TYPED_CASE(double, double_mixed_pow, std::pow(x, 2.5))
TYPED_CASE(double, double_mixed_base, pow(2.5, y))
TYPED_CASE(double, double_sqrt, sqrt(static_cast<double>(x)))

// folded_*: one constant.
CASE(folded_exp, expf(1.0F))
CASE(folded_exp2, exp2f(0.5F))
CASE(folded_exp10, exp10f(2.0F))
CASE(folded_log, std::log(10000.0F))
CASE(folded_log2, log2f(3.0F))
CASE(folded_log10, log10f(1000.0F))
CASE(folded_sqrt, sqrtf(2.0F))
CASE(folded_sin, sinf(1.0F))
CASE(folded_cos, cosf(1.0F))
CASE(folded_tan, tanf(1.0F))
CASE(folded_tanh, tanhf(0.5F))
CASE(folded_pow, powf(10000.0F, -0.25F))
CASE(folded_negative_base, powf(-2.0F, 2.0F))
CASE(folded_fdivide, __fdividef(1.0F, 4.0F))

// rounded_*: correctly rounded, as under `default +ftz`.
CASE(rounded_div, __fdiv_rn(x, y))
CASE(rounded_rcp, __frcp_rn(x))
CASE(rounded_sqrt, __fsqrt_rn(x))
CASE(rounded_rsqrt, __frsqrt_rn(x))
CASE(rounded_add, __fadd_rn(x, y))
CASE(rounded_fma, __fmaf_rn(x, y, y))

// library_*: not approximated, as in nvcc.
CASE(library_erf, erff(x))
CASE(library_expm1, expm1f(x))
// clang-format on
