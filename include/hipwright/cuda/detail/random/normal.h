// Normal and log-normal numbers: in pairs by Box and Muller's transform, and for Sobol by the inverse distribution.
#pragma once

// What a state's flag says of the number that is left over from a pair.
#define EXTRA_FLAG_NORMAL 1
#define EXTRA_FLAG_LOG_NORMAL 2

namespace hipwright_cuda {
namespace normal {

constexpr float kTwoPi = 6.2831855f;

HIPWRIGHT_RANDOM float2 box_muller(float uniform, float angle) {
  const float radius = sqrtf(-2 * logf(uniform));
#ifdef __CUDA_ARCH__
  return float2{radius * __sinf(angle), radius * __cosf(angle)};
#else
  return float2{radius * sinf(angle), radius * cosf(angle)};
#endif
}

HIPWRIGHT_RANDOM double2 box_muller(double uniform, double turns) {
  const double radius = sqrt(-2 * log(uniform));
  double sine, cosine;
#ifdef __CUDA_ARCH__
  sincospi(2 * turns, &sine, &cosine);
#else
  sine = sin(turns * 6.283185307179586);
  cosine = cos(turns * 6.283185307179586);
#endif
  return double2{radius * sine, radius * cosine};
}

HIPWRIGHT_RANDOM float exponential(float x, float mean, float deviation) { return expf(mean + deviation * x); }
HIPWRIGHT_RANDOM double exponential(double x, double mean, double deviation) { return exp(mean + deviation * x); }

template <class Pair, class Real>
HIPWRIGHT_RANDOM Pair exponential2(Pair x, Real mean, Real deviation) {
  return Pair{exponential(x.x, mean, deviation), exponential(x.y, mean, deviation)};
}

template <class Four, class Pair>
HIPWRIGHT_RANDOM Four joined(Pair first, Pair second) {
  return Four{first.x, first.y, second.x, second.y};
}

// Gives the number of this kind that is left over, or else draws a pair and leaves its second.
template <class Real, class Draw>
HIPWRIGHT_RANDOM Real one_of_a_pair(int& flag, Real& left_over, int kind, Draw draw) {
  if (flag == kind) {
    flag = 0;
    return left_over;
  }
  const auto pair = draw();
  flag = kind;
  left_over = pair.y;
  return pair.x;
}

// The upper half of the range is mirrored, since a probability near 1 would lose its digits.
template <class Real, class Word>
HIPWRIGHT_RANDOM Real quantile(Word value, Word half_range) {
  const bool is_upper = value > half_range;
  const Word tail = is_upper ? half_range - 1 + (half_range - value) : value;
  const Real distance = erfcinv((static_cast<Real>(tail) + Real(0.5)) / static_cast<Real>(half_range));
  return Real(1.4142135623730951) * (is_upper ? distance : -distance);
}

}  // namespace normal
}  // namespace hipwright_cuda

HIPWRIGHT_RANDOM float2 _curand_box_muller(unsigned int radius, unsigned int angle) {
  const float unit = hipwright_cuda::normal::kTwoPi * CURAND_2POW32_INV;
  return hipwright_cuda::normal::box_muller(_curand_uniform(radius), static_cast<float>(angle) * unit + unit / 2);
}

HIPWRIGHT_RANDOM float2 curand_normal2(curandStateMRG32k3a* state) {
  const float radius = curand_uniform(state);
  return hipwright_cuda::normal::box_muller(radius, curand_uniform(state) * hipwright_cuda::normal::kTwoPi);
}

HIPWRIGHT_RANDOM double2 curand_normal2_double(curandStatePhilox4_32_10* state) {
  const double2 uniform = curand_uniform2_double(state);
  return hipwright_cuda::normal::box_muller(uniform.x, uniform.y);
}

#define HIPWRIGHT_PAIR_OF_FLOATS(State)                  \
  HIPWRIGHT_RANDOM float2 curand_normal2(State* state) { \
    const unsigned int radius = curand(state);           \
    return _curand_box_muller(radius, curand(state));    \
  }
HIPWRIGHT_PAIR_OF_FLOATS(curandStateXORWOW)
HIPWRIGHT_PAIR_OF_FLOATS(curandStatePhilox4_32_10)
#undef HIPWRIGHT_PAIR_OF_FLOATS

#define HIPWRIGHT_PAIR_OF_DOUBLES(State)                                             \
  HIPWRIGHT_RANDOM double2 curand_normal2_double(State* state) {                     \
    const double radius = curand_uniform_double(state);                              \
    return hipwright_cuda::normal::box_muller(radius, curand_uniform_double(state)); \
  }
HIPWRIGHT_PAIR_OF_DOUBLES(curandStateXORWOW)
HIPWRIGHT_PAIR_OF_DOUBLES(curandStateMRG32k3a)
#undef HIPWRIGHT_PAIR_OF_DOUBLES

