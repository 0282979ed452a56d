// The inputs of each function, and the errors of a device on them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "device.hpp"

namespace mathcheck {

enum class Measure : std::uint8_t { ulp, absolute, library };

struct Function {
  std::size_t row;
  std::string_view name;
  double (*true_value)(double x, double y);
  int input_count;
  Measure measure;
  double low;
  double high;
};

struct Error {
  double ulp = 0;
  double absolute = 0;
};

const std::vector<Function>& functions();

// Zeros, a denormal, large values, infinities and NaN; every pair of them for two inputs.
Inputs special_inputs(const Function& function);

// How many uniform inputs the reference tables were recorded on.
constexpr std::size_t reference_count = std::size_t{1} << 22U;

// The first `count` of those inputs.
Inputs uniform_inputs(const Function& function, std::size_t count);

// The worst error on the uniform inputs. A NaN among the results makes it infinite.
Error worst_error(const Device& device, const Function& function, std::size_t count);

}  // namespace mathcheck
