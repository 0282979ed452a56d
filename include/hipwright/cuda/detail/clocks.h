// The device's clock, and pauses.
#pragma once

// RDNA 3 counts cycles in 20 bits. There the clock is the steady counter of 100 MHz, scaled to the 2.5 GHz that
// cudaDeviceProp::clockRate reports.
__device__ __forceinline__ long long clock64() {
#ifdef __GFX11__
  return 25 * wall_clock64_of_hip();
#else
  return clock64_of_hip();
#endif
}
__device__ __forceinline__ clock_t clock() { return static_cast<clock_t>(clock64()); }

// CUDA promises only a pause of between nothing and twice the time. s_sleep 1 is about 64 clocks.
// As a template it gives way to the one that a project defines for `__CUDA_ARCH__ < 700`.
template <class = void>
__device__ __forceinline__ void __nanosleep(unsigned nanoseconds) {
  for (unsigned left = nanoseconds < 1000000 ? nanoseconds : 1000000; left >= 64; left -= 64) {
    __builtin_amdgcn_s_sleep(1);
  }
}
