// The device functions and keywords that CUDA has and HIP lacks, other than the warp's.
#pragma once

#define __grid_constant__

// A third argument limits the size of a cluster, and there are none.
#undef __launch_bounds__
#define HIPWRIGHT_FOURTH(a, b, c, fourth, ...) fourth
#define HIPWRIGHT_CLUSTER_BOUNDS(threads, blocks, cluster) launch_bounds_impl1(threads, blocks)
#define __launch_bounds__(...) \
  HIPWRIGHT_FOURTH(__VA_ARGS__, HIPWRIGHT_CLUSTER_BOUNDS, launch_bounds_impl1, launch_bounds_impl0, )(__VA_ARGS__)

__device__ __forceinline__ void __trap() { __builtin_trap(); }
__device__ __forceinline__ void __brkpt() { __builtin_debugtrap(); }

// CUDA promises only a pause of between nothing and twice the time. s_sleep 1 is about 64 clocks.
// As a template it gives way to the one that a project defines for `__CUDA_ARCH__ < 700`.
template <class = void>
__device__ __forceinline__ void __nanosleep(unsigned nanoseconds) {
  for (unsigned left = nanoseconds < 1000000 ? nanoseconds : 1000000; left >= 64; left -= 64) {
    __builtin_amdgcn_s_sleep(1);
  }
}

namespace hipwright_cuda {

template <class T>
struct same {
  using type = T;
};

// Replaces a value by a function of it, and gives the old one.
template <class Word, class T, class Function>
__device__ T update_atomically(T* address, Function function) {
  static_assert(sizeof(Word) == sizeof(T), "");
  Word* word = reinterpret_cast<Word*>(address);
  Word seen = __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT), wanted;
  T before;
  do {
    __builtin_memcpy(static_cast<void*>(&before), &seen, sizeof(T));
    const T after = function(before);
    __builtin_memcpy(&wanted, static_cast<const void*>(&after), sizeof(T));
  } while (!__hip_atomic_compare_exchange_strong(word, &seen, wanted, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                                 __HIP_MEMORY_SCOPE_AGENT));
  return before;
}

}  // namespace hipwright_cuda

// Loads and stores with a hint for the cache. Those that must see past it are volatile, and the rest are plain.
#define HIPWRIGHT_HINTED_LOAD(name)                    \
  template <class T>                                   \
  __device__ __forceinline__ T name(const T* source) { \
    return *source;                                    \
  }
HIPWRIGHT_HINTED_LOAD(__ldca)
HIPWRIGHT_HINTED_LOAD(__ldcs)
HIPWRIGHT_HINTED_LOAD(__ldlu)
#undef HIPWRIGHT_HINTED_LOAD

#define HIPWRIGHT_HINTED_STORE(name)                                                                   \
  template <class T>                                                                                   \
  __device__ __forceinline__ void name(T* destination, typename hipwright_cuda::same<T>::type value) { \
    *destination = value;                                                                              \
  }
HIPWRIGHT_HINTED_STORE(__stwb)
HIPWRIGHT_HINTED_STORE(__stcs)
HIPWRIGHT_HINTED_STORE(__stcg)
HIPWRIGHT_HINTED_STORE(__stwt)
#undef HIPWRIGHT_HINTED_STORE

template <class T>
__device__ __forceinline__ T __ldcv(const T* source) {
  using Word = typename std::conditional<alignof(T) >= 4, unsigned, unsigned char>::type;
  typedef Word __attribute__((may_alias)) AnyWord;
  Word words[sizeof(T) / sizeof(Word)];
  for (size_t i = 0; i < sizeof(T) / sizeof(Word); ++i) words[i] = reinterpret_cast<const volatile AnyWord*>(source)[i];
  T value;
  __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
  return value;
}
template <class T>
__device__ __forceinline__ T __ldcg(const T* source) {
  return __ldcv(source);
}

// Constant memory is global memory on AMD GPUs.
__device__ __forceinline__ unsigned __isShared(const void* address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
}
__device__ __forceinline__ unsigned __isLocal(const void* address) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)address);
}
__device__ __forceinline__ unsigned __isGlobal(const void* address) {
  return !__isShared(address) && !__isLocal(address);
}

// As a template it gives way to a project's own, or a newer SDK's.
template <class = void>
__device__ unsigned short atomicCAS(unsigned short* address, unsigned short expected, unsigned short value) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                       __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}

// An operation that is atomic for the device is atomic for a block.
#define atomicAdd_block atomicAdd
#define atomicSub_block atomicSub
#define atomicExch_block atomicExch
#define atomicMin_block atomicMin
#define atomicMax_block atomicMax
#define atomicInc_block atomicInc
#define atomicDec_block atomicDec
#define atomicCAS_block atomicCAS
#define atomicAnd_block atomicAnd
#define atomicOr_block atomicOr
#define atomicXor_block atomicXor

__device__ inline unsigned atomicInc_system(unsigned* address, unsigned limit) {
  unsigned seen = __atomic_load_n(address, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(address, &seen, seen >= limit ? 0 : seen + 1, true, __ATOMIC_RELAXED,
                                      __ATOMIC_RELAXED)) {
  }
  return seen;
}

__device__ inline unsigned atomicDec_system(unsigned* address, unsigned limit) {
  unsigned seen = __atomic_load_n(address, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(address, &seen, seen == 0 || seen > limit ? limit : seen - 1, true,
                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
  return seen;
}
