// The device functions that the model runs: mathcheck's table, and cases of the tests' own.
#include <hipwright/math.hpp>

#include "functions.hpp"

#define MODELLED(name, expression, ...)                                                                  \
  extern "C" __device__ __attribute__((used)) float modelled_##name(float x, [[maybe_unused]] float y) { \
    return expression;                                                                                   \
  }

// clang-format off
MATHCHECK_FUNCTIONS(MODELLED)
MODELLED(pow_const63, powf(x, 63.0F), )
MODELLED(pow_const_minus3, powf(x, -3.0F), )
MODELLED(pow_const101, powf(x, 101.0F), )
MODELLED(pow_const_huge, powf(x, 4294967296.0F), )
MODELLED(pow_int, powf(x, static_cast<int>(y)), )
MODELLED(pow_long, powf(x, static_cast<long>(y)), )
MODELLED(pow_double, powf(x, static_cast<double>(y)), )
MODELLED(pow_cxx_int, pow(x, static_cast<int>(y)), )
MODELLED(fdiv_rn, __fdiv_rn(x, y), )
MODELLED(frcp_rn, __frcp_rn(x), )
MODELLED(precise_div, hipwright::precise::div(x, y), )
// clang-format on
