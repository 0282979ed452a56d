// What makes and destroys a plan, and so its entry in the table.

static inline cufftResult cufftCreate(cufftHandle* plan) {
  if (!plan) return CUFFT_INVALID_VALUE;
  hipfftHandle created = 0;
  const cufftResult status = hipwright_to_cufftResult_t(hipfftCreate(&created));
  if (status) return status;
  // A number returns only after two billion plans, so a destroyed plan stays invalid.
  cufftHandle number = 0;
  while (number == 0 || hipwright_from_cufftHandle(number)) {
    number = (cufftHandle)(hipwright_table_new_key(&hipwright_cufft_plans) & INT32_MAX);
  }
  if (!hipwright_table_set(&hipwright_cufft_plans, (uintptr_t)number, (uintptr_t)created)) {
    (void)hipfftDestroy(created);
    return CUFFT_ALLOC_FAILED;
  }
  *plan = number;
  return CUFFT_SUCCESS;
}

static inline cufftResult cufftDestroy(cufftHandle plan) {
  const hipfftHandle taken = (hipfftHandle)hipwright_table_take(&hipwright_cufft_plans, (uintptr_t)plan);
  return taken ? hipwright_to_cufftResult_t(hipfftDestroy(taken)) : CUFFT_INVALID_PLAN;
}

// hipFFT divides by a size of zero.
static inline cufftResult cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t* bytes) {
  return nx < 1 || batch < 1 ? CUFFT_INVALID_SIZE : hipwright_plain_cufftMakePlan1d(plan, nx, type, batch, bytes);
}

static inline cufftResult cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t* bytes) {
  return nx < 1 || ny < 1 ? CUFFT_INVALID_SIZE : hipwright_plain_cufftMakePlan2d(plan, nx, ny, type, bytes);
}

static inline cufftResult cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t* bytes) {
  if (nx < 1 || ny < 1 || nz < 1) return CUFFT_INVALID_SIZE;
  return hipwright_plain_cufftMakePlan3d(plan, nx, ny, nz, type, bytes);
}

static inline cufftResult cufftMakePlanMany(cufftHandle plan, int rank, int* n, int* inembed, int istride, int idist,
                                            int* onembed, int ostride, int odist, cufftType type, int batch,
                                            size_t* bytes) {
  if (batch < 1 || rank < 1 || rank > 3 || !n) return CUFFT_INVALID_SIZE;
  int axis;
  for (axis = 0; axis < rank; ++axis) {
    if (n[axis] < 1) return CUFFT_INVALID_SIZE;
  }
  return hipwright_plain_cufftMakePlanMany(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch,
                                           bytes);
}

// Programs do not destroy a plan that could not be made.
static inline cufftResult hipwright_keep_if_made(cufftHandle plan, cufftResult status) {
  if (status) (void)cufftDestroy(plan);
  return status;
}

static inline cufftResult cufftPlan1d(cufftHandle* plan, int nx, cufftType type, int batch) {
  size_t bytes;
  const cufftResult status = cufftCreate(plan);
  return status ? status : hipwright_keep_if_made(*plan, cufftMakePlan1d(*plan, nx, type, batch, &bytes));
}

static inline cufftResult cufftPlan2d(cufftHandle* plan, int nx, int ny, cufftType type) {
  size_t bytes;
  const cufftResult status = cufftCreate(plan);
  return status ? status : hipwright_keep_if_made(*plan, cufftMakePlan2d(*plan, nx, ny, type, &bytes));
}

static inline cufftResult cufftPlan3d(cufftHandle* plan, int nx, int ny, int nz, cufftType type) {
  size_t bytes;
  const cufftResult status = cufftCreate(plan);
  return status ? status : hipwright_keep_if_made(*plan, cufftMakePlan3d(*plan, nx, ny, nz, type, &bytes));
}

static inline cufftResult cufftPlanMany(cufftHandle* plan, int rank, int* n, int* inembed, int istride, int idist,
                                        int* onembed, int ostride, int odist, cufftType type, int batch) {
  size_t bytes;
  cufftResult status = cufftCreate(plan);
  if (status) return status;
  status = cufftMakePlanMany(*plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch, &bytes);
  return hipwright_keep_if_made(*plan, status);
}
