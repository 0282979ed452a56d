// The intrinsics on the four bytes or the two halves of a word, and the DPX ones. Each is a template whose body depends
// on its parameter, so that a source that does not call it spends next to no time on it.
#pragma once

namespace hipwright_cuda {

#define HIPWRIGHT_SIMD static __host__ __device__ __forceinline__

// AMD's GPUs have instructions for two halves. Bytes go through those in two rounds, or are computed within the word.
template <class Lane, bool = sizeof(Lane) == 4>
struct simd {
  typedef typename std::conditional<(Lane(-1) < 0), short, unsigned short>::type Half;
  typedef Half Halves __attribute__((ext_vector_type(2)));
  static constexpr bool is_bytes = sizeof(Lane) == 1;
  static constexpr unsigned top = is_bytes ? 7 : 15, ones = is_bytes ? 0x01010101 : 0x00010001, tops = ones << top;
  // Flipping these bits gives unsigned lanes in the same order.
  static constexpr unsigned signs = Lane(-1) < 0 ? tops : 0;

  HIPWRIGHT_SIMD Halves halves(unsigned a) { return __builtin_bit_cast(Halves, a); }
  HIPWRIGHT_SIMD unsigned word(Halves a) { return __builtin_bit_cast(unsigned, a); }

  // A byte at the top of a half saturates and compares as the half does.
  template <Halves Operation(Halves, Halves)>
  HIPWRIGHT_SIMD unsigned by_halves(unsigned a, unsigned b) {
    if (!is_bytes) return word(Operation(halves(a), halves(b)));
    const unsigned odd = word(Operation(halves(a & 0xff00ff00), halves(b & 0xff00ff00)));
    return (odd & 0xff00ff00) | (word(Operation(halves(a) << 8, halves(b) << 8)) >> 8 & 0x00ff00ff);
  }
#define HIPWRIGHT_BY_HALVES(name)                                                                           \
  HIPWRIGHT_SIMD Halves name##_of_halves(Halves a, Halves b) { return __builtin_elementwise_##name(a, b); } \
  HIPWRIGHT_SIMD unsigned name##_of(unsigned a, unsigned b) { return by_halves<name##_of_halves>(a, b); }
  HIPWRIGHT_BY_HALVES(add_sat)
  HIPWRIGHT_BY_HALVES(sub_sat)
  HIPWRIGHT_BY_HALVES(max)
  HIPWRIGHT_BY_HALVES(min)
#undef HIPWRIGHT_BY_HALVES

  HIPWRIGHT_SIMD unsigned sum(unsigned a, unsigned b) {
    return is_bytes ? ((a & ~tops) + (b & ~tops)) ^ ((a ^ b) & tops) : word(halves(a) + halves(b));
  }
  HIPWRIGHT_SIMD unsigned difference(unsigned a, unsigned b) {
    return is_bytes ? ((a | tops) - (b & ~tops)) ^ (~(a ^ b) & tops) : word(halves(a) - halves(b));
  }
  HIPWRIGHT_SIMD unsigned distance(unsigned a, unsigned b) { return (max_of(a, b) ^ signs) - (min_of(a, b) ^ signs); }
  static __device__ __forceinline__ unsigned total_distance(unsigned a, unsigned b) {
    return is_bytes ? __builtin_amdgcn_sad_u8(a ^ signs, b ^ signs, 0)
                    : __builtin_amdgcn_sad_u16(a ^ signs, b ^ signs, 0);
  }

  // This rounds down, and takes the lanes as unsigned.
  HIPWRIGHT_SIMD unsigned half_sum(unsigned a, unsigned b) { return (a & b) + ((a ^ b) >> 1 & ~tops); }
  // This rounds away from zero.
  HIPWRIGHT_SIMD unsigned average(unsigned a, unsigned b) {
    const unsigned lower = half_sum(a ^ signs, b ^ signs) ^ signs;
    return lower + ((a ^ b) & ones & ~((lower & signs) >> top));
  }

