// The attributes of kernels, their parameters and their shared memory.
#pragma once

namespace hipwright_cuda {

// The builtin exists only where a wavefront has 32 lanes.
constexpr int wavefront_lanes = __has_builtin(__builtin_amdgcn_ballot_w32) ? 32 : 64;

// These take the arguments of __launch_bounds__. The third limits the size of a cluster, and there are none.
constexpr unsigned most_threads(long long threads, long long = 0, long long = 0) {
  return threads < 1 || threads > 1024 ? 1024 : static_cast<unsigned>(threads);
}

// CUDA asks for room for some blocks on a multiprocessor, and clang for some wavefronts on each of its four SIMD units.
// Zero asks for nothing.
constexpr unsigned fewest_wavefronts(long long threads, long long blocks = 0, long long = 0) {
  return threads < 1 || blocks < 1
             ? 0
             : static_cast<unsigned>((blocks * ((most_threads(threads) - 1) / wavefront_lanes + 1) + 3) / 4);
}

}  // namespace hipwright_cuda

// The functions count the arguments, because a macro would take the commas of a template's for more.
#undef __launch_bounds__
#define __launch_bounds__(...)                                                                \
  __attribute__((amdgpu_flat_work_group_size(1, ::hipwright_cuda::most_threads(__VA_ARGS__)), \
                 amdgpu_waves_per_eu(::hipwright_cuda::fewest_wavefronts(__VA_ARGS__))))

// nvcc says nothing when shared memory leaves room for fewer blocks.
#pragma clang diagnostic ignored "-Wpass-failed"

// A number of NVIDIA's registers says nothing about AMD's.
#define __maxnreg__(registers)

#define __grid_constant__

// In CUDA dynamic shared memory starts at a multiple of 16, whatever its type. A macro cannot tell it from static.
#undef __shared__
#define __shared__ __attribute__((shared, aligned(16)))
