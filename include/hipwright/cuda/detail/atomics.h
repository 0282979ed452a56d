// CUDA's atomic functions, with the overloads that it has. Each is relaxed, as in CUDA.
#pragma once

#include "address_spaces.h"

namespace hipwright_cuda {

// Replaces a value by a function of it, and gives the old one.
template <class Word, int Scope = __HIP_MEMORY_SCOPE_AGENT, class T, class Function>
__device__ T update_atomically(T* address, Function function) {
  static_assert(sizeof(Word) == sizeof(T), "");
  Word* word = reinterpret_cast<Word*>(address);
  Word seen = __hip_atomic_load(word, __ATOMIC_RELAXED, Scope), wanted;
  T before;
  do {
    __builtin_memcpy(static_cast<void*>(&before), &seen, sizeof(T));
    const T after = function(before);
    __builtin_memcpy(&wanted, static_cast<const void*>(&after), sizeof(T));
  } while (wanted != seen &&
           !__hip_atomic_compare_exchange_strong(word, &seen, wanted, __ATOMIC_RELAXED, __ATOMIC_RELAXED, Scope));
  return before;
}

__device__ __forceinline__ float flushed(float x) {
  return __builtin_fabsf(x) < __FLT_MIN__ ? __builtin_copysignf(0, x) : x;
}

// In global memory CUDA's sum of floats flushes denormals, which only a value below 2^-101 can notice.
template <int Scope>
__device__ __forceinline__ float add_atomically(float* address, float value) {
  if (__builtin_expect(__builtin_fabsf(value) < __FLT_MIN__ * (1 << 25), false) && !__isShared(address)) {
    return update_atomically<unsigned, Scope>(address,
                                              [=](float seen) { return flushed(flushed(seen) + flushed(value)); });
  }
  return Scope == __HIP_MEMORY_SCOPE_SYSTEM ? atomicAdd_system_of_hip(address, value)
                                            : atomicAdd_of_hip(address, value);
}

// A parameter of this type makes a function give way to any overload or template of a project's.
template <class T>
struct last_resort {
  __device__ last_resort(T given) : value(given) {}
  T value;
};

}  // namespace hipwright_cuda

#define HIPWRIGHT_ATOMIC(name, T, operation, scope)                                                \
  __device__ __forceinline__ T name(T* address, T value) {                                         \
    return __hip_atomic_##operation(address, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_##scope); \
  }
#define HIPWRIGHT_ATOMICS(name, T, operation)             \
  HIPWRIGHT_ATOMIC(name##_block, T, operation, WORKGROUP) \
  HIPWRIGHT_ATOMIC(name, T, operation, AGENT)             \
  HIPWRIGHT_ATOMIC(name##_system, T, operation, SYSTEM)

HIPWRIGHT_ATOMICS(atomicAdd, int, fetch_add)
HIPWRIGHT_ATOMICS(atomicAdd, unsigned, fetch_add)
HIPWRIGHT_ATOMICS(atomicAdd, unsigned long long, fetch_add)
HIPWRIGHT_ATOMICS(atomicExch, int, exchange)
HIPWRIGHT_ATOMICS(atomicExch, unsigned, exchange)
HIPWRIGHT_ATOMICS(atomicExch, unsigned long long, exchange)
HIPWRIGHT_ATOMICS(atomicExch, float, exchange)

// PCI Express can only add, exchange, and compare and swap. Any other instruction would leave the host's memory as it
// is.
#define HIPWRIGHT_SYSTEM_ATOMIC(name, T, result)                                                             \
  __device__ inline T name##_system(T* address, T value) {                                                   \
    T seen = __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SYSTEM);                        \
    while (!__hip_atomic_compare_exchange_strong(address, &seen, result, __ATOMIC_RELAXED, __ATOMIC_RELAXED, \
                                                 __HIP_MEMORY_SCOPE_SYSTEM)) {                               \
    }                                                                                                        \
    return seen;                                                                                             \
  }
