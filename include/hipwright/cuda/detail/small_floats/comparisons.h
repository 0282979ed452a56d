// The comparisons of a 16-bit format. Those that end in `u` hold if there is a NaN. Part of define.h.

#define _Truth(condition) _FromBits((condition) ? _Format::one : 0)

#define HIPWRIGHT_COMPARISON(name, expression)                                                                  \
  HIPWRIGHT_FUNCTION bool __h##name(_Real first, _Real second) {                                                \
    const float a = _ToFloat(first), b = _ToFloat(second);                                                      \
    return expression;                                                                                          \
  }                                                                                                             \
  HIPWRIGHT_FUNCTION bool __hb##name##2(_Pair a, _Pair b) { return __h##name(a.x, b.x) & __h##name(a.y, b.y); } \
  HIPWRIGHT_FUNCTION _Pair __h##name##2(_Pair a, _Pair b) {                                                     \
    return _Pair(_Truth(__h##name(a.x, b.x)), _Truth(__h##name(a.y, b.y)));                                     \
  }                                                                                                             \
  HIPWRIGHT_FUNCTION unsigned __h##name##2_mask(_Pair a, _Pair b) {                                             \
    return (__h##name(a.x, b.x) ? 0xffffu : 0) | (__h##name(a.y, b.y) ? 0xffff0000u : 0);                       \
  }
// clang-format off
HIPWRIGHT_COMPARISON(eq, a == b)
HIPWRIGHT_COMPARISON(ne, a < b || a > b)
HIPWRIGHT_COMPARISON(le, a <= b)
HIPWRIGHT_COMPARISON(ge, a >= b)
HIPWRIGHT_COMPARISON(lt, a < b)
HIPWRIGHT_COMPARISON(gt, a > b)
HIPWRIGHT_COMPARISON(equ, !(a < b || a > b))
HIPWRIGHT_COMPARISON(neu, a != b)
HIPWRIGHT_COMPARISON(leu, !(a > b))
HIPWRIGHT_COMPARISON(geu, !(a < b))
HIPWRIGHT_COMPARISON(ltu, !(a >= b))
HIPWRIGHT_COMPARISON(gtu, !(a <= b))
// clang-format on
#undef HIPWRIGHT_COMPARISON

HIPWRIGHT_FUNCTION bool __hisnan(_Real a) { return _Small::is_nan(a); }
HIPWRIGHT_FUNCTION _Pair __hisnan2(_Pair a) { return _Pair(_Truth(__hisnan(a.x)), _Truth(__hisnan(a.y))); }
HIPWRIGHT_FUNCTION int __hisinf(_Real a) {
  return (_Bits(a) == _Format::infinity) - (_Bits(a) == (0x8000 | _Format::infinity));
}

#undef _Truth
