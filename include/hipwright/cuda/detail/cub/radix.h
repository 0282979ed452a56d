// CUB's block algorithms that rank or sort by digits. rocPRIM's fastest way to rank counts in wavefronts, and knows
// only the first dimension of a block.
#pragma once

#include <rocprim/rocprim_version.hpp>

#include "blocks.h"
#include "lanes.h"

namespace hipcub {

#if ROCPRIM_VERSION >= 300400
template <class Key, int X, int Items, class Value, int Y, int Z>
class RadixSortOfRows {
  using Sorter = rocprim::block_radix_sort<Key, X, Items, Value, Y, Z, 4, rocprim::block_radix_rank_algorithm::basic>;

 public:
  using TempStorage = typename Sorter::storage_type;
  __device__ RadixSortOfRows() : storage_(own_storage()) {}
  __device__ RadixSortOfRows(TempStorage& storage) : storage_(storage) {}

#define HIPWRIGHT_SORT(name, function)                                                                               \
  __device__ void name(Key(&keys)[Items], int first_bit = 0, int end_bit = 8 * sizeof(Key)) {                        \
    Sorter().function(keys, storage_, first_bit, end_bit);                                                           \
  }                                                                                                                  \
  __device__ void name(Key(&keys)[Items], Value(&values)[Items], int first_bit = 0, int end_bit = 8 * sizeof(Key)) { \
    Sorter().function(keys, values, storage_, first_bit, end_bit);                                                   \
  }
  HIPWRIGHT_SORT(Sort, sort)
  HIPWRIGHT_SORT(SortDescending, sort_desc)
  HIPWRIGHT_SORT(SortBlockedToStriped, sort_to_striped)
  HIPWRIGHT_SORT(SortDescendingBlockedToStriped, sort_desc_to_striped)
#undef HIPWRIGHT_SORT

 private:
  static __device__ TempStorage& own_storage() {
    __shared__ TempStorage storage;
    return storage;
  }

  TempStorage& storage_;
};
#else
template <class Key, int X, int Items, class Value, int Y, int Z>
using RadixSortOfRows =
    BlockRadixSort_of_hip<Key, X, Items, Value, 4, true, BLOCK_SCAN_WARP_SCANS, hipSharedMemBankSizeFourByte, Y, Z>;
#endif

// hipCUB ignores the options too.
template <class Key, int X, int Items, class Value = NullType, int = 4, bool = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, cudaSharedMemConfig = cudaSharedMemBankSizeFourByte, int Y = 1,
          int Z = 1, int = 0>
using BlockRadixSort = typename std::conditional<Y * Z == 1, BlockRadixSort_of_hip<Key, X, Items, Value>,
                                                 RadixSortOfRows<Key, X, Items, Value, Y, Z>>::type;

template <class T, int X, int Items, int Bins, BlockHistogramAlgorithm Algorithm = BLOCK_HISTO_SORT, int Y = 1,
          int Z = 1, int = 0>
using BlockHistogram = BlockHistogram_of_hip<T, X, Items, Bins, Y * Z == 1 ? Algorithm : BLOCK_HISTO_ATOMIC, Y, Z>;

// Ranks keys by a digit, and equal ones in blocked order.
template <int X, int Bits, bool IsDescending, bool Memoizes = false, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          cudaSharedMemConfig = cudaSharedMemBankSizeFourByte, int Y = 1, int Z = 1, int = 0>
class BlockRadixRank
    : BlockRadixRank_of_hip<X, Bits, IsDescending, Memoizes, Scan, hipSharedMemBankSizeFourByte, Y, Z> {
  using Base = BlockRadixRank_of_hip<X, Bits, IsDescending, Memoizes, Scan, hipSharedMemBankSizeFourByte, Y, Z>;

 public:
  using Base::BINS_TRACKED_PER_THREAD;
  using TempStorage = typename Base::TempStorage;
  __device__ BlockRadixRank() {}
  __device__ BlockRadixRank(TempStorage& storage) : Base(storage) {}

  template <class Key, int Items, class Extractor>
  __device__ __forceinline__ void RankKeys(Key (&keys)[Items], int (&ranks)[Items], Extractor extractor) {
    Base::RankKeys(keys, ranks, extractor);
  }

  // Also gives the rank of the first key of some digits. hipCUB's are right only for one row, ascending.
  template <class Key, int Items, class Extractor, int Bins>
  __device__ __forceinline__ void RankKeys(Key (&keys)[Items], int (&ranks)[Items], Extractor extractor,
                                           int (&firsts)[Bins]) {
    if (!IsDescending && Y * Z == 1) return Base::RankKeys(keys, ranks, extractor, firsts);
    constexpr int digits = 1 << Bits;
    __shared__ int counts[digits];
    const int own = RowMajorTid(X, Y, Z) * Bins;
    for (int i = 0; i < Bins && own + i < digits; ++i) counts[own + i] = 0;
    Base::RankKeys(keys, ranks, extractor);
    for (const Key& key : keys) ::atomicAdd_block(counts + extractor.Digit(key), 1);
    __syncthreads();
    for (int i = 0; i < Bins && own + i < digits; ++i) {
      firsts[i] = 0;
      for (int digit = 0; digit < digits; ++digit) {
        if (IsDescending ? digit > own + i : digit < own + i) firsts[i] += counts[digit];
      }
    }
  }
};

// Ranks keys by a digit, and equal ones in warp-striped order.
template <int X, int Bits, bool IsDescending, BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, int Y = 1, int Z = 1, int = 0>
class BlockRadixRankMatch {
  static constexpr int threads = X * Y * Z, warps = (threads + 31) / 32, digits = 1 << Bits;
  static constexpr int counts_of_thread = (digits * warps + threads - 1) / threads;
  using Scan = BlockScan<int, X, BLOCK_SCAN_WARP_SCANS, Y, Z>;

