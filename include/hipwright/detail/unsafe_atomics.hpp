// Forced in with the flags that make floating-point atomics safe for every kind of memory. Before HIP 7, those would
// also reach unsafeAtomicAdd(), which asks for the hardware's instruction. clang prefers these overloads to HIP's.
// It includes nothing, so the user's own macros still come first.
#pragma once
#pragma clang system_header

// For gfx90a, HIP calls builtins that the flags do not reach. A CUDA source has AMD's macros hidden.
#if (defined(__HIP_DEVICE_COMPILE__) && !defined(__gfx90a__)) || \
    (defined(HIPWRIGHT_HIDDEN__HIP_DEVICE_COMPILE__) && !defined(HIPWRIGHT_HIDDEN__gfx90a__))
// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): no macro of the user's may have these names
__attribute__((device)) inline float unsafeAtomicAdd(float* __address, float __value)
    __attribute__((__enable_if__(true, ""))) {
  [[_Clang::__atomic__(no_fine_grained_memory, no_remote_memory)]] {
    return __hip_atomic_fetch_add(__address, __value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }
}

__attribute__((device)) inline double unsafeAtomicAdd(double* __address, double __value)
    __attribute__((__enable_if__(true, ""))) {
  [[_Clang::__atomic__(no_fine_grained_memory, no_remote_memory)]] {
    return __atomic_fetch_add(__address, __value, __ATOMIC_RELAXED);
  }
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
#endif
