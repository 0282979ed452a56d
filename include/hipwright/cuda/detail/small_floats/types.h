// The classes of a 16-bit format. Part of define.h.

#define HIPWRIGHT_TO_INTEGER(Integer) \
  __host__ __device__ operator Integer() const { return _Small::to_integer<Integer>(_Format::to_float(__x)); }
#define HIPWRIGHT_WITH_INTEGER(Integer) \
  HIPWRIGHT_TO_INTEGER(Integer)         \
  __host__ __device__ _Real(Integer x) : _Real(_Format::to_be_rounded(x)) {}
#define HIPWRIGHT_ASSIGN(Number) \
  __host__ __device__ _Real& operator=(Number x) { return *this = _Real(x); }

struct _Real {
  _Real() = default;

  __host__ __device__ constexpr _Real(const _RealRaw& raw) : __x(raw.x) {}
  __host__ __device__ _Real& operator=(const _RealRaw& raw) { return __x = raw.x, *this; }
  __host__ __device__ volatile _Real& operator=(const _RealRaw& raw) volatile { return __assign(raw.x); }
  __host__ __device__ volatile _Real& operator=(const volatile _RealRaw& raw) volatile { return __assign(raw.x); }
  __host__ __device__ operator _RealRaw() const { return {__x}; }
  __host__ __device__ operator _RealRaw() const volatile { return {__x}; }

#ifdef HIPWRIGHT_HAS_CONVERSIONS
  __host__ __device__ explicit _Real(HIPWRIGHT_OTHER_TYPE other);
  __host__ __device__ _Real(float x) : __x(_Format::from_float(x, hipwright_rn)) {}
  __host__ __device__ _Real(double x) : _Real(hipwright_odd_float_of_double(x)) {}
  HIPWRIGHT_ASSIGN(float)
  HIPWRIGHT_ASSIGN(double)
  __host__ __device__ operator float() const { return _Format::to_float(__x); }

#if defined(HIPWRIGHT_HAS_HOST_INTEGER_CONVERSIONS) || defined(__HIP__)
  __host__ __device__ constexpr operator bool() const { return (__x & 0x7fff) != 0; }
  HIPWRIGHT_TO_INTEGER(char)
  HIPWRIGHT_TO_INTEGER(signed char)
  HIPWRIGHT_TO_INTEGER(unsigned char)
  HIPWRIGHT_WITH_INTEGER(short)
  HIPWRIGHT_WITH_INTEGER(unsigned short)
  HIPWRIGHT_WITH_INTEGER(int)
  HIPWRIGHT_WITH_INTEGER(unsigned)
  HIPWRIGHT_WITH_INTEGER(long)
  HIPWRIGHT_WITH_INTEGER(unsigned long)
  HIPWRIGHT_WITH_INTEGER(long long)
  HIPWRIGHT_WITH_INTEGER(unsigned long long)
  HIPWRIGHT_ASSIGN(short)
  HIPWRIGHT_ASSIGN(unsigned short)
  HIPWRIGHT_ASSIGN(int)
  HIPWRIGHT_ASSIGN(unsigned)
  HIPWRIGHT_ASSIGN(long long)
  HIPWRIGHT_ASSIGN(unsigned long long)
#endif
#endif

 protected:
  unsigned short __x;

 private:
  __host__ __device__ volatile _Real& __assign(unsigned short bits) volatile {
    __x = bits;
    return *this;
  }
};

#undef HIPWRIGHT_ASSIGN
#undef HIPWRIGHT_WITH_INTEGER
#undef HIPWRIGHT_TO_INTEGER

// CUDA's pair has copy operations of its own, and so a function gets it in memory and not in a register.
struct alignas(4) _Pair {
  _Real x, y;

  _Pair() = default;
  __host__ __device__ constexpr _Pair(const _Real& low, const _Real& high) : x(low), y(high) {}
  __host__ __device__ _Pair(const _Pair& other) { __copy(other); }
  __host__ __device__ _Pair(HIPWRIGHT_MOVED_PAIR other) { __copy(other); }
  __host__ __device__ _Pair(const _PairRaw& raw) { __copy(raw); }
  __host__ __device__ _Pair& operator=(const _Pair& other) { return __copy(other); }
  __host__ __device__ _Pair& operator=(HIPWRIGHT_MOVED_PAIR other) { return __copy(other); }
  __host__ __device__ _Pair& operator=(const _PairRaw& raw) { return __copy(raw); }
  __host__ __device__ operator _PairRaw() const { return _Small::with_bytes_of<_PairRaw>(*this); }

 private:
  // One word, so that a copy in memory is one load and one store.
  template <class Source>
  __host__ __device__ _Pair& __copy(const Source& source) {
    _Small::pair_word word;
    HIPWRIGHT_COPY_BYTES(&word, &source, sizeof word);
    HIPWRIGHT_COPY_BYTES(this, &word, sizeof word);
    return *this;
  }
};
