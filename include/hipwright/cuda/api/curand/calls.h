// Written by scripts/write-cuda-api.
// clang-format off
static inline curandStatus_t curandCreateGenerator(curandGenerator_t* _0, curandRngType_t _1) { return hipwright_to_curandStatus(hiprandCreateGenerator(HIPWRIGHT_POINTER(_0), hipwright_from_curandRngType(_1))); }
static inline curandStatus_t hipwright_plain_curandCreateGeneratorHost(curandGenerator_t* _0, curandRngType_t _1) { return hipwright_to_curandStatus(hiprandCreateGeneratorHost(HIPWRIGHT_POINTER(_0), hipwright_from_curandRngType(_1))); }
static inline curandStatus_t curandDestroyGenerator(curandGenerator_t _0) { return hipwright_to_curandStatus(hiprandDestroyGenerator(HIPWRIGHT_POINTER(_0))); }
static inline curandStatus_t curandSetStream(curandGenerator_t _0, cudaStream_t _1) { _1 = _1 == cudaStreamLegacy ? 0 : _1; return hipwright_to_curandStatus(hiprandSetStream(HIPWRIGHT_POINTER(_0), HIPWRIGHT_POINTER(_1))); }
static inline curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t _0, unsigned long long _1) { return hipwright_to_curandStatus(hiprandSetPseudoRandomGeneratorSeed(HIPWRIGHT_POINTER(_0), _1)); }
static inline curandStatus_t curandSetGeneratorOffset(curandGenerator_t _0, unsigned long long _1) { return hipwright_to_curandStatus(hiprandSetGeneratorOffset(HIPWRIGHT_POINTER(_0), _1)); }
static inline curandStatus_t curandSetGeneratorOrdering(curandGenerator_t _0, curandOrdering_t _1) { return hipwright_to_curandStatus(hiprandSetGeneratorOrdering(HIPWRIGHT_POINTER(_0), hipwright_from_curandOrdering(_1))); }
static inline curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t _0, unsigned int _1) { return hipwright_to_curandStatus(hiprandSetQuasiRandomGeneratorDimensions(HIPWRIGHT_POINTER(_0), _1)); }
static inline curandStatus_t curandGenerate(curandGenerator_t _0, unsigned int* _1, size_t _2) { return hipwright_to_curandStatus(hiprandGenerate(HIPWRIGHT_POINTER(_0), _1, _2)); }
static inline curandStatus_t curandGenerateLongLong(curandGenerator_t _0, unsigned long long* _1, size_t _2) { return hipwright_to_curandStatus(hiprandGenerateLongLong(HIPWRIGHT_POINTER(_0), _1, _2)); }
static inline curandStatus_t curandGenerateUniform(curandGenerator_t _0, float* _1, size_t _2) { return hipwright_to_curandStatus(hiprandGenerateUniform(HIPWRIGHT_POINTER(_0), _1, _2)); }
static inline curandStatus_t curandGenerateUniformDouble(curandGenerator_t _0, double* _1, size_t _2) { return hipwright_to_curandStatus(hiprandGenerateUniformDouble(HIPWRIGHT_POINTER(_0), _1, _2)); }
static inline curandStatus_t curandGenerateNormal(curandGenerator_t _0, float* _1, size_t _2, float _3, float _4) { return hipwright_to_curandStatus(hiprandGenerateNormal(HIPWRIGHT_POINTER(_0), _1, _2, _3, _4)); }
static inline curandStatus_t curandGenerateNormalDouble(curandGenerator_t _0, double* _1, size_t _2, double _3, double _4) { return hipwright_to_curandStatus(hiprandGenerateNormalDouble(HIPWRIGHT_POINTER(_0), _1, _2, _3, _4)); }
static inline curandStatus_t curandGenerateLogNormal(curandGenerator_t _0, float* _1, size_t _2, float _3, float _4) { return hipwright_to_curandStatus(hiprandGenerateLogNormal(HIPWRIGHT_POINTER(_0), _1, _2, _3, _4)); }
static inline curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t _0, double* _1, size_t _2, double _3, double _4) { return hipwright_to_curandStatus(hiprandGenerateLogNormalDouble(HIPWRIGHT_POINTER(_0), _1, _2, _3, _4)); }
static inline curandStatus_t curandCreatePoissonDistribution(double _0, curandDiscreteDistribution_t* _1) { return hipwright_to_curandStatus(hiprandCreatePoissonDistribution(_0, HIPWRIGHT_POINTER(_1))); }
static inline curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t _0) { return hipwright_to_curandStatus(hiprandDestroyDistribution(HIPWRIGHT_POINTER(_0))); }
static inline curandStatus_t curandGeneratePoisson(curandGenerator_t _0, unsigned int* _1, size_t _2, double _3) { return hipwright_to_curandStatus(hiprandGeneratePoisson(HIPWRIGHT_POINTER(_0), _1, _2, _3)); }
HIPWRIGHT_REFUSE_CALL(curandGeneratePoissonMethod, HIPWRIGHT_NO_COUNTERPART, curandStatus_t, (curandGenerator_t, unsigned int*, size_t, double, curandMethod_t))
HIPWRIGHT_REFUSE_CALL(curandGenerateBinomial, HIPWRIGHT_NO_COUNTERPART, curandStatus_t, (curandGenerator_t, unsigned int*, size_t, unsigned int, double))
HIPWRIGHT_REFUSE_CALL(curandGenerateBinomialMethod, HIPWRIGHT_NO_COUNTERPART, curandStatus_t, (curandGenerator_t, unsigned int*, size_t, unsigned int, double, curandMethod_t))
static inline curandStatus_t curandGenerateSeeds(curandGenerator_t _0) { return hipwright_to_curandStatus(hiprandGenerateSeeds(HIPWRIGHT_POINTER(_0))); }
static inline curandStatus_t curandGetDirectionVectors32(curandDirectionVectors32_t* _0[], curandDirectionVectorSet_t _1) { return hipwright_to_curandStatus(hiprandGetDirectionVectors32(HIPWRIGHT_POINTER(_0), hipwright_from_curandDirectionVectorSet(_1))); }
static inline curandStatus_t curandGetScrambleConstants32(unsigned int** _0) { return hipwright_to_curandStatus(hiprandGetScrambleConstants32(HIPWRIGHT_POINTER(_0))); }
static inline curandStatus_t curandGetDirectionVectors64(curandDirectionVectors64_t* _0[], curandDirectionVectorSet_t _1) { return hipwright_to_curandStatus(hiprandGetDirectionVectors64(HIPWRIGHT_POINTER(_0), hipwright_from_curandDirectionVectorSet(_1))); }
static inline curandStatus_t curandGetScrambleConstants64(unsigned long long** _0) { return hipwright_to_curandStatus(hiprandGetScrambleConstants64(HIPWRIGHT_POINTER(_0))); }
