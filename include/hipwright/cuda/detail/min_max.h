// CUDA's min and max. As templates they give way to a project's own. Their first parameter is no type, so that
// `min<int>` never means them.
#pragma once

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#define HIPWRIGHT_MIN_MAX(Result, A, B, smaller, larger)                           \
  template <int = 0>                                                               \
  __host__ __device__ inline __attribute__((always_inline)) Result min(A a, B b) { \
    return smaller;                                                                \
  }                                                                                \
  template <int = 0>                                                               \
  __host__ __device__ inline __attribute__((always_inline)) Result max(A a, B b) { \
    return larger;                                                                 \
  }
#define HIPWRIGHT_OF_INTEGERS(Result, A, B) HIPWRIGHT_MIN_MAX(Result, A, B, b < a ? b : a, a < b ? b : a)
#define HIPWRIGHT_OF_EACH_SIGN(T)                           \
  HIPWRIGHT_OF_INTEGERS(T, T, T)                            \
  HIPWRIGHT_OF_INTEGERS(unsigned T, unsigned T, unsigned T) \
  HIPWRIGHT_OF_INTEGERS(unsigned T, T, unsigned T)          \
  HIPWRIGHT_OF_INTEGERS(unsigned T, unsigned T, T)
HIPWRIGHT_OF_EACH_SIGN(int)
HIPWRIGHT_OF_EACH_SIGN(long)
HIPWRIGHT_OF_EACH_SIGN(long long)
HIPWRIGHT_MIN_MAX(float, float, float, __builtin_fminf(a, b), __builtin_fmaxf(a, b))
HIPWRIGHT_MIN_MAX(double, double, double, __builtin_fmin(a, b), __builtin_fmax(a, b))
HIPWRIGHT_MIN_MAX(double, float, double, __builtin_fmin(a, b), __builtin_fmax(a, b))
HIPWRIGHT_MIN_MAX(double, double, float, __builtin_fmin(a, b), __builtin_fmax(a, b))
#undef HIPWRIGHT_OF_EACH_SIGN
#undef HIPWRIGHT_OF_INTEGERS
#undef HIPWRIGHT_MIN_MAX

namespace hipwright_cuda {

template <class T>
struct is_number : std::integral_constant<bool, std::is_arithmetic<T>::value || std::is_enum<T>::value> {};

template <class A, class B, class... None>
using common_number = typename std::enable_if<is_number<A>::value && is_number<B>::value && sizeof...(None) == 0,
                                              decltype(std::declval<A>() + std::declval<B>())>::type;

}  // namespace hipwright_cuda

// Any other two numbers are compared in the type of their sum. The empty pack ranks these below a project's templates.
template <int = 0, class A, class B, class... None, class Common = hipwright_cuda::common_number<A, B, None...>>
__host__ __device__ inline __attribute__((always_inline)) Common min(A a, B b, None...) {
  return Common(b) < Common(a) || a != a ? Common(b) : Common(a);
}
template <int = 0, class A, class B, class... None, class Common = hipwright_cuda::common_number<A, B, None...>>
__host__ __device__ inline __attribute__((always_inline)) Common max(A a, B b, None...) {
  return Common(a) < Common(b) || a != a ? Common(b) : Common(a);
}

#pragma pop_macro("max")
#pragma pop_macro("min")
