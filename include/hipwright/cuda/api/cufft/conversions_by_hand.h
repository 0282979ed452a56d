// A plan is an int in cuFFT, and a pointer in hipFFT. Zero is no plan.
#ifdef __cplusplus
extern "C" {
#endif
HIPWRIGHT_SHARED_TABLE(hipwright_cufft_plans);
#ifdef __cplusplus
}
#endif

static inline hipfftHandle hipwright_from_cufftHandle(cufftHandle plan) {
  return (hipfftHandle)hipwright_table_get(&hipwright_cufft_plans, (uintptr_t)plan);
}

// hipFFT would follow a null pointer.
static inline cufftResult hipwright_check_cufftHandle(cufftHandle plan) {
  return hipwright_from_cufftHandle(plan) ? CUFFT_SUCCESS : CUFFT_INVALID_PLAN;
}
