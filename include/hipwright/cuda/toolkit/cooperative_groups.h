// Cooperative groups with CUDA's 32-lane warps. HIP's own count in wavefronts, and lack most of this before HIP 7.
#pragma GCC system_header
#ifndef _COOPERATIVE_GROUPS_H_
#define _COOPERATIVE_GROUPS_H_

#include "cuda_runtime.h"

#ifdef __HIP__
#include "../detail/groups.h"
#include "../detail/tiles.h"
#endif

#endif
