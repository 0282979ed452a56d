// The instructions that AMD's math library and CUDA's intrinsics use beyond those of units.cpp, on the CPU.
#include <pmmintrin.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <string>
#include <string_view>

namespace {

constexpr std::string_view two_over_pi =
    "A2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163ABDEBBC561B7246E3A424DD2E006492EEA09D1921CFE1D"
    "EB1CB129A73EE88235F52EBB4484E99C7026B45F7E413991D639835339F49C845F8BBDF9283B1FF897FFDE05980FEF2F118B"
    "5A0A6D1F6D367ECF27CB09B74F463F669E5FEA2D7527BAC7EBE5F17B3D0739F78A5292EA6BFB5FB11F8D5D0856033046FC7B";

// The double-precision units give about as many bits as a float has.
double first_guess(double true_value) {
  int exponent = 0;
  const double fraction = std::frexp(true_value, &exponent);
  return std::ldexp(double{static_cast<float>(fraction)}, exponent);
}

// Negative zero is the smaller, and a NaN gives way.
double smaller(double a, double b) { return std::isnan(b) || a < b || (a == b && std::signbit(a)) ? a : b; }
double larger(double a, double b) { return -smaller(-a, -b); }

std::int64_t signed_24(std::uint32_t x) { return static_cast<std::int32_t>(x << 8U) / 256; }
std::uint64_t unsigned_24(std::uint32_t x) { return x & 0xFFFFFFU; }
std::uint32_t byte_of(std::uint64_t word, unsigned index) { return (word >> (8 * index)) & 0xFFU; }
std::uint32_t widened(std::uint32_t byte, bool is_signed) { return is_signed ? (byte ^ 0x80U) - 0x80U : byte; }
std::uint32_t distance(std::uint32_t a, std::uint32_t b) { return a < b ? b - a : a - b; }

}  // namespace

