// What `nvcc --use_fast_math` returns, as recorded in reference/.
#pragma once

#include <vector>

#include "measure.hpp"

namespace mathcheck {

Error nvcc_worst_error(const Function& function);

// One result for each of special_inputs(function).
std::vector<float> nvcc_special_results(const Function& function);

}  // namespace mathcheck
