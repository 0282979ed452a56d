// The mathematical functions of a 16-bit format, which only the device has. Part of define.h.

#define HIPWRIGHT_OF_FLOAT(name, ...)                \
  HIPWRIGHT_DEVICE_FUNCTION _Real h##name(_Real a) { \
    const float x = _ToFloat(a);                     \
    return _FromBits(_Format::store(__VA_ARGS__));   \
  }                                                  \
  HIPWRIGHT_DEVICE_FUNCTION _Pair h2##name(_Pair a) { return _Pair(h##name(a.x), h##name(a.y)); }

HIPWRIGHT_OF_FLOAT(ceil, __builtin_ceilf(x))
HIPWRIGHT_OF_FLOAT(floor, __builtin_floorf(x))
HIPWRIGHT_OF_FLOAT(rint, __builtin_rintf(x))
HIPWRIGHT_OF_FLOAT(trunc, __builtin_truncf(x))
HIPWRIGHT_OF_FLOAT(sqrt, _Format::root(x))
HIPWRIGHT_OF_FLOAT(rcp, _Format::quotient(1, x))
HIPWRIGHT_OF_FLOAT(tanh_approx, __ocml_tanh_f32(x))

#define HIPWRIGHT_ELEMENTARY(name) \
  HIPWRIGHT_OF_FLOAT(name,         \
                     _Format::load(_Small::correctly_rounded<_Format, __ocml_##name##_f32, __ocml_##name##_f64>(x)))
HIPWRIGHT_ELEMENTARY(cos)
HIPWRIGHT_ELEMENTARY(exp)
HIPWRIGHT_ELEMENTARY(exp2)
HIPWRIGHT_ELEMENTARY(exp10)
HIPWRIGHT_ELEMENTARY(log)
HIPWRIGHT_ELEMENTARY(log2)
HIPWRIGHT_ELEMENTARY(log10)
HIPWRIGHT_ELEMENTARY(rsqrt)
HIPWRIGHT_ELEMENTARY(sin)
HIPWRIGHT_ELEMENTARY(tanh)

#undef HIPWRIGHT_ELEMENTARY
#undef HIPWRIGHT_OF_FLOAT
