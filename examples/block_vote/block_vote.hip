// Finds the tiles of an attention mask that hide everything, so that their work can be skipped.
#include "example.hpp"

__global__ void any_visible(const float* mask, int* visible) {
  const float value = mask[blockIdx.x * blockDim.x + threadIdx.x];
  const int any = __syncthreads_or(value > -INFINITY);
  if (threadIdx.x == 0) visible[blockIdx.x] = any != 0;
}

int main() {
  example::skip_without_gpu();
  constexpr size_t tiles = 12;
  constexpr size_t tile_size = 128;
  std::vector<float> mask(tiles * tile_size, -INFINITY);
  std::vector<int> expected(tiles, 0);
  for (size_t tile = 0; tile < tiles; tile += 3) {
    mask[tile * tile_size + 11 * tile] = 0;
    expected[tile] = 1;
  }

  const example::DeviceArray<float> device_mask(mask);
  const example::DeviceArray<int> visible(tiles);
  any_visible<<<tiles, tile_size>>>(device_mask.data(), visible.data());
  return example::agrees("block vote", visible.to_host(), expected, 0) ? EXIT_SUCCESS : EXIT_FAILURE;
}