#define HIPWRIGHT_ATOMICS_OF_TYPE(name, T, operation, result) \
  HIPWRIGHT_ATOMIC(name##_block, T, operation, WORKGROUP)     \
  HIPWRIGHT_ATOMIC(name, T, operation, AGENT)                 \
  HIPWRIGHT_SYSTEM_ATOMIC(name, T, result)
#define HIPWRIGHT_INTEGER_ATOMICS(name, operation, result)      \
  HIPWRIGHT_ATOMICS_OF_TYPE(name, int, operation, result)       \
  HIPWRIGHT_ATOMICS_OF_TYPE(name, unsigned, operation, result)  \
  HIPWRIGHT_ATOMICS_OF_TYPE(name, long long, operation, result) \
  HIPWRIGHT_ATOMICS_OF_TYPE(name, unsigned long long, operation, result)

HIPWRIGHT_INTEGER_ATOMICS(atomicMin, fetch_min, (value < seen ? value : seen))
HIPWRIGHT_INTEGER_ATOMICS(atomicMax, fetch_max, (seen < value ? value : seen))
HIPWRIGHT_INTEGER_ATOMICS(atomicAnd, fetch_and, (seen & value))
HIPWRIGHT_INTEGER_ATOMICS(atomicOr, fetch_or, (seen | value))
HIPWRIGHT_INTEGER_ATOMICS(atomicXor, fetch_xor, (seen ^ value))
HIPWRIGHT_SYSTEM_ATOMIC(atomicInc, unsigned, (seen >= value ? 0 : seen + 1))
HIPWRIGHT_SYSTEM_ATOMIC(atomicDec, unsigned, (seen == 0 || seen > value ? value : seen - 1))

#define HIPWRIGHT_COUNTING_ATOMIC(name, operation, scope)                                    \
  __device__ __forceinline__ unsigned name(unsigned* address, unsigned limit) {              \
    return __builtin_amdgcn_atomic_##operation##32(address, limit, __ATOMIC_RELAXED, scope); \
  }
HIPWRIGHT_COUNTING_ATOMIC(atomicInc_block, inc, "workgroup")
HIPWRIGHT_COUNTING_ATOMIC(atomicInc, inc, "agent")
HIPWRIGHT_COUNTING_ATOMIC(atomicDec_block, dec, "workgroup")
HIPWRIGHT_COUNTING_ATOMIC(atomicDec, dec, "agent")

#define HIPWRIGHT_COMPARE_AND_SWAP(name, T, scope)                                                      \
  __device__ __forceinline__ T name(T* address, T expected, T value) {                                  \
    __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, \
                                         __HIP_MEMORY_SCOPE_##scope);                                   \
    return expected;                                                                                    \
  }
// As a template it gives way to the one that a project defines for `__CUDA_ARCH__ < 700`.
template <class = void>
HIPWRIGHT_COMPARE_AND_SWAP(atomicCAS, unsigned short, AGENT)

// The sums of floating-point numbers are HIP's, which the setting MATH and the workaround float_atomics govern.
#define HIPWRIGHT_OTHER_ATOMICS(suffix, scope, add_of_hip)                                   \
  HIPWRIGHT_COMPARE_AND_SWAP(atomicCAS##suffix, int, scope)                                  \
  HIPWRIGHT_COMPARE_AND_SWAP(atomicCAS##suffix, unsigned, scope)                             \
  HIPWRIGHT_COMPARE_AND_SWAP(atomicCAS##suffix, unsigned long long, scope)                   \
  __device__ __forceinline__ unsigned atomicSub##suffix(unsigned* address, unsigned value) { \
    return atomicAdd##suffix(address, -value);                                               \
  }                                                                                          \
  __device__ __forceinline__ int atomicSub##suffix(int* address, int value) {                \
    return atomicAdd##suffix(address, static_cast<int>(-static_cast<unsigned>(value)));      \
  }                                                                                          \
  __device__ __forceinline__ float atomicAdd##suffix(float* address, float value) {          \
    return hipwright_cuda::add_atomically<__HIP_MEMORY_SCOPE_##scope>(address, value);       \
  }                                                                                          \
  __device__ __forceinline__ double atomicAdd##suffix(double* address, double value) {       \
    return add_of_hip(address, value);                                                       \
  }
HIPWRIGHT_OTHER_ATOMICS(_block, WORKGROUP, atomicAdd_of_hip) HIPWRIGHT_OTHER_ATOMICS(, AGENT, atomicAdd_of_hip)
    HIPWRIGHT_OTHER_ATOMICS(_system, SYSTEM, atomicAdd_system_of_hip)

// These overloads are HIP's alone. CUDA programs define their own, such as atomicMax() of a float.
#define HIPWRIGHT_ATOMIC_OF_HIP(name, T)                                                                             \
  template <class... Values>                                                                                         \
  __device__ T name(hipwright_cuda::last_resort<T*> address, hipwright_cuda::last_resort<T> value, Values... more) { \
    return name##_of_hip(address.value, value.value, more...);                                                       \
  }
#define HIPWRIGHT_ATOMICS_OF_HIP(name, T) HIPWRIGHT_ATOMIC_OF_HIP(name, T) HIPWRIGHT_ATOMIC_OF_HIP(name##_system, T)
#define HIPWRIGHT_REAL_ATOMICS_OF_HIP(name)     \
  HIPWRIGHT_ATOMICS_OF_HIP(name, unsigned long) \
  HIPWRIGHT_ATOMICS_OF_HIP(name, float) HIPWRIGHT_ATOMICS_OF_HIP(name, double)
        HIPWRIGHT_REAL_ATOMICS_OF_HIP(atomicSub) HIPWRIGHT_REAL_ATOMICS_OF_HIP(atomicExch)
            HIPWRIGHT_REAL_ATOMICS_OF_HIP(atomicMin) HIPWRIGHT_REAL_ATOMICS_OF_HIP(atomicMax)
                HIPWRIGHT_REAL_ATOMICS_OF_HIP(atomicCAS) HIPWRIGHT_ATOMICS_OF_HIP(atomicSub, unsigned long long)
                    HIPWRIGHT_ATOMICS_OF_HIP(atomicAdd, unsigned long)
                        HIPWRIGHT_ATOMICS_OF_HIP(atomicAnd, unsigned long)
                            HIPWRIGHT_ATOMICS_OF_HIP(atomicOr, unsigned long)
                                HIPWRIGHT_ATOMICS_OF_HIP(atomicXor, unsigned long)

#undef HIPWRIGHT_REAL_ATOMICS_OF_HIP
#undef HIPWRIGHT_ATOMICS_OF_HIP
#undef HIPWRIGHT_ATOMIC_OF_HIP
#undef HIPWRIGHT_OTHER_ATOMICS
#undef HIPWRIGHT_COMPARE_AND_SWAP
#undef HIPWRIGHT_COUNTING_ATOMIC
#undef HIPWRIGHT_INTEGER_ATOMICS
#undef HIPWRIGHT_ATOMICS_OF_TYPE
#undef HIPWRIGHT_SYSTEM_ATOMIC
#undef HIPWRIGHT_ATOMICS
#undef HIPWRIGHT_ATOMIC
