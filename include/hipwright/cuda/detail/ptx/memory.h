// PTX's addresses, loads, stores, fences and atomics.
#pragma once

#include "floats.h"

namespace hipwright_cuda {
namespace ptx {

struct address {
  HIPWRIGHT_PTX address(u64 in_register, s64 added = 0) : base(in_register), offset(added) {}
  u64 base;
  s64 offset;
};

// As on NVIDIA's GPUs, an address of shared or local memory counts from the start of that memory.
#define HIPWRIGHT_SPACE(name, number, Integer)                                                  \
  HIPWRIGHT_PTX char* in_##name(address at) {                                                   \
    return (char*)((__attribute__((address_space(number))) char*)Integer(at.base) + at.offset); \
  }                                                                                             \
  HIPWRIGHT_PTX u64 offset_in_##name(u64 generic) {                                             \
    return (Integer)(__attribute__((address_space(number))) char*)(char*)generic;               \
  }
HIPWRIGHT_SPACE(generic, 0, u64)
HIPWRIGHT_SPACE(global, 1, u64)
HIPWRIGHT_SPACE(shared, 3, u32)
HIPWRIGHT_SPACE(local, 5, u32)
#undef HIPWRIGHT_SPACE

// The names end as those of CUDA's functions do.
enum Scope {
  scope_block = __HIP_MEMORY_SCOPE_WORKGROUP,
  scope = __HIP_MEMORY_SCOPE_AGENT,
  scope_system = __HIP_MEMORY_SCOPE_SYSTEM
};

#define HIPWRIGHT_FENCE(name, order)                                      \
  HIPWRIGHT_PTX void fence_##name(Scope reach) {                          \
    if (reach == scope_block) __builtin_amdgcn_fence(order, "workgroup"); \
    if (reach == scope) __builtin_amdgcn_fence(order, "agent");           \
    if (reach == scope_system) __builtin_amdgcn_fence(order, "");         \
  }
HIPWRIGHT_FENCE(acquire, __ATOMIC_ACQUIRE)
HIPWRIGHT_FENCE(release, __ATOMIC_RELEASE)
HIPWRIGHT_FENCE(acq_rel, __ATOMIC_ACQ_REL)
HIPWRIGHT_FENCE(sc, __ATOMIC_SEQ_CST)
#undef HIPWRIGHT_FENCE

// A value in memory, which has whatever type the program gave it.
template <class T>
struct stored {
  typedef bits<T> __attribute__((may_alias)) Word;
  // No atomic access has 16 bytes, and PTX promises no more than each element by itself.
  static constexpr size_t count = sizeof(T) == 16 ? 2 : 1;
  typedef word<sizeof(T) / count> __attribute__((may_alias)) AtomicWord;
};

#define HIPWRIGHT_LOAD(name, expression)                            \
  template <class T>                                                \
  HIPWRIGHT_PTX T load_##name(const char* place) {                  \
    using Word = typename stored<T>::Word;                          \
    return __builtin_bit_cast(T, static_cast<bits<T>>(expression)); \
  }
HIPWRIGHT_LOAD(plain, *(const Word*)place)
HIPWRIGHT_LOAD(volatile, *(const volatile Word*)place)
HIPWRIGHT_LOAD(streaming, __ldcs((const bits<T>*)place))
HIPWRIGHT_LOAD(shared_cache, __ldcg((const bits<T>*)place))
#undef HIPWRIGHT_LOAD

#define HIPWRIGHT_STORE(name, statement)                    \
  template <class T>                                        \
  HIPWRIGHT_PTX void store_##name(char* place, T value) {   \
    using Word = typename stored<T>::Word;                  \
    const bits<T> all = __builtin_bit_cast(bits<T>, value); \
    statement;                                              \
  }
HIPWRIGHT_STORE(plain, *(Word*)place = all)
HIPWRIGHT_STORE(volatile, *(volatile Word*)place = all)
HIPWRIGHT_STORE(streaming, __stcs((bits<T>*)place, all))
HIPWRIGHT_STORE(shared_cache, __stcg((bits<T>*)place, all))
#undef HIPWRIGHT_STORE

template <class T, int Order, Scope Reach>
HIPWRIGHT_PTX T load_in_order(const char* place) {
  using Word = typename stored<T>::AtomicWord;
  Word words[stored<T>::count];
  for (size_t i = 0; i < stored<T>::count; ++i) words[i] = __hip_atomic_load((const Word*)place + i, Order, Reach);
  return __builtin_bit_cast(T, words);
}

template <int Order, Scope Reach, class T>
HIPWRIGHT_PTX void store_in_order(char* place, T value) {
  using Word = typename stored<T>::AtomicWord;
  Word words[stored<T>::count];
  __builtin_memcpy(words, &value, sizeof value);
  for (size_t i = 0; i < stored<T>::count; ++i) __hip_atomic_store((Word*)place + i, words[i], Order, Reach);
}

// CUDA's atomic functions are relaxed. `ordered<...>()(call)` puts the fences of a stronger order around one.
template <int Order, Scope Reach>
struct ordered {
  HIPWRIGHT_PTX ordered() {
    if (Order == __ATOMIC_RELEASE || Order == __ATOMIC_ACQ_REL) fence_release(Reach);
  }
  template <class T>
  HIPWRIGHT_PTX T operator()(T old) const {
    if (Order == __ATOMIC_ACQUIRE || Order == __ATOMIC_ACQ_REL) fence_acquire(Reach);
    return old;
  }
};

template <Scope Reach, class T>
HIPWRIGHT_PTX T add_small_atomically(char* place, T value) {
  return update_atomically<bits<T>, Reach>((T*)place, [=](T seen) { return seen + fenced(value); });
}

template <Scope Reach>
HIPWRIGHT_PTX u16 swap_short_if_equal(char* place, u16 expected, u16 value) {
  __hip_atomic_compare_exchange_strong((u16*)place, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, Reach);
  return expected;
}

}  // namespace ptx
}  // namespace hipwright_cuda
