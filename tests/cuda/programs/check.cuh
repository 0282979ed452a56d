// What the self-checking programs share. They use only CUDA, so nvcc and an NVIDIA GPU can check the checks.
#pragma once

#include <cstdio>
#include <cstdlib>

constexpr unsigned kEveryLane = 0xffffffff;
constexpr int kMaxLines = 512;

// For each line of the source: how many threads checked it, and how many of them saw it fail.
__device__ unsigned checked[kMaxLines], failed[kMaxLines];
static unsigned host_checks = 0, host_failures = 0;

#define EXPECT(...)                                        \
  do {                                                     \
    const bool holds = (__VA_ARGS__);                      \
    atomicAdd(&checked[__LINE__], 1u);                     \
    if (!holds) atomicAdd(&failed[__LINE__], 1u);          \
  } while (false)

#define HOST_EXPECT(...)                                   \
  do {                                                     \
    ++host_checks;                                         \
    if (!(__VA_ARGS__)) {                                  \
      ++host_failures;                                     \
      std::printf("line %d: failed on the host\n", __LINE__); \
    }                                                      \
  } while (false)

#define CALL(...) HOST_EXPECT((__VA_ARGS__) == cudaSuccess)

// Prints the same text on every GPU that passes, and gives the exit status.
static int report() {
  static unsigned checks[kMaxLines], failures[kMaxLines];
  CALL(cudaGetLastError());
  CALL(cudaDeviceSynchronize());
  CALL(cudaMemcpyFromSymbol(checks, checked, sizeof checks));
  CALL(cudaMemcpyFromSymbol(failures, failed, sizeof failures));
  unsigned all_checks = host_checks, all_failures = host_failures;
  for (int line = 0; line < kMaxLines; ++line) {
    all_checks += checks[line];
    all_failures += failures[line];
    if (failures[line] != 0) std::printf("line %d: failed in %u of %u threads\n", line, failures[line], checks[line]);
  }
  std::printf("%u checks, %u failed\n", all_checks, all_failures);
  return all_failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
