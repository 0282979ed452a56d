// clang's header of this name has the math functions' overloads. Those whose result has another type in CUDA are set
// aside here, since a list would also rename the overloads of the functions that __clang_hip_math.h replaces.
#pragma once
#pragma clang system_header

#include <hipwright_cuda/save_letters.h>

#include <utility>

#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("pow")
#undef min
#undef max
#undef pow
#define min min_of_hip
#define max max_of_hip
#define pow pow_of_hip
#include_next <__clang_hip_cmath.h>
#undef pow

// These keep their meaning. Those that are templates give way to scalars.h, where pow(float, int) gives a double.
static inline __device__ __attribute__((always_inline)) float pow(float x, float y) { return powf(x, y); }
static inline __device__ __attribute__((always_inline)) double pow(double x, int n) { return powi(x, n); }
template <int = 0>
__device__ inline __attribute__((always_inline)) float pow(float x, int n) {
  return powif(x, n);
}
template <int = 0>
__device__ inline __attribute__((always_inline)) _Float16 pow(_Float16 x, int n) {
  return pow_of_hip(x, n);
}
template <class A, class B>
__device__ inline __attribute__((always_inline))
typename std::enable_if<std::is_arithmetic<A>::value && std::is_arithmetic<B>::value, double>::type
pow(A x, B y) {
  return pow(static_cast<double>(x), static_cast<double>(y));
}
namespace std {
using ::pow;
}  // namespace std

#pragma pop_macro("pow")
#pragma pop_macro("max")
#pragma pop_macro("min")

#include <hipwright_cuda/restore_letters.h>
