// The expressions that are checked. The GPU kernels, the CPU model of them and the analysis all
// expand this one table.
#pragma once

// X(name, expression of the floats x and y, its true value in doubles, inputs, measure, low, high)
//
// Near a zero of a logarithm or a trigonometric function only the absolute error means anything.
// cuda_fast leaves the `library` rows to the math library: their error is shown in ULP, not judged.
// clang-format off
#define MATHCHECK_FUNCTIONS(X)                                                    \
  X(div,        x / y,         x / y,             2, ulp,      0.001,    1000)    \
  X(rcp,        1.0F / x,      1 / x,             1, ulp,      0.001,    1000)    \
  X(sqrt,       sqrtf(x),      std::sqrt(x),      1, ulp,      0.001,    1000)    \
  X(rsqrt,      rsqrtf(x),     1 / std::sqrt(x),  1, ulp,      0.001,    1000)    \
  X(exp,        expf(x),       std::exp(x),       1, ulp,      -80,      80)      \
  X(exp2,       exp2f(x),      std::exp2(x),      1, ulp,      -120,     120)     \
  X(exp10,      exp10f(x),     std::pow(10, x),   1, ulp,      -35,      35)      \
  X(expm1,      expm1f(x),     std::expm1(x),     1, library,  -80,      80)      \
  X(log,        logf(x),       std::log(x),       1, absolute, 0.001,    1000)    \
  X(log2,       log2f(x),      std::log2(x),      1, absolute, 0.001,    1000)    \
  X(log10,      log10f(x),     std::log10(x),     1, absolute, 0.001,    1000)    \
  X(sin,        sinf(x),       std::sin(x),       1, absolute, -3.14159, 3.14159) \
  X(cos,        cosf(x),       std::cos(x),       1, absolute, -3.14159, 3.14159) \
  X(tan,        tanf(x),       std::tan(x),       1, absolute, -1.5,     1.5)     \
  X(tanh,       tanhf(x),      std::tanh(x),      1, ulp,      -10,      10)      \
  X(erf,        erff(x),       std::erf(x),       1, library,  -4,       4)       \
  X(pow,        powf(x, y),    std::pow(x, y),    2, ulp,      0.1,      10)      \
  X(pow_const2, powf(x, 2.0F), x * x,             1, ulp,      0.1,      10)      \
  X(cancel,     (x + y) - x,   (x + y) - x,       2, ulp,      1,        2)
// clang-format on
