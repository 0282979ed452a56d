// PTX's types, and how values get into and out of registers, which hold bits.
#pragma once

#include "../small_floats/formats.h"
#include "statement.h"

namespace hipwright_cuda {
namespace ptx {

using pred = bool;
using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using s8 = signed char;
using s16 = short;
using s32 = int;
using s64 = long long;
using b8 = u8;
using b16 = u16;
using b32 = u32;
using b64 = u64;
using u16x2 = u16 __attribute__((ext_vector_type(2)));
using s16x2 = s16 __attribute__((ext_vector_type(2)));
using tf32 = u32;
using e4m3x2 = u16;
using e5m2x2 = u16;
using immediate = u32;
using f32 = float;
using f64 = double;

template <class Format>
struct one_small {
  u16 bits;
};
template <class Format>
struct two_small {
  small_floats::pair_word bits;
};
using f16 = one_small<small_floats::half_format>;
using bf16 = one_small<small_floats::bfloat16_format>;
using f16x2 = two_small<small_floats::half_format>;
using bf16x2 = two_small<small_floats::bfloat16_format>;

template <class T>
using bits = word<sizeof(T)>;

template <class T>
constexpr unsigned width_of() {
  return 8 * sizeof(T);
}

template <bool Condition, class First, class Second>
using either = typename std::conditional<Condition, First, Second>::type;

template <class T, size_t Bytes>
using with_sign_of = either<std::is_signed<T>::value, typename std::make_signed<word<Bytes>>::type, word<Bytes>>;

// The low bits of a register, as a value.
template <class T, class Register>
HIPWRIGHT_PTX T as(Register value) {
  return __builtin_bit_cast(T, static_cast<either<std::is_same<T, pred>::value, pred, bits<T>>>(value));
}

// A signed integer fills a wider register with its sign, and any other value with zeros.
template <class Register, class T>
HIPWRIGHT_PTX Register bits_of(T value) {
  return static_cast<Register>(__builtin_bit_cast(either<std::is_integral<T>::value, T, bits<T>>, value));
}

template <class Register, class T>
HIPWRIGHT_PTX void set(Register& destination, T value) {
  destination = bits_of<Register>(value);
}

template <class T, class Number>
HIPWRIGHT_PTX T constant(Number value) {
  using Real = either<sizeof(T) == 8, f64, f32>;
  return std::is_floating_point<T>::value || std::is_floating_point<Number>::value
             ? as<T>(bits_of<u64>(static_cast<Real>(value)))
             : as<T>(bits_of<u64>(value));
}

// The results of an instruction that writes `d|p`.
template <class First, class Second>
struct both {
  First first;
  Second second;
};

template <class T, int Count>
struct vector_of : same<T __attribute__((ext_vector_type(Count)))> {};
template <class T>
struct vector_of<T, 1> : same<T> {};
template <class T, int Count>
using vec = typename vector_of<T, Count>::type;

// Braces list the elements of a vector, or the equal parts of any other value.
template <class Whole, int Count, class = void>
struct parts : same<either<Count == 1, Whole, word<sizeof(Whole) / Count>>> {};
template <class Whole, int Count>
struct parts<Whole, Count, decltype(void(Whole().x))> : std::decay<decltype(Whole()[0])> {};
template <class Whole, int Count>
using part_of = typename parts<Whole, Count>::type;

template <class Whole, class First, class... Rest>
HIPWRIGHT_PTX Whole join(First first, Rest... rest) {
  return __builtin_bit_cast(Whole, (vec<First, 1 + sizeof...(Rest)>{first, rest...}));
}

template <int Count, class Whole>
HIPWRIGHT_PTX part_of<Whole, Count> part(Whole whole, int index) {
  part_of<Whole, Count> all[Count];
  __builtin_memcpy(all, &whole, sizeof all);
  return all[index];
}

HIPWRIGHT_PTX unsigned thread_in_block() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

// What one statement leaves for another, such as the carry flag. C++ has no variable for each thread that all functions
// see, so this is shared memory. Once the statements are inlined, the optimiser hands the value on and drops the array.
template <class T, u64 Name>
static HIPWRIGHT_PTX T& kept() {
  __shared__ T values[1024];
  return values[thread_in_block()];
}

HIPWRIGHT_PTX void clobber_memory() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }

}  // namespace ptx
}  // namespace hipwright_cuda
