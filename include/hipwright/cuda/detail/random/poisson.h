// Poisson numbers. To give cuRAND's, each range of the mean needs cuRAND's method and its constants.
#pragma once

namespace hipwright_cuda {
namespace poisson {

constexpr double kSmallMean = 64, kLargeMean = 4000, kLargeMeanOfSobol = 1000;

// Knuth's method counts the uniform factors that keep a product above e^-mean.
template <class State>
HIPWRIGHT_RANDOM unsigned int by_product(State* state, float mean) {
  unsigned int count = 0;
  for (float product = expf(mean); (product *= curand_uniform(state)) > 1;) ++count;
  return count;
}

// Draws from a squared logistic curve that is fitted to the distribution, and rejects what lies above the true one.
template <class State>
HIPWRIGHT_RANDOM unsigned int by_rejection(State* state, float mean) {
  const float slope = 1.4324803f * (1 / sqrtf(mean - 0.12400979f)) + 0.00025361075f;
  const float shift = 0.21096735f * (1 / sqrtf(mean - 1.9738116f)) + 0.94201734f;
  const auto curve = [=](float x) {
    const float root = 1 + expf(slope * (mean - x) - shift);
    return 1 / (root * root);
  };
  for (;;) {
    const float count = floorf(mean - (shift + logf(1 / sqrtf(curand_uniform(state)) - 1)) * (1 / slope));
    const float bound = (curve(count + 1) - curve(count)) * 1.3f, height = curand_uniform(state) * bound;
    const float probability = expf(count * logf(mean) - mean - static_cast<float>(lgamma(count + 1.0)));
    if (height < probability && bound >= 1e-20f) return static_cast<unsigned int>(count);
  }
}

HIPWRIGHT_RANDOM unsigned int from_normal(double normal, double mean) {
  return static_cast<unsigned int>(sqrt(mean) * normal + mean + 0.5);
}

template <class State>
HIPWRIGHT_RANDOM unsigned int draw(State* state, double mean) {
  if (mean < kSmallMean) return by_product(state, static_cast<float>(mean));
  return mean > kLargeMean ? from_normal(curand_normal_double(state), mean)
                           : by_rejection(state, static_cast<float>(mean));
}

// Sums the probabilities until they reach the uniform number. e^-mean may underflow, so it is applied in parts.
HIPWRIGHT_RANDOM unsigned int by_inversion(double uniform, double mean) {
  unsigned int count = 0;
  double term = 1, sum = 1;
  for (double left = mean; left > 0; left -= 500) {
    const double part = exp(-fmin(left, 500.0));
    for (term *= part, sum *= part; sum < uniform && term > 0; sum += term) term *= mean / ++count;
  }
  return count;
}

HIPWRIGHT_RANDOM double below_one(unsigned int bits) { return (bits + 0.5) * CURAND_2POW32_INV_DOUBLE; }
HIPWRIGHT_RANDOM double below_one(unsigned long long bits) {
  return (static_cast<double>(bits >> 11) + 0.25) * CURAND_2POW53_INV_DOUBLE;
}

}  // namespace poisson
}  // namespace hipwright_cuda

HIPWRIGHT_RANDOM unsigned int curand_poisson(curandStateXORWOW* state, double mean) {
  return hipwright_cuda::poisson::draw(state, mean);
}
HIPWRIGHT_RANDOM unsigned int curand_poisson(curandStateMRG32k3a* state, double mean) {
  return hipwright_cuda::poisson::draw(state, mean);
}
HIPWRIGHT_RANDOM unsigned int curand_poisson(curandStatePhilox4_32_10* state, double mean) {
  return hipwright_cuda::poisson::draw(state, mean);
}

HIPWRIGHT_RANDOM uint4 curand_poisson4(curandStatePhilox4_32_10* state, double mean) {
  using hipwright_cuda::poisson::from_normal;
  if (mean > hipwright_cuda::poisson::kLargeMean) {
    const double4 x = curand_normal4_double(state);
    return uint4{from_normal(x.x, mean), from_normal(x.y, mean), from_normal(x.z, mean), from_normal(x.w, mean)};
  }
  unsigned int counts[4];
  for (unsigned int& count : counts) count = curand_poisson(state, mean);
  return uint4{counts[0], counts[1], counts[2], counts[3]};
}

#ifdef __HIP__
#define HIPWRIGHT_POISSON(State)                                                                              \
  HIPWRIGHT_RANDOM unsigned int curand_poisson(State* state, double mean) {                                   \
    namespace poisson = hipwright_cuda::poisson;                                                              \
    return mean < poisson::kLargeMeanOfSobol ? poisson::by_inversion(poisson::below_one(curand(state)), mean) \
                                             : poisson::from_normal(curand_normal_double(state), mean);       \
  }
HIPWRIGHT_EACH_SOBOL(HIPWRIGHT_POISSON)
#undef HIPWRIGHT_POISSON
#endif