 public:
  enum { BINS_TRACKED_PER_THREAD = (digits + threads - 1) / threads };
  struct TempStorage {
    typename Scan::TempStorage scan;
    int counts[threads * counts_of_thread];
  };
  __device__ BlockRadixRankMatch() : storage_(own_storage()) {}
  __device__ BlockRadixRankMatch(TempStorage& storage) : storage_(storage) {}

  template <class Key, int Items, class Extractor>
  __device__ __forceinline__ void RankKeys(Key (&keys)[Items], int (&ranks)[Items], Extractor extractor) {
    const int thread = RowMajorTid(X, Y, Z);
    auto& own_counts = *reinterpret_cast<int (*)[counts_of_thread]>(storage_.counts + thread * counts_of_thread);
    for (int& count : own_counts) count = 0;
    __syncthreads();
    int* counts[Items];
    for (int i = 0; i < Items; ++i) {
      const unsigned digit = extractor.Digit(keys[i]), alike = MatchAny<Bits>(digit) & __activemask();
      counts[i] = &count_of(digit, thread / 32);
      ranks[i] = *counts[i] + __builtin_popcount(alike & LaneMaskLt());
      __syncwarp();
      if ((alike & LaneMaskGt()) == 0) *counts[i] = ranks[i] + 1;
      __syncwarp();
    }
    __syncthreads();
    int before[counts_of_thread];
    Scan(storage_.scan).ExclusiveSum(own_counts, before);
    for (int i = 0; i < counts_of_thread; ++i) own_counts[i] = before[i];
    __syncthreads();
    for (int i = 0; i < Items; ++i) ranks[i] += *counts[i];
  }

  // Also gives the rank of the first key of some digits.
  template <class Key, int Items, class Extractor>
  __device__ __forceinline__ void RankKeys(Key (&keys)[Items], int (&ranks)[Items], Extractor extractor,
                                           int (&firsts)[BINS_TRACKED_PER_THREAD]) {
    RankKeys(keys, ranks, extractor);
    for (int i = 0; i < BINS_TRACKED_PER_THREAD; ++i) {
      const int digit = RowMajorTid(X, Y, Z) * BINS_TRACKED_PER_THREAD + i;
      if (digit < digits) firsts[i] = count_of(digit, 0);
    }
  }

 private:
  static __device__ TempStorage& own_storage() {
    __shared__ TempStorage storage;
    return storage;
  }
  __device__ int& count_of(int digit, int warp) {
    return storage_.counts[(IsDescending ? digits - 1 - digit : digit) * warps + warp];
  }

  TempStorage& storage_;
};

}  // namespace hipcub
