// ROCm's texts would name its own enumerators.

static inline const char* cusparseGetErrorName(cusparseStatus_t status) {
  switch (status) {
    case CUSPARSE_STATUS_SUCCESS:
      return "CUSPARSE_STATUS_SUCCESS";
    case CUSPARSE_STATUS_NOT_INITIALIZED:
      return "CUSPARSE_STATUS_NOT_INITIALIZED";
    case CUSPARSE_STATUS_ALLOC_FAILED:
      return "CUSPARSE_STATUS_ALLOC_FAILED";
    case CUSPARSE_STATUS_INVALID_VALUE:
      return "CUSPARSE_STATUS_INVALID_VALUE";
    case CUSPARSE_STATUS_ARCH_MISMATCH:
      return "CUSPARSE_STATUS_ARCH_MISMATCH";
    case CUSPARSE_STATUS_MAPPING_ERROR:
      return "CUSPARSE_STATUS_MAPPING_ERROR";
    case CUSPARSE_STATUS_EXECUTION_FAILED:
      return "CUSPARSE_STATUS_EXECUTION_FAILED";
    case CUSPARSE_STATUS_INTERNAL_ERROR:
      return "CUSPARSE_STATUS_INTERNAL_ERROR";
    case CUSPARSE_STATUS_NOT_SUPPORTED:
      return "CUSPARSE_STATUS_NOT_SUPPORTED";
    case CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED:
      return "CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED";
    case CUSPARSE_STATUS_ZERO_PIVOT:
      return "CUSPARSE_STATUS_ZERO_PIVOT";
    case CUSPARSE_STATUS_INSUFFICIENT_RESOURCES:
      return "CUSPARSE_STATUS_INSUFFICIENT_RESOURCES";
    default:
      return "unknown status";
  }
}

static inline const char* cusparseGetErrorString(cusparseStatus_t status) {
  switch (status) {
    case CUSPARSE_STATUS_SUCCESS:
      return "success";
    case CUSPARSE_STATUS_NOT_INITIALIZED:
      return "the handle is not initialized";
    case CUSPARSE_STATUS_ALLOC_FAILED:
      return "memory could not be allocated";
    case CUSPARSE_STATUS_INVALID_VALUE:
      return "an argument is invalid";
    case CUSPARSE_STATUS_ARCH_MISMATCH:
      return "the GPU lacks a feature that the call needs";
    case CUSPARSE_STATUS_MAPPING_ERROR:
      return "the GPU's memory could not be accessed";
    case CUSPARSE_STATUS_EXECUTION_FAILED:
      return "a kernel did not run";
    case CUSPARSE_STATUS_INTERNAL_ERROR:
      return "the library failed internally";
    case CUSPARSE_STATUS_NOT_SUPPORTED:
      return "the operation is not supported";
    case CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED:
      return "the matrix's type is not supported";
    case CUSPARSE_STATUS_ZERO_PIVOT:
      return "a pivot is zero";
    case CUSPARSE_STATUS_INSUFFICIENT_RESOURCES:
      return "the resources do not suffice";
    default:
      return "unknown status";
  }
}
