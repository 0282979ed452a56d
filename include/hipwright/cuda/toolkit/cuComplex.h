// Complex numbers, for C and C++. Unlike HIP's, the quotient and the magnitude scale their operands, so that squares
// neither overflow nor vanish. The order of the operations decides the last bit, and is CUDA's.
#pragma GCC system_header
#ifndef CU_COMPLEX_H_
#define CU_COMPLEX_H_

#include <float.h>
#include <math.h>

#include "cuda_runtime.h"

#include "../detail/show_amd_macros.h"

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define HIPWRIGHT_FUNCTION static __inline__ __host__ __device__

// `f` is the suffix of a function's name, as in <math.h>.
#define HIPWRIGHT_COMPLEX(Complex, Real, f, largest)                                                               \
  HIPWRIGHT_FUNCTION Complex make_##Complex(Real real, Real imaginary) { return make_##Real##2(real, imaginary); } \
  HIPWRIGHT_FUNCTION Real cuCreal##f(Complex z) { return z.x; }                                                    \
  HIPWRIGHT_FUNCTION Real cuCimag##f(Complex z) { return z.y; }                                                    \
  HIPWRIGHT_FUNCTION Complex cuConj##f(Complex z) { return make_##Complex(z.x, -z.y); }                            \
  HIPWRIGHT_FUNCTION Complex cuCadd##f(Complex a, Complex b) { return make_##Complex(a.x + b.x, a.y + b.y); }      \
  HIPWRIGHT_FUNCTION Complex cuCsub##f(Complex a, Complex b) { return make_##Complex(a.x - b.x, a.y - b.y); }      \
  HIPWRIGHT_FUNCTION Complex cuCmul##f(Complex a, Complex b) {                                                     \
    return make_##Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                                           \
  }                                                                                                                \
  HIPWRIGHT_FUNCTION Complex cuCfma##f(Complex a, Complex b, Complex c) {                                          \
    const Complex partial = make_##Complex(a.x * b.x + c.x, a.x * b.y + c.y);                                      \
    return make_##Complex(partial.x - a.y * b.y, partial.y + a.y * b.x);                                           \
  }                                                                                                                \
  HIPWRIGHT_FUNCTION Complex cuCdiv##f(Complex dividend, Complex divisor) {                                        \
    const Real scale = 1 / (fabs##f(divisor.x) + fabs##f(divisor.y));                                              \
    const Complex a = make_##Complex(dividend.x * scale, dividend.y * scale);                                      \
    const Complex b = make_##Complex(divisor.x * scale, divisor.y * scale);                                        \
    const Real inverse_norm = 1 / (b.x * b.x + b.y * b.y);                                                         \
    return make_##Complex((a.x * b.x + a.y * b.y) * inverse_norm, (a.y * b.x - a.x * b.y) * inverse_norm);         \
  }                                                                                                                \
  HIPWRIGHT_FUNCTION Real cuCabs##f(Complex z) {                                                                   \
    const Real x = fabs##f(z.x), y = fabs##f(z.y), larger = x > y ? x : y, ratio = (x > y ? y : x) / larger;       \
    return larger == 0 || x > largest || y > largest ? x + y : larger * sqrt##f(1 + ratio * ratio);                \
  }

HIPWRIGHT_COMPLEX(cuFloatComplex, float, f, FLT_MAX)
HIPWRIGHT_COMPLEX(cuDoubleComplex, double, , DBL_MAX)

HIPWRIGHT_FUNCTION cuComplex make_cuComplex(float real, float imaginary) { return make_float2(real, imaginary); }
HIPWRIGHT_FUNCTION cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) { return make_double2(z.x, z.y); }
HIPWRIGHT_FUNCTION cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) { return make_float2(z.x, z.y); }

#undef HIPWRIGHT_COMPLEX
#undef HIPWRIGHT_FUNCTION

#include "../detail/hide_amd_macros.h"

#endif
