// Silences a warning group for the code between two marks, and expands to nothing on compilers other than clang:
//
//   HIPWRIGHT_SUPPRESS_BEGIN(unroll)
//   __global__ void row_sum(const float* in, float* out, int width) { ... }
//   HIPWRIGHT_SUPPRESS_END
//
// The groups are those of SUPPRESS_WARNINGS, except unused_arguments, which is the driver's. The marks nest.
#pragma once

#if defined(__clang__) && (defined(__HIP__) || !defined(__NVCC__))

#define HIPWRIGHT_SUPPRESS_BEGIN(group) _Pragma("clang diagnostic push") HIPWRIGHT_DETAIL_SUPPRESS_##group
#define HIPWRIGHT_SUPPRESS_END _Pragma("clang diagnostic pop")

#define HIPWRIGHT_DETAIL_PRAGMA(text) _Pragma(#text)
#define HIPWRIGHT_DETAIL_IGNORE(warning) HIPWRIGHT_DETAIL_PRAGMA(clang diagnostic ignored warning)

#define HIPWRIGHT_DETAIL_SUPPRESS_unroll HIPWRIGHT_DETAIL_IGNORE("-Wpass-failed")
#define HIPWRIGHT_DETAIL_SUPPRESS_nodiscard \
  HIPWRIGHT_DETAIL_IGNORE("-Wunused-result") HIPWRIGHT_DETAIL_IGNORE("-Wunused-value")
#define HIPWRIGHT_DETAIL_SUPPRESS_anonymous_types \
  HIPWRIGHT_DETAIL_IGNORE("-Wgnu-anonymous-struct") HIPWRIGHT_DETAIL_IGNORE("-Wnested-anon-types")
#define HIPWRIGHT_DETAIL_SUPPRESS_noreturn \
  HIPWRIGHT_DETAIL_IGNORE("-Wmissing-noreturn") HIPWRIGHT_DETAIL_IGNORE("-Winvalid-noreturn")

#else

#define HIPWRIGHT_SUPPRESS_BEGIN(group)
#define HIPWRIGHT_SUPPRESS_END

#endif
