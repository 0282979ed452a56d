// Defines the classes, functions and operators of a 16-bit format. <cuda_fp16.h> and <cuda_bf16.h> each read it, with:
//
//   HIPWRIGHT_TYPE(suffix)         the name of a type, such as __half2_raw
//   HIPWRIGHT_NAME(before, after)  the name of a function, such as __float2half_rn
//   HIPWRIGHT_HAS_...              what the format has, or the user has not switched off
//   HIPWRIGHT_OTHER_TYPE           the other format's class
//   HIPWRIGHT_MOVED_PAIR           what the pair's move operations take
//   HIPWRIGHT_REPEATED             the function that makes a pair of one value
//   HIPWRIGHT_FORMAT_CONVERSION    how the conversions are declared that only half has at every capability
#pragma GCC system_header

#include "formats.h"

#define _Real HIPWRIGHT_TYPE()
#define _Pair HIPWRIGHT_TYPE(2)
#define _RealRaw HIPWRIGHT_TYPE(_raw)
#define _PairRaw HIPWRIGHT_TYPE(2_raw)
#define _Small hipwright_cuda::small_floats
#define _Format _Small::HIPWRIGHT_NAME(, _format)
#define _Bits(value) _Small::with_bytes_of<unsigned short>(value)
#define _FromBits(bits) _Small::with_bytes_of<_Real, unsigned short>(bits)
#define _ToFloat HIPWRIGHT_NAME(__, 2float)
#define _FromFloat HIPWRIGHT_NAME(__float2, )

// We report CUDA 12.0 and, by default, capability 6.1. Projects define for themselves what is missing there, and a
// template gives way to their function.
#define HIPWRIGHT_FUNCTION \
  template <class = void>  \
  __host__ __device__ inline
#define HIPWRIGHT_DEVICE_FUNCTION \
  template <class = void>         \
  __device__ inline

#include "types.h"

#include "conversions.h"

#include "arithmetic.h"

#include "comparisons.h"

#include "operators.h"

#ifdef __HIP__
#include "elementary.h"
#endif

#undef HIPWRIGHT_DEVICE_FUNCTION
#undef HIPWRIGHT_FUNCTION
#undef _FromFloat
#undef _ToFloat
#undef _FromBits
#undef _Bits
#undef _Format
#undef _Small
#undef _PairRaw
#undef _RealRaw
#undef _Pair
#undef _Real

#undef HIPWRIGHT_HAS_CONVERSIONS
#undef HIPWRIGHT_HAS_HOST_INTEGER_CONVERSIONS
#undef HIPWRIGHT_HAS_HOST_DIRECTED_ROUNDING
#undef HIPWRIGHT_HAS_OPERATORS
#undef HIPWRIGHT_HAS_PAIR_OPERATORS
#undef HIPWRIGHT_FORMAT_CONVERSION
#undef HIPWRIGHT_REPEATED
#undef HIPWRIGHT_MOVED_PAIR
#undef HIPWRIGHT_OTHER_TYPE
#undef HIPWRIGHT_NAME
#undef HIPWRIGHT_TYPE
