// <hipwright/math.hpp> in the device pass for an AMD GPU, whatever the MATH setting.
#pragma once

#include "amd_approximate.hpp"
#include "amd_exact.hpp"

#ifdef HIPWRIGHT_RELAXED_MATH
// These flags loosen the float library itself. The double one still has precision to spare.
#define HIPWRIGHT_LIBRARY_UNARY(name) \
  HIPWRIGHT_DEVICE_INLINE float name(float x) { return static_cast<float>(::name(__hipwright::__opaque_double(x))); }
#else
// A pointer never names the forced header's overloads.
#define HIPWRIGHT_LIBRARY_UNARY(name) \
  HIPWRIGHT_DEVICE_INLINE float name(float x) { return static_cast<float (*)(float)>(::name##f)(x); }
#endif

#define HIPWRIGHT_APPROXIMATE(name)                                                                        \
  template <typename... Types>                                                                             \
  HIPWRIGHT_DEVICE_INLINE auto name(Types... arguments) -> decltype(__hipwright::__##name(arguments...)) { \
    return __hipwright::__##name(arguments...);                                                            \
  }

namespace hipwright {
namespace detail {
namespace approximate {

HIPWRIGHT_APPROXIMATE(div)
HIPWRIGHT_APPROXIMATE(rcp)
HIPWRIGHT_APPROXIMATE(sqrt)
HIPWRIGHT_APPROXIMATE(rsqrt)
HIPWRIGHT_APPROXIMATE(exp)
HIPWRIGHT_APPROXIMATE(exp2)
HIPWRIGHT_APPROXIMATE(exp10)
HIPWRIGHT_APPROXIMATE(log)
HIPWRIGHT_APPROXIMATE(log2)
HIPWRIGHT_APPROXIMATE(log10)
HIPWRIGHT_APPROXIMATE(pow)
HIPWRIGHT_APPROXIMATE(tanh)
HIPWRIGHT_APPROXIMATE(sin)
HIPWRIGHT_APPROXIMATE(cos)
HIPWRIGHT_APPROXIMATE(tan)
HIPWRIGHT_APPROXIMATE(sincos)

}  // namespace approximate

namespace library {

HIPWRIGHT_LIBRARY_UNARY(rsqrt)
HIPWRIGHT_LIBRARY_UNARY(exp)
HIPWRIGHT_LIBRARY_UNARY(exp2)
HIPWRIGHT_LIBRARY_UNARY(exp10)
HIPWRIGHT_LIBRARY_UNARY(log)
HIPWRIGHT_LIBRARY_UNARY(log2)
HIPWRIGHT_LIBRARY_UNARY(log10)
HIPWRIGHT_LIBRARY_UNARY(tanh)
HIPWRIGHT_LIBRARY_UNARY(sin)
HIPWRIGHT_LIBRARY_UNARY(cos)
HIPWRIGHT_LIBRARY_UNARY(tan)

HIPWRIGHT_DEVICE_INLINE float div(float x, float y) { return __hipwright::__exact_quotient(x, y); }

HIPWRIGHT_DEVICE_INLINE float rcp(float x) { return __hipwright::__exact_quotient(1.0F, x); }

#if !defined(HIPWRIGHT_RELAXED_MATH) && !defined(HIPWRIGHT_APPROX_DIV_SQRT)
HIPWRIGHT_LIBRARY_UNARY(sqrt)
#elif !defined(HIPWRIGHT_RELAXED_MATH) && __clang_major__ >= 18
// Called by its own name, the intrinsic escapes clang's mark for "approximate". Older LLVM approximates it anyway.
__attribute__((device, const)) float unmarked_sqrt(float x) noexcept __asm__("llvm.sqrt.f32");

HIPWRIGHT_DEVICE_INLINE float sqrt(float x) { return unmarked_sqrt(__hipwright::__unshared(x)); }
#else
HIPWRIGHT_DEVICE_INLINE float sqrt(float x) { return static_cast<float>(::sqrt(__hipwright::__opaque_double(x))); }
#endif

#ifdef HIPWRIGHT_RELAXED_MATH
HIPWRIGHT_DEVICE_INLINE float pow(float x, float y) {
  return static_cast<float>(::pow(__hipwright::__opaque_double(x), __hipwright::__opaque_double(y)));
}

HIPWRIGHT_DEVICE_INLINE float pow(float x, int n) {
  return static_cast<float>(::powi(__hipwright::__opaque_double(x), n));
}

HIPWRIGHT_DEVICE_INLINE void sincos(float x, float* sine, float* cosine) {
  *sine = sin(x);
  *cosine = cos(x);
}
#else
HIPWRIGHT_DEVICE_INLINE float pow(float x, float y) { return static_cast<float (*)(float, float)>(::powf)(x, y); }

HIPWRIGHT_DEVICE_INLINE float pow(float x, int n) { return ::powif(x, n); }

HIPWRIGHT_DEVICE_INLINE void sincos(float x, float* sine, float* cosine) {
  static_cast<void (*)(float, float*, float*)>(::sincosf)(x, sine, cosine);
}
#endif

}  // namespace library
}  // namespace detail
}  // namespace hipwright

#undef HIPWRIGHT_APPROXIMATE
#undef HIPWRIGHT_LIBRARY_UNARY
