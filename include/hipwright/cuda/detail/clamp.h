// Turns a whole number into an integer as NVIDIA's GPUs do. A cast is undefined out of range and for a NaN.
#pragma once

namespace hipwright_cuda {

// A NaN gives zero, or the top bit alone if either type has 64 bits.
template <class Integer, class Real>
__device__ inline __attribute__((always_inline)) Integer clamp_to(Real whole) {
  constexpr unsigned long long top_bit = 1ull << (8 * sizeof(Integer) - 1);
  constexpr bool is_signed = std::is_signed<Integer>::value;
  constexpr Integer lowest = static_cast<Integer>(is_signed ? top_bit : 0), highest = static_cast<Integer>(~lowest);
  if (__builtin_isnan(whole)) return static_cast<Integer>(sizeof(Integer) == 8 || sizeof(Real) == 8 ? top_bit : 0);
  if (whole >= static_cast<Real>(top_bit) * (is_signed ? 1 : 2)) return highest;
  return whole <= static_cast<Real>(lowest) ? lowest : static_cast<Integer>(whole);
}

}  // namespace hipwright_cuda
