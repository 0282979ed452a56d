// The functions that convert a 16-bit format, and that pack and unpack its pairs. Part of define.h.

// Those that every CUDA has are no templates, so that std::transform() and the like can take them.
#define HIPWRIGHT_FROM_FLOAT(suffix, rounding)                                 \
  __host__ __device__ inline _Real HIPWRIGHT_NAME(__float2, suffix)(float x) { \
    return _FromBits(_Format::from_float(x, rounding));                        \
  }
HIPWRIGHT_FROM_FLOAT(, hipwright_rn)
HIPWRIGHT_FROM_FLOAT(_rn, hipwright_rn)
HIPWRIGHT_FROM_FLOAT(_rz, hipwright_rz)
HIPWRIGHT_FROM_FLOAT(_rd, hipwright_rd)
HIPWRIGHT_FROM_FLOAT(_ru, hipwright_ru)
#undef HIPWRIGHT_FROM_FLOAT

__host__ __device__ inline float _ToFloat(_Real a) { return _Format::to_float(_Bits(a)); }
__host__ __device__ inline _Real HIPWRIGHT_NAME(__double2, )(double x) {
  return _FromFloat(hipwright_odd_float_of_double(x));
}
__host__ __device__ inline _Pair HIPWRIGHT_NAME(__floats2, 2_rn)(float low, float high) {
  return _Pair(_FromFloat(low), _FromFloat(high));
}
__host__ __device__ inline _Pair HIPWRIGHT_NAME(__float2, 2_rn)(float both) {
  return _Pair(_FromFloat(both), _FromFloat(both));
}
__host__ __device__ inline float __low2float(_Pair a) { return _ToFloat(a.x); }
__host__ __device__ inline float __high2float(_Pair a) { return _ToFloat(a.y); }

HIPWRIGHT_FORMAT_CONVERSION _Pair HIPWRIGHT_NAME(__float22, 2_rn)(float2 a) {
  return _Pair(_FromFloat(a.x), _FromFloat(a.y));
}
HIPWRIGHT_FORMAT_CONVERSION float2 HIPWRIGHT_NAME(__, 22float2)(_Pair a) {
  return make_float2(_ToFloat(a.x), _ToFloat(a.y));
}

HIPWRIGHT_FORMAT_CONVERSION short HIPWRIGHT_NAME(__, _as_short)(_Real a) { return static_cast<short>(_Bits(a)); }
HIPWRIGHT_FORMAT_CONVERSION unsigned short HIPWRIGHT_NAME(__, _as_ushort)(_Real a) { return _Bits(a); }
HIPWRIGHT_FORMAT_CONVERSION _Real HIPWRIGHT_NAME(__short_as_, )(short bits) { return _FromBits(bits); }
HIPWRIGHT_FORMAT_CONVERSION _Real HIPWRIGHT_NAME(__ushort_as_, )(unsigned short bits) { return _FromBits(bits); }

HIPWRIGHT_FUNCTION _Pair HIPWRIGHT_NAME(make_, 2)(_Real low, _Real high) { return _Pair(low, high); }
HIPWRIGHT_FORMAT_CONVERSION _Pair HIPWRIGHT_NAME(__halves2, 2)(_Real low, _Real high) { return _Pair(low, high); }
HIPWRIGHT_FORMAT_CONVERSION _Pair HIPWRIGHT_REPEATED(_Real both) { return _Pair(both, both); }
HIPWRIGHT_FORMAT_CONVERSION _Pair HIPWRIGHT_NAME(__low2, 2)(_Pair a) { return _Pair(a.x, a.x); }
HIPWRIGHT_FORMAT_CONVERSION _Pair HIPWRIGHT_NAME(__high2, 2)(_Pair a) { return _Pair(a.y, a.y); }
HIPWRIGHT_FORMAT_CONVERSION _Pair HIPWRIGHT_NAME(__lows2, 2)(_Pair a, _Pair b) { return _Pair(a.x, b.x); }
HIPWRIGHT_FORMAT_CONVERSION _Pair HIPWRIGHT_NAME(__highs2, 2)(_Pair a, _Pair b) { return _Pair(a.y, b.y); }
HIPWRIGHT_FORMAT_CONVERSION _Pair __lowhigh2highlow(_Pair a) { return _Pair(a.y, a.x); }
HIPWRIGHT_FORMAT_CONVERSION _Real HIPWRIGHT_NAME(__low2, )(_Pair a) { return a.x; }
HIPWRIGHT_FORMAT_CONVERSION _Real HIPWRIGHT_NAME(__high2, )(_Pair a) { return a.y; }

