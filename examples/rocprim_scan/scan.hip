#include "example.hpp"

#include <rocprim/block/block_scan.hpp>

constexpr unsigned tokens = 256;

__global__ void cumulative_probability(const float* logits, float* out) {
  float running = 0;
  float total = 0;
  rocprim::block_scan<float, tokens>().inclusive_scan(expf(logits[threadIdx.x]), running, total);
  out[threadIdx.x] = running / total;
}

int main() {
  example::skip_without_gpu();
  const std::vector<float> logits = example::sample(tokens, 5);
  std::vector<double> expected(tokens);
  double total = 0;
  for (unsigned i = 0; i < tokens; ++i) expected[i] = total += std::exp(double{logits[i]});
  for (double& value : expected) value /= total;

  const example::DeviceArray<float> in(logits), out(tokens);
  cumulative_probability<<<1, tokens>>>(in.data(), out.data());
  return example::agrees("cumulative probability", out.to_host(), expected, 1e-5) ? EXIT_SUCCESS : EXIT_FAILURE;
}
