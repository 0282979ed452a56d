// CUDA's runtime API and device functions, on HIP. Every CUDA source gets this header first, as under nvcc.
#pragma GCC system_header
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__

#include "../detail/show_amd_macros.h"

#include "cuda_runtime_api.h"

#ifdef __HIP__
// nvcc declares all of these before any source, and sources rely on it.
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <new>
#include <utility>

#include "../detail/device_runtime.h"

#include "../detail/conversions.h"
#include "../detail/integer_intrinsics.h"
#include "../detail/launch.h"
#include "../detail/rounding.h"
#include "../detail/scalars.h"
#include "../detail/simd.h"

#include "../detail/address_spaces.h"
#include "../detail/atomics.h"
#include "../detail/barriers.h"
#include "../detail/cache_hints.h"
#include "../detail/clocks.h"
#include "../detail/extras_of_hip.h"
#include "../detail/kernel_attributes.h"
#include "../detail/later_gpus.h"
#include "../detail/leniency.h"
#include "../detail/surfaces.h"
#include "../detail/textures.h"
#include "../detail/traps.h"
#include "../detail/warp.h"
#endif

#include "../detail/compiler_macros.h"

#include "../detail/hide_amd_macros.h"

#endif
