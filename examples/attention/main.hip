// Checks each kernel against the same formula in double precision on the CPU.
#include "example.hpp"
#include "kernels.hpp"

namespace {

constexpr int rows = 96;
constexpr int width = 128;
constexpr int count = rows * width;

bool check_softmax(const std::vector<float>& input) {
  // Row r sees its first r elements, so the first row is masked whole.
  std::vector<float> mask(count, -INFINITY);
  std::vector<double> expected(count, 0.0);
  for (int row = 0; row < rows; ++row) {
    const int first = row * width;
    double sum = 0;
    for (int i = first; i < first + row; ++i) sum += std::exp(double{input[i]});
    for (int i = first; i < first + row; ++i) {
      mask[i] = 0;
      expected[i] = std::exp(double{input[i]}) / sum;
    }
  }
  const example::DeviceArray<float> scores(input), device_mask(mask), out(count);
  masked_softmax(scores.data(), device_mask.data(), out.data(), rows, width);
  return example::agrees("softmax", out.to_host(), expected, 1e-5);
}

bool check_gelu(const std::vector<float>& input) {
  std::vector<double> expected(count);
  for (int i = 0; i < count; ++i) {
    const double x = input[i];
    expected[i] = 0.5 * x * (1 + std::tanh(0.79788456 * x * (1 + 0.044715 * x * x)));
  }
  const example::DeviceArray<float> in(input), out(count);
  gelu(in.data(), out.data(), count);
  return example::agrees("GELU", out.to_host(), expected, 1e-4);
}

bool check_rope(const std::vector<float>& input) {
  std::vector<double> expected(count);
  for (int i = 0; i < count; i += 2) {
    const int position = i / width;
    const double angle = position * std::pow(10000.0, -static_cast<double>(i % width) / width);
    expected[i] = input[i] * std::cos(angle) - input[i + 1] * std::sin(angle);
    expected[i + 1] = input[i] * std::sin(angle) + input[i + 1] * std::cos(angle);
  }
  const example::DeviceArray<float> in(input), out(count);
  rope(in.data(), out.data(), rows, width);
  return example::agrees("RoPE", out.to_host(), expected, 1e-3);
}

}  // namespace

int main() {
  example::skip_without_gpu();
  const std::vector<float> input = example::sample(count, 4);
  return check_softmax(input) && check_gelu(input) && check_rope(input) ? EXIT_SUCCESS : EXIT_FAILURE;
}
