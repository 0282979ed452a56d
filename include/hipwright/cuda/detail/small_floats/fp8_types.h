// The classes that hold one, two and four numbers of an 8-bit format. <cuda_fp8.h> reads this once a format, with:
//
//   HIPWRIGHT_TYPE(count)      the name of a class, such as __nv_fp8x2_e4m3
//   HIPWRIGHT_ENCODE(from, x)  the bits for a float or a double
//   HIPWRIGHT_DECODE(bits)     the float for the lowest byte
//   HIPWRIGHT_IS_SCALE         whether the format is e8m0
#pragma GCC system_header

#define _One HIPWRIGHT_TYPE()
#define _Two HIPWRIGHT_TYPE(x2)
#define _Four HIPWRIGHT_TYPE(x4)

#define HIPWRIGHT_FROM_INTEGER(Integer) \
  __host__ __device__ explicit _One(Integer x) : _One(hipwright_cuda::small_floats::odd_float_of(x)) {}
#define HIPWRIGHT_TO_INTEGER(Integer)                                                \
  __host__ __device__ explicit operator Integer() const {                            \
    return hipwright_cuda::small_floats::to_integer<Integer>(HIPWRIGHT_DECODE(__x)); \
  }

struct _One {
  __nv_fp8_storage_t __x;

  _One() = default;
#ifndef __CUDA_NO_FP8_CONVERSIONS__
  __host__ __device__ explicit _One(float x) : __x(HIPWRIGHT_ENCODE(float, x)) {}
  __host__ __device__ explicit _One(double x) : __x(HIPWRIGHT_ENCODE(double, x)) {}
  __host__ __device__ explicit _One(__half x) : _One(__half2float(x)) {}
  __host__ __device__ explicit _One(__nv_bfloat16 x) : _One(__bfloat162float(x)) {}
  HIPWRIGHT_FROM_INTEGER(short)
  HIPWRIGHT_FROM_INTEGER(unsigned short)
  HIPWRIGHT_FROM_INTEGER(int)
  HIPWRIGHT_FROM_INTEGER(unsigned)
  HIPWRIGHT_FROM_INTEGER(long)
  HIPWRIGHT_FROM_INTEGER(unsigned long)
  HIPWRIGHT_FROM_INTEGER(long long)
  HIPWRIGHT_FROM_INTEGER(unsigned long long)

#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
  __host__ __device__ explicit operator float() const { return HIPWRIGHT_DECODE(__x); }
  __host__ __device__ explicit operator double() const { return HIPWRIGHT_DECODE(__x); }
  __host__ __device__ explicit operator __half() const { return __float2half(HIPWRIGHT_DECODE(__x)); }
  __host__ __device__ explicit operator __nv_bfloat16() const { return __float2bfloat16(HIPWRIGHT_DECODE(__x)); }
  __host__ __device__ explicit operator bool() const { return HIPWRIGHT_IS_SCALE || (__x & 0x7f); }
  HIPWRIGHT_TO_INTEGER(char)
  HIPWRIGHT_TO_INTEGER(signed char)
  HIPWRIGHT_TO_INTEGER(unsigned char)
  HIPWRIGHT_TO_INTEGER(short)
  HIPWRIGHT_TO_INTEGER(unsigned short)
  HIPWRIGHT_TO_INTEGER(int)
  HIPWRIGHT_TO_INTEGER(unsigned)
  HIPWRIGHT_TO_INTEGER(long)
  HIPWRIGHT_TO_INTEGER(unsigned long)
  HIPWRIGHT_TO_INTEGER(long long)
  HIPWRIGHT_TO_INTEGER(unsigned long long)
#endif
#endif
};

struct _Two {
  __nv_fp8x2_storage_t __x;

  _Two() = default;
#ifndef __CUDA_NO_FP8_CONVERSIONS__
  __host__ __device__ explicit _Two(float2 a) : __x(_One(a.x).__x | _One(a.y).__x << 8) {}
  __host__ __device__ explicit _Two(double2 a) : __x(_One(a.x).__x | _One(a.y).__x << 8) {}
  __host__ __device__ explicit _Two(__half2 a) : _Two(__half22float2(a)) {}
  __host__ __device__ explicit _Two(__nv_bfloat162 a) : _Two(__bfloat1622float2(a)) {}

#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
  __host__ __device__ explicit operator float2() const { return {HIPWRIGHT_DECODE(__x), HIPWRIGHT_DECODE(__x >> 8)}; }
  __host__ __device__ explicit operator __half2() const { return __float22half2_rn(operator float2()); }
#if HIPWRIGHT_IS_SCALE
  __host__ __device__ explicit operator __nv_bfloat162() const { return __float22bfloat162_rn(operator float2()); }
#endif
#endif
#endif
};

struct _Four {
  __nv_fp8x4_storage_t __x;

  _Four() = default;
#ifndef __CUDA_NO_FP8_CONVERSIONS__
  __host__ __device__ explicit _Four(float4 a) : __x(__join(make_float2(a.x, a.y), make_float2(a.z, a.w))) {}
  __host__ __device__ explicit _Four(double4 a) : __x(__join(make_double2(a.x, a.y), make_double2(a.z, a.w))) {}
  __host__ __device__ explicit _Four(__half2 low, __half2 high) : __x(__join(low, high)) {}
  __host__ __device__ explicit _Four(__nv_bfloat162 low, __nv_bfloat162 high) : __x(__join(low, high)) {}

#ifndef __CUDA_NO_FP8_CONVERSION_OPERATORS__
  __host__ __device__ explicit operator float4() const {
    return {HIPWRIGHT_DECODE(__x), HIPWRIGHT_DECODE(__x >> 8), HIPWRIGHT_DECODE(__x >> 16),
            HIPWRIGHT_DECODE(__x >> 24)};
  }
#endif

 private:
  template <class Pair>
  static __host__ __device__ unsigned __join(Pair low, Pair high) {
    return _Two(low).__x | static_cast<unsigned>(_Two(high).__x) << 16;
  }
#endif
};

#undef HIPWRIGHT_TO_INTEGER
#undef HIPWRIGHT_FROM_INTEGER
#undef _Four
#undef _Two
#undef _One

#undef HIPWRIGHT_IS_SCALE
#undef HIPWRIGHT_DECODE
#undef HIPWRIGHT_ENCODE
#undef HIPWRIGHT_TYPE
