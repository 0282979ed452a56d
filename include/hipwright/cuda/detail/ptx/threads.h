// What PTX has for a warp or a block as a whole, and the special registers that CUDA has no function for.
#pragma once

#include "registers.h"

namespace hipwright_cuda {
namespace ptx {

enum Shuffle { shuffle_up, shuffle_down, shuffle_bfly, shuffle_idx };

// `control` has the last lane that may be read, and from bit 8 on the bits that choose a part of the warp.
HIPWRIGHT_PTX both<u32, pred> shuffle(Shuffle mode, u32 value, u32 operand, u32 control) {
  const int self = lane(), given = operand % 32, part = (control >> 8) % 32;
  const int limit = (self & part) | (control % 32 & ~part);
  const int sources[] = {self - given, self + given, self ^ given, (self & part) | (given & ~part)};
  const pred is_inside = mode == shuffle_up ? sources[mode] >= limit : sources[mode] <= limit;
  return {read_lane(value, is_inside ? sources[mode] : self), is_inside};
}

template <class T>
HIPWRIGHT_PTX both<u32, pred> match_all(u32 mask, T value) {
  int is_same = 0;
  const u32 members = __match_all_sync(mask, value, &is_same);
  return {members, is_same != 0};
}

__device__ void keep_lanes(bool) __asm__("llvm.amdgcn.kill");

// The back end takes lanes out of a wavefront only until their function returns, so that has to be the kernel.
HIPWRIGHT_PTX void exit_thread() {
  if (__builtin_return_address(0) != nullptr) __builtin_trap();
  clobber_memory();
  keep_lanes(false);
  clobber_memory();
}

// The steady counter runs at 25 MHz on the first two generations of CDNA, and at 100 MHz elsewhere.
HIPWRIGHT_PTX u64 nanoseconds() {
#if defined(__gfx908__) || defined(__gfx90a__)
  return 40 * wall_clock64_of_hip();
#else
  return 10 * wall_clock64_of_hip();
#endif
}

// The packet that launched the kernel has the size of all its shared memory in the eighth word.
HIPWRIGHT_PTX u32 dynamic_shared_size() {
  return ((const __attribute__((address_space(4))) u32*)__builtin_amdgcn_dispatch_ptr())[7] -
         __builtin_amdgcn_groupstaticsize();
}

}  // namespace ptx
}  // namespace hipwright_cuda
