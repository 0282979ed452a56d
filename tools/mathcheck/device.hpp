// What computes the functions of the table: a GPU, or the tests' model of one.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace mathcheck {

struct Inputs {
  std::vector<float> x;
  std::vector<float> y;
};

// The functions as one MATH profile compiled them. `function` is a row number of the table.
class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device(Device&&) = delete;
  Device& operator=(const Device&) = delete;
  Device& operator=(Device&&) = delete;
  virtual ~Device() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual std::vector<float> evaluate(std::size_t function, const Inputs& inputs) const = 0;
};

class TimedDevice : public Device {
 public:
  [[nodiscard]] virtual double calls_per_second(std::size_t function, const Inputs& inputs) const = 0;
};

// gpu.cu defines one of these each time that it is compiled.
const TimedDevice& gpu_with_default_math();
const TimedDevice& gpu_with_cuda_fast_math();

}  // namespace mathcheck
