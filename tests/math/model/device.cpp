// Runs the retargeted device functions, for mathcheck's analysis and for the tests.
#include "device.hpp"

#include <pmmintrin.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "functions.hpp"
#include "reports.hpp"
#include "units.hpp"

using Modelled = float(float x, float y);

#define DECLARE(name, ...) extern "C" Modelled modelled_##name;
MATHCHECK_FUNCTIONS(DECLARE)

extern "C" void evaluate(Modelled* function, const float* x, const float* y, float* out, std::size_t count) {
  const unsigned mode = _mm_getcsr();
  _mm_setcsr(mode | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
  std::transform(x, std::next(x, static_cast<std::ptrdiff_t>(count)), y, out, function);
  _mm_setcsr(mode);
}

namespace {

#define ADDRESS(name, ...) &modelled_##name,
constexpr std::array modelled_functions{MATHCHECK_FUNCTIONS(ADDRESS)};

class Model final : public mathcheck::Device {
 public:
  [[nodiscard]] std::string name() const override { return "a model of an AMD GPU"; }

  [[nodiscard]] std::vector<float> evaluate(std::size_t function, const mathcheck::Inputs& inputs) const override {
    std::vector<float> results(inputs.x.size());
    ::evaluate(modelled_functions.at(function), inputs.x.data(), inputs.y.data(), results.data(), results.size());
    return results;
  }
};

}  // namespace

extern "C" bool check_against_nvcc(int extra_ulps, std::size_t count) {
  model::extra_ulps = extra_ulps;
  const bool passed = mathcheck::check_against_nvcc(std::cout, Model(), count, mathcheck::Denormals::checked);
  model::extra_ulps = 0;
  std::cout.flush();
  return passed;
}
