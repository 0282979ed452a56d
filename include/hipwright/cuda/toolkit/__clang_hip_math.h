// clang forces its header of this name into every HIP source. It defines `template <class T> T min(T, T)` and max,
// which CUDA leaves to programs. They are set aside as detail/enter_sdk.h describes. The other overloads and std::min
// must keep their names, so the macros rename only a declaration whose first parameter is a T.
#pragma once
#pragma clang system_header

#include <algorithm>
#include <limits>

#define HIPWRIGHT_SECOND(first, second, ...) second
#define HIPWRIGHT_EXPAND_SECOND(...) HIPWRIGHT_SECOND(__VA_ARGS__)
#define HIPWRIGHT_MIN_OF_T , __clang_min,
#define HIPWRIGHT_MAX_OF_T , __clang_max,
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#define min(a, b) HIPWRIGHT_EXPAND_SECOND(HIPWRIGHT_MIN_OF_##a, min, )(a, b)
#define max(a, b) HIPWRIGHT_EXPAND_SECOND(HIPWRIGHT_MAX_OF_##a, max, )(a, b)
#include <hipwright_cuda/clang/set_aside.h>

#include_next <__clang_hip_math.h>

#include <hipwright_cuda/clang/bring_back.h>
#pragma pop_macro("max")
#pragma pop_macro("min")
#undef HIPWRIGHT_MAX_OF_T
#undef HIPWRIGHT_MIN_OF_T
#undef HIPWRIGHT_EXPAND_SECOND
#undef HIPWRIGHT_SECOND
