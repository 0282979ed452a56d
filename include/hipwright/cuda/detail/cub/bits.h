// CUB's functions of bits. Unlike hipCUB's, they take shifts and lengths of 32 and more.
#pragma once

namespace hipcub {

__device__ __forceinline__ unsigned SHR_ADD(unsigned x, unsigned shift, unsigned addend) {
  return (shift < 32 ? x >> shift : 0) + addend;
}
__device__ __forceinline__ unsigned SHL_ADD(unsigned x, unsigned shift, unsigned addend) {
  return (shift < 32 ? x << shift : 0) + addend;
}

// For a word, only the lowest byte of the start and of the length counts.
template <class Bits>
__device__ __forceinline__ unsigned BFE(Bits source, unsigned start, unsigned length) {
  if (sizeof(Bits) > 4) return static_cast<unsigned>(source >> start) & SHL_ADD(1, length, ~0u);
  return SHR_ADD(static_cast<unsigned>(source), start % 256, 0) & SHL_ADD(1, length % 256, ~0u);
}

__device__ __forceinline__ void BFI(unsigned& result, unsigned base, unsigned field, unsigned start, unsigned length) {
  const unsigned mask = SHL_ADD(SHL_ADD(1, length % 256, ~0u), start % 256, 0);
  result = (base & ~mask) | (SHL_ADD(field, start % 256, 0) & mask);
}

// Each of four digits picks a byte, and its highest bit asks for that byte's sign.
__device__ __forceinline__ int PRMT(unsigned low, unsigned high, unsigned digits) {
  unsigned result = 0;
  for (int place = 0; place < 4; ++place, digits >>= 4) {
    const unsigned byte = (digits & 4 ? high : low) >> digits % 4 * 8 & 0xff;
    result |= (digits & 8 ? byte / 128 * 0xff : byte) << place * 8;
  }
  return static_cast<int>(result);
}

}  // namespace hipcub
