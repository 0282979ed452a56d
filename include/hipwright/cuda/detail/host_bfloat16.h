// bfloat16 for a host compiler, which cannot read HIP's header: storage and conversions. The classes have HIP's names
// and layouts, so a function that takes one links with its definition in a CUDA source.
#pragma once

#include <cstdint>
#include <cstring>

struct __hip_bfloat16 {
  __hip_bfloat16() = default;

  // Rounds to the nearest, and ties to even.
  __hip_bfloat16(float value) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    const bool is_nan = (bits & 0x7fffffff) > 0x7f800000;
    __x = static_cast<std::uint16_t>(is_nan ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
  }

  operator float() const {
    const std::uint32_t bits = static_cast<std::uint32_t>(__x) << 16;
    float value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
  }

 private:
  std::uint16_t __x;
};

struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;
};

inline __hip_bfloat16 __float2bfloat16(float value) { return value; }
inline __hip_bfloat16 __float2bfloat16_rn(float value) { return value; }
inline float __bfloat162float(__hip_bfloat16 value) { return value; }
