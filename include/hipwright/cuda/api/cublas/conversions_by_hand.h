static inline cublasStatus_t hipwright_to_cublasStatus_t(hipblasStatus_t status) {
  if (status == HIPBLAS_STATUS_HANDLE_IS_NULLPTR) return CUBLAS_STATUS_NOT_INITIALIZED;
  if (status == HIPBLAS_STATUS_INVALID_ENUM) return CUBLAS_STATUS_INVALID_VALUE;
  if (status == HIPBLAS_STATUS_UNKNOWN) return CUBLAS_STATUS_INTERNAL_ERROR;
  return hipwright_plain_to_cublasStatus_t(status);
}

// From Ampere on cuBLAS ignores the choice too.
static inline hipblasGemmAlgo_t hipwright_from_cublasGemmAlgo_t(cublasGemmAlgo_t algorithm) {
  (void)algorithm;
  return HIPBLAS_GEMM_DEFAULT;
}

// The other compute types permit a loss or forbid one, which the basic ones do not have. hipBLAS rejects them.
static inline cublasComputeType_t hipwright_basic_compute_type(cublasComputeType_t type) {
  switch (type) {
    case CUBLAS_COMPUTE_16F_PEDANTIC:
      return CUBLAS_COMPUTE_16F;
    case CUBLAS_COMPUTE_32F_PEDANTIC:
    case CUBLAS_COMPUTE_32F_FAST_16F:
    case CUBLAS_COMPUTE_32F_FAST_16BF:
    case CUBLAS_COMPUTE_32F_FAST_TF32:
    case CUBLAS_COMPUTE_32F_EMULATED_16BFX9:
      return CUBLAS_COMPUTE_32F;
    case CUBLAS_COMPUTE_64F_PEDANTIC:
      return CUBLAS_COMPUTE_64F;
    case CUBLAS_COMPUTE_32I_PEDANTIC:
      return CUBLAS_COMPUTE_32I;
    default:
      return type;
  }
}

#if hipblasVersionMajor >= 2
static inline hipblasComputeType_t hipwright_from_cublasComputeType_t(cublasComputeType_t type) {
  return hipwright_plain_from_cublasComputeType_t(hipwright_basic_compute_type(type));
}
#else
// An older hipBLAS has one enum of its own for the types of data and of computation.
static inline hipblasDatatype_t hipwright_from_data_type(cudaDataType type) {
  switch (type) {
    case CUDA_R_16F:
      return HIPBLAS_R_16F;
    case CUDA_R_16BF:
      return HIPBLAS_R_16B;
    case CUDA_R_32F:
      return HIPBLAS_R_32F;
    case CUDA_R_64F:
      return HIPBLAS_R_64F;
    case CUDA_C_32F:
      return HIPBLAS_C_32F;
    case CUDA_C_64F:
      return HIPBLAS_C_64F;
    case CUDA_R_8I:
      return HIPBLAS_R_8I;
    case CUDA_R_32I:
      return HIPBLAS_R_32I;
    default:
      return (hipblasDatatype_t)HIPWRIGHT_NO_VALUE;
  }
}

// A complex product would need a complex type here, so this hipBLAS reports that it is not supported.
static inline hipblasDatatype_t hipwright_from_cublasComputeType_t(cublasComputeType_t type) {
  switch (hipwright_basic_compute_type(type)) {
    case CUBLAS_COMPUTE_16F:
      return HIPBLAS_R_16F;
    case CUBLAS_COMPUTE_32F:
      return HIPBLAS_R_32F;
    case CUBLAS_COMPUTE_64F:
      return HIPBLAS_R_64F;
    case CUBLAS_COMPUTE_32I:
      return HIPBLAS_R_32I;
    default:
      return (hipblasDatatype_t)HIPWRIGHT_NO_VALUE;
  }
}

// This lasts until gemm_by_hand.h.
#define hipwright_from_cudaDataType_t hipwright_from_data_type
#endif