  // A comparison gives 1 in each lane where it holds.
  HIPWRIGHT_SIMD unsigned ne(unsigned a, unsigned b) { return ((((a ^ b) & ~tops) + ~tops) | (a ^ b)) >> top & ones; }
  HIPWRIGHT_SIMD unsigned eq(unsigned a, unsigned b) { return ne(a, b) ^ ones; }
  HIPWRIGHT_SIMD unsigned gt(unsigned a, unsigned b) { return half_sum(a ^ signs, ~b ^ signs) >> top & ones; }
  HIPWRIGHT_SIMD unsigned lt(unsigned a, unsigned b) { return gt(b, a); }
  HIPWRIGHT_SIMD unsigned ge(unsigned a, unsigned b) { return gt(b, a) ^ ones; }
  HIPWRIGHT_SIMD unsigned le(unsigned a, unsigned b) { return gt(a, b) ^ ones; }
  // A product of whole words would take four times as long.
  HIPWRIGHT_SIMD unsigned mask(unsigned holds) { return word(halves(holds) * Half(is_bytes ? 255 : -1)); }
};

template <class Word>
struct simd<Word, true> {
  HIPWRIGHT_SIMD Word sum(unsigned a, unsigned b) { return static_cast<Word>(a + b); }
  HIPWRIGHT_SIMD Word max_of(Word a, Word b) { return a < b ? b : a; }
  HIPWRIGHT_SIMD Word min_of(Word a, Word b) { return b < a ? b : a; }
};

#undef HIPWRIGHT_SIMD

}  // namespace hipwright_cuda

// In each expression S is the class above for the lane.
#define HIPWRIGHT_SIMD(sides, Word, name, Lane, expression, ...) \
  template <class S = hipwright_cuda::simd<Lane>>                \
  sides __forceinline__ Word name(__VA_ARGS__) {                 \
    return expression;                                           \
  }

#define HIPWRIGHT_OF_ONE(name, Lane, expression) \
  HIPWRIGHT_SIMD(__device__, unsigned, name, Lane, expression, unsigned a)
#define HIPWRIGHT_OF_TWO(name, Lane, expression) \
  HIPWRIGHT_SIMD(__device__, unsigned, name, Lane, expression, unsigned a, unsigned b)
