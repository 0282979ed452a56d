// The math functions that CUDA gives host code too. As templates they give way to a C library that has them, as glibc
// has sinpi and rsqrt.
#pragma once

namespace hipwright_cuda {

template <class T>
struct host_math {
  static T pi() { return std::acos(T(-1)); }
  static T rsqrt(T x) { return 1 / std::sqrt(x); }
  static T rcbrt(T x) { return 1 / std::cbrt(x); }
  static T cospi(T x) { return std::sin(pi() * (T(0.5) - std::fabs(std::remainder(x, T(2))))); }

  static T sinpi(T x) {
    const T turn = std::remainder(x, T(2)), folded = std::fabs(turn) > 0.5 ? std::copysign(T(1), turn) - turn : turn;
    return folded == 0 ? std::copysign(T(0), x) : std::sin(pi() * folded);
  }

  // The second term makes up for the rounding of the argument, which erfc magnifies.
  static T normcdf(T x) {
    const T root = std::sqrt(T(0.5)), z = -x * root;
    const T lost = std::fma(-x, root, -z) + x * std::fma(root, root, T(-0.5)) * root;
    return std::erfc(z) / 2 - (std::isinf(x) ? 0 : lost * std::exp(-z * z) / std::sqrt(pi()));
  }

  static T erfcx(T x) {
    if (x < 25) return x < -27 ? T(INFINITY) : std::exp(x * x) * (1 + std::fma(x, x, -x * x)) * std::erfc(x);
    T series = 1;
    for (int odd = 17; odd > 0; odd -= 2) series = 1 - series * odd / (2 * x * x);
    return series / std::sqrt(pi()) / x;
  }

  // The inverses take Newton's steps, on the function that does not cancel.
  static T erfinv(T y) {
    if (std::fabs(y) > 0.5) return std::copysign(T(1), y) * erfcinv(1 - std::fabs(y));
    T x = y;
    for (int step = 0; step < 6 && y != 0; ++step) x -= (std::erf(x) - y) * std::exp(x * x) * std::sqrt(pi()) / 2;
    return x;
  }

  static T erfcinv(T y) {
    if (!(y > 0)) return y == 0 ? T(INFINITY) : T(NAN);
    if (y >= 0.5) return y > 1.5 ? -erfcinv(2 - y) : erfinv(1 - y);
    T x = std::sqrt(-std::log(y));
    for (int step = 0; step < 6; ++step)
      x += (std::log(erfcx(x)) - x * x - std::log(y)) * erfcx(x) * std::sqrt(pi()) / 2;
    return x;
  }

  static T normcdfinv(T y) { return -std::sqrt(T(2)) * erfcinv(2 * y); }
};

}  // namespace hipwright_cuda

#define HIPWRIGHT_ON_HOST(name)                      \
  template <class Wide = double>                     \
  __host__ float name##f(float x) {                  \
    return hipwright_cuda::host_math<Wide>::name(x); \
  }                                                  \
  template <class Wide = long double>                \
  __host__ double name(double x) {                   \
    return hipwright_cuda::host_math<Wide>::name(x); \
  }
HIPWRIGHT_ON_HOST(cospi)
HIPWRIGHT_ON_HOST(erfcinv)
HIPWRIGHT_ON_HOST(erfcx)
HIPWRIGHT_ON_HOST(erfinv)
HIPWRIGHT_ON_HOST(normcdf)
HIPWRIGHT_ON_HOST(normcdfinv)
HIPWRIGHT_ON_HOST(rcbrt)
HIPWRIGHT_ON_HOST(rsqrt)
HIPWRIGHT_ON_HOST(sinpi)
#undef HIPWRIGHT_ON_HOST

template <class Wide = double>
__host__ void sincospif(float x, float* sine, float* cosine) {
  *sine = hipwright_cuda::host_math<Wide>::sinpi(x);
  *cosine = hipwright_cuda::host_math<Wide>::cospi(x);
}
template <class Wide = long double>
__host__ void sincospi(double x, double* sine, double* cosine) {
  *sine = hipwright_cuda::host_math<Wide>::sinpi(x);
  *cosine = hipwright_cuda::host_math<Wide>::cospi(x);
}
