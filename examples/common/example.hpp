// What the examples share: device memory, a skip where there is no GPU, and a comparison with the CPU's results.
#pragma once

#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace example {

inline void check(hipError_t status) {
  if (status != hipSuccess) {
    std::fprintf(stderr, "HIP error: %s\n", hipGetErrorString(status));
    std::exit(EXIT_FAILURE);
  }
}

// For a run by hand: under CTest, hipwright_add_test() skips the test before it starts.
inline void skip_without_gpu() {
  int count = 0;
  if (hipGetDeviceCount(&count) != hipSuccess || count == 0) {
    std::puts("Skipped: there is no GPU.");
    std::exit(77);
  }
}

template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(size_t size) : size_(size) { check(hipMalloc(reinterpret_cast<void**>(&data_), bytes())); }
  explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) {
    check(hipMemcpy(data_, values.data(), bytes(), hipMemcpyHostToDevice));
  }
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() { check(hipFree(data_)); }

  T* data() const { return data_; }

  // Waits for the kernels before it, and reports one that did not start.
  std::vector<T> to_host() const {
    check(hipGetLastError());
    std::vector<T> values(size_);
    check(hipMemcpy(values.data(), data_, bytes(), hipMemcpyDeviceToHost));
    return values;
  }

 private:
  size_t bytes() const { return size_ * sizeof(T); }

  T* data_ = nullptr;
  size_t size_;
};

// Values between -scale and scale, the same on every run.
inline std::vector<float> sample(size_t size, float scale) {
  std::vector<float> values(size);
  for (size_t i = 0; i < size; ++i) values[i] = scale * static_cast<float>(std::sin(static_cast<double>(i) * 12.9898));
  return values;
}

// A NaN agrees with nothing.
template <class T, class Expected>
bool agrees(const char* name, const std::vector<T>& results, const std::vector<Expected>& expected, double tolerance) {
  for (size_t i = 0; i < expected.size(); ++i) {
    const auto result = static_cast<double>(results[i]);
    const auto wanted = static_cast<double>(expected[i]);
    if (!(std::fabs(result - wanted) <= tolerance)) {
      std::printf("%s: element %zu is %g on the GPU and %g on the CPU\n", name, i, result, wanted);
      return false;
    }
  }
  std::printf("%s agrees with the CPU\n", name);
  return true;
}

}  // namespace example
