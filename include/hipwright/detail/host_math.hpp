// <hipwright/math.hpp> on the host, which has one precision for both namespaces.
#pragma once

#include <cmath>

namespace hipwright {
namespace detail {
namespace library {

using std::cos;
using std::exp;
using std::exp2;
using std::log;
using std::log10;
using std::log2;
using std::sin;
using std::sqrt;
using std::tan;
using std::tanh;

inline float div(float x, float y) { return x / y; }

inline float rcp(float x) { return 1.0F / x; }

inline float rsqrt(float x) { return 1.0F / std::sqrt(x); }

inline float pow(float x, float y) { return std::pow(x, y); }

inline float pow(float x, int n) { return static_cast<float>(std::pow(static_cast<double>(x), n)); }

inline float exp10(float x) {
  const float ten = 10.0F;
  return std::pow(ten, x);
}

inline void sincos(float x, float* sine, float* cosine) {
  *sine = std::sin(x);
  *cosine = std::cos(x);
}

}  // namespace library

namespace approximate = library;

}  // namespace detail
}  // namespace hipwright