extern "C" {

void each_row(void (*call)(const char*, char*), const char* in, int in_size, char* out, int out_size, int rows,
              bool flushes) {
  const unsigned mode = _mm_getcsr();
  _mm_setcsr(flushes ? mode | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON : mode);
  for (std::ptrdiff_t row = 0; row < rows; ++row) {
    call(std::next(in, row * in_size), std::next(out, row * out_size));
  }
  _mm_setcsr(mode);
}

// The CPU has one address space.
void* unit_bitcast_nonnull_p0_p5(void* address) { return address; }
void* unit_bitcast_nonnull_p5_p0(void* address) { return address; }

double unit_rcp_f64(double x) { return first_guess(1 / x); }
double unit_rsq_f64(double x) { return first_guess(1 / std::sqrt(x)); }
_Float16 unit_rcp_f16(_Float16 x) { return static_cast<_Float16>(1 / double{x}); }
_Float16 unit_rsq_f16(_Float16 x) { return static_cast<_Float16>(1 / std::sqrt(double{x})); }

// A long double holds this sum exactly, unless one part is too small to matter.
_Float16 unit_fma_f16(_Float16 a, _Float16 b, _Float16 c) {
  return static_cast<_Float16>((static_cast<long double>(a) * b) + c);
}

// The comparison sees a zero where denormals are flushed.
float unit_canonicalize(float x) { return x == 0 ? std::copysign(0.0F, x) : x; }

float unit_minnum(float a, float b) { return static_cast<float>(smaller(a, b)); }
float unit_maxnum(float a, float b) { return static_cast<float>(larger(a, b)); }
double unit_minnum_f64(double a, double b) { return smaller(a, b); }
double unit_maxnum_f64(double a, double b) { return larger(a, b); }
_Float16 unit_minnum_f16(_Float16 a, _Float16 b) { return static_cast<_Float16>(smaller(a, b)); }
_Float16 unit_maxnum_f16(_Float16 a, _Float16 b) { return static_cast<_Float16>(larger(a, b)); }

using two_halves = _Float16 __attribute__((vector_size(4)));
two_halves unit_fma_v2f16(two_halves a, two_halves b, two_halves c) {
  return two_halves{unit_fma_f16(a[0], b[0], c[0]), unit_fma_f16(a[1], b[1], c[1])};
}
two_halves unit_minnum_v2f16(two_halves a, two_halves b) {
  return two_halves{unit_minnum_f16(a[0], b[0]), unit_minnum_f16(a[1], b[1])};
}
two_halves unit_maxnum_v2f16(two_halves a, two_halves b) {
  return two_halves{unit_maxnum_f16(a[0], b[0]), unit_maxnum_f16(a[1], b[1])};
}

float unit_fract(float x) { return std::min(x - std::floor(x), std::nextafter(1.0F, 0.0F)); }
double unit_fract_f64(double x) { return std::min(x - std::floor(x), std::nextafter(1.0, 0.0)); }

double unit_ldexp_f64(double x, int exponent) { return std::ldexp(x, exponent); }

double unit_frexp_mant_f64(double x) {
  int exponent = 0;
  return std::frexp(x, &exponent);
}

int unit_frexp_exp_f64(double x) {
  int exponent = 0;
  std::frexp(x, &exponent);
  return std::isfinite(x) ? exponent : 0;
}

// One segment of 53 bits of 2/pi, past those that give only whole turns for this x.
double unit_trig_preop_f64(double x, int segment) {
  constexpr int bits = std::numeric_limits<double>::digits;
  const int exponent = std::isnormal(x) ? std::ilogb(x) : 0;
  const int first = (segment * bits) + (exponent > bits + 1 ? exponent - bits - 1 : 0);
  double whole = 0;
  for (int bit = first; bit < first + bits; ++bit) {
    const auto place = static_cast<std::size_t>(bit);
    const auto digit = std::stoul("0" + std::string(two_over_pi.substr(place / 4, 1)), nullptr, 16);
    whole = (2 * whole) + static_cast<double>((digit >> (3 - (place % 4))) & 1U);
  }
  return std::ldexp(whole, -bits - first + (exponent >= 945 ? 128 : 0));
}

std::uint32_t unit_mul_i24(std::uint32_t a, std::uint32_t b) { return signed_24(a) * signed_24(b); }
std::uint32_t unit_mul_u24(std::uint32_t a, std::uint32_t b) { return unsigned_24(a) * unsigned_24(b); }
std::int64_t unit_mul_i24_i64(std::uint32_t a, std::uint32_t b) { return signed_24(a) * signed_24(b); }
std::uint64_t unit_mul_u24_i64(std::uint32_t a, std::uint32_t b) { return unsigned_24(a) * unsigned_24(b); }

std::uint32_t unit_sad_u8(std::uint32_t a, std::uint32_t b, std::uint32_t sum) {
  for (unsigned index = 0; index < 4; ++index) {
    sum += distance(byte_of(a, index), byte_of(b, index));
  }
  return sum;
}
std::uint32_t unit_sad_u16(std::uint32_t a, std::uint32_t b, std::uint32_t sum) {
  return sum + distance(a & 0xFFFFU, b & 0xFFFFU) + distance(a >> 16U, b >> 16U);
}

// Nothing here asks for a clamp.
std::uint32_t unit_sudot4(bool a_is_signed, std::uint32_t a, bool b_is_signed, std::uint32_t b, std::uint32_t sum) {
  for (unsigned index = 0; index < 4; ++index) {
    sum += widened(byte_of(a, index), a_is_signed) * widened(byte_of(b, index), b_is_signed);
  }
  return sum;
}
std::uint32_t unit_sdot4(std::uint32_t a, std::uint32_t b, std::uint32_t sum) {
  return unit_sudot4(true, a, true, b, sum);
}
std::uint32_t unit_udot4(std::uint32_t a, std::uint32_t b, std::uint32_t sum) {
  return unit_sudot4(false, a, false, b, sum);
}

// Selectors above 7 give constants and signs, which nothing here asks for.
std::uint32_t unit_perm(std::uint32_t high, std::uint32_t low, std::uint32_t selectors) {
  std::uint32_t result = 0;
  for (unsigned index = 0; index < 4; ++index) {
    const std::uint32_t selector = byte_of(selectors, index);
    result |= (selector < 8 ? byte_of((std::uint64_t{high} << 32U) | low, selector) : 0xFFU) << (8 * index);
  }
  return result;
}

}  // extern "C"
