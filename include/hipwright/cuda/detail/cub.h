// CUB, on hipCUB. In a CUDA source every <cub/...> header but the version leads here.
#pragma once
#pragma GCC system_header

#if !__has_include(<hipcub/hipcub.hpp>)
#error "Hipwright: CUB needs hipCUB, which is not installed. Install libhipcub-dev, or AMD's hipcub-dev."
#elif !defined(__HIP__)
#error "Hipwright: CUB holds device code, so only a CUDA or HIP source can include it."
#else
#include "../include/cuda_fp16.h"

#if defined(CUB_STDERR) && !defined(HIPCUB_STDERR)
#define HIPCUB_STDERR
#endif

#include "cub/caches.h"

#include "enter_sdk.h"

// Ours is in cub/host.h. The name is too common to be set aside in all of the SDK.
#pragma push_macro("Debug")
#undef Debug
#define Debug Debug_of_hip
#include <hipcub/hipcub.hpp>
#pragma pop_macro("Debug")

#include "leave_sdk.h"

#include "cub/bits.h"
#include "cub/blocks.h"
#include "cub/host.h"
#include "cub/instructions.h"
#include "cub/lanes.h"
#include "cub/limits.h"
#include "cub/radix.h"
#include "cub/sums.h"
#include "cub/warps.h"
#endif
