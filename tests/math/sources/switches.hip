// One kernel for each switch to change. It is compiled many times, so it does without HIP's runtime header.
#define CASE(name, Type, ...)                                               \
  extern "C" __global__ void name(const Type* in, Type* __restrict__ out) { \
    const unsigned i = __builtin_amdgcn_workitem_id_x();                    \
    [[maybe_unused]] const Type x = in[i];                                  \
    [[maybe_unused]] const Type y = in[i + 64];                             \
    out[i] = __VA_ARGS__;                                                   \
  }

// clang-format off
CASE(square_root, float, sqrtf(x))
CASE(power, float, powf(x, y))
CASE(tangent, float, tanf(x))
CASE(double_divide, double, x / y)
CASE(multiply_add, double, (x * y) + x)
CASE(divide_by_three, double, x / 3)
CASE(add_constants, double, (x + 1) + 2)
CASE(add_zero, double, x + 0)
CASE(test_nan, double, x != x ? 1 : y)
// What atomicAdd expands to.
CASE(atomic_add, float, (__hip_atomic_fetch_add(out + i + 128, x, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT), y))
// clang-format on
