// These functions of cuSOLVER's leave their matrices alone. hipSOLVER's overwrite them, so they get a copy.

// The shape of a batch of matrices. All sizes count elements, and `parts` is 2 for complex ones.
struct hipwright_batch {
  const void* data;
  int rows, columns, leading;
  long long stride;
  int parts;
};

static inline size_t hipwright_batch_bytes(struct hipwright_batch batch, int count, size_t real_size) {
  if (count <= 0 || batch.rows <= 0 || batch.leading < batch.rows || batch.columns <= 0) return 0;
  return (size_t)((count - 1) * batch.stride + (batch.columns - 1LL) * batch.leading + batch.rows) * batch.parts *
         real_size;
}

static inline double hipwright_batch_part(struct hipwright_batch batch, size_t real_size, int matrix, int row,
                                          int column, int part) {
  const long long index = (matrix * batch.stride + (long long)column * batch.leading + row) * batch.parts + part;
  if (part >= batch.parts) return 0;
  return real_size == sizeof(float) ? ((const float*)batch.data)[index] : ((const double*)batch.data)[index];
}

// The Frobenius norm of A V - U S, which hipSOLVER does not report. The batches are A, U, S and V, on the host.
static inline double hipwright_svd_residual(const struct hipwright_batch* of, size_t real_size, int matrix) {
  double sum = 0, a[2], v[2], entry[2];
  int k, row, column, part;
  for (k = 0; k < of[2].rows; ++k) {
    const double s = hipwright_batch_part(of[2], real_size, matrix, k, 0, 0);
    for (row = 0; row < of[0].rows; ++row) {
      for (part = 0; part < 2; ++part) entry[part] = -s * hipwright_batch_part(of[1], real_size, matrix, row, k, part);
      for (column = 0; column < of[0].columns; ++column) {
        for (part = 0; part < 2; ++part) {
          a[part] = hipwright_batch_part(of[0], real_size, matrix, row, column, part);
          v[part] = hipwright_batch_part(of[3], real_size, matrix, column, k, part);
        }
        entry[0] += a[0] * v[0] - a[1] * v[1];
        entry[1] += a[0] * v[1] + a[1] * v[0];
      }
      sum += entry[0] * entry[0] + entry[1] * entry[1];
    }
  }
  return sqrt(sum);
}

// Copies in the order of the handle's stream.
static inline int hipwright_solver_copy(cusolverDnHandle_t handle, void* to, const void* from, size_t bytes) {
  cudaStream_t stream = 0;
  return cusolverDnGetStream(handle, &stream) || cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream) ||
         cudaStreamSynchronize(stream);
}

static inline cusolverStatus_t hipwright_copy_batch(cusolverDnHandle_t handle, void** copy,
                                                    struct hipwright_batch batch, int count, size_t real_size) {
  const size_t bytes = hipwright_batch_bytes(batch, count, real_size);
  if (!handle) return CUSOLVER_STATUS_NOT_INITIALIZED;
  if (bytes == 0 || !batch.data) return CUSOLVER_STATUS_SUCCESS;
  if (cudaMalloc(copy, bytes)) return CUSOLVER_STATUS_ALLOC_FAILED;
  return hipwright_solver_copy(handle, *copy, batch.data, bytes) ? CUSOLVER_STATUS_EXECUTION_FAILED
                                                                 : CUSOLVER_STATUS_SUCCESS;
}

static inline cusolverStatus_t hipwright_svd_residuals(cusolverDnHandle_t handle, struct hipwright_batch* of, int count,
                                                       size_t real_size, double* residuals) {
  cusolverStatus_t status = CUSOLVER_STATUS_SUCCESS;
  int i;
  for (i = 0; i < 4; ++i) {
    const size_t bytes = hipwright_batch_bytes(of[i], count, real_size);
    void* on_host = malloc(bytes + 1);
    if (!on_host) status = CUSOLVER_STATUS_ALLOC_FAILED;
    if (!status && hipwright_solver_copy(handle, on_host, of[i].data, bytes)) status = CUSOLVER_STATUS_EXECUTION_FAILED;
    of[i].data = on_host;
  }
  int matrix;
  for (matrix = 0; !status && matrix < count; ++matrix)
    residuals[matrix] = hipwright_svd_residual(of, real_size, matrix);
  for (i = 0; i < 4; ++i) free((void*)of[i].data);
  return status;
}

