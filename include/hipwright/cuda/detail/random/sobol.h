// Sobol's sequences in the order of the Gray code, of 32 and 64 bits, plain and scrambled.
#pragma once

typedef unsigned int curandDirectionVectors32_t[32];
typedef unsigned long long curandDirectionVectors64_t[64];

namespace hipwright_cuda {
namespace sobol {

template <class State, class Word>
HIPWRIGHT_RANDOM void move_to(State* state, Word index) {
  state->i = index;
  state->x = state->c;
  int bit = 0;
  for (Word code = index ^ index >> 1; code != 0; code >>= 1, ++bit) {
    if (code & 1) state->x ^= state->direction_vectors[bit];
  }
}

template <class State, class Word>
HIPWRIGHT_RANDOM void start(State* state, const Word* directions, Word scramble, Word index) {
  for (unsigned int bit = 0; bit < 8 * sizeof(Word); ++bit) state->direction_vectors[bit] = directions[bit];
  state->c = scramble;
  move_to(state, index);
}

// The next code differs at the index's lowest zero, and after the last index at the top.
template <class Word, class State>
HIPWRIGHT_RANDOM Word next(State* state) {
  const Word result = state->x, zeros = ~state->i++ | Word(1) << (8 * sizeof(Word) - 1);
#ifdef __GNUC__
  const int bit = __builtin_ctzll(zeros);
#else
  int bit = 0;
  while (!(zeros >> bit & 1)) ++bit;
#endif
  state->x ^= state->direction_vectors[bit];
  return result;
}

}  // namespace sobol
}  // namespace hipwright_cuda

// cuRAND's skipahead is a template for these, which programs may name with its argument.
#define HIPWRIGHT_SOBOL(State, Word, bits)                                                        \
  struct State {                                                                                  \
    Word i, x, c;                                                                                 \
    Word direction_vectors[bits];                                                                 \
  };                                                                                              \
  typedef State State##_t;                                                                        \
  HIPWRIGHT_RANDOM Word curand(State* state) { return hipwright_cuda::sobol::next<Word>(state); } \
  template <class = State*>                                                                       \
  HIPWRIGHT_RANDOM void skipahead(Word n, State* state) {                                         \
    hipwright_cuda::sobol::move_to(state, state->i + n);                                          \
  }

#define HIPWRIGHT_SOBOL_OF_WIDTH(Word, bits)                                                        \
  HIPWRIGHT_SOBOL(curandStateSobol##bits, Word, bits)                                               \
  HIPWRIGHT_SOBOL(curandStateScrambledSobol##bits, Word, bits)                                      \
  HIPWRIGHT_RANDOM void curand_init(Word* directions, Word offset, curandStateSobol##bits* state) { \
    hipwright_cuda::sobol::start(state, directions, static_cast<Word>(0), offset);                  \
  }                                                                                                 \
  HIPWRIGHT_RANDOM void curand_init(Word* directions, Word scramble, Word offset,                   \
                                    curandStateScrambledSobol##bits* state) {                       \
    hipwright_cuda::sobol::start(state, directions, scramble, offset);                              \
  }

HIPWRIGHT_SOBOL_OF_WIDTH(unsigned int, 32)
HIPWRIGHT_SOBOL_OF_WIDTH(unsigned long long, 64)

#undef HIPWRIGHT_SOBOL_OF_WIDTH
#undef HIPWRIGHT_SOBOL

// Applies a macro to each of these generators, whose numbers are used one at a time to keep their even spread.
#define HIPWRIGHT_EACH_SOBOL(apply)                                                      \
  apply(curandStateSobol32) apply(curandStateScrambledSobol32) apply(curandStateSobol64) \
      apply(curandStateScrambledSobol64)
