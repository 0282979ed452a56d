// The one exception to enter_sdk.h: clang prefers a device function with this attribute to HIP's of the same signature,
// which keeps its name. Use it only where HIP's cannot be set aside:
// - Host code would lose HIP's comparisons of half and bfloat16. And a project may include <hip/hip_fp16.h> before
//   our headers can rename anything in it, which would make a call of __half2int_rn ambiguous.
#pragma once

#define HIPWRIGHT_OVERRIDES __attribute__((enable_if(true, "")))
