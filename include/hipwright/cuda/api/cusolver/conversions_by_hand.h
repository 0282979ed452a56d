static inline cusolverStatus_t hipwright_to_cusolverStatus_t(hipsolverStatus_t status) {
  if (status == HIPSOLVER_STATUS_HANDLE_IS_NULLPTR) return CUSOLVER_STATUS_NOT_INITIALIZED;
  if (status == HIPSOLVER_STATUS_INVALID_ENUM) return CUSOLVER_STATUS_INVALID_VALUE;
  if (status == HIPSOLVER_STATUS_UNKNOWN) return CUSOLVER_STATUS_INTERNAL_ERROR;
  return hipwright_plain_to_cusolverStatus_t(status);
}
