// The parts of CUB's block algorithms in which the size of a warp shows.
#pragma once

namespace hipwright_cuda {

// Where a thread's item is, when each warp has a stretch of the data and its lanes take turns in it.
template <int Items, int Lanes = 32>
__device__ __forceinline__ int warp_striped(int thread, int item) {
  return (thread / Lanes * Items + item) * Lanes + thread % Lanes;
}

// CUB asks a block's first warp for the prefix of a scan, and rocPRIM its first wavefront. Only lane 0's answer counts.
template <class Callback>
struct in_first_warp {
  template <class T>
  __device__ T operator()(T total) {
    return first_lane() == 0 ? static_cast<T>(callback(total)) : total;
  }
  Callback& callback;
};

}  // namespace hipwright_cuda

namespace hipcub {

template <class T, int Items, class Iterator>
__device__ __forceinline__ void LoadDirectWarpStriped(int thread, Iterator source, T (&items)[Items],
                                                      int end = INT_MAX) {
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    const int place = hipwright_cuda::warp_striped<Items>(thread, i);
    if (end == INT_MAX || place < end) items[i] = source[place];
  }
}
template <class T, class Default, int Items, class Iterator>
__device__ __forceinline__ void LoadDirectWarpStriped(int thread, Iterator source, T (&items)[Items], int end,
                                                      Default past_end) {
  for (T& item : items) item = past_end;
  hipcub::LoadDirectWarpStriped(thread, source, items, end);
}
template <class T, int Items, class Iterator>
__device__ __forceinline__ void StoreDirectWarpStriped(int thread, Iterator destination, T (&items)[Items],
                                                       int end = INT_MAX) {
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    const int place = hipwright_cuda::warp_striped<Items>(thread, i);
    if (end == INT_MAX || place < end) destination[place] = items[i];
  }
}

// Every way to transpose gives the items that a direct access does. rocPRIM's need a block of one dimension, and by
// wavefronts also a block of whole wavefronts.
template <class Algorithm>
constexpr Algorithm working_algorithm(Algorithm wanted, Algorithm by_warps, Algorithm by_block, Algorithm direct, int x,
                                      int rows) {
  return wanted != by_warps && wanted != by_block ? wanted : rows > 1 ? direct : x % 64 != 0 ? by_block : wanted;
}
template <class T, int X, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1, int = 0>
using BlockLoad = BlockLoad_of_hip<
    T, X, Items,
    working_algorithm(Algorithm, BLOCK_LOAD_WARP_TRANSPOSE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_DIRECT, X, Y* Z), Y, Z>;
template <class T, int X, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int Y = 1, int Z = 1, int = 0>
using BlockStore = BlockStore_of_hip<
    T, X, Items,
    working_algorithm(Algorithm, BLOCK_STORE_WARP_TRANSPOSE, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_DIRECT, X, Y* Z), Y, Z>;

template <class T, int X, int Items, bool TakesTurns = false, int Y = 1, int Z = 1, int = 0>
class BlockExchange : public BlockExchange_of_hip<T, X, Items, TakesTurns, Y, Z> {
  using Base = BlockExchange_of_hip<T, X, Items, TakesTurns, Y, Z>;
  static constexpr int threads = X * Y * Z, lanes = threads < 32 ? threads : 32;

 public:
  __device__ BlockExchange() {}
  __device__ BlockExchange(typename Base::TempStorage& storage) : Base(storage) {}

  template <class Output>
  __device__ __forceinline__ void WarpStripedToBlocked(T (&input)[Items], Output (&output)[Items]) {
    int places[Items];
    for (int i = 0; i < Items; ++i) places[i] = hipwright_cuda::warp_striped<Items, lanes>(RowMajorTid(X, Y, Z), i);
    Base::ScatterToBlocked(input, output, places);
  }
  template <class Output>
  __device__ __forceinline__ void BlockedToWarpStriped(T (&input)[Items], Output (&output)[Items]) {
    const int thread = RowMajorTid(X, Y, Z), lane = thread % lanes;
    int places[Items];
    for (int i = 0; i < Items; ++i) {
      const int in_warp = lane * Items + i;
      places[i] = (thread - lane + in_warp % lanes) * Items + in_warp / lanes;
    }
    Base::ScatterToBlocked(input, output, places);
  }
  __device__ __forceinline__ void WarpStripedToBlocked(T (&items)[Items]) { WarpStripedToBlocked(items, items); }
  __device__ __forceinline__ void BlockedToWarpStriped(T (&items)[Items]) { BlockedToWarpStriped(items, items); }
};

