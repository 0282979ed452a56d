// libc++ takes these from Microsoft's <math.h>, where they are functions. In Wine's they are macros or missing.
#pragma once
#include_next <math.h>

#ifdef __cplusplus
#undef isgreater
#undef isgreaterequal
#undef isless
#undef islessequal
#undef islessgreater
#undef isunordered
extern "C" double nan(const char*);
extern "C" float nanf(const char*);
extern "C" float erfcf(float);

extern "C++" {
// clang-format off
template <class T> bool signbit(T x) { return __builtin_signbit(x); }
template <class T> bool isnormal(T x) { return __builtin_isnormal(x); }
template <class T, class U> bool isgreater(T x, U y) { return x > y; }
template <class T, class U> bool isgreaterequal(T x, U y) { return x >= y; }
template <class T, class U> bool isless(T x, U y) { return x < y; }
template <class T, class U> bool islessequal(T x, U y) { return x <= y; }
template <class T, class U> bool islessgreater(T x, U y) { return __builtin_islessgreater(x, y); }
template <class T, class U> bool isunordered(T x, U y) { return __builtin_isunordered(x, y); }
// clang-format on
}
#endif
