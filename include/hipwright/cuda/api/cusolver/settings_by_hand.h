// cuSOLVER's defaults, and the setters for which hipSOLVER only reports that they are not supported.

static inline cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t* handle) {
  cusolverStatus_t status = hipwright_plain_cusolverDnCreate(handle);
#if hipsolverVersionMajor * 100 + hipsolverVersionMinor >= 203
  if (!status) status = cusolverDnSetDeterministicMode(*handle, CUSOLVER_DETERMINISTIC_RESULTS);
#endif
  return status;
}

// The next three choose between ways to the same result.
static inline cusolverStatus_t cusolverDnSetAdvOptions(cusolverDnParams_t params, cusolverDnFunction_t function,
                                                       cusolverAlgMode_t algorithm) {
  (void)function, (void)algorithm;
  return params ? CUSOLVER_STATUS_SUCCESS : CUSOLVER_STATUS_INVALID_VALUE;
}

static inline cusolverStatus_t cusolverRfSetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t factorization,
                                                 cusolverRfTriangularSolve_t solve) {
  (void)factorization, (void)solve;
  return handle ? CUSOLVER_STATUS_SUCCESS : CUSOLVER_STATUS_NOT_INITIALIZED;
}

static inline cusolverStatus_t cusolverRfSetResetValuesFastMode(cusolverRfHandle_t handle,
                                                                cusolverRfResetValuesFastMode_t mode) {
  (void)mode;
  return handle ? CUSOLVER_STATUS_SUCCESS : CUSOLVER_STATUS_NOT_INITIALIZED;
}

// Only the defaults can be named, and they are hipSOLVER's too.
static inline cusolverStatus_t cusolverRfSetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t format,
                                                         cusolverRfUnitDiagonal_t diagonal) {
  if (!handle) return CUSOLVER_STATUS_NOT_INITIALIZED;
  const int is_default = format == CUSOLVERRF_MATRIX_FORMAT_CSR && diagonal == CUSOLVERRF_UNIT_DIAGONAL_STORED_L;
  return is_default ? CUSOLVER_STATUS_SUCCESS : CUSOLVER_STATUS_NOT_SUPPORTED;
}
