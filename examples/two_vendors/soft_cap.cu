// The log-probabilities of attention scores that are capped with tanh and masked with -infinity.
// The kernel is the same for both vendors, and so is what `cuda_fast` means for it.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <hipwright/math.hpp>
#include <iostream>

#ifdef __HIP__
#include <hip/hip_runtime.h>
#define GPU(name) hip##name
#else
#define GPU(name) cuda##name
#endif

namespace {

constexpr int width = 64;
constexpr int unmasked = 48;
constexpr float cap = 30.0F;
constexpr double tolerance = 1e-3;
constexpr int skipped = 77;

using Row = std::array<float, width>;

__global__ void capped_log_softmax(float* scores) {
  __shared__ float weights[width];
  const unsigned column = threadIdx.x;
  const float capped = column < unmasked ? cap * tanhf(scores[column] / cap) : -INFINITY;
  weights[column] = expf(capped);
  __syncthreads();

  float total = 0;
  for (const float weight : weights) {
    total += weight;
  }
  // One call can keep the library's precision under any profile.
  scores[column] = capped - hipwright::precise::log(total);
}

void require(GPU(Error_t) status) {
  if (status != GPU(Success)) {
    std::cerr << "The GPU reported: " << GPU(GetErrorString)(status) << '\n';
    std::exit(EXIT_FAILURE);
  }
}

Row on_gpu(Row row) {
  float* scores = nullptr;
  require(GPU(Malloc)(&scores, sizeof row));
  require(GPU(Memcpy)(scores, row.data(), sizeof row, GPU(MemcpyHostToDevice)));
  capped_log_softmax<<<1, width>>>(scores);
  require(GPU(GetLastError)());
  require(GPU(Memcpy)(row.data(), scores, sizeof row, GPU(MemcpyDeviceToHost)));
  require(GPU(Free)(scores));
  return row;
}

Row on_cpu(Row row) {
  double total = 0;
  for (int column = 0; column < width; ++column) {
    row.at(column) = column < unmasked ? cap * std::tanh(row.at(column) / cap) : -INFINITY;
    total += std::exp(double{row.at(column)});
  }
  for (float& score : row) {
    score -= static_cast<float>(std::log(total));
  }
  return row;
}

}  // namespace

int main() {
  int gpu_count = 0;
  if (GPU(GetDeviceCount)(&gpu_count) != GPU(Success) || gpu_count == 0) {
    std::cout << "Skipped: there is no GPU.\n";
    return skipped;
  }

  Row scores{};
  std::generate(scores.begin(), scores.end(), [column = 0.0F]() mutable { return 2 * cap * std::sin(++column); });
  const Row got = on_gpu(scores);
  const Row wanted = on_cpu(scores);
  const bool agree = std::equal(got.begin(), got.end(), wanted.begin(),
                                [](float a, float b) { return a == b || std::abs(a - b) < tolerance; });
  std::cout << (agree ? "The GPU agrees with the CPU" : "The GPU DIFFERS from the CPU") << "; a masked score is "
            << got.back() << ".\n";
  return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
