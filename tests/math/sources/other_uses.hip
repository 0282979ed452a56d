// Uses of a function's name other than a plain call, and calls beside the user's own overloads. Compilers differ in
// which of them they accept, so a test compares the lines that fail with and without the forced header.
#include <hip/hip_runtime.h>

#include <algorithm>

// clang-format off
template <typename Function> __host__ __device__ void by_value(Function) {}
template <typename Function> __host__ __device__ void forwarded(Function&&) {}
template <typename Result, typename First> __host__ __device__ void unary(Result (*)(First)) {}
template <typename Result, typename First, typename Second> __host__ __device__ void binary(Result (*)(First, Second)) {}
template <typename Result, typename... Parameters> __host__ __device__ void any(Result (*)(Parameters...)) {}
template <auto Function> struct Holder {};

void transform(float* a, float* b) { std::transform(a, a + 4, b, a, powf); }

// The test puts each use of each name here, before the overloads below make it ambiguous.

inline float exp(float x) { return expf(x); }
inline float pow(float x, float y) { return powf(x, y); }
inline float pow(float x, int n) { return powf(x, static_cast<float>(n)); }
const float own_exp = exp(1.0F);
const float own_pow = pow(2.0F, 0.5F) + pow(2.0F, 2);
struct Defaults { float member = exp(1.0F); explicit Defaults(float = exp(2.0F)) {} } defaults;

struct Narrow { __device__ operator float() const; };
struct Many { __device__ operator float() const; __device__ operator int() const; };
__device__ Narrow powf(Narrow x, float y);
__device__ Narrow own_base(Narrow x) { return powf(powf(powf(x, 2), 2.0), true); }
__device__ float class_exponent(float x, Narrow narrow, Many many) { return powf(x, narrow) + powf(x, many); }
__device__ float other_types(float x, Many many, _Float16 half) { return powf(many, 2) + powf(x, half) + powf(2, 2ULL); }
// clang-format on
