// The operators of a 16-bit format. A comparison of pairs holds if it holds for both halves. Part of define.h.

#define HIPWRIGHT_ARITHMETIC(T, sign, function)                                         \
  HIPWRIGHT_FUNCTION T operator sign(const T& a, const T& b) { return function(a, b); } \
  HIPWRIGHT_FUNCTION T& operator sign## = (T & a, const T& b) { return a = function(a, b); }
#define HIPWRIGHT_STEP(T, sign, function, one)                               \
  HIPWRIGHT_FUNCTION T& operator sign(T& a) { return a = function(a, one); } \
  HIPWRIGHT_FUNCTION T operator sign(T& a, int) {                            \
    const T before = a;                                                      \
    a = function(a, one);                                                    \
    return before;                                                           \
  }
#define HIPWRIGHT_COMPARISON(T, sign, function) \
  HIPWRIGHT_FUNCTION bool operator sign(const T& a, const T& b) { return function(a, b); }

// `both` and `two` are what the names of the functions on pairs have in addition.
#define HIPWRIGHT_OPERATORS(T, both, two, one)                          \
  HIPWRIGHT_ARITHMETIC(T, +, __hadd##two)                               \
  HIPWRIGHT_ARITHMETIC(T, -, __hsub##two)                               \
  HIPWRIGHT_ARITHMETIC(T, *, __hmul##two)                               \
  HIPWRIGHT_ARITHMETIC(T, /, __h##two##div)                             \
  HIPWRIGHT_STEP(T, ++, __hadd##two, one)                               \
  HIPWRIGHT_STEP(T, --, __hsub##two, one)                               \
  HIPWRIGHT_FUNCTION T operator+(const T& a) { return a; }              \
  HIPWRIGHT_FUNCTION T operator-(const T& a) { return __hneg##two(a); } \
  HIPWRIGHT_COMPARISON(T, ==, __h##both##eq##two)                       \
  HIPWRIGHT_COMPARISON(T, !=, __h##both##neu##two)                      \
  HIPWRIGHT_COMPARISON(T, <, __h##both##lt##two)                        \
  HIPWRIGHT_COMPARISON(T, >, __h##both##gt##two)                        \
  HIPWRIGHT_COMPARISON(T, <=, __h##both##le##two)                       \
  HIPWRIGHT_COMPARISON(T, >=, __h##both##ge##two)

#ifdef HIPWRIGHT_HAS_OPERATORS
HIPWRIGHT_OPERATORS(_Real, , , _RealRaw{_Format::one})
#endif
#ifdef HIPWRIGHT_HAS_PAIR_OPERATORS
HIPWRIGHT_OPERATORS(_Pair, b, 2, (_PairRaw{_Format::one, _Format::one}))
#endif

#undef HIPWRIGHT_OPERATORS
#undef HIPWRIGHT_COMPARISON
#undef HIPWRIGHT_STEP
#undef HIPWRIGHT_ARITHMETIC