// The suffix is nothing for float.
#define HIPWRIGHT_FROM_PAIRS(State, Real, suffix)                                                                     \
  HIPWRIGHT_RANDOM Real##2 curand_log_normal2##suffix(State* state, Real mean, Real deviation) {                      \
    return hipwright_cuda::normal::exponential2(curand_normal2##suffix(state), mean, deviation);                      \
  }                                                                                                                   \
  HIPWRIGHT_RANDOM Real curand_normal##suffix(State* state) {                                                         \
    return hipwright_cuda::normal::one_of_a_pair(state->boxmuller_flag##suffix, state->boxmuller_extra##suffix,       \
                                                 EXTRA_FLAG_NORMAL, [=] { return curand_normal2##suffix(state); });   \
  }                                                                                                                   \
  HIPWRIGHT_RANDOM Real curand_log_normal##suffix(State* state, Real mean, Real deviation) {                          \
    return hipwright_cuda::normal::one_of_a_pair(state->boxmuller_flag##suffix, state->boxmuller_extra##suffix,       \
                                                 EXTRA_FLAG_LOG_NORMAL,                                               \
                                                 [=] { return curand_log_normal2##suffix(state, mean, deviation); }); \
  }
HIPWRIGHT_FROM_PAIRS(curandStateXORWOW, float, )
HIPWRIGHT_FROM_PAIRS(curandStateXORWOW, double, _double)
HIPWRIGHT_FROM_PAIRS(curandStatePhilox4_32_10, float, )
HIPWRIGHT_FROM_PAIRS(curandStatePhilox4_32_10, double, _double)
HIPWRIGHT_FROM_PAIRS(curandStateMRG32k3a, float, )
HIPWRIGHT_FROM_PAIRS(curandStateMRG32k3a, double, _double)
#undef HIPWRIGHT_FROM_PAIRS

HIPWRIGHT_RANDOM float4 curand_normal4(curandStatePhilox4_32_10* state) {
  const uint4 bits = curand4(state);
  return hipwright_cuda::normal::joined<float4>(_curand_box_muller(bits.x, bits.y), _curand_box_muller(bits.z, bits.w));
}

HIPWRIGHT_RANDOM float4 curand_log_normal4(curandStatePhilox4_32_10* state, float mean, float deviation) {
  const float4 x = curand_normal4(state);
  const float2 first = hipwright_cuda::normal::exponential2(float2{x.x, x.y}, mean, deviation);
  const float2 second = hipwright_cuda::normal::exponential2(float2{x.z, x.w}, mean, deviation);
  return hipwright_cuda::normal::joined<float4>(first, second);
}

HIPWRIGHT_RANDOM double4 curand_normal4_double(curandStatePhilox4_32_10* state) {
  const double2 first = curand_normal2_double(state);
  return hipwright_cuda::normal::joined<double4>(first, curand_normal2_double(state));
}

HIPWRIGHT_RANDOM double4 curand_log_normal4_double(curandStatePhilox4_32_10* state, double mean, double deviation) {
  const double2 first = curand_log_normal2_double(state, mean, deviation);
  return hipwright_cuda::normal::joined<double4>(first, curand_log_normal2_double(state, mean, deviation));
}

// Only a CUDA source has erfcinv.
#ifdef __HIP__
HIPWRIGHT_RANDOM float _curand_normal_icdf(unsigned int bits) {
  return hipwright_cuda::normal::quantile<float>(bits, 1u << 31);
}
HIPWRIGHT_RANDOM float _curand_normal_icdf(unsigned long long bits) {
  return _curand_normal_icdf(static_cast<unsigned int>(bits >> 32));
}
HIPWRIGHT_RANDOM double _curand_normal_icdf_double(unsigned int bits) {
  return hipwright_cuda::normal::quantile<double>(bits, 1u << 31);
}
HIPWRIGHT_RANDOM double _curand_normal_icdf_double(unsigned long long bits) {
  return hipwright_cuda::normal::quantile<double>(bits >> 11, 1ull << 52);
}

#define HIPWRIGHT_FROM_QUANTILES(State)                                                                            \
  HIPWRIGHT_RANDOM float curand_normal(State* state) { return _curand_normal_icdf(curand(state)); }                \
  HIPWRIGHT_RANDOM double curand_normal_double(State* state) { return _curand_normal_icdf_double(curand(state)); } \
  HIPWRIGHT_RANDOM float curand_log_normal(State* state, float mean, float deviation) {                            \
    return hipwright_cuda::normal::exponential(curand_normal(state), mean, deviation);                             \
  }                                                                                                                \
  HIPWRIGHT_RANDOM double curand_log_normal_double(State* state, double mean, double deviation) {                  \
    return hipwright_cuda::normal::exponential(curand_normal_double(state), mean, deviation);                      \
  }
HIPWRIGHT_EACH_SOBOL(HIPWRIGHT_FROM_QUANTILES)
#undef HIPWRIGHT_FROM_QUANTILES
#endif
