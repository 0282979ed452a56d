// cuSPARSE's descriptor remembers the buffer of the analysis. hipSPARSE's solve takes it again.

static inline cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t* descriptor) {
  if (!descriptor) return CUSPARSE_STATUS_INVALID_VALUE;
  *descriptor = (cusparseSpSMDescr_t)calloc(1, sizeof **descriptor);
  if (!*descriptor) return CUSPARSE_STATUS_ALLOC_FAILED;
  return hipwright_to_cusparseStatus_t(hipsparseSpSM_createDescr(&(*descriptor)->of_hip));
}

static inline cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t descriptor) {
  const cusparseStatus_t status = hipwright_plain_cusparseSpSM_destroyDescr(descriptor);
  free(descriptor);
  return status;
}

static inline cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t opA,
                                                     cusparseOperation_t opB, const void* alpha,
                                                     cusparseConstSpMatDescr_t A, cusparseConstDnMatDescr_t B,
                                                     cusparseDnMatDescr_t C, cudaDataType type,
                                                     cusparseSpSMAlg_t algorithm, cusparseSpSMDescr_t descriptor,
                                                     void* buffer) {
  if (!descriptor) return CUSPARSE_STATUS_INVALID_VALUE;
  descriptor->buffer = buffer;
  return hipwright_plain_cusparseSpSM_analysis(handle, opA, opB, alpha, A, B, C, type, algorithm, descriptor, buffer);
}

static inline cusparseStatus_t cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t opA,
                                                  cusparseOperation_t opB, const void* alpha,
                                                  cusparseConstSpMatDescr_t A, cusparseConstDnMatDescr_t B,
                                                  cusparseDnMatDescr_t C, cudaDataType type,
                                                  cusparseSpSMAlg_t algorithm, cusparseSpSMDescr_t descriptor) {
  if (!descriptor) return CUSPARSE_STATUS_INVALID_VALUE;
  return hipwright_to_cusparseStatus_t(hipsparseSpSM_solve(
      handle, hipwright_from_cusparseOperation_t(opA), hipwright_from_cusparseOperation_t(opB), alpha,
      HIPWRIGHT_POINTER(A), HIPWRIGHT_POINTER(B), HIPWRIGHT_POINTER(C), hipwright_from_cudaDataType_t(type),
      hipwright_from_cusparseSpSMAlg_t(algorithm), descriptor->of_hip, descriptor->buffer));
}
