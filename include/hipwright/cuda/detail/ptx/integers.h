// PTX's integer arithmetic and its operations on bits. Everything wraps around, and no shift is undefined.
#pragma once

#include "registers.h"

namespace hipwright_cuda {
namespace ptx {

template <class T>
using wide = either<sizeof(T) == 8, either<std::is_signed<T>::value, __int128, unsigned __int128>,
                    with_sign_of<T, sizeof(T) == 8 ? 8 : 2 * sizeof(T)>>;

template <class T>
HIPWRIGHT_PTX T lesser(T a, T b) {
  return b < a ? b : a;
}
template <class T>
HIPWRIGHT_PTX T greater(T a, T b) {
  return a < b ? b : a;
}

// The nearest value that an integer of so many bits has.
template <class T, unsigned Width = width_of<T>(), class From>
HIPWRIGHT_PTX T clamped(From value) {
  constexpr u64 highest = ~0ull >> (64 - Width + std::is_signed<T>::value);
  constexpr s64 lowest = std::is_signed<T>::value ? ~highest : 0;
  if (value < 0) return static_cast<T>(greater<s64>(value, lowest));
  return static_cast<T>(lesser<u64>(value, highest));
}

template <class T>
HIPWRIGHT_PTX T product_lo(T a, T b) {
  return static_cast<T>(u64(a) * u64(b));
}
template <class T>
HIPWRIGHT_PTX wide<T> product_wide(T a, T b) {
  return wide<T>(a) * wide<T>(b);
}
template <class T>
HIPWRIGHT_PTX T product_hi(T a, T b) {
  return static_cast<T>(product_wide(a, b) >> width_of<T>());
}

template <class T>
HIPWRIGHT_PTX T product24(T a, T b, int shift) {
  return static_cast<T>(product_wide<T>(T(u32(a) << 8) >> 8, T(u32(b) << 8) >> 8) >> shift);
}

HIPWRIGHT_PTX u32 add_carrying(u32 a, u32 b, pred carry, pred& next) {
  u32 out;
  const u32 sum = __builtin_addc(a, b, carry, &out);
  return next = out, sum;
}
HIPWRIGHT_PTX u64 add_carrying(u64 a, u64 b, pred carry, pred& next) {
  const u32 low = add_carrying(u32(a), u32(b), carry, next);
  return join<u64>(low, add_carrying(u32(a >> 32), u32(b >> 32), next, next));
}

// On NVIDIA's GPUs a subtraction sets the flag if it does not borrow, which shows where a chain mixes the two.
HIPWRIGHT_PTX u32 subtract_carrying(u32 a, u32 b, pred carry, pred& next) {
  u32 borrow;
  const u32 difference = __builtin_subc(a, b, !carry, &borrow);
  return next = !borrow, difference;
}
HIPWRIGHT_PTX u64 subtract_carrying(u64 a, u64 b, pred carry, pred& next) {
  const u32 low = subtract_carrying(u32(a), u32(b), carry, next);
  return join<u64>(low, subtract_carrying(u32(a >> 32), u32(b >> 32), next, next));
}

template <class T>
HIPWRIGHT_PTX T shift_left(T a, u32 count) {
  return count < width_of<T>() ? static_cast<T>(u64(a) << count) : 0;
}
template <class T>
HIPWRIGHT_PTX T shift_right(T a, u32 count) {
  if (std::is_signed<T>::value) return a >> lesser(count, width_of<T>() - 1);
  return count < width_of<T>() ? a >> count : 0;
}

template <class T>
HIPWRIGHT_PTX T low_ones(u32 count) {
  return ~shift_left<bits<T>>(~0ull, count);
}

template <class T>
HIPWRIGHT_PTX T extended(T a, u32 length) {
  if (!std::is_signed<T>::value || length == 0) return a & low_ones<T>(length);
  // LLVM makes one instruction of the two shifts, which gives zero for the full width.
  if (length >= width_of<T>()) return a;
  const u32 unused = width_of<T>() - length;
  return T(bits<T>(a) << unused) >> unused;
}

// The instructions for 32 bits read only a byte of a position or a length.
template <class T>
HIPWRIGHT_PTX u32 field_number(u32 number) {
  return sizeof(T) == 4 ? number & 255 : number;
}

template <class T>
HIPWRIGHT_PTX T extract_field(T a, u32 position, u32 length) {
  return extended(shift_right(a, field_number<T>(position)), field_number<T>(length));
}

template <class T>
HIPWRIGHT_PTX T insert_field(T field, T into, u32 position, u32 length) {
  const T mask = shift_left(low_ones<T>(field_number<T>(length)), field_number<T>(position));
  return (into & ~mask) | (shift_left(field, field_number<T>(position)) & mask);
}

HIPWRIGHT_PTX u32 leading_zeros(u32 a) { return a == 0 ? 32 : __builtin_clz(a); }
HIPWRIGHT_PTX u32 leading_zeros(u64 a) { return a == 0 ? 64 : __builtin_clzll(a); }

// Of the highest bit that is not a sign.
template <class T>
HIPWRIGHT_PTX u32 highest_bit(T a, bool counts_from_top) {
  const bits<T> rest = a < 0 ? ~a : a;
  if (!counts_from_top) return width_of<T>() - 1 - leading_zeros(rest);
  return rest == 0 ? ~0u : leading_zeros(rest);
}

HIPWRIGHT_PTX u32 clamp_count(u32 count) { return lesser(count, 32u); }
HIPWRIGHT_PTX u32 wrap_count(u32 count) { return count & 31; }

// The table has the results for 00, 01, 10 and 11, from its lowest bit on.
HIPWRIGHT_PTX u32 logic_of_two(u32 table, u32 a, u32 b) {
  const u32 even[] = {0, ~a & b, a & ~b, a ^ b, a & b, b, a, a | b};
  return table & 1 ? ~even[(~table & 15) / 2] : even[(table & 15) / 2];
}

// The table for the operands in the order b, c, a.
HIPWRIGHT_PTX u32 rotated_table(u32 table) {
  return (table & 0x81) | (table & 2) << 1 | (table & 4) << 2 | (table & 8) << 3 | (table & 16) >> 3 |
         (table & 32) >> 2 | (table & 64) >> 1;
}

// Gives the result if one operation joins `a` to a function of the other two.
HIPWRIGHT_PTX both<u32, pred> split_logic(u32 table, u32 a, u32 b, u32 c) {
  const u32 low = table & 15, high = table >> 4 & 15;
  const u32 if_clear = logic_of_two(low, b, c), if_set = logic_of_two(high, b, c);
  if (low == high) return {if_set, true};
  if (low + high == 15) return {a ^ if_clear, true};
  if (low == 0 || low == 15) return {low == 0 ? a & if_set : ~a | if_set, true};
  if (high == 0 || high == 15) return {high == 0 ? ~a & if_clear : a | if_clear, true};
  if ((low & ~high) == 0) return {(a & if_set) | if_clear, false};
  return {(a & if_set) | (~a & if_clear), false};
}

// The table is a constant, so all but the shortest form folds away.
HIPWRIGHT_PTX u32 logic_of_three(u32 table, u32 a, u32 b, u32 c) {
  const u32 second = rotated_table(table), third = rotated_table(second);
  if (split_logic(second, b, c, a).second) return split_logic(second, b, c, a).first;
  if (split_logic(third, c, a, b).second) return split_logic(third, c, a, b).first;
  if (second == 0xca) return split_logic(second, b, c, a).first;
  return (third == 0xca ? split_logic(third, c, a, b) : split_logic(table, a, b, c)).first;
}

// Each digit of the selector picks a byte, and its top bit asks for that byte's sign alone.
HIPWRIGHT_PTX u32 permute(u32 a, u32 b, u32 selector) {
  const u32 digits = (selector & 0xf) | (selector & 0xf0) << 4 | (selector & 0xf00) << 8 | (selector & 0xf000) << 12;
  const u32 bytes = __builtin_amdgcn_perm(b, a, digits & 0x07070707);
  const u32 wants_sign = digits >> 3 & 0x01010101;
  return (bytes & ~(wants_sign * 255)) | (bytes >> 7 & wants_sign) * 255;
}

}  // namespace ptx
}  // namespace hipwright_cuda
