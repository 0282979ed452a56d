// CUB's sums start from T(), and hipCUB's from T(0), which neither a float2 nor most structs have.
#pragma once

namespace hipcub {

struct DeviceReduce : DeviceReduce_of_hip {
  template <class Input, class Output, class Count>
  static cudaError_t Sum(void* storage, size_t& bytes, Input input, Output output, Count count, cudaStream_t stream = 0,
                         bool = false) {
    using Written = typename std::iterator_traits<Output>::value_type;
    using Read = typename std::iterator_traits<Input>::value_type;
    using T = typename std::conditional<std::is_void<Written>::value, Read, Written>::type;
    return Reduce(storage, bytes, input, output, count, hipcub::Sum(), T(), stream);
  }
};

struct DeviceScan : DeviceScan_of_hip {
  template <class Input, class Output, class Count, class = decltype(std::declval<Output&>()[0])>
  static cudaError_t ExclusiveSum(void* storage, size_t& bytes, Input input, Output output, Count count,
                                  cudaStream_t stream = 0, bool = false) {
    using T = typename std::iterator_traits<Input>::value_type;
    return ExclusiveScan(storage, bytes, input, output, Sum(), T(), count, stream);
  }
  template <class Data>
  static cudaError_t ExclusiveSum(void* storage, size_t& bytes, Data data, size_t count, cudaStream_t stream = 0,
                                  bool = false) {
    return ExclusiveSum(storage, bytes, data, data, count, stream);
  }
  template <class Keys, class Input, class Output, class Count, class Equal = Equality>
  static cudaError_t ExclusiveSumByKey(void* storage, size_t& bytes, Keys keys, Input input, Output output, Count count,
                                       Equal equal = Equal(), cudaStream_t stream = 0, bool = false) {
    using T = typename std::iterator_traits<Input>::value_type;
    return ExclusiveScanByKey(storage, bytes, keys, input, output, Sum(), T(), count, equal, stream);
  }
};

}  // namespace hipcub
