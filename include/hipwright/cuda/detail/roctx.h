// Finds ROCTx when a program first marks something. Like NVTX 3 it needs no library at the link, and does nothing where
// none is installed.
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifndef _WIN32
#include <dlfcn.h>
#endif

typedef void (*hipwright_roctx_function)(void);

// A library that the program or a profiler has loaded comes first. Then come those of rocprofv3 and of rocprof.
static inline hipwright_roctx_function hipwright_find_roctx(const char* name, void** found) {
#if defined(_WIN32) || defined(NVTX_DISABLE)
  (void)name, (void)found;
  return 0;
#else
  const char* const files[] = {0, "librocprofiler-sdk-roctx.so.1", "librocprofiler-sdk-roctx.so.0", "libroctx64.so.4"};
  void* function = __atomic_load_n(found, __ATOMIC_ACQUIRE);
  if (!function) {
    size_t i;
    for (i = 0; !function && i < sizeof files / sizeof *files; ++i) {
      void* const library = dlopen(files[i], RTLD_LAZY);
      function = library ? dlsym(library, name) : 0;
    }
    // The cache's own address records that there is none.
    if (!function) function = found, (void)dlerror();
    __atomic_store_n(found, function, __ATOMIC_RELEASE);
  }
  return function == found ? 0 : (hipwright_roctx_function)function;
#endif
}

// Each of ROCTx's functions, or null.
#define HIPWRIGHT_ROCTX(name, Result, Parameter)                       \
  static inline Result (*hipwright_##name(void))(Parameter) {          \
    static void* found;                                                \
    return (Result (*)(Parameter))hipwright_find_roctx(#name, &found); \
  }
HIPWRIGHT_ROCTX(roctxMarkA, void, const char*)
HIPWRIGHT_ROCTX(roctxRangePushA, int, const char*)
HIPWRIGHT_ROCTX(roctxRangePop, int, void)
HIPWRIGHT_ROCTX(roctxRangeStartA, uint64_t, const char*)
HIPWRIGHT_ROCTX(roctxRangeStop, void, uint64_t)
#undef HIPWRIGHT_ROCTX
