// CUB's caching allocator in a C++ source. Only clang can read hipCUB's configuration, and the allocator needs little
// of it.
#pragma once
#pragma GCC system_header

#if !__has_include(<hipcub/util_allocator.hpp>)
#error "Hipwright: CUB needs hipCUB, which is not installed. Install libhipcub-dev, or AMD's hipcub-dev."
#else
#include "host.h"

#define HIPCUB_CONFIG_HPP_
#define BEGIN_HIPCUB_NAMESPACE CUB_NAMESPACE_BEGIN
#define END_HIPCUB_NAMESPACE CUB_NAMESPACE_END
#define HipcubDebug(error) (error)

#include "../enter_sdk.h"

#include <hipcub/backend/rocprim/util_allocator.hpp>

#include "../leave_sdk.h"
#endif
