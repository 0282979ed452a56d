#include "square.hpp"

namespace {

// One thread has the whole matrix in its registers.
template <int Size>
__global__ void kernel(const float* __restrict__ matrix, float* __restrict__ result) {
#pragma unroll
  for (int row = 0; row < Size; ++row) {
#pragma unroll
    for (int column = 0; column < Size; ++column) {
      float sum = 0;
#pragma unroll
      for (int k = 0; k < Size; ++k) sum += matrix[row * Size + k] * matrix[k * Size + column];
      result[row * Size + column] = sum;
    }
  }
}

template <int Size>
void launch(const float* matrix, float* result, int size) {
  if (size == Size) kernel<Size><<<1, 1>>>(matrix, result);
  if constexpr (Size > 1) launch<Size - 1>(matrix, result, size);
}

}  // namespace

std::vector<float> square(const std::vector<float>& matrix, int size) {
  const example::DeviceArray<float> input(matrix);
  const example::DeviceArray<float> result(matrix.size());
  launch<largest_size>(input.data(), result.data(), size);
  return result.to_host();
}