#define HIPWRIGHT_COMPARISON(relation, suffix, Lane)                           \
  HIPWRIGHT_OF_TWO(__vcmp##relation##suffix, Lane, S::mask(S::relation(a, b))) \
  HIPWRIGHT_OF_TWO(__vset##relation##suffix, Lane, S::relation(a, b))
#define HIPWRIGHT_WITH_SIGN(sign, count, Lane)                         \
  HIPWRIGHT_OF_TWO(__vabsdiff##sign##count, Lane, S::distance(a, b))   \
  HIPWRIGHT_OF_TWO(__vadd##sign##s##count, Lane, S::add_sat_of(a, b))  \
  HIPWRIGHT_OF_TWO(__vavg##sign##count, Lane, S::average(a, b))        \
  HIPWRIGHT_OF_TWO(__vmax##sign##count, Lane, S::max_of(a, b))         \
  HIPWRIGHT_OF_TWO(__vmin##sign##count, Lane, S::min_of(a, b))         \
  HIPWRIGHT_OF_TWO(__vsad##sign##count, Lane, S::total_distance(a, b)) \
  HIPWRIGHT_OF_TWO(__vsub##sign##s##count, Lane, S::sub_sat_of(a, b))  \
  HIPWRIGHT_COMPARISON(ge, sign##count, Lane)                          \
  HIPWRIGHT_COMPARISON(gt, sign##count, Lane)                          \
  HIPWRIGHT_COMPARISON(le, sign##count, Lane)                          \
  HIPWRIGHT_COMPARISON(lt, sign##count, Lane)
#define HIPWRIGHT_LANES(count, Lane)                                                \
  HIPWRIGHT_OF_ONE(__vabs##count, signed Lane, S::max_of(a, S::difference(0, a)))   \
  HIPWRIGHT_OF_ONE(__vabsss##count, signed Lane, S::max_of(a, S::sub_sat_of(0, a))) \
  HIPWRIGHT_OF_ONE(__vneg##count, unsigned Lane, S::difference(0, a))               \
  HIPWRIGHT_OF_ONE(__vnegss##count, signed Lane, S::sub_sat_of(0, a))               \
  HIPWRIGHT_OF_TWO(__vadd##count, unsigned Lane, S::sum(a, b))                      \
  HIPWRIGHT_OF_TWO(__vsub##count, unsigned Lane, S::difference(a, b))               \
  HIPWRIGHT_OF_TWO(__vhaddu##count, unsigned Lane, S::half_sum(a, b))               \
  HIPWRIGHT_COMPARISON(eq, count, unsigned Lane)                                    \
  HIPWRIGHT_COMPARISON(ne, count, unsigned Lane)                                    \
  HIPWRIGHT_WITH_SIGN(s, count, signed Lane)                                        \
  HIPWRIGHT_WITH_SIGN(u, count, unsigned Lane)
HIPWRIGHT_LANES(2, short)
HIPWRIGHT_LANES(4, char)

#define HIPWRIGHT_DPX(Word, name, Lane, expression, ...) \
  HIPWRIGHT_SIMD(__host__ __device__, Word, name, Lane, expression, Word a, Word b, ##__VA_ARGS__)
#define HIPWRIGHT_OF_THREE(pick, type, Word, Lane)                                            \
  HIPWRIGHT_DPX(Word, __vi##pick##3##type, Lane, S::pick##_of(S::pick##_of(a, b), c), Word c) \
  HIPWRIGHT_DPX(Word, __viadd##pick##type, Lane, S::pick##_of(S::sum(a, b), c), Word c)
#define HIPWRIGHT_RELU(pick, type, Word, Lane)                                                                     \
  HIPWRIGHT_DPX(Word, __vi##pick##type##_relu, Lane, S::max_of(S::pick##_of(a, b), 0))                             \
  HIPWRIGHT_DPX(Word, __vi##pick##3##type##_relu, Lane, S::max_of(S::pick##_of(S::pick##_of(a, b), c), 0), Word c) \
  HIPWRIGHT_DPX(Word, __viadd##pick##type##_relu, Lane, S::max_of(S::pick##_of(S::sum(a, b), c), 0), Word c)
#define HIPWRIGHT_OF_WORD(pick, type, Word)  \
  HIPWRIGHT_OF_THREE(pick, type, Word, Word) \
  HIPWRIGHT_DPX(Word, __vib##pick##type, Word, (b = S::pick##_of(a, b), *is_a = a == b, b), bool* is_a)
#define HIPWRIGHT_OF_HALVES(pick, type, Lane)                                                             \
  HIPWRIGHT_OF_THREE(pick, type, unsigned, Lane)                                                          \
  HIPWRIGHT_DPX(unsigned, __vib##pick##type, Lane,                                                        \
                (b = S::pick##_of(a, b), *high_is_a = !((a ^ b) >> 16), *low_is_a = !((a ^ b) << 16), b), \
                bool* high_is_a, bool* low_is_a)
#define HIPWRIGHT_PICK(pick)                        \
  HIPWRIGHT_OF_WORD(pick, _s32, int)                \
  HIPWRIGHT_OF_WORD(pick, _u32, unsigned)           \
  HIPWRIGHT_OF_HALVES(pick, _s16x2, short)          \
  HIPWRIGHT_OF_HALVES(pick, _u16x2, unsigned short) \
  HIPWRIGHT_RELU(pick, _s32, int, int)              \
  HIPWRIGHT_RELU(pick, _s16x2, unsigned, short)
HIPWRIGHT_PICK(max)
HIPWRIGHT_PICK(min)

#undef HIPWRIGHT_PICK
#undef HIPWRIGHT_OF_HALVES
#undef HIPWRIGHT_OF_WORD
#undef HIPWRIGHT_RELU
#undef HIPWRIGHT_OF_THREE
#undef HIPWRIGHT_DPX
#undef HIPWRIGHT_LANES
#undef HIPWRIGHT_WITH_SIGN
#undef HIPWRIGHT_COMPARISON
#undef HIPWRIGHT_OF_TWO
#undef HIPWRIGHT_OF_ONE
#undef HIPWRIGHT_SIMD
