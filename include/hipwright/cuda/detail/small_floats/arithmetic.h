// The arithmetic functions of a 16-bit format. Part of define.h.

#define _Load(value) _Format::load(_Bits(value))
#define _LoadPair(pair) _Format::load(_Small::with_bytes_of<_Format::pair_bits>(pair))
#define _Store(number) _FromBits(_Format::store(number))
#define _StorePair(pair) _Small::with_bytes_of<_Pair>(_Format::store(pair))

namespace hipwright_cuda {
namespace small_floats {

__host__ __device__ inline bool is_nan(_Real a) { return (_Bits(a) & 0x7fff) > _Format::infinity; }

// On the device it would cost instructions to give a NaN CUDA's bits.
__host__ __device__ inline _Real canonical(_Real a) {
#ifndef HIPWRIGHT_ON_DEVICE
  if (is_nan(a)) return _FromBits(0x7fff);
#endif
  return a;
}

// Zero for a NaN.
__host__ __device__ inline _Real saturated(_Real a) {
  return _FromBits(_ToFloat(a) > 0 ? (_Bits(a) < _Format::one ? _Bits(a) : _Format::one) : 0);
}
__host__ __device__ inline _Pair saturated(_Pair a) { return _Pair(saturated(a.x), saturated(a.y)); }

__host__ __device__ inline _Real rectified(_Real a) { return _ToFloat(a) <= 0 ? _FromBits(0) : a; }

}  // namespace small_floats
}  // namespace hipwright_cuda

#define HIPWRIGHT_VARIANTS(T, name)                                                                               \
  HIPWRIGHT_FUNCTION T name##_rn(T a, T b) { return _Small::fenced(name(_Small::fenced(a), _Small::fenced(b))); } \
  HIPWRIGHT_FUNCTION T name##_sat(T a, T b) { return _Small::saturated(name(a, b)); }
#define HIPWRIGHT_OPERATION(name, sign)                                                                          \
  HIPWRIGHT_FUNCTION _Real __h##name(_Real a, _Real b) { return _Store(_Load(a) sign _Load(b)); }                \
  HIPWRIGHT_FUNCTION _Pair __h##name##2(_Pair a, _Pair b) { return _StorePair(_LoadPair(a) sign _LoadPair(b)); } \
  HIPWRIGHT_VARIANTS(_Real, __h##name)                                                                           \
  HIPWRIGHT_VARIANTS(_Pair, __h##name##2)
HIPWRIGHT_OPERATION(add, +)
HIPWRIGHT_OPERATION(sub, -)
HIPWRIGHT_OPERATION(mul, *)
#undef HIPWRIGHT_OPERATION
#undef HIPWRIGHT_VARIANTS

HIPWRIGHT_FUNCTION _Real __hdiv(_Real a, _Real b) { return _Store(_Format::quotient(_ToFloat(a), _ToFloat(b))); }
HIPWRIGHT_FUNCTION _Pair __h2div(_Pair a, _Pair b) { return _Pair(__hdiv(a.x, b.x), __hdiv(a.y, b.y)); }

HIPWRIGHT_FUNCTION _Real __habs(_Real a) { return _Small::canonical(_FromBits(_Bits(a) & 0x7fff)); }
HIPWRIGHT_FUNCTION _Real __hneg(_Real a) { return _Small::canonical(_FromBits(_Bits(a) ^ 0x8000)); }
HIPWRIGHT_FUNCTION _Pair __habs2(_Pair a) { return _Pair(__habs(a.x), __habs(a.y)); }
HIPWRIGHT_FUNCTION _Pair __hneg2(_Pair a) { return _Pair(__hneg(a.x), __hneg(a.y)); }

#define HIPWRIGHT_EXTREME(name, is_larger)                                                                            \
  HIPWRIGHT_FUNCTION _Real name(_Real a, _Real b) { return _Store(_Format::extreme<is_larger>(_Load(a), _Load(b))); } \
  HIPWRIGHT_FUNCTION _Pair name##2(_Pair a, _Pair b) {                                                                \
    return _StorePair(_Format::extreme<is_larger>(_LoadPair(a), _LoadPair(b)));                                       \
  }                                                                                                                   \
  HIPWRIGHT_FUNCTION _Real name##_nan(_Real a, _Real b) {                                                             \
    if (_Small::is_nan(a) || _Small::is_nan(b)) return _FromBits(0x7fff);                                             \
    return _Format::keeps_first_zero && _ToFloat(a) == _ToFloat(b) ? a : name(a, b);                                  \
  }                                                                                                                   \
  HIPWRIGHT_FUNCTION _Pair name##2_nan(_Pair a, _Pair b) { return _Pair(name##_nan(a.x, b.x), name##_nan(a.y, b.y)); }
HIPWRIGHT_EXTREME(__hmax, true)
HIPWRIGHT_EXTREME(__hmin, false)
#undef HIPWRIGHT_EXTREME

#ifdef __HIP__
HIPWRIGHT_DEVICE_FUNCTION _Real __hfma(_Real a, _Real b, _Real c) {
  return _Store(_Format::fused(_Load(a), _Load(b), _Load(c)));
}
HIPWRIGHT_DEVICE_FUNCTION _Pair __hfma2(_Pair a, _Pair b, _Pair c) {
  return _StorePair(_Format::fused(_LoadPair(a), _LoadPair(b), _LoadPair(c)));
}
HIPWRIGHT_DEVICE_FUNCTION _Real __hfma_sat(_Real a, _Real b, _Real c) { return _Small::saturated(__hfma(a, b, c)); }
HIPWRIGHT_DEVICE_FUNCTION _Pair __hfma2_sat(_Pair a, _Pair b, _Pair c) { return _Small::saturated(__hfma2(a, b, c)); }
HIPWRIGHT_DEVICE_FUNCTION _Real __hfma_relu(_Real a, _Real b, _Real c) { return _Small::rectified(__hfma(a, b, c)); }
HIPWRIGHT_DEVICE_FUNCTION _Pair __hfma2_relu(_Pair a, _Pair b, _Pair c) {
  const _Pair sum = __hfma2(a, b, c);
  return _Pair(_Small::rectified(sum.x), _Small::rectified(sum.y));
}

// a * b + c, of complex numbers.
HIPWRIGHT_DEVICE_FUNCTION _Pair __hcmadd(_Pair a, _Pair b, _Pair c) {
  return __hfma2(_Pair(__hneg(a.y), a.y), _Pair(b.y, b.x), __hfma2(_Pair(a.x, a.x), b, c));
}

HIPWRIGHT_DEVICE_FUNCTION _Real atomicAdd(_Real* address, _Real value) {
  return hipwright_cuda::update_atomically<unsigned short>(address, [=](_Real seen) { return __hadd_rn(seen, value); });
}
HIPWRIGHT_DEVICE_FUNCTION _Pair atomicAdd(_Pair* address, _Pair value) {
  return hipwright_cuda::update_atomically<unsigned>(address, [=](_Pair seen) { return __hadd2_rn(seen, value); });
}
#endif

#undef _StorePair
#undef _Store
#undef _LoadPair
#undef _Load
