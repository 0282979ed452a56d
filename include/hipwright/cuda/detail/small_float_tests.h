// Comparisons and saturation for half and bfloat16. HIP's treat a NaN otherwise, and some mistake a pair's second
// value. In each macro T is the type, and `type` its part of CUDA's function names.
#pragma once

#include "overrides.h"

#define HIPWRIGHT_COMPARISON(T, type, name, expression)                                                  \
  __device__ __forceinline__ bool __h##name(T first, T second) HIPWRIGHT_OVERRIDES {                     \
    const float a = __##type##2float(first), b = __##type##2float(second);                               \
    return expression;                                                                                   \
  }                                                                                                      \
  __device__ __forceinline__ T##2 __h##name##2(T##2 a, T##2 b)HIPWRIGHT_OVERRIDES {                      \
    return __halves2##type##2(__float2##type(__h##name(__low2##type(a), __low2##type(b))),               \
                              __float2##type(__h##name(__high2##type(a), __high2##type(b))));            \
  }                                                                                                      \
  __device__ __forceinline__ bool __hb##name##2(T##2 a, T##2 b)HIPWRIGHT_OVERRIDES {                     \
    return __h##name(__low2##type(a), __low2##type(b)) && __h##name(__high2##type(a), __high2##type(b)); \
  }

#define HIPWRIGHT_SATURATING(T, type, name, parameters, pair_parameters, arguments)      \
  __device__ __forceinline__ T __h##name##_sat parameters HIPWRIGHT_OVERRIDES {          \
    return __float2##type(__saturatef(__##type##2float(__h##name arguments)));           \
  }                                                                                      \
  __device__ __forceinline__ T##2 __h##name##2_sat pair_parameters HIPWRIGHT_OVERRIDES { \
    const T##2 pair = __h##name##2 arguments;                                            \
    return __halves2##type##2(__float2##type(__saturatef(__low2float(pair))),            \
                              __float2##type(__saturatef(__high2float(pair))));          \
  }

#define HIPWRIGHT_SMALL_FLOAT_TESTS(T, type)                                                      \
  HIPWRIGHT_COMPARISON(T, type, ne, __builtin_islessgreater(a, b))                                \
  HIPWRIGHT_COMPARISON(T, type, gt, a > b)                                                        \
  HIPWRIGHT_COMPARISON(T, type, equ, !__builtin_islessgreater(a, b))                              \
  HIPWRIGHT_COMPARISON(T, type, neu, a != b)                                                      \
  HIPWRIGHT_COMPARISON(T, type, geu, !(a < b))                                                    \
  HIPWRIGHT_COMPARISON(T, type, gtu, !(a <= b))                                                   \
  HIPWRIGHT_COMPARISON(T, type, leu, !(a > b))                                                    \
  HIPWRIGHT_COMPARISON(T, type, ltu, !(a >= b))                                                   \
  HIPWRIGHT_SATURATING(T, type, add, (T a, T b), (T##2 a, T##2 b), (a, b))                        \
  HIPWRIGHT_SATURATING(T, type, sub, (T a, T b), (T##2 a, T##2 b), (a, b))                        \
  HIPWRIGHT_SATURATING(T, type, mul, (T a, T b), (T##2 a, T##2 b), (a, b))                        \
  HIPWRIGHT_SATURATING(T, type, fma, (T a, T b, T c), (T##2 a, T##2 b, T##2 c), (a, b, c))        \
  __device__ __forceinline__ T##2 __hisnan2(T##2 a) HIPWRIGHT_OVERRIDES { return __hneu2(a, a); } \
  __device__ __forceinline__ int __hisinf(T a) HIPWRIGHT_OVERRIDES { return __builtin_isinf_sign(__##type##2float(a)); }
