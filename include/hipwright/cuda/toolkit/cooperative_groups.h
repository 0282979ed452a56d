// Cooperative groups with CUDA's 32-lane warps. HIP's own count in wavefronts, and lack most of this before HIP 7.
#pragma GCC system_header
#ifndef _COOPERATIVE_GROUPS_H_
#define _COOPERATIVE_GROUPS_H_

#include "cuda_runtime.h"

#ifdef __HIP__
#include "../detail/show_amd_macros.h"

#include "../detail/groups.h"
#include "../detail/tiles.h"

#include "../detail/hide_amd_macros.h"
#endif

#endif
