// What the functions in the folders beside this file are written with. docs/architecture.md describes those folders.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "../detail/refusal.h"

#define HIPWRIGHT_NO_COUNTERPART "it has no counterpart on AMD GPUs"
#define HIPWRIGHT_NOT_IN_SDK "the installed ROCm lacks its counterpart, which a newer one has"

#ifdef __cplusplus
// Becomes the pointer that HIP's function takes, whose const differs between SDKs.
struct hipwright_pointer {
  void* address;
  template <class T>
  operator T*() const {
    return (T*)address;
  }
};
#define HIPWRIGHT_POINTER(value) (hipwright_pointer{(void*)(value)})
#define HIPWRIGHT_DEFAULT(value) = value
#define HIPWRIGHT_REFUSE(name, reason) int name(...) HIPWRIGHT_REFUSED(reason);
#else
#define HIPWRIGHT_POINTER(value) ((void*)(value))
#define HIPWRIGHT_DEFAULT(value)
#define HIPWRIGHT_REFUSE(name, reason) int name() HIPWRIGHT_REFUSED(reason);
#endif

// In C++ a call is an error only where it is compiled to code, so a wrapper that nothing uses may stay. A pointer to
// the function fails the link, under a name that gives the reason.
#if defined(__cplusplus) && defined(__has_attribute) && defined(__ELF__)
#if __has_attribute(error)
#define HIPWRIGHT_REFUSE_CALL(name, reason, Result, parameters)                         \
  Result name parameters __asm__("\"" #name " is unavailable: Hipwright: " reason "\"") \
      __attribute__((visibility("hidden"), error("'" #name "' is unavailable: Hipwright: " reason)));
#endif
#endif
#ifndef HIPWRIGHT_REFUSE_CALL
#define HIPWRIGHT_REFUSE_CALL(name, reason, Result, parameters) Result name parameters HIPWRIGHT_REFUSED(reason);
#endif

#ifdef _MSC_VER
#define HIPWRIGHT_ALIGNED(bytes) __declspec(align(bytes))
#else
#define HIPWRIGHT_ALIGNED(bytes) __attribute__((aligned(bytes)))
#endif

#ifdef __HIP__
#define HIPWRIGHT_ALSO_IN_KERNELS __host__ __device__
#else
#define HIPWRIGHT_ALSO_IN_KERNELS
#endif

// What the configure makes of `static inline`. In C++ a call is one function for the whole program, because types such
// as Deleter<cudaFree> name it. A source with a default stream of its own needs its own.
#if defined(__cplusplus) && !defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
#define HIPWRIGHT_INLINE inline
#else
#define HIPWRIGHT_INLINE static inline
#endif

// A function with one of these does not compile with an SDK for which it would be wrong, so it is refused there.
#define HIPWRIGHT_REQUIRE(condition) (void)sizeof(char[(condition) ? 1 : -1])
#define HIPWRIGHT_SAME_SIZE(a, b) HIPWRIGHT_REQUIRE(sizeof(a) == sizeof(b))
#define HIPWRIGHT_AFTER_HIP(major, minor) HIPWRIGHT_REQUIRE(HIP_VERSION / 100000 > major * 100 + minor)
#define HIPWRIGHT_COPY(member) \
  (HIPWRIGHT_SAME_SIZE(to->member, from->member), memcpy((void*)&to->member, &from->member, sizeof to->member))

// No enum of HIP's has this value, so HIP reports an invalid argument.
#define HIPWRIGHT_NO_VALUE 0x7ffffffe
