// Loads and stores with a hint for the caches. As in CUDA, a value that is aligned to its size takes one instruction.
#pragma once

namespace hipwright_cuda {

template <class T>
struct same {
  using type = T;
};

// Where a value has to come from or go to: any cache, the one that the whole device shares, or past them all.
enum class Reach { streaming, device, system };

template <size_t Bytes>
struct word_of : same<unsigned __attribute__((ext_vector_type(4)))> {};
template <>
struct word_of<1> : same<unsigned char> {};
template <>
struct word_of<2> : same<unsigned short> {};
template <>
struct word_of<4> : same<unsigned> {};
template <>
struct word_of<8> : same<unsigned long long> {};

// No atomic access has 16 bytes, so that size is volatile, which reaches further.
template <Reach How, class T>
struct hinted {
  typedef typename word_of<alignof(T)>::type __attribute__((may_alias)) Word;
  typedef typename word_of<(alignof(T) < 8 ? alignof(T) : 8)>::type __attribute__((may_alias)) AtomicWord;
  static constexpr size_t count = sizeof(T) / sizeof(Word);
  static constexpr bool is_atomic = How == Reach::device && sizeof(Word) <= 8;

  static __device__ __forceinline__ T load(const T* source) {
    union Bytes {
      __device__ Bytes() {}
      __device__ ~Bytes() {}
      T value;
      Word words[count];
    } read;
    for (size_t i = 0; i < count; ++i) {
      const Word* from = reinterpret_cast<const Word*>(source) + i;
      if (is_atomic) {
        *reinterpret_cast<AtomicWord*>(read.words + i) =
            __hip_atomic_load(reinterpret_cast<const AtomicWord*>(from), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
      } else if (How == Reach::streaming) {
        read.words[i] = __builtin_nontemporal_load(from);
      } else {
        read.words[i] = *static_cast<const volatile Word*>(from);
      }
    }
    return read.value;
  }

  static __device__ __forceinline__ void store(T* destination, const T& value) {
    for (size_t i = 0; i < count; ++i) {
      const Word* from = reinterpret_cast<const Word*>(__builtin_addressof(value)) + i;
      Word* to = reinterpret_cast<Word*>(destination) + i;
      if (is_atomic) {
        __hip_atomic_store(reinterpret_cast<AtomicWord*>(to), *reinterpret_cast<const AtomicWord*>(from),
                           __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
      } else if (How == Reach::streaming) {
        __builtin_nontemporal_store(*from, to);
      } else {
        *static_cast<volatile Word*>(to) = *from;
      }
    }
  }
};

}  // namespace hipwright_cuda

#define HIPWRIGHT_HINTED_LOAD(name, reach)                                        \
  template <class T>                                                              \
  __device__ __forceinline__ T name(const T* source) {                            \
    return hipwright_cuda::hinted<hipwright_cuda::Reach::reach, T>::load(source); \
  }
HIPWRIGHT_HINTED_LOAD(__ldcs, streaming)
HIPWRIGHT_HINTED_LOAD(__ldlu, streaming)
HIPWRIGHT_HINTED_LOAD(__ldcg, device)
HIPWRIGHT_HINTED_LOAD(__ldcv, system)
#undef HIPWRIGHT_HINTED_LOAD

#define HIPWRIGHT_HINTED_STORE(name, reach)                                                            \
  template <class T>                                                                                   \
  __device__ __forceinline__ void name(T* destination, typename hipwright_cuda::same<T>::type value) { \
    hipwright_cuda::hinted<hipwright_cuda::Reach::reach, T>::store(destination, value);                \
  }
HIPWRIGHT_HINTED_STORE(__stcs, streaming)
HIPWRIGHT_HINTED_STORE(__stcg, device)
HIPWRIGHT_HINTED_STORE(__stwt, system)
#undef HIPWRIGHT_HINTED_STORE

template <class T>
__device__ __forceinline__ T __ldca(const T* source) {
  return *source;
}
template <class T>
__device__ __forceinline__ void __stwb(T* destination, typename hipwright_cuda::same<T>::type value) {
  *destination = value;
}

// Projects extend __ldg() to any type with a template of their own, which calls the overloads for CUDA's types. So
// those are no templates, and `volatile` makes ours give way to theirs.
template <class T>
__device__ __forceinline__ T __ldg(const volatile T* source) {
  return *const_cast<const T*>(source);
}
#define HIPWRIGHT_LDG(T) \
  __device__ __forceinline__ T __ldg(const T* source) { return *source; }
#define HIPWRIGHT_LDG_OF_INTEGER(T) HIPWRIGHT_LDG(signed T) HIPWRIGHT_LDG(unsigned T)
#define HIPWRIGHT_LDG_OF_VECTOR(T) HIPWRIGHT_LDG(T) HIPWRIGHT_LDG(u##T)
// clang-format off
HIPWRIGHT_LDG_OF_INTEGER(char) HIPWRIGHT_LDG_OF_INTEGER(short) HIPWRIGHT_LDG_OF_INTEGER(int)
HIPWRIGHT_LDG_OF_INTEGER(long) HIPWRIGHT_LDG_OF_INTEGER(long long)
HIPWRIGHT_LDG_OF_VECTOR(char2) HIPWRIGHT_LDG_OF_VECTOR(short2) HIPWRIGHT_LDG_OF_VECTOR(int2)
HIPWRIGHT_LDG_OF_VECTOR(char4) HIPWRIGHT_LDG_OF_VECTOR(short4) HIPWRIGHT_LDG_OF_VECTOR(int4)
HIPWRIGHT_LDG_OF_VECTOR(longlong2) HIPWRIGHT_LDG(char) HIPWRIGHT_LDG(float) HIPWRIGHT_LDG(double)
HIPWRIGHT_LDG(float2) HIPWRIGHT_LDG(float4) HIPWRIGHT_LDG(double2)
// clang-format on
#undef HIPWRIGHT_LDG_OF_VECTOR
#undef HIPWRIGHT_LDG_OF_INTEGER
#undef HIPWRIGHT_LDG
