// Destroying what was never made succeeds in cuSPARSE, and is an error in hipSPARSE.

static inline cusparseStatus_t cusparseDestroy(cusparseHandle_t handle) {
  return handle ? hipwright_plain_cusparseDestroy(handle) : CUSPARSE_STATUS_SUCCESS;
}

static inline cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t descriptor) {
  return descriptor ? hipwright_plain_cusparseDestroySpVec(descriptor) : CUSPARSE_STATUS_SUCCESS;
}

static inline cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t descriptor) {
  return descriptor ? hipwright_plain_cusparseDestroyDnVec(descriptor) : CUSPARSE_STATUS_SUCCESS;
}

static inline cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t descriptor) {
  return descriptor ? hipwright_plain_cusparseDestroySpMat(descriptor) : CUSPARSE_STATUS_SUCCESS;
}

static inline cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t descriptor) {
  return descriptor ? hipwright_plain_cusparseDestroyDnMat(descriptor) : CUSPARSE_STATUS_SUCCESS;
}
