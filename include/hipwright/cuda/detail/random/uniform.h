// Numbers that are spread evenly over (0, 1].
#pragma once

#define CURAND_2POW32_INV (1.0f / 4294967296.0f)
#define CURAND_2POW32_INV_DOUBLE (1.0 / 4294967296.0)
#define CURAND_2POW53_INV_DOUBLE (1.0 / 9007199254740992.0)

// Programs with generators of their own call these too.
HIPWRIGHT_RANDOM float _curand_uniform(unsigned int bits) {
  return (static_cast<float>(bits) + 0.5f) * CURAND_2POW32_INV;
}
HIPWRIGHT_RANDOM float _curand_uniform(unsigned long long bits) {
  return _curand_uniform(static_cast<unsigned int>(bits >> 32));
}
HIPWRIGHT_RANDOM float4 _curand_uniform4(uint4 bits) {
  return float4{_curand_uniform(bits.x), _curand_uniform(bits.y), _curand_uniform(bits.z), _curand_uniform(bits.w)};
}
HIPWRIGHT_RANDOM double _curand_uniform_double(unsigned int bits) { return (bits + 1.0) * CURAND_2POW32_INV_DOUBLE; }
HIPWRIGHT_RANDOM double _curand_uniform_double(unsigned long long bits) {
  return (static_cast<double>(bits >> 11) + 0.5) * CURAND_2POW53_INV_DOUBLE;
}
HIPWRIGHT_RANDOM double _curand_uniform_double_hq(unsigned int low, unsigned int high) {
  return _curand_uniform_double(static_cast<unsigned long long>(high) << 32 ^ static_cast<unsigned long long>(low)
                                                                                  << 11);
}

#define HIPWRIGHT_UNIFORM(State)                                                                 \
  HIPWRIGHT_RANDOM float curand_uniform(State* state) { return _curand_uniform(curand(state)); } \
  HIPWRIGHT_RANDOM double curand_uniform_double(State* state) { return _curand_uniform_double(curand(state)); }
HIPWRIGHT_UNIFORM(curandStatePhilox4_32_10)
HIPWRIGHT_EACH_SOBOL(HIPWRIGHT_UNIFORM)
#undef HIPWRIGHT_UNIFORM

HIPWRIGHT_RANDOM float curand_uniform(curandStateXORWOW* state) { return _curand_uniform(curand(state)); }
HIPWRIGHT_RANDOM double curand_uniform_double(curandStateXORWOW* state) {
  const unsigned int low = curand(state);
  return _curand_uniform_double_hq(low, curand(state));
}

HIPWRIGHT_RANDOM double curand_uniform_double(curandStateMRG32k3a* state) {
  return hipwright_cuda::mrg32k3a::next(state) * 2.3283065498378288e-10;
}
HIPWRIGHT_RANDOM float curand_uniform(curandStateMRG32k3a* state) {
  return static_cast<float>(curand_uniform_double(state));
}

HIPWRIGHT_RANDOM float4 curand_uniform4(curandStatePhilox4_32_10* state) { return _curand_uniform4(curand4(state)); }
HIPWRIGHT_RANDOM double2 curand_uniform2_double(curandStatePhilox4_32_10* state) {
  const uint4 bits = curand4(state);
  return double2{_curand_uniform_double_hq(bits.x, bits.y), _curand_uniform_double_hq(bits.z, bits.w)};
}
HIPWRIGHT_RANDOM double4 curand_uniform4_double(curandStatePhilox4_32_10* state) {
  const double2 first = curand_uniform2_double(state), second = curand_uniform2_double(state);
  return double4{first.x, first.y, second.x, second.y};
}