#define HIPWRIGHT_TO_INTEGER(qualifiers, name, Integer, suffix, round) \
  qualifiers Integer HIPWRIGHT_NAME(__, 2##name##suffix)(_Real a) {    \
    return _Small::to_integer<Integer>(round(_ToFloat(a)));            \
  }
#define HIPWRIGHT_FROM_INTEGER(qualifiers, name, Integer, suffix)                        \
  qualifiers _Real HIPWRIGHT_NAME(__##name##2, suffix)(Integer x) {                      \
    return _FromBits(_Format::from_float(_Format::to_be_rounded(x), hipwright##suffix)); \
  }

#ifdef __HIP__
#define HIPWRIGHT_TO_ROUNDED(name, Integer)                                             \
  HIPWRIGHT_TO_INTEGER(HIPWRIGHT_DEVICE_FUNCTION, name, Integer, _rn, __builtin_rintf)  \
  HIPWRIGHT_TO_INTEGER(HIPWRIGHT_DEVICE_FUNCTION, name, Integer, _rd, __builtin_floorf) \
  HIPWRIGHT_TO_INTEGER(HIPWRIGHT_DEVICE_FUNCTION, name, Integer, _ru, __builtin_ceilf)
#else
#define HIPWRIGHT_TO_ROUNDED(name, Integer)
#endif

#ifdef HIPWRIGHT_HAS_HOST_DIRECTED_ROUNDING
#define HIPWRIGHT_DIRECTED(...) HIPWRIGHT_FROM_INTEGER(HIPWRIGHT_FUNCTION, __VA_ARGS__)
#elif defined(__HIP__)
#define HIPWRIGHT_DIRECTED(...) HIPWRIGHT_FROM_INTEGER(HIPWRIGHT_DEVICE_FUNCTION, __VA_ARGS__)
#else
#define HIPWRIGHT_DIRECTED(...)
#endif

#define HIPWRIGHT_INTEGER(name, Integer)                                  \
  HIPWRIGHT_TO_INTEGER(HIPWRIGHT_FORMAT_CONVERSION, name, Integer, _rz, ) \
  HIPWRIGHT_TO_ROUNDED(name, Integer)                                     \
  HIPWRIGHT_FROM_INTEGER(HIPWRIGHT_FORMAT_CONVERSION, name, Integer, _rn) \
  HIPWRIGHT_DIRECTED(name, Integer, _rz)                                  \
  HIPWRIGHT_DIRECTED(name, Integer, _rd)                                  \
  HIPWRIGHT_DIRECTED(name, Integer, _ru)
HIPWRIGHT_INTEGER(short, short)
HIPWRIGHT_INTEGER(ushort, unsigned short)
HIPWRIGHT_INTEGER(int, int)
HIPWRIGHT_INTEGER(uint, unsigned)
HIPWRIGHT_INTEGER(ll, long long)
HIPWRIGHT_INTEGER(ull, unsigned long long)
HIPWRIGHT_TO_INTEGER(HIPWRIGHT_FUNCTION, char, signed char, _rz, )
HIPWRIGHT_TO_INTEGER(HIPWRIGHT_FUNCTION, uchar, unsigned char, _rz, )

#undef HIPWRIGHT_INTEGER
#undef HIPWRIGHT_DIRECTED
#undef HIPWRIGHT_TO_ROUNDED
#undef HIPWRIGHT_FROM_INTEGER
#undef HIPWRIGHT_TO_INTEGER
