// Reads hipfftXt.h, which would be valid C if it did not include <cstddef> on every system but Windows.
#pragma once

#include <hipfft/hipfft.h>
#if __has_include(<hipfft/hiplibxt.h>)
#include <hipfft/hiplibxt.h>
#endif

#if defined(__cplusplus) || defined(_WIN32)
#include <hipfft/hipfftXt.h>
#else
#define _WIN32
#include <hipfft/hipfftXt.h>
#undef _WIN32
#endif
