// Sends ordinary single-precision calls to the hardware's fast units. The MATH setting forces this
// header in with -include, and picks its parts with HIPWRIGHT_APPROX_DIV_SQRT,
// HIPWRIGHT_APPROX_EXP_LOG and HIPWRIGHT_APPROX_TRIG.
//
// It comes before the user's first line, so it includes no header that their macros could steer,
// and keeps to C++11. The host pass sees no declaration, only the includes: depfiles come from it.
#pragma once

#include "amd_approximate.hpp"
#include "amd_exact.hpp"

// With -nogpuinc there are no functions to overload.
#if defined(__HIP_DEVICE_COMPILE__) && defined(__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__)
#pragma clang system_header

namespace hipwright {
namespace detail {
enum class call_only { tag };
}  // namespace detail
}  // namespace hipwright

// Of two overloads that match equally well, a call takes the one with enable_if. The condition
// reads a defaulted parameter, so only a call can meet it: `&expf` and `kernel<expf>` never see
// these overloads, and mean the same function in the host pass and the device pass.
#define HIPWRIGHT_OVERLOAD(result, name, ...)                                                          \
  static inline __attribute__((device, always_inline)) result name(                                    \
      __VA_ARGS__, ::hipwright::detail::call_only call = ::hipwright::detail::call_only::tag) noexcept \
      __attribute__((enable_if(call == ::hipwright::detail::call_only::tag, "")))

#define HIPWRIGHT_UNARY(name, function) \
  HIPWRIGHT_OVERLOAD(float, name, float x) { return ::hipwright::detail::approximate::function(x); }

#define HIPWRIGHT_BINARY(name, function, Second) \
  HIPWRIGHT_OVERLOAD(float, name, float x, Second y) { return ::hipwright::detail::approximate::function(x, y); }

// clang-format off
// The device pass also checks host code. An overload is __host__ exactly where the host has one of
// the same type: without that, clang 17 rejects `const float c = logf(2)` at file scope; with more,
// the host's `::exp(1.0F)` would stop being a double.
#define HIPWRIGHT_C_NAME(KIND, name, ...) \
  __host__ KIND(name, __VA_ARGS__)        \
  namespace std { using ::name; }

#ifdef __GLIBCXX__
#define HIPWRIGHT_CXX_NAME(KIND, name, ...) \
  KIND(name, __VA_ARGS__)                   \
  namespace std { __host__ KIND(name, __VA_ARGS__) }
#else
#define HIPWRIGHT_CXX_NAME HIPWRIGHT_C_NAME
#endif

#define HIPWRIGHT_STANDARD_UNARY(name)             \
  HIPWRIGHT_C_NAME(HIPWRIGHT_UNARY, name##f, name) \
  HIPWRIGHT_CXX_NAME(HIPWRIGHT_UNARY, name, name)

#ifdef HIPWRIGHT_APPROX_EXP_LOG
HIPWRIGHT_STANDARD_UNARY(exp)
HIPWRIGHT_STANDARD_UNARY(exp2)
HIPWRIGHT_STANDARD_UNARY(log)
HIPWRIGHT_STANDARD_UNARY(log2)
HIPWRIGHT_STANDARD_UNARY(log10)
HIPWRIGHT_STANDARD_UNARY(tanh)
__host__ HIPWRIGHT_UNARY(exp10f, exp10)

HIPWRIGHT_BINARY(pow, pow, int)
namespace std { using ::pow; }
// A base of class type is left out, or this would rival the user's own powf(Class, float).
template <typename Base, typename Integer, typename = ::hipwright::detail::if_integer<Integer>,
          typename = typename std::enable_if<std::is_arithmetic<Base>::value>::type>
__host__ HIPWRIGHT_OVERLOAD(float, powf, Base x, Integer n) {
  return ::hipwright::detail::approximate::pow(static_cast<float>(x), n);
}
HIPWRIGHT_C_NAME(HIPWRIGHT_BINARY, powf, pow, float)
HIPWRIGHT_CXX_NAME(HIPWRIGHT_BINARY, pow, pow, float)

// Depending on its version, HIP sends any of these to the slow, exact function.
__host__ HIPWRIGHT_UNARY(__expf, exp)
__host__ HIPWRIGHT_UNARY(__exp10f, exp10)
__host__ HIPWRIGHT_UNARY(__logf, log)
__host__ HIPWRIGHT_UNARY(__log2f, log2)
__host__ HIPWRIGHT_UNARY(__log10f, log10)
__host__ HIPWRIGHT_BINARY(__powf, pow, float)
#endif

#ifdef HIPWRIGHT_APPROX_TRIG
HIPWRIGHT_STANDARD_UNARY(sin)
HIPWRIGHT_STANDARD_UNARY(cos)
HIPWRIGHT_STANDARD_UNARY(tan)
__host__ HIPWRIGHT_UNARY(__tanf, tan)

__host__ HIPWRIGHT_OVERLOAD(void, sincosf, float x, float* sine, float* cosine) {
  ::hipwright::detail::approximate::sincos(x, sine, cosine);
}
#endif
// clang-format on

// A flag makes `/` and sqrtf approximate. HIP writes these four intrinsics with `/`, which is too
// slow for two of them and too loose for the others. They have no host namesake, so
// `kernel<__fdividef>` is valid, and a second overload would break it: macros rename the calls.
#ifdef HIPWRIGHT_APPROX_DIV_SQRT
HIPWRIGHT_DEVICE_INLINE float hipwright_fdividef(float x, float y) {
  return ::hipwright::detail::approximate::div(x, y);
}

HIPWRIGHT_DEVICE_INLINE float hipwright_fdiv_rn(float x, float y) { return ::hipwright::detail::exact_quotient(x, y); }

HIPWRIGHT_DEVICE_INLINE float hipwright_frcp_rn(float x) { return ::hipwright::detail::exact_quotient(1.0F, x); }

#define fdividef(...) hipwright_fdividef(__VA_ARGS__)
#define __fdividef(...) hipwright_fdividef(__VA_ARGS__)
#define __fdiv_rn(...) hipwright_fdiv_rn(__VA_ARGS__)
#define __frcp_rn(...) hipwright_frcp_rn(__VA_ARGS__)
#endif

#undef HIPWRIGHT_STANDARD_UNARY
#undef HIPWRIGHT_CXX_NAME
#undef HIPWRIGHT_C_NAME
#undef HIPWRIGHT_BINARY
#undef HIPWRIGHT_UNARY
#undef HIPWRIGHT_OVERLOAD

#endif
