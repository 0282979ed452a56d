// Numbers from the table that curandCreatePoissonDistribution makes. The table is rocRAND's, so they have cuRAND's
// distribution and other values.
#pragma once

namespace hipwright_cuda {
namespace discrete {

template <class Word>
HIPWRIGHT_RANDOM unsigned int look_up(Word bits, curandDiscreteDistribution_t distribution) {
  const auto* table = reinterpret_cast<const rocrand_discrete_distribution_st*>(distribution);
  const double uniform = poisson::below_one(bits);
  unsigned int low = 0;
  for (unsigned int high = table->size - 1; low < high;) {
    const unsigned int middle = (low + high) / 2;
    if (table->cdf[middle] < uniform) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return table->offset + low;
}

}  // namespace discrete
}  // namespace hipwright_cuda

#define HIPWRIGHT_DISCRETE(State)                                                                          \
  HIPWRIGHT_RANDOM unsigned int curand_discrete(State* state, curandDiscreteDistribution_t distribution) { \
    return hipwright_cuda::discrete::look_up(curand(state), distribution);                                 \
  }
HIPWRIGHT_DISCRETE(curandStateXORWOW)
HIPWRIGHT_DISCRETE(curandStateMRG32k3a)
HIPWRIGHT_DISCRETE(curandStatePhilox4_32_10)
HIPWRIGHT_EACH_SOBOL(HIPWRIGHT_DISCRETE)
#undef HIPWRIGHT_DISCRETE

HIPWRIGHT_RANDOM uint4 curand_discrete4(curandStatePhilox4_32_10* state, curandDiscreteDistribution_t distribution) {
  using hipwright_cuda::discrete::look_up;
  const uint4 bits = curand4(state);
  return uint4{look_up(bits.x, distribution), look_up(bits.y, distribution), look_up(bits.z, distribution),
               look_up(bits.w, distribution)};
}