// The body of the four functions below, whose parameters it names.
#define HIPWRIGHT_SVD(decompose, Element)                                                                           \
  const int parts = sizeof *A / sizeof *S;                                                                          \
  struct hipwright_batch of[] = {{A, m, n, lda, strideA, parts},                                                    \
                                 {U, m, rank, ldu, strideU, parts},                                                 \
                                 {S, rank, 1, rank, strideS, 1},                                                    \
                                 {V, n, rank, ldv, strideV, parts}};                                                \
  void* copy = 0;                                                                                                   \
  cusolverStatus_t status = hipwright_copy_batch(handle, &copy, of[0], count, sizeof *S);                           \
  if (!status)                                                                                                      \
    status = decompose(handle, jobz, rank, m, n, (Element*)copy, lda, strideA, S, strideS, U, ldu, strideU, V, ldv, \
                       strideV, work, lwork, info, residuals, count);                                               \
  (void)cudaFree(copy);                                                                                             \
  if (status || !residuals || jobz != CUSOLVER_EIG_MODE_VECTOR) return status;                                      \
  return hipwright_svd_residuals(handle, of, count, sizeof *S, residuals)

static inline cusolverStatus_t cusolverDnSgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                                               int rank, int m, int n, const float* A, int lda,
                                                               long long strideA, float* S, long long strideS, float* U,
                                                               int ldu, long long strideU, float* V, int ldv,
                                                               long long strideV, float* work, int lwork, int* info,
                                                               double* residuals, int count) {
  HIPWRIGHT_SVD(hipwright_plain_cusolverDnSgesvdaStridedBatched, float);
}

static inline cusolverStatus_t cusolverDnDgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                                               int rank, int m, int n, const double* A, int lda,
                                                               long long strideA, double* S, long long strideS,
                                                               double* U, int ldu, long long strideU, double* V,
                                                               int ldv, long long strideV, double* work, int lwork,
                                                               int* info, double* residuals, int count) {
  HIPWRIGHT_SVD(hipwright_plain_cusolverDnDgesvdaStridedBatched, double);
}

static inline cusolverStatus_t cusolverDnCgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
                                                               int rank, int m, int n, const cuComplex* A, int lda,
                                                               long long strideA, float* S, long long strideS,
                                                               cuComplex* U, int ldu, long long strideU, cuComplex* V,
                                                               int ldv, long long strideV, cuComplex* work, int lwork,
                                                               int* info, double* residuals, int count) {
  HIPWRIGHT_SVD(hipwright_plain_cusolverDnCgesvdaStridedBatched, cuComplex);
}

static inline cusolverStatus_t cusolverDnZgesvdaStridedBatched(
    cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n, const cuDoubleComplex* A, int lda,
    long long strideA, double* S, long long strideS, cuDoubleComplex* U, int ldu, long long strideU, cuDoubleComplex* V,
    int ldv, long long strideV, cuDoubleComplex* work, int lwork, int* info, double* residuals, int count) {
  HIPWRIGHT_SVD(hipwright_plain_cusolverDnZgesvdaStridedBatched, cuDoubleComplex);
}

#undef HIPWRIGHT_SVD

// The body of the eight functions below. rocSOLVER solves directly, so there are no refining iterations.
#define HIPWRIGHT_SOLVE(rows, call)                                                    \
  const struct hipwright_batch matrix = {A, rows, n, lda, 0, 1};                       \
  void* copy = 0;                                                                      \
  cusolverStatus_t status = hipwright_copy_batch(handle, &copy, matrix, 1, sizeof *A); \
  if (iterations) *iterations = 0;                                                     \
  if (!status) status = call;                                                          \
  (void)cudaFree(copy);                                                                \
  return status