template <class T, int X, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1, int = 0>
class BlockScan : public BlockScan_of_hip<T, X, Algorithm, Y, Z> {
  using Base = BlockScan_of_hip<T, X, Algorithm, Y, Z>;

 public:
  __device__ BlockScan() {}
  __device__ BlockScan(typename Base::TempStorage& storage) : Base(storage) {}

#define HIPWRIGHT_SCAN_WITH_CALLBACK(kind, ...)                                      \
  __device__ void kind##Scan(__VA_ARGS__, Operation operation, Callback& callback) { \
    hipwright_cuda::in_first_warp<Callback> prefix{callback};                        \
    Base::kind##Scan(input, output, operation, prefix);                              \
  }
#define HIPWRIGHT_SCANS_WITH_CALLBACK(kind)                                            \
  using Base::kind##Scan;                                                              \
  template <class Operation, class Callback>                                           \
  HIPWRIGHT_SCAN_WITH_CALLBACK(kind, T input, T& output)                               \
  template <int Items, class Operation, class Callback>                                \
  HIPWRIGHT_SCAN_WITH_CALLBACK(kind, T(&input)[Items], T(&output)[Items])              \
  template <class Callback>                                                            \
  __device__ void kind##Sum(T input, T& output, Callback& callback) {                  \
    kind##Scan(input, output, Sum(), callback);                                        \
  }                                                                                    \
  template <int Items, class Callback>                                                 \
  __device__ void kind##Sum(T(&input)[Items], T(&output)[Items], Callback& callback) { \
    kind##Scan(input, output, Sum(), callback);                                        \
  }
  HIPWRIGHT_SCANS_WITH_CALLBACK(Inclusive)
  HIPWRIGHT_SCANS_WITH_CALLBACK(Exclusive)
#undef HIPWRIGHT_SCANS_WITH_CALLBACK
#undef HIPWRIGHT_SCAN_WITH_CALLBACK

  using Base::InclusiveSum;
  // These start from T(), as those in sums.h do.
  __device__ void ExclusiveSum(T input, T& output) { Base::ExclusiveScan(input, output, T(), Sum()); }
  __device__ void ExclusiveSum(T input, T& output, T& total) { Base::ExclusiveScan(input, output, T(), Sum(), total); }
  template <int Items>
  __device__ void ExclusiveSum(T (&input)[Items], T (&output)[Items]) {
    Base::ExclusiveScan(input, output, T(), Sum());
  }
  template <int Items>
  __device__ void ExclusiveSum(T (&input)[Items], T (&output)[Items], T& total) {
    Base::ExclusiveScan(input, output, T(), Sum(), total);
  }
};

// One item of each thread, in as many segments as a warp has lanes. A gap after each keeps them in different banks.
template <class T, int Threads, int = 0>
struct BlockRakingLayout {
  enum {
    SHARED_ELEMENTS = Threads,
    MAX_RAKING_THREADS = Threads < 32 ? Threads : 32,
    SEGMENT_LENGTH = (Threads + 31) / 32,
    RAKING_THREADS = (Threads - 1) / SEGMENT_LENGTH + 1,
    USE_SEGMENT_PADDING = SEGMENT_LENGTH > 2 && SEGMENT_LENGTH % 2 == 0,
    GRID_ELEMENTS = RAKING_THREADS * (SEGMENT_LENGTH + USE_SEGMENT_PADDING),
    UNGUARDED = Threads % RAKING_THREADS == 0,
  };
  struct TempStorage {
    alignas(16) alignas(T) char bytes[GRID_ELEMENTS * sizeof(T)];
  };

  static __device__ T* RakingPtr(TempStorage& storage, unsigned segment) {
    return reinterpret_cast<T*>(storage.bytes) + segment * (SEGMENT_LENGTH + USE_SEGMENT_PADDING);
  }
  static __device__ T* PlacementPtr(TempStorage& storage, unsigned thread) {
    return RakingPtr(storage, thread / SEGMENT_LENGTH) + thread % SEGMENT_LENGTH;
  }
};

}  // namespace hipcub
