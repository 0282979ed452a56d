// Plain C++ for the project's own compiler, which uses CUDA's runtime.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "softmax.hpp"

static void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::printf("%s\n", cudaGetErrorString(status));
  std::exit(EXIT_FAILURE);
}

int main() {
  int devices = 0;
  if (cudaGetDeviceCount(&devices) != cudaSuccess || devices == 0) {
    std::puts("There is no GPU.");
    return 77;
  }

  constexpr size_t kRows = 6, kColumns = 100;
  std::vector<float> input(kRows * kColumns), output(input.size());
  for (size_t i = 0; i < input.size(); ++i) input[i] = 5 * std::sin(static_cast<float>(i));

  const size_t bytes = input.size() * sizeof(float);
  float* matrix = nullptr;
  check(cudaMalloc(&matrix, bytes));
  check(cudaMemcpy(matrix, input.data(), bytes, cudaMemcpyHostToDevice));
  check(softmax(matrix, kRows, kColumns));
  check(cudaMemcpy(output.data(), matrix, bytes, cudaMemcpyDeviceToHost));
  check(cudaFree(matrix));

  int wrong = 0;
  for (size_t first = 0; first < input.size(); first += kColumns) {
    double sum = 0;
    for (size_t i = first; i < first + kColumns; ++i) sum += std::exp(input[i]);
    for (size_t i = first; i < first + kColumns; ++i) wrong += !(std::abs(output[i] - std::exp(input[i]) / sum) < 1e-6);
  }
  std::printf("%d of %zu values are wrong\n", wrong, output.size());
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
