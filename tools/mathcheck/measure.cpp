#include "measure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <random>

#include "functions.hpp"
#include "progress.hpp"

namespace mathcheck {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr std::array special_values{0.0F,   -0.0F,   1e-40F, 1e-20F, 1.0F,  -1.0F,    2.0F,      -2.0F,
                                    100.0F, -100.0F, 1e4F,   1e8F,   3e38F, infinity, -infinity, not_a_number};

// The sequence of drand48 after srand48(1), which Windows lacks.
constexpr std::uint64_t rand48_modulus = std::uint64_t{1} << 48U;
constexpr std::uint64_t rand48_multiplier = 0x5DEECE66D;
constexpr std::uint64_t rand48_increment = 0xB;
constexpr std::uint64_t rand48_seed = 0x1330E;
using Rand48 = std::linear_congruential_engine<std::uint64_t, rand48_multiplier, rand48_increment, rand48_modulus>;

double float_ulp_at(double value) {
  return std::ldexp(double{std::numeric_limits<float>::epsilon()}, std::ilogb(value));
}

}  // namespace

const std::vector<Function>& functions() {
  static const std::vector<Function> table = [] {
    std::vector<Function> rows;
#define MATHCHECK_ROW(name, expression, true_value, inputs, measure, low, high)                               \
  rows.push_back({rows.size(), #name, [](double x, [[maybe_unused]] double y) { return true_value; }, inputs, \
                  Measure::measure, low, high});
    MATHCHECK_FUNCTIONS(MATHCHECK_ROW)
#undef MATHCHECK_ROW
    return rows;
  }();
  return table;
}

Inputs special_inputs(const Function& function) {
  const std::size_t y_count = function.input_count == 2 ? special_values.size() : 1;
  Inputs inputs;
  for (const float x : special_values) {
    inputs.x.insert(inputs.x.end(), y_count, x);
    std::copy_n(special_values.begin(), y_count, std::back_inserter(inputs.y));
  }
  return inputs;
}

Inputs uniform_inputs(const Function& function, std::size_t count) {
  Rand48 random(rand48_seed);
  const auto next = [&] {
    const double fraction = static_cast<double>(random()) / static_cast<double>(rand48_modulus);
    return static_cast<float>(function.low + ((function.high - function.low) * fraction));
  };
  Inputs inputs{std::vector<float>(count), std::vector<float>(count)};
  for (std::size_t i = 0; i < count; ++i) {
    inputs.x[i] = next();
    inputs.y[i] = next();
  }
  return inputs;
}

Error worst_error(const Device& device, const Function& function, std::size_t count) {
  const Progress progress(function);
  const Inputs inputs = uniform_inputs(function, count);
  const std::vector<float> results = device.evaluate(function.row, inputs);
  Error worst;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const double wanted = function.true_value(inputs.x[i], inputs.y[i]);
    const double miss = std::isnan(results[i]) ? HUGE_VAL : std::abs(results[i] - wanted);
    worst.absolute = std::max(worst.absolute, miss);
    if (wanted != 0) {
      worst.ulp = std::max(worst.ulp, miss / float_ulp_at(wanted));
    }
  }
  return worst;
}

}  // namespace mathcheck