static inline cusolverStatus_t cusolverDnSSgesv(cusolverDnHandle_t handle, int n, int nrhs, float* A, int lda,
                                                int* pivots, float* B, int ldb, float* X, int ldx, void* work,
                                                size_t bytes, int* iterations, int* info) {
  HIPWRIGHT_SOLVE(n, hipwright_plain_cusolverDnSSgesv(handle, n, nrhs, (float*)copy, lda, pivots, B, ldb, X, ldx, work,
                                                      bytes, iterations, info));
}

static inline cusolverStatus_t cusolverDnSSgels(cusolverDnHandle_t handle, int m, int n, int nrhs, float* A, int lda,
                                                float* B, int ldb, float* X, int ldx, void* work, size_t bytes,
                                                int* iterations, int* info) {
  HIPWRIGHT_SOLVE(m, hipwright_plain_cusolverDnSSgels(handle, m, n, nrhs, (float*)copy, lda, B, ldb, X, ldx, work,
                                                      bytes, iterations, info));
}

static inline cusolverStatus_t cusolverDnDDgesv(cusolverDnHandle_t handle, int n, int nrhs, double* A, int lda,
                                                int* pivots, double* B, int ldb, double* X, int ldx, void* work,
                                                size_t bytes, int* iterations, int* info) {
  HIPWRIGHT_SOLVE(n, hipwright_plain_cusolverDnDDgesv(handle, n, nrhs, (double*)copy, lda, pivots, B, ldb, X, ldx, work,
                                                      bytes, iterations, info));
}

static inline cusolverStatus_t cusolverDnDDgels(cusolverDnHandle_t handle, int m, int n, int nrhs, double* A, int lda,
                                                double* B, int ldb, double* X, int ldx, void* work, size_t bytes,
                                                int* iterations, int* info) {
  HIPWRIGHT_SOLVE(m, hipwright_plain_cusolverDnDDgels(handle, m, n, nrhs, (double*)copy, lda, B, ldb, X, ldx, work,
                                                      bytes, iterations, info));
}

static inline cusolverStatus_t cusolverDnCCgesv(cusolverDnHandle_t handle, int n, int nrhs, cuComplex* A, int lda,
                                                int* pivots, cuComplex* B, int ldb, cuComplex* X, int ldx, void* work,
                                                size_t bytes, int* iterations, int* info) {
  HIPWRIGHT_SOLVE(n, hipwright_plain_cusolverDnCCgesv(handle, n, nrhs, (cuComplex*)copy, lda, pivots, B, ldb, X, ldx,
                                                      work, bytes, iterations, info));
}

static inline cusolverStatus_t cusolverDnCCgels(cusolverDnHandle_t handle, int m, int n, int nrhs, cuComplex* A,
                                                int lda, cuComplex* B, int ldb, cuComplex* X, int ldx, void* work,
                                                size_t bytes, int* iterations, int* info) {
  HIPWRIGHT_SOLVE(m, hipwright_plain_cusolverDnCCgels(handle, m, n, nrhs, (cuComplex*)copy, lda, B, ldb, X, ldx, work,
                                                      bytes, iterations, info));
}

static inline cusolverStatus_t cusolverDnZZgesv(cusolverDnHandle_t handle, int n, int nrhs, cuDoubleComplex* A, int lda,
                                                int* pivots, cuDoubleComplex* B, int ldb, cuDoubleComplex* X, int ldx,
                                                void* work, size_t bytes, int* iterations, int* info) {
  HIPWRIGHT_SOLVE(n, hipwright_plain_cusolverDnZZgesv(handle, n, nrhs, (cuDoubleComplex*)copy, lda, pivots, B, ldb, X,
                                                      ldx, work, bytes, iterations, info));
}

static inline cusolverStatus_t cusolverDnZZgels(cusolverDnHandle_t handle, int m, int n, int nrhs, cuDoubleComplex* A,
                                                int lda, cuDoubleComplex* B, int ldb, cuDoubleComplex* X, int ldx,
                                                void* work, size_t bytes, int* iterations, int* info) {
  HIPWRIGHT_SOLVE(m, hipwright_plain_cusolverDnZZgels(handle, m, n, nrhs, (cuDoubleComplex*)copy, lda, B, ldb, X, ldx,
                                                      work, bytes, iterations, info));
}

#undef HIPWRIGHT_SOLVE
