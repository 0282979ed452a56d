// Checks one of the kernels against the same sums on the CPU.
#include "square.hpp"

int main() {
  example::skip_without_gpu();
  constexpr size_t size = 3;
  const std::vector<float> matrix = example::sample(size * size, 1);
  std::vector<double> expected(matrix.size());
  for (size_t at = 0; at < expected.size(); ++at) {
    for (size_t k = 0; k < size; ++k) expected[at] += matrix[at / size * size + k] * matrix[k * size + at % size];
  }
  return example::agrees("The square", square(matrix, size), expected, 1e-4) ? EXIT_SUCCESS : EXIT_FAILURE;
}
