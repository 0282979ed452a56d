#include "example.hpp"

constexpr unsigned lanes = 32;

// Each thread sums every 32nd element. A fixed width of 0 means that the width is known only at run time.
template <unsigned fixed_width>
__global__ void row_sum(const float* in, float* out, unsigned width) {
  const unsigned end = fixed_width ? fixed_width : width;
  float sum = 0;
#pragma unroll
  for (unsigned column = 0; column < end; column += lanes) {
    if (column + threadIdx.x >= end) break;
    sum += in[column + threadIdx.x];
    __syncthreads();
  }
  out[threadIdx.x] = sum;
}

int main() {
  example::skip_without_gpu();
  constexpr unsigned width = 128;
  const std::vector<float> row = example::sample(width, 1);
  std::vector<double> expected(lanes, 0.0);
  for (unsigned i = 0; i < width; ++i) expected[i % lanes] += row[i];

  const example::DeviceArray<float> in(row), fixed(lanes), variable(lanes);
  row_sum<width><<<1, lanes>>>(in.data(), fixed.data(), width);
  row_sum<0><<<1, lanes>>>(in.data(), variable.data(), width);
  const bool passed = example::agrees("fixed width", fixed.to_host(), expected, 1e-5) &&
                      example::agrees("variable width", variable.to_host(), expected, 1e-5);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
