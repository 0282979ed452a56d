// hipwright::fast:: for __half2, where AMD GPUs have a half-precision unit. The units take one half
// at a time; the multiplications around them are packed. exp is not here: scaling its argument in
// half precision would cost several ULP.
#pragma once

#include <hip/hip_fp16.h>

#define HIPWRIGHT_HALF_INLINE static inline __attribute__((host, device, always_inline))

#define HIPWRIGHT_HALF_UNIT(name, unit)                                                                       \
  HIPWRIGHT_HALF_INLINE __half2 name(__half2 x) {                                                             \
    const detail::two_halves halves = detail::halves_of(x);                                                   \
    return detail::pair_of({static_cast<_Float16>(unit(halves[0])), static_cast<_Float16>(unit(halves[1]))}); \
  }

namespace hipwright {
namespace detail {

// By their bits, since the __half2 of a CUDA source has none of HIP's members.
using two_halves = _Float16 __attribute__((ext_vector_type(2)));
HIPWRIGHT_HALF_INLINE two_halves halves_of(__half2 x) { return __builtin_bit_cast(two_halves, __half2_raw(x)); }
HIPWRIGHT_HALF_INLINE __half2 pair_of(two_halves x) { return __builtin_bit_cast(__half2_raw, x); }

}  // namespace detail

namespace fast {

HIPWRIGHT_HALF_UNIT(rcp, __builtin_amdgcn_rcph)
HIPWRIGHT_HALF_UNIT(sqrt, __builtin_sqrtf16)
HIPWRIGHT_HALF_UNIT(rsqrt, __builtin_amdgcn_rsqh)
HIPWRIGHT_HALF_UNIT(exp2, __builtin_exp2f16)
HIPWRIGHT_HALF_UNIT(log2, __builtin_log2f16)

HIPWRIGHT_HALF_INLINE __half2 div(__half2 x, __half2 y) {
  return detail::pair_of(detail::halves_of(x) * detail::halves_of(rcp(y)));
}

HIPWRIGHT_HALF_INLINE __half2 log(__half2 x) {
  const auto log_of_2 = static_cast<_Float16>(0.693147181F);
  return detail::pair_of(detail::halves_of(log2(x)) * log_of_2);
}

HIPWRIGHT_HALF_INLINE __half2 log10(__half2 x) {
  const auto log10_of_2 = static_cast<_Float16>(0.301029996F);
  return detail::pair_of(detail::halves_of(log2(x)) * log10_of_2);
}

}  // namespace fast
}  // namespace hipwright

#undef HIPWRIGHT_HALF_UNIT
#undef HIPWRIGHT_HALF_INLINE
