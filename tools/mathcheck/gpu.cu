// The table's functions as kernels, for HIP and for CUDA. Compiled once for each profile, with
// MATHCHECK_GPU naming the function of device.hpp to define.
#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <stdexcept>

#include "device.hpp"
#include "functions.hpp"

#ifdef __HIP__
#include <hip/hip_runtime.h>
#define GPU(name) hip##name
using DeviceProperties = hipDeviceProp_t;
#else
#define GPU(name) cuda##name
using DeviceProperties = cudaDeviceProp;
#endif

// Nothing here is visible outside the file, or the linker would merge the profiles' kernels.
namespace mathcheck {
namespace {

constexpr unsigned block_size = 256;
constexpr int calls_per_thread = 512;
constexpr int timing_runs = 5;

using Kernel = void (*)(const float* x, const float* y, float* out, unsigned count);

template <typename Expression>
__global__ void evaluate_once(const float* x, const float* y, float* out, unsigned count) {
  const unsigned i = (blockIdx.x * blockDim.x) + threadIdx.x;
  if (i < count) {
    out[i] = Expression::of(x[i], y[i]);
  }
}

// Enough calls that memory does not set the pace. The inputs drift, so that no call repeats.
template <typename Expression>
__global__ void evaluate_repeatedly(const float* x, const float* y, float* out, unsigned count) {
  constexpr float drift = 1.0F / 65536;
  const unsigned i = (blockIdx.x * blockDim.x) + threadIdx.x;
  if (i < count) {
    float first = x[i];
    float second = y[i];
    float sum = 0;
    for (int call = 0; call < calls_per_thread; ++call) {
      sum += Expression::of(first, second);
      first += drift;
      second += drift;
    }
    out[i] = sum;
  }
}

#define MATHCHECK_EXPRESSION(name, expression, ...)                                      \
  struct name##_expression {                                                             \
    static __device__ float of(float x, [[maybe_unused]] float y) { return expression; } \
  };
MATHCHECK_FUNCTIONS(MATHCHECK_EXPRESSION)

struct Kernels {
  Kernel once;
  Kernel repeatedly;
};

#define MATHCHECK_KERNELS(name, ...) Kernels{evaluate_once<name##_expression>, evaluate_repeatedly<name##_expression>},
const std::array kernels{MATHCHECK_FUNCTIONS(MATHCHECK_KERNELS)};

void require(GPU(Error_t) status) {
  if (status != GPU(Success)) {
    throw std::runtime_error(std::string("cannot use the GPU: ") + GPU(GetErrorString)(status) +
                             ". mathcheck needs a GPU of an architecture that it was built for.");
  }
}

class Buffer {
 public:
  explicit Buffer(const std::vector<float>& values) : count_(values.size()) {
    float* memory = nullptr;
    require(GPU(Malloc)(&memory, bytes()));
    memory_.reset(memory);
    require(GPU(Memcpy)(memory, values.data(), bytes(), GPU(MemcpyHostToDevice)));
  }

  [[nodiscard]] float* data() const { return memory_.get(); }
  [[nodiscard]] unsigned count() const { return static_cast<unsigned>(count_); }

  [[nodiscard]] std::vector<float> values() const {
    std::vector<float> values(count_);
    require(GPU(Memcpy)(values.data(), data(), bytes(), GPU(MemcpyDeviceToHost)));
    return values;
  }

 private:
  struct Free {
    void operator()(float* memory) const { static_cast<void>(GPU(Free)(memory)); }
  };

  [[nodiscard]] std::size_t bytes() const { return count_ * sizeof(float); }

  std::size_t count_;
  std::unique_ptr<float, Free> memory_;
};

struct Workspace {
  explicit Workspace(const Inputs& inputs) : x(inputs.x), y(inputs.y), out(inputs.x) {}

  void run(Kernel kernel) const {
    const unsigned blocks = (out.count() + block_size - 1) / block_size;
    kernel<<<blocks, block_size>>>(x.data(), y.data(), out.data(), out.count());
    require(GPU(GetLastError)());
    require(GPU(DeviceSynchronize)());
  }

  Buffer x;
  Buffer y;
  Buffer out;
};

class Gpu final : public TimedDevice {
 public:
  [[nodiscard]] std::string name() const override {
    DeviceProperties properties{};
    require(GPU(GetDeviceProperties)(&properties, 0));
    return std::data(properties.name);
  }

  [[nodiscard]] std::vector<float> evaluate(std::size_t function, const Inputs& inputs) const override {
    const Workspace workspace(inputs);
    workspace.run(kernels.at(function).once);
    return workspace.out.values();
  }

  // The best of several runs, which leaves out loading the kernel and waking the GPU.
  [[nodiscard]] double calls_per_second(std::size_t function, const Inputs& inputs) const override {
    using Clock = std::chrono::steady_clock;
    const Workspace workspace(inputs);
    auto best = Clock::duration::max();
    for (int run = 0; run < timing_runs; ++run) {
      const auto start = Clock::now();
      workspace.run(kernels.at(function).repeatedly);
      best = std::min(best, Clock::now() - start);
    }
    const double calls = static_cast<double>(workspace.out.count()) * calls_per_thread;
    return calls / std::chrono::duration<double>(best).count();
  }
};

}  // namespace

const TimedDevice& MATHCHECK_GPU() {
  static const Gpu gpu;
  return gpu;
}

}  // namespace mathcheck
