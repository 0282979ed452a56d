// Valid C++ around the names that the forced header overloads. Compiles from C++11 on.
#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_H
#error "A HIP header was included ahead of the user's macros"
#endif
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>
#include <random>
#include <type_traits>
#include <valarray>

float read_setting();

// Initialisers at file scope.
static const float c_constant = logf(2.0F);
static const float std_constant = std::log(2.0F);
static const float c_setting = powf(read_setting(), 2);
static const float std_setting = std::exp(read_setting());

struct Defaults {
  float member = logf(2.0F);
  explicit Defaults(float argument = expf(1.0F)) : member(argument) {}
};

// The device pass must give host expressions the types that the host pass does.
double host_types(float x) {
  static_assert(std::is_same<decltype(std::pow(x, 2)), double>::value, "");
  static_assert(std::is_same<decltype(std::exp(x)), float>::value, "");
  static_assert(noexcept(expf(x)), "");
  return std::max(std::pow(x, 2), 1.0) + c_constant + std_constant + c_setting + std_setting;
}

float host_library(std::valarray<float>& values, std::mt19937& random) {
  const std::function<float(float)> wrapped = static_cast<float (*)(float)>(std::sin);
  float (*const pointer)(float) = expf;
  std::transform(std::begin(values), std::end(values), std::begin(values), pointer);
  const std::valarray<float> powers = std::pow(std::exp(values), 2.0F);
  return wrapped(powers.sum()) + std::normal_distribution<float>()(random);
}

// The same names, for things of the user's own.
namespace user {
struct Dual {
  float value;
  __device__ float exp() const { return expf(value); }
  __device__ float fdividef(float y) const { return value / y; }
};
__device__ inline Dual exp(Dual x) { return {x.exp()}; }
__device__ inline float log(float x) { return x; }
__device__ inline float own_log(float x) { return log(x); }
}  // namespace user

__device__ inline float exp10(float x, float scale) { return exp10f(x) * scale; }

struct Narrow {
  __device__ operator float() const;
};
__device__ Narrow powf(Narrow x, float y);
__device__ inline Narrow square(Narrow x) { return powf(x, 2); }

template <float (*Function)(float)>
__device__ float apply(float x) {
  return Function(x);
}

template <float (*Function)(float, float)>
__global__ void binary(float* out) {
  out[0] = Function(out[0], out[1]);
}

template <float (*Function)(float)>
__global__ void unary(float* out) {
  out[0] = Function(out[0]);
}

__global__ void device_uses(float* out) {
  const float x = out[0];
  static_assert(std::is_same<decltype(exp(x)), float>::value, "");
  static_assert(std::is_same<decltype(exp(1)), double>::value, "");
  static_assert(std::is_same<decltype(pow(x, 2.0)), double>::value, "");
  float (*const pointer)(float) = std::tanh;
  const float sin = sinf(x);
  out[0] = pointer(sin) + apply<expf>(x) + exp(user::Dual{x}).fdividef(2) + user::own_log(x) + exp10(x, 2) +
           std::abs(std::complex<float>(x, x) * expf(x)) + powf(x, true) + powf(2, static_cast<unsigned char>(x)) +
           expf(1);
#if __clang_major__ >= 21
  const auto deduced = &expf;
  out[1] = deduced(x);
#endif
}

// Device functions without a host namesake can be template arguments of a kernel.
void launch(float* out) {
  binary<__fdividef><<<1, 1>>>(out);
  binary<__fdiv_rn><<<1, 1>>>(out);
  unary<__frcp_rn><<<1, 1>>>(out);
}

// This C header puts the overloads of std into the global namespace.
#include <math.h>

static const float global_constant = log(2.0F);

__global__ void after_math_h(float* out) { out[0] = log(out[0]) + pow(out[1], 2) + pow(out[2], out[3]); }

float host_after_math_h(float x) { return log(x) + global_constant; }
