// CUB's loads and stores with a hint for the caches. hipCUB's make a plain copy of most types, whatever the hint. Ours
// take the place of its two headers, so that its iterators and its grid barrier call them too.
#pragma once

#if !defined(HIPCUB_ROCPRIM_THREAD_THREAD_LOAD_HPP_) && !defined(HIPCUB_ROCPRIM_THREAD_THREAD_STORE_HPP_)
#define HIPCUB_ROCPRIM_THREAD_THREAD_LOAD_HPP_
#define HIPCUB_ROCPRIM_THREAD_THREAD_STORE_HPP_

#include <iterator>

namespace hipcub {

enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE };
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };

template <CacheLoadModifier Hint = LOAD_DEFAULT, class Iterator>
__device__ __forceinline__ typename std::iterator_traits<Iterator>::value_type ThreadLoad(Iterator source) {
  return *source;
}

template <CacheLoadModifier Hint = LOAD_DEFAULT, class T>
__device__ __forceinline__ hipwright_cuda::unqualified<T> ThreadLoad(T* source) {
  const auto* from = const_cast<const hipwright_cuda::unqualified<T>*>(source);
  if (Hint == LOAD_CV || Hint == LOAD_VOLATILE || std::is_volatile<T>::value) return ::__ldcv(from);
  if (Hint == LOAD_CG) return ::__ldcg(from);
  if (Hint == LOAD_CS) return ::__ldcs(from);
  return *from;
}

template <CacheStoreModifier Hint = STORE_DEFAULT, class Iterator, class T>
__device__ __forceinline__ void ThreadStore(Iterator destination, T value) {
  *destination = value;
}

template <CacheStoreModifier Hint = STORE_DEFAULT, class Stored, class T>
__device__ __forceinline__ void ThreadStore(Stored* destination, T value) {
  auto* to = const_cast<hipwright_cuda::unqualified<Stored>*>(destination);
  if (Hint == STORE_WT || Hint == STORE_VOLATILE || std::is_volatile<Stored>::value) return ::__stwt(to, value);
  if (Hint == STORE_CG) return ::__stcg(to, value);
  if (Hint == STORE_CS) return ::__stcs(to, value);
  *to = value;
}

}  // namespace hipcub
#endif
