// The number of threads in a wavefront, as a constant in device code:
//
//   __global__ void reduce(float* out) {
//     __shared__ float lanes[hipwright::wavefront_size()];
//     if constexpr (hipwright::wavefront_size() == 64) { ... }
//   }
//
// One program can hold code for both sizes, so host code has no right answer, and gets a compile error.
// It can ask the device for hipDeviceProp_t::warpSize, or make room for hipwright::max_wavefront_size.
#pragma once

namespace hipwright {

constexpr int max_wavefront_size = 64;

#if defined(__CUDACC__) && !defined(__HIP__)

__host__ __device__ constexpr int wavefront_size() { return 32; }

#else

// Host functions, and anything outside a function, get this overload. It is no constant, and cannot be called.
#if defined(__GNUC__) || defined(__clang__)
__attribute__((__error__("the wavefront size is known only in device code; ask for hipDeviceProp_t::warpSize")))
#endif
int wavefront_size();

#if defined(__HIP__) && defined(__SPIRV__)
// SPIR-V meets its GPU when it runs, so there the size is right, but is no constant.
__attribute__((device)) static inline int wavefront_size() { return __builtin_amdgcn_wavefrontsize(); }
#elif defined(__HIP__)
__attribute__((device)) static constexpr int wavefront_size() {
#if !defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
  // The host pass checks kernels, and makes no code of them.
  return max_wavefront_size;
#elif __clang_major__ < 17 && defined(HIPWRIGHT_HIDDEN__AMDGCN_WAVEFRONT_SIZE)
  return HIPWRIGHT_HIDDEN__AMDGCN_WAVEFRONT_SIZE;
#elif __clang_major__ < 17
  return __AMDGCN_WAVEFRONT_SIZE;
#else
  // That macro is deprecated, and then gone. This builtin exists only for wave32, whichever flag chose it.
  return __has_builtin(__builtin_amdgcn_ballot_w32) ? 32 : 64;
#endif
}
#endif

#endif

}  // namespace hipwright
