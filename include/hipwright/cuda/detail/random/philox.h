// Philox4x32-10, of Salmon, Moraes, Dror and Shaw: each value of a 128-bit counter is enciphered into four numbers.
#pragma once

struct curandStatePhilox4_32_10 {
  uint4 ctr;
  uint4 output;
  uint2 key;
  unsigned int STATE;  // how many numbers of the output are used
  int boxmuller_flag;
  int boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;

HIPWRIGHT_RANDOM uint4 curand_Philox4x32_10(uint4 block, uint2 key) {
  for (unsigned int round = 0; round < 10; ++round) {
    const unsigned long long first = 0xd2511f53ull * block.x, second = 0xcd9e8d57ull * block.z;
    block = uint4{static_cast<unsigned int>(second >> 32) ^ block.y ^ (key.x + round * 0x9e3779b9u),
                  static_cast<unsigned int>(second),
                  static_cast<unsigned int>(first >> 32) ^ block.w ^ (key.y + round * 0xbb67ae85u),
                  static_cast<unsigned int>(first)};
  }
  return block;
}

namespace hipwright_cuda {
namespace philox {

// Adds to the halves of the counter. The high one counts subsequences.
HIPWRIGHT_RANDOM void advance(curandStatePhilox4_32_10* state, unsigned long long high, unsigned long long low) {
  const uint4 before = state->ctr;
  const unsigned long long sum = low + (static_cast<unsigned long long>(before.y) << 32 | before.x);
  high += (static_cast<unsigned long long>(before.w) << 32 | before.z) + (sum < low);
  state->ctr = uint4{static_cast<unsigned int>(sum), static_cast<unsigned int>(sum >> 32),
                     static_cast<unsigned int>(high), static_cast<unsigned int>(high >> 32)};
  state->output = curand_Philox4x32_10(state->ctr, state->key);
}

HIPWRIGHT_RANDOM unsigned int word(uint4 block, unsigned int index) {
  return index == 0 ? block.x : index == 1 ? block.y : index == 2 ? block.z : block.w;
}

}  // namespace philox
}  // namespace hipwright_cuda

HIPWRIGHT_RANDOM unsigned int curand(curandStatePhilox4_32_10* state) {
  const unsigned int result = hipwright_cuda::philox::word(state->output, state->STATE);
  state->STATE = (state->STATE + 1) % 4;
  if (state->STATE == 0) hipwright_cuda::philox::advance(state, 0, 1);
  return result;
}

HIPWRIGHT_RANDOM uint4 curand4(curandStatePhilox4_32_10* state) {
  const uint4 now = state->output;
  hipwright_cuda::philox::advance(state, 0, 1);
  const uint4 next = state->output;
  const unsigned int used = state->STATE;
  return used == 0   ? now
         : used == 1 ? uint4{now.y, now.z, now.w, next.x}
         : used == 2 ? uint4{now.z, now.w, next.x, next.y}
                     : uint4{now.w, next.x, next.y, next.z};
}

HIPWRIGHT_RANDOM void skipahead(unsigned long long n, curandStatePhilox4_32_10* state) {
  const unsigned int used = state->STATE + n % 4;
  state->STATE = used % 4;
  hipwright_cuda::philox::advance(state, 0, n / 4 + used / 4);
}

HIPWRIGHT_RANDOM void skipahead_sequence(unsigned long long n, curandStatePhilox4_32_10* state) {
  hipwright_cuda::philox::advance(state, n, 0);
}

HIPWRIGHT_RANDOM void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                                  curandStatePhilox4_32_10* state) {
  *state = curandStatePhilox4_32_10();
  state->key = uint2{static_cast<unsigned int>(seed), static_cast<unsigned int>(seed >> 32)};
  state->STATE = offset % 4;
  hipwright_cuda::philox::advance(state, subsequence, offset / 4);
}
