// L'Ecuyer's MRG32k3a: the difference of two linear recurrences of order three, each modulo a prime.
#pragma once

struct curandStateMRG32k3a {
  unsigned int s1[3];
  unsigned int s2[3];
  int boxmuller_flag;
  int boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
typedef curandStateMRG32k3a curandStateMRG32k3a_t;

namespace hipwright_cuda {
namespace mrg32k3a {

// The coefficients of 1, x and x^2.
struct polynomial {
  unsigned int of[3];
};

// s[n + 3] = A1 s[n + 1] + A2 s[n + 2] - B0 s[n], modulo M. Taking n steps multiplies by x^n, modulo the
// characteristic polynomial.
template <unsigned long long M, unsigned long long B0, unsigned long long A1, unsigned long long A2>
struct recurrence {
  static HIPWRIGHT_RANDOM unsigned int multiply_add(unsigned long long a, unsigned int b, unsigned int c) {
    return (a * b + c) % M;
  }

  static HIPWRIGHT_RANDOM unsigned int step(unsigned int (&s)[3]) {
    const unsigned int next = (A1 * s[1] + A2 * s[2] + B0 * (M - s[0])) % M;
    s[0] = s[1];
    s[1] = s[2];
    return s[2] = next;
  }

  static HIPWRIGHT_RANDOM polynomial product(polynomial p, polynomial q) {
    polynomial result = {};
    for (int i = 2; i >= 0; --i) {
      const unsigned int top = result.of[2];
      result = {
          {multiply_add(M - B0, top, 0), multiply_add(A1, top, result.of[0]), multiply_add(A2, top, result.of[1])}};
      for (int j = 0; j < 3; ++j) result.of[j] = multiply_add(p.of[i], q.of[j], result.of[j]);
    }
    return result;
  }

  // Takes n times as many steps as the stride stands for.
  static HIPWRIGHT_RANDOM void advance(unsigned int (&s)[3], unsigned long long n, polynomial stride) {
    if (n == 0) return;
    polynomial whole = {{1, 0, 0}};
    for (; n != 0; n >>= 1, stride = product(stride, stride)) {
      if (n & 1) whole = product(whole, stride);
    }
    unsigned int sum[3] = {};
    for (int i = 0; i < 3; ++i, step(s)) {
      for (int j = 0; j < 3; ++j) sum[j] = multiply_add(whole.of[i], s[j], sum[j]);
    }
    for (int j = 0; j < 3; ++j) s[j] = sum[j];
  }
};

constexpr unsigned int kFirstModulus = 4294967087u;
typedef recurrence<kFirstModulus, 810728, 1403580, 0> first;
typedef recurrence<4294944443u, 1370589, 0, 527612> second;

// Gives a number from 1 to the first modulus.
HIPWRIGHT_RANDOM unsigned int next(curandStateMRG32k3a* state) {
  const unsigned int a = first::step(state->s1), b = second::step(state->s2);
  return a > b ? a - b : a - b + kFirstModulus;
}

}  // namespace mrg32k3a
}  // namespace hipwright_cuda

// The range is stretched to 32 bits.
HIPWRIGHT_RANDOM unsigned int curand(curandStateMRG32k3a* state) {
  const double stretched = hipwright_cuda::mrg32k3a::next(state) * 1.000000048662;
  return stretched < 4294967296.0 ? static_cast<unsigned int>(stretched) : 0xffffffffu;
}

HIPWRIGHT_RANDOM void skipahead(unsigned long long n, curandStateMRG32k3a* state) {
  hipwright_cuda::mrg32k3a::first::advance(state->s1, n, {{0, 1, 0}});
  hipwright_cuda::mrg32k3a::second::advance(state->s2, n, {{0, 1, 0}});
}

// The strides are x^(2^76).
HIPWRIGHT_RANDOM void skipahead_subsequence(unsigned long long n, curandStateMRG32k3a* state) {
  hipwright_cuda::mrg32k3a::first::advance(state->s1, n, {{82758667u, 1871391091u, 4127413238u}});
  hipwright_cuda::mrg32k3a::second::advance(state->s2, n, {{1511326704u, 3759209742u, 1610795712u}});
}

// The strides are x^(2^127).
HIPWRIGHT_RANDOM void skipahead_sequence(unsigned long long n, curandStateMRG32k3a* state) {
  hipwright_cuda::mrg32k3a::first::advance(state->s1, n, {{2427906178u, 3580155704u, 949770784u}});
  hipwright_cuda::mrg32k3a::second::advance(state->s2, n, {{1464411153u, 277697599u, 1610723613u}});
}

HIPWRIGHT_RANDOM void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                                  curandStateMRG32k3a* state) {
  const unsigned int low = seed == 0 ? 1 : static_cast<unsigned int>(seed) ^ 0x55555555u;
  const unsigned int high = seed == 0 ? 1 : static_cast<unsigned int>(seed >> 32) ^ 0xaaaaaaaau;
  *state = curandStateMRG32k3a();
  for (int i = 0; i < 3; ++i) {
    state->s1[i] = hipwright_cuda::mrg32k3a::first::multiply_add(12345, i == 1 ? high : low, 0);
    state->s2[i] = hipwright_cuda::mrg32k3a::second::multiply_add(12345, i == 1 ? low : high, 0);
  }
  skipahead_subsequence(subsequence, state);
  skipahead(offset, state);
}
