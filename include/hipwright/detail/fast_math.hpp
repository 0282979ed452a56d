// Sends ordinary single-precision calls to the hardware's fast units. The MATH setting forces this
// header in with -include, and picks its parts with HIPWRIGHT_APPROX_DIV_SQRT,
// HIPWRIGHT_APPROX_EXP_LOG and HIPWRIGHT_APPROX_TRIG.
//
// It comes before the user's first line, so it includes no header that their macros could steer,
// has only reserved names, which no -D of theirs can rewrite, and keeps to C++11. The host pass sees
// no declaration, only the includes: depfiles come from it.
//
// Two rules keep every program valid that is valid without it. No overload is a template, which would
// make `auto f = powf` an error. And none matches any argument better than the function that it
// stands in for, or it would rival the user's own overloads.
#pragma once

#include "amd_approximate.hpp"
#include "amd_exact.hpp"

// With -nogpuinc there are no functions to overload.
#if (defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)) && defined(__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__)
#pragma clang system_header

namespace __hipwright {
enum class __use { __other, __call };
}  // namespace __hipwright

// Of two overloads that match equally well, a call takes the one with more enable_if. The condition
// reads a defaulted parameter, so only a call can meet it: `&expf` and `kernel<expf>` never see
// these overloads, and mean the same function in the host pass and the device pass.
#define HIPWRIGHT_PREFERRED __attribute__((__enable_if__(__used == ::__hipwright::__use::__call, "")))

// The device pass also checks host code. An overload is for both sides exactly where the host has one
// of the same type: without that, clang 17 rejects `const float c = logf(2)` at file scope; with more,
// the host's `::exp(1.0F)` would stop being a double.
// clang-format off
#define HIPWRIGHT_OVERLOAD(use, result, name, ...) \
  HIPWRIGHT_DEVICE_INLINE result name(__VA_ARGS__, ::__hipwright::__use __used = use) noexcept HIPWRIGHT_PREFERRED

#define HIPWRIGHT_BOTH_SIDES(...) __host__ HIPWRIGHT_OVERLOAD(::__hipwright::__use::__call, __VA_ARGS__)

#if __clang_major__ >= 18
#define HIPWRIGHT_DEVICE_SIDE(...) HIPWRIGHT_OVERLOAD(::__hipwright::__use::__call, __VA_ARGS__)
#else
// Outside a function enable_if outweighs the side, and would beat a host overload of the user's own.
#define HIPWRIGHT_DEVICE_SIDE(...) \
  HIPWRIGHT_OVERLOAD(static_cast<::__hipwright::__use>(*__builtin_FUNCTION() != '\0'), __VA_ARGS__)
#endif

#define HIPWRIGHT_UNARY(SIDE, name, function) \
  SIDE(float, name, float __x) { return ::__hipwright::function(__x); }

#define HIPWRIGHT_BINARY(SIDE, name, function, Second) \
  SIDE(float, name, float __x, Second __y) { return ::__hipwright::function(__x, __y); }

#define HIPWRIGHT_C_NAME(KIND, name, ...)       \
  KIND(HIPWRIGHT_BOTH_SIDES, name, __VA_ARGS__) \
  namespace std { using ::name; }

#ifdef __GLIBCXX__
#define HIPWRIGHT_CXX_NAME(KIND, name, ...)      \
  KIND(HIPWRIGHT_DEVICE_SIDE, name, __VA_ARGS__) \
  namespace std { KIND(HIPWRIGHT_BOTH_SIDES, name, __VA_ARGS__) }
#else
#define HIPWRIGHT_CXX_NAME HIPWRIGHT_C_NAME
#endif

