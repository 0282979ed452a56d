// Before ROCm 6.2 hipRAND only reports that it has no generators for the host.
static inline curandStatus_t curandCreateGeneratorHost(curandGenerator_t* generator, curandRngType_t type) {
  HIPWRIGHT_AFTER_HIP(6, 1);
  return hipwright_plain_curandCreateGeneratorHost(generator, type);
}
