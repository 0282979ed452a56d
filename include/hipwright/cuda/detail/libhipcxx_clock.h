// libhipcxx 2.2 counts the device's system_clock in ticks, where libcu++ and its own host code count nanoseconds. It
// also refuses every header for a GPU whose rate it does not know. With these macros defined it does neither.
#pragma once

#ifndef _LIBCUDACXX_SYS_CLOCK_DURATION
#define _LIBCUDACXX_SYS_CLOCK_DURATION nanoseconds
#if defined(__gfx900__) || defined(__gfx906__) || defined(__gfx908__) || defined(__gfx90a__)
#define _LIBCUDACXX_HIP_TSC_CLOCKRATE 25000000
#else
#define _LIBCUDACXX_HIP_TSC_CLOCKRATE 100000000
#endif
#define _LIBCUDACXX_HIP_TSC_NANOSECONDS_PER_CYCLE (1000000000 / _LIBCUDACXX_HIP_TSC_CLOCKRATE)
#endif
