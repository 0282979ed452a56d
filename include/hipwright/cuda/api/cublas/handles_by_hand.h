// A handle is hipBLAS's own, with cuBLAS's defaults.

// The math mode of each handle that was given one. A mode permits or forbids a loss that hipBLAS's default does not
// have, so hipBLAS never hears of it.
#ifdef __cplusplus
extern "C" {
#endif
HIPWRIGHT_SHARED_TABLE(hipwright_cublas_math_modes);
#ifdef __cplusplus
}
#endif

// Before version 7 rocBLAS starts with atomics allowed, and its sums then differ from run to run.
static inline cublasStatus_t cublasCreate_v2(cublasHandle_t* handle) {
  const cublasStatus_t status = hipwright_plain_cublasCreate_v2(handle);
  return status ? status : cublasSetAtomicsMode(*handle, CUBLAS_ATOMICS_NOT_ALLOWED);
}

static inline cublasStatus_t cublasDestroy_v2(cublasHandle_t handle) {
  hipwright_table_take(&hipwright_cublas_math_modes, (uintptr_t)handle);
  return hipwright_plain_cublasDestroy_v2(handle);
}

static inline cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  const int is_kept = hipwright_table_set(&hipwright_cublas_math_modes, (uintptr_t)handle, (uintptr_t)mode);
  return is_kept ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_ALLOC_FAILED;
}

static inline cublasStatus_t cublasGetMathMode(cublasHandle_t handle, cublasMath_t* mode) {
  if (!handle) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (!mode) return CUBLAS_STATUS_INVALID_VALUE;
  *mode = (cublasMath_t)hipwright_table_get(&hipwright_cublas_math_modes, (uintptr_t)handle);
  return CUBLAS_STATUS_SUCCESS;
}

// rocBLAS keeps its own workspace. With one of a size that suits cuBLAS, some of its functions would fail.
static inline cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t handle, void* workspace, size_t bytes) {
  (void)workspace, (void)bytes;
  return handle ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_INITIALIZED;
}
