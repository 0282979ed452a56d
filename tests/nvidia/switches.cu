// One kernel for each switch that nvcc can express.
#define CASE(name, ...) \
  extern "C" __global__ void name(const float* x, [[maybe_unused]] const float* y, float* out) { *out = __VA_ARGS__; }

// clang-format off
CASE(divide, *x / *y)
CASE(square_root, sqrtf(*x))
CASE(logarithm, logf(*x))
CASE(sine, sinf(*x))
CASE(multiply_add, (*x * *y) + *x)
// clang-format on