#define HIPWRIGHT_STANDARD_UNARY(name)                 \
  HIPWRIGHT_C_NAME(HIPWRIGHT_UNARY, name##f, __##name) \
  HIPWRIGHT_CXX_NAME(HIPWRIGHT_UNARY, name, __##name)

#ifdef HIPWRIGHT_APPROX_EXP_LOG
HIPWRIGHT_STANDARD_UNARY(exp)
HIPWRIGHT_STANDARD_UNARY(exp2)
HIPWRIGHT_STANDARD_UNARY(log)
HIPWRIGHT_STANDARD_UNARY(log2)
HIPWRIGHT_STANDARD_UNARY(log10)
HIPWRIGHT_STANDARD_UNARY(tanh)
HIPWRIGHT_UNARY(HIPWRIGHT_BOTH_SIDES, exp10f, __exp10)

// In a CUDA source this call is made in double, whatever the flags.
#ifndef __CUDACC__
HIPWRIGHT_BINARY(HIPWRIGHT_DEVICE_SIDE, pow, __pow, int)
namespace std { using ::pow; }
#endif
// Takes every exponent but a float. An integer converts to long double no better than to float, and the second
// enable_if breaks the tie.
HIPWRIGHT_BOTH_SIDES(float, powf, float __x, long double __y) HIPWRIGHT_PREFERRED {
  return ::__hipwright::__pow_of_any_base(__x, static_cast<float>(__y));
}
HIPWRIGHT_C_NAME(HIPWRIGHT_BINARY, powf, __pow, float)
HIPWRIGHT_CXX_NAME(HIPWRIGHT_BINARY, pow, __pow, float)

// Depending on its version, HIP sends any of these to the slow, exact function.
HIPWRIGHT_UNARY(HIPWRIGHT_BOTH_SIDES, __expf, __exp)
HIPWRIGHT_UNARY(HIPWRIGHT_BOTH_SIDES, __exp10f, __exp10)
HIPWRIGHT_UNARY(HIPWRIGHT_BOTH_SIDES, __logf, __log)
HIPWRIGHT_UNARY(HIPWRIGHT_BOTH_SIDES, __log2f, __log2)
HIPWRIGHT_UNARY(HIPWRIGHT_BOTH_SIDES, __log10f, __log10)
HIPWRIGHT_BINARY(HIPWRIGHT_BOTH_SIDES, __powf, __pow, float)
#endif

#ifdef HIPWRIGHT_APPROX_TRIG
HIPWRIGHT_STANDARD_UNARY(sin)
HIPWRIGHT_STANDARD_UNARY(cos)
HIPWRIGHT_STANDARD_UNARY(tan)
HIPWRIGHT_UNARY(HIPWRIGHT_BOTH_SIDES, __tanf, __tan)

HIPWRIGHT_BOTH_SIDES(void, sincosf, float __x, float* __sine, float* __cosine) {
  ::__hipwright::__sincos(__x, __sine, __cosine);
}
#endif
// clang-format on

// A flag makes `/` and sqrtf approximate. HIP writes these four intrinsics with `/`, which is too
// slow for two of them and too loose for the others. They have no host namesake, so
// `kernel<__fdividef>` is valid, and a second overload would break it: macros rename the calls.
#ifdef HIPWRIGHT_APPROX_DIV_SQRT
HIPWRIGHT_DEVICE_INLINE float __hipwright_fdividef(float __x, float __y) { return ::__hipwright::__div(__x, __y); }

HIPWRIGHT_DEVICE_INLINE float __hipwright_fdiv_rn(float __x, float __y) {
  return ::__hipwright::__exact_quotient(__x, __y);
}

HIPWRIGHT_DEVICE_INLINE float __hipwright_frcp_rn(float __x) { return ::__hipwright::__exact_quotient(1.0F, __x); }

#ifndef fdividef
#define fdividef(...) __hipwright_fdividef(__VA_ARGS__)
#endif
#define __fdividef(...) __hipwright_fdividef(__VA_ARGS__)
#define __fdiv_rn(...) __hipwright_fdiv_rn(__VA_ARGS__)
#define __frcp_rn(...) __hipwright_frcp_rn(__VA_ARGS__)
#endif

#undef HIPWRIGHT_STANDARD_UNARY
#undef HIPWRIGHT_CXX_NAME
#undef HIPWRIGHT_C_NAME
#undef HIPWRIGHT_BINARY
#undef HIPWRIGHT_UNARY
#undef HIPWRIGHT_DEVICE_SIDE
#undef HIPWRIGHT_BOTH_SIDES
#undef HIPWRIGHT_OVERLOAD
#undef HIPWRIGHT_PREFERRED

#endif
