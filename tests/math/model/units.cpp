// AMD's fast instructions on the CPU, as wrong as the ISA guides allow. The retargeted device code
// calls these in place of LLVM's intrinsics. They flush denormals in every mode.
#include "units.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

namespace {

// The guides state no accuracy for sine and cosine. This absolute error is that of AMD's emulator, whose units follow
// captures of real GPUs.
constexpr double trigonometric_error = 1.25e-7;
constexpr float turns_per_radian = 0.159154943F;
constexpr double radians_per_turn = 6.283185307179586;

// A fixed, arbitrary direction for the error on each input.
double direction_for(float input) {
  constexpr std::uint32_t golden_ratio = 0x9E3779B1;
  std::uint32_t bits = 0;
  std::memcpy(&bits, &input, sizeof bits);
  return bits * golden_ratio > std::numeric_limits<std::uint32_t>::max() / 2 ? 1 : -1;
}

float flushed(float x) { return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x; }

// The float on one side of the true value or the other, however far: an error just under 1 ULP.
float within_one_ulp(double true_value, float input) {
  const auto nearest = static_cast<float>(true_value);
  if (!std::isnormal(nearest) || nearest == true_value) {
    return flushed(nearest);
  }
  const double direction = direction_for(input);
  const float limit = std::copysign(std::numeric_limits<float>::max(), static_cast<float>(direction));
  float result = (nearest - true_value) * direction > 0 ? nearest : std::nextafter(nearest, limit);
  for (int step = 0; step < model::extra_ulps; ++step) {
    result = std::nextafter(result, limit);
  }
  return result;
}

// The back end scales to turns in single precision; the unit then drops the whole turns exactly.
float on_circle(double (*function)(double), float radians) {
  const float turns = radians * turns_per_radian;
  const double true_value = function(std::fmod(double{turns}, 1.0) * radians_per_turn);
  if (std::isnan(true_value) || true_value == 0 || std::abs(true_value) == 1) {
    return static_cast<float>(true_value);
  }
  const double error = std::min(trigonometric_error, std::abs(true_value) / 2);
  return static_cast<float>(std::clamp(true_value + (direction_for(turns) * error), -1.0, 1.0));
}

}  // namespace

extern "C" {

float unit_rcp(float x) { return within_one_ulp(1 / double{flushed(x)}, x); }
float unit_sqrt(float x) { return within_one_ulp(std::sqrt(double{flushed(x)}), x); }
float unit_rsq(float x) { return within_one_ulp(1 / std::sqrt(double{flushed(x)}), x); }
float unit_exp2(float x) { return within_one_ulp(std::exp2(double{flushed(x)}), x); }
float unit_log(float x) { return within_one_ulp(std::log2(double{flushed(x)}), x); }
float unit_sin(float x) { return on_circle(std::sin, x); }
float unit_cos(float x) { return on_circle(std::cos, x); }

// What the back end makes of an approximate `/`: a huge divisor is scaled, or its reciprocal would
// be flushed.
float unit_fdiv_fast(float x, float y) {
  const float scale = std::abs(y) > 0x1p96F ? 0x1p-32F : 1.0F;
  return scale * (x * unit_rcp(y * scale));
}

float unit_fmed3(float a, float b, float c) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c)) {
    return std::fmin(std::fmin(a, b), c);
  }
  return std::clamp(a, std::min(b, c), std::max(b, c));
}

// Exact helpers, which older device libraries use.
float unit_ldexp(float x, int exponent) { return std::ldexp(x, exponent); }

float unit_frexp_mant(float x) {
  int exponent = 0;
  return std::frexp(x, &exponent);
}

int unit_frexp_exp(float x) {
  int exponent = 0;
  std::frexp(x, &exponent);
  return std::isfinite(x) ? exponent : 0;
}

}  // extern "C"
