#include <hip/hip_runtime.h>

#include <hipwright/wavefront.hpp>
#include <memory>
#include <stdexcept>
#include <string>

#include "softmax.hpp"

// One wavefront does the whole row. It is static because clang exports a kernel whatever the visibility preset.
static __global__ void softmax_kernel(float* row, size_t width) {
  constexpr int lanes = hipwright::wavefront_size();
  float maximum = -INFINITY;
  for (size_t i = threadIdx.x; i < width; i += lanes) maximum = fmaxf(maximum, row[i]);
  for (int step = lanes / 2; step > 0; step /= 2) maximum = fmaxf(maximum, __shfl_xor(maximum, step));
  float total = 0;
  for (size_t i = threadIdx.x; i < width; i += lanes) total += expf(row[i] - maximum);
  for (int step = lanes / 2; step > 0; step /= 2) total += __shfl_xor(total, step);
  for (size_t i = threadIdx.x; i < width; i += lanes) row[i] = expf(row[i] - maximum) / total;
}

static void check(hipError_t status) {
  if (status != hipSuccess) throw std::runtime_error(std::string("HIP error: ") + hipGetErrorString(status));
}

int gpu_count() {
  int count = 0;
  return hipGetDeviceCount(&count) == hipSuccess ? count : 0;
}

std::vector<float> softmax(std::vector<float> scores) {
  if (scores.empty()) return scores;
  int device = 0;
  int lanes = 0;
  check(hipGetDevice(&device));
  check(hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, device));

  const size_t bytes = scores.size() * sizeof(float);
  float* row = nullptr;
  check(hipMalloc(&row, bytes));
  const std::unique_ptr<float, decltype(&hipFree)> owner(row, &hipFree);
  check(hipMemcpy(row, scores.data(), bytes, hipMemcpyHostToDevice));
  softmax_kernel<<<1, lanes>>>(row, scores.size());
  check(hipGetLastError());
  check(hipMemcpy(scores.data(), row, bytes, hipMemcpyDeviceToHost));
  return scores;
}
