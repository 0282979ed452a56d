struct cusparseSpSMDescr {
  hipsparseSpSMDescr_t of_hip;
  void* buffer;
};

static inline hipsparseSpSMDescr_t hipwright_from_cusparseSpSMDescr_t(cusparseSpSMDescr_t descriptor) {
  return descriptor ? descriptor->of_hip : 0;
}
