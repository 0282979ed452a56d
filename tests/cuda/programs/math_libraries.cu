// Calls of each math library, with answers that are known exactly. An argument names the only one to try.
#include <cublas_v2.h>
#include <cufft.h>
#include <curand.h>
#include <curand_kernel.h>
#include <cusolverDn.h>
#include <cusparse.h>

#include <cstring>
#include <vector>

#include "check.cuh"

namespace {

template <class T>
class OnDevice {
 public:
  explicit OnDevice(const std::vector<T>& values) : size_(values.size()) {
    CALL(cudaMalloc(&data_, size_ * sizeof(T)));
    CALL(cudaMemcpy(data_, values.data(), size_ * sizeof(T), cudaMemcpyHostToDevice));
  }
  OnDevice(const OnDevice&) = delete;
  OnDevice& operator=(const OnDevice&) = delete;
  ~OnDevice() { cudaFree(data_); }

  T* data() const { return data_; }
  std::vector<T> read() const {
    std::vector<T> values(size_);
    CALL(cudaMemcpy(values.data(), data_, size_ * sizeof(T), cudaMemcpyDeviceToHost));
    return values;
  }

 private:
  T* data_ = nullptr;
  size_t size_;
};

using Floats = std::vector<float>;
using Ints = std::vector<int>;
constexpr float kOne = 1, kZero = 0;

void blas() {
  const OnDevice<float> a(Floats{1, 2, 3, 4}), b(Floats{5, 6, 7, 8}), c(Floats(4));
  cublasHandle_t handle = nullptr;
  HOST_EXPECT(cublasCreate(&handle) == CUBLAS_STATUS_SUCCESS);
  cublasSgemm(handle, CUBLAS_OP_T, CUBLAS_OP_N, 2, 2, 2, &kOne, a.data(), 2, b.data(), 2, &kZero, c.data(), 2);
  HOST_EXPECT(c.read() == Floats{17, 39, 23, 53});
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &kOne, a.data(), CUDA_R_32F, 2, b.data(), CUDA_R_32F, 2,
               &kZero, c.data(), CUDA_R_32F, 2, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
  cublasSaxpy(handle, 4, &kOne, a.data(), 1, c.data(), 1);
  HOST_EXPECT(c.read() == Floats{24, 36, 34, 50});
  for (const auto type : {CUBLAS_COMPUTE_32F_PEDANTIC, CUBLAS_COMPUTE_32F_FAST_16F, CUBLAS_COMPUTE_32F_FAST_TF32}) {
    HOST_EXPECT(!cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, 2, &kOne, a.data(), CUDA_R_32F, 2, b.data(),
                              CUDA_R_32F, 2, &kZero, c.data(), CUDA_R_32F, 2, type, CUBLAS_GEMM_ALGO3));
    HOST_EXPECT(c.read() == Floats{26, 38, 30, 44});
  }
  cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, 2, 2, 2, &kOne, a.data(), CUDA_R_32F, 2, b.data(), CUDA_R_32F, 2,
               &kZero, c.data(), CUDA_R_32F, 2, CUDA_R_32F, CUBLAS_GEMM_DEFAULT);
  HOST_EXPECT(c.read() == Floats{17, 39, 23, 53});

  cublasAtomicsMode_t atomics = CUBLAS_ATOMICS_ALLOWED;
  HOST_EXPECT(!cublasGetAtomicsMode(handle, &atomics) && atomics == CUBLAS_ATOMICS_NOT_ALLOWED);
  const auto wanted =
      static_cast<cublasMath_t>(CUBLAS_TF32_TENSOR_OP_MATH | CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
  cublasMath_t mode = wanted;
  HOST_EXPECT(!cublasGetMathMode(handle, &mode) && mode == CUBLAS_DEFAULT_MATH);
  HOST_EXPECT(!cublasSetMathMode(handle, wanted) && !cublasGetMathMode(handle, &mode) && mode == wanted);
  const OnDevice<char> work(std::vector<char>(1024));
  HOST_EXPECT(cublasSetWorkspace(handle, work.data(), 1024) == CUBLAS_STATUS_SUCCESS);
  HOST_EXPECT(cublasSscal(nullptr, 4, &kOne, c.data(), 1) == CUBLAS_STATUS_NOT_INITIALIZED);
  HOST_EXPECT(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, -1, 2, 2, &kOne, a.data(), 2, b.data(), 2, &kZero, c.data(),
                          2) == CUBLAS_STATUS_INVALID_VALUE);
  HOST_EXPECT(std::strcmp(cublasGetStatusName(cublasDestroy(handle)), "CUBLAS_STATUS_SUCCESS") == 0);
}

void products_that_hipblas_lacks(cublasHandle_t handle) {
  constexpr auto kN = CUBLAS_OP_N, kT = CUBLAS_OP_T;
  const OnDevice<float> a(Floats{1, 2, 3, 4}), b(Floats{5, 6, 7, 8}), c(Floats(4)), d(Floats(4));
  const OnDevice<__half> halves(std::vector<__half>{1.0f, 2.0f, 3.0f, 4.0f, 5.0f, 6.0f});
  HOST_EXPECT(!cublasSgemmEx(handle, kT, kN, 2, 2, 2, &kOne, halves.data(), CUDA_R_16F, 2, halves.data() + 2,
                             CUDA_R_16F, 2, &kZero, c.data(), CUDA_R_32F, 2));
  HOST_EXPECT(c.read() == Floats{11, 25, 17, 39});
  HOST_EXPECT(!cublasHSSgemvStridedBatched(handle, kN, 2, 3, &kOne, halves.data(), 2, 0, halves.data(), 2, 1, &kZero,
                                           c.data(), 2, 1, 2));
  HOST_EXPECT(c.read() == Floats{35, 44, 44, 56});
  HOST_EXPECT(!cublasHSSgemvStridedBatched(handle, kT, 2, 3, &kOne, halves.data(), 2, 0, halves.data(), 1, 0, &kZero,
                                           c.data(), 1, 0, 1));
  HOST_EXPECT(c.read() == Floats{5, 11, 17, 56});

  const cuComplex one = {1, 0}, zero = {0, 0};
  HOST_EXPECT(!cublasCgemmEx(handle, CUBLAS_OP_C, kN, 1, 1, 2, &one, a.data(), CUDA_C_32F, 2, b.data(), CUDA_C_32F, 2,
                             &zero, d.data(), CUDA_C_32F, 1));
  HOST_EXPECT(!cublasCherk3mEx(handle, CUBLAS_FILL_MODE_LOWER, kN, 1, 2, &kOne, a.data(), CUDA_C_32F, 1, &kZero,
                               d.data() + 2, CUDA_C_32F, 1));
  HOST_EXPECT(d.read() == Floats{70, -8, 30, 0});

  const cublasOperation_t operations[] = {kN, kT};
  const int sizes[] = {2, 1}, twos[] = {2, 2}, counts[] = {1, 2};
  const float alphas[] = {1, 2}, betas[] = {0, 0};
  const OnDevice<float*> left({a.data(), a.data(), b.data()}), right({b.data(), a.data(), a.data()});
  const OnDevice<float*> products({c.data(), d.data(), d.data() + 1});
  HOST_EXPECT(!cublasSgemmGroupedBatched(handle, operations, operations, sizes, sizes, twos, alphas, left.data(), twos,
                                         right.data(), twos, betas, products.data(), twos, 2, counts));
  HOST_EXPECT(c.read() == Floats{23, 34, 31, 46} && d.read() == Floats{14, 46, 30, 0});
}

void calls_that_hipblas_lacks() {
  cublasHandle_t handle = nullptr;
  cublasCreate(&handle);
  products_that_hipblas_lacks(handle);
  const OnDevice<float> a(Floats{3, -9, 2, 4}), b(Floats(4));
  int largest = 0, smallest = 0;
  float sum = 0;
  HOST_EXPECT(!cublasIamaxEx(handle, 4, a.data(), CUDA_R_32F, 1, &largest) && largest == 2);
  HOST_EXPECT(!cublasIaminEx(handle, 2, a.data(), CUDA_C_32F, 1, &smallest) && smallest == 2);
  HOST_EXPECT(!cublasAsumEx(handle, 4, a.data(), CUDA_R_32F, 1, &sum, CUDA_R_32F, CUDA_R_32F) && sum == 18);
  HOST_EXPECT(!cublasCopyEx(handle, 2, a.data(), CUDA_R_32F, 2, b.data(), CUDA_R_32F, 1));
  HOST_EXPECT(!cublasSwapEx(handle, 1, a.data(), CUDA_C_32F, 1, b.data() + 2, CUDA_C_32F, 1));
  HOST_EXPECT(a.read() == Floats{0, 0, 2, 4} && b.read() == Floats{3, 2, 3, -9});
  HOST_EXPECT(cublasCopyEx(handle, 1, a.data(), CUDA_R_32F, 1, b.data(), CUDA_R_64F, 1) == CUBLAS_STATUS_NOT_SUPPORTED);
  cublasDestroy(handle);
}

// cuRAND's first number for each of these generators.
template <class State>
__global__ void draw(unsigned first) {
  State state;
  curand_init(1234, 0, 0, &state);
  EXPECT(curand(&state) == first);
}

__global__ void draw_from_table(curandDiscreteDistribution_t table, float* values) {
  curandState state;
  curand_init(1, threadIdx.x, 0, &state);
  values[threadIdx.x] = (static_cast<float>(curand_discrete(&state, table)) - 60) / 80;
}

// Where rocRAND gives other numbers than cuRAND, only their range and mean are checked.
void expect_uniform(const Floats& values) {
  float sum = 0;
  for (const float value : values) sum += value > 0 && value <= 1 ? value : NAN;
  HOST_EXPECT(fabsf(sum / static_cast<float>(values.size()) - 0.5f) < 0.08f);
}

void random_numbers() {
  const OnDevice<float> by_kernel(Floats(256)), by_host(Floats(256));
  draw<curandStateXORWOW><<<1, 1>>>(624778773);
  draw<curandStateMRG32k3a><<<1, 1>>>(3379073520);
  draw<curandStatePhilox4_32_10><<<1, 1>>>(546353992);
  curandDiscreteDistribution_t table = nullptr;
  HOST_EXPECT(curandCreatePoissonDistribution(100, &table) == CURAND_STATUS_SUCCESS);
  draw_from_table<<<1, 256>>>(table, by_kernel.data());
  expect_uniform(by_kernel.read());
  curandDestroyDistribution(table);
  curandGenerator_t generator = nullptr;
  HOST_EXPECT(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10) == CURAND_STATUS_SUCCESS);
  curandGenerateUniform(generator, by_host.data(), 256);
  expect_uniform(by_host.read());
  curandDestroyGenerator(generator);

  HOST_EXPECT(curandCreateGenerator(&generator, CURAND_RNG_QUASI_SOBOL32) == CURAND_STATUS_SUCCESS);
  curandGenerateNormal(generator, by_host.data(), 256, 0, 1);
  const Floats quartiles = by_host.read();
  // rocRAND's inverse of the distribution has three digits.
  HOST_EXPECT(fabsf(quartiles[1]) + fabsf(quartiles[2] - 0.67449f) + fabsf(quartiles[3] + 0.67449f) < 3e-3f);
  curandDestroyGenerator(generator);
}

void fft() {
  const OnDevice<cufftComplex> signal(std::vector<cufftComplex>{{1, 0}, {2, 0}, {3, 0}, {4, 0}});
  cufftHandle plan{};
  HOST_EXPECT(cufftPlan1d(&plan, 4, CUFFT_C2C, 1) == CUFFT_SUCCESS);
  cufftExecC2C(plan, signal.data(), signal.data(), CUFFT_FORWARD);
  const auto spectrum = signal.read();
  HOST_EXPECT(spectrum[0].x == 10 && spectrum[1].x == -2 && spectrum[1].y == 2 && spectrum[3].y == -2);
  cufftExecC2C(plan, signal.data(), signal.data(), CUFFT_INVERSE);
  HOST_EXPECT(signal.read()[1].x == 8 && signal.read()[3].x == 16);
  HOST_EXPECT(cufftDestroy(plan) == CUFFT_SUCCESS);
  HOST_EXPECT(cufftExecC2C(plan, signal.data(), signal.data(), CUFFT_FORWARD) == CUFFT_INVALID_PLAN);
  HOST_EXPECT(cufftDestroy(plan) == CUFFT_INVALID_PLAN);
  HOST_EXPECT(cufftPlan1d(&plan, 0, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE);
  int major = 0;
  HOST_EXPECT(cufftGetProperty(MAJOR_VERSION, &major) == CUFFT_SUCCESS && major >= 11);
}

void sparse() {
  const OnDevice<int> rows(Ints{0, 2, 3}), columns(Ints{0, 1, 1});
  const OnDevice<float> entries(Floats{1, 2, 3}), x(Floats{4, 5}), y(Floats(2));
  cusparseHandle_t handle = nullptr;
  cusparseSpMatDescr_t matrix = nullptr;
  cusparseDnVecDescr_t in = nullptr, out = nullptr;
  HOST_EXPECT(cusparseCreate(&handle) == CUSPARSE_STATUS_SUCCESS);
  cusparseCreateCsr(&matrix, 2, 2, 3, rows.data(), columns.data(), entries.data(), CUSPARSE_INDEX_32I,
                    CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F);
  cusparseCreateDnVec(&in, 2, x.data(), CUDA_R_32F);
  cusparseCreateDnVec(&out, 2, y.data(), CUDA_R_32F);
  size_t bytes = 0;
  cusparseSpMV_bufferSize(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &kOne, matrix, in, &kZero, out, CUDA_R_32F,
                          CUSPARSE_SPMV_ALG_DEFAULT, &bytes);
  const OnDevice<char> work(std::vector<char>(bytes + 1));
  cusparseSpMV(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, &kOne, matrix, in, &kZero, out, CUDA_R_32F,
               CUSPARSE_SPMV_ALG_DEFAULT, work.data());
  HOST_EXPECT(y.read() == Floats{14, 15});

  cusparseFillMode_t fill = CUSPARSE_FILL_MODE_UPPER;
  cusparseSpMatSetAttribute(matrix, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill);
  const OnDevice<float> solution(Floats(2));
  cusparseDnMatDescr_t known = nullptr, unknown = nullptr;
  cusparseCreateDnMat(&known, 2, 1, 2, y.data(), CUDA_R_32F, CUSPARSE_ORDER_COL);
  cusparseCreateDnMat(&unknown, 2, 1, 2, solution.data(), CUDA_R_32F, CUSPARSE_ORDER_COL);
  cusparseSpSMDescr_t solve = nullptr;
  cusparseSpSM_createDescr(&solve);
  const auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  const auto algorithm = CUSPARSE_SPSM_ALG_DEFAULT;
  cusparseSpSM_bufferSize(handle, plain, plain, &kOne, matrix, known, unknown, CUDA_R_32F, algorithm, solve, &bytes);
  const OnDevice<char> analysis(std::vector<char>(bytes + 1));
  cusparseSpSM_analysis(handle, plain, plain, &kOne, matrix, known, unknown, CUDA_R_32F, algorithm, solve,
                        analysis.data());
  HOST_EXPECT(!cusparseSpSM_solve(handle, plain, plain, &kOne, matrix, known, unknown, CUDA_R_32F, algorithm, solve));
  HOST_EXPECT(fabsf(solution.read()[0] - 4) + fabsf(solution.read()[1] - 5) < 1e-5f);
  HOST_EXPECT(std::strcmp(cusparseGetErrorName(cusparseSpSM_destroyDescr(solve)), "CUSPARSE_STATUS_SUCCESS") == 0);
  HOST_EXPECT(cusparseDestroyDnMat(nullptr) == CUSPARSE_STATUS_SUCCESS);
  cusparseDestroyDnMat(unknown);
  cusparseDestroyDnMat(known);
  cusparseDestroyDnVec(out);
  cusparseDestroyDnVec(in);
  cusparseDestroySpMat(matrix);
  cusparseDestroy(handle);
}

void solve_with_no_iterations(cusolverDnHandle_t handle) {
  const OnDevice<float> matrix(Floats{4, 2, 2, 10}), b(Floats{8, 22}), x(Floats(2));
  const OnDevice<int> pivots(Ints(2)), status(Ints{-1});
  size_t bytes = 0;
  cusolverDnSSgesv_bufferSize(handle, 2, 1, matrix.data(), 2, pivots.data(), b.data(), 2, x.data(), 2, nullptr, &bytes);
  const OnDevice<char> work(std::vector<char>(bytes + 1));
  int iterations = 1000;
  cusolverDnSSgesv(handle, 2, 1, matrix.data(), 2, pivots.data(), b.data(), 2, x.data(), 2, work.data(), bytes,
                   &iterations, status.data());
  HOST_EXPECT(status.read()[0] == 0 && fabsf(x.read()[0] - 1) + fabsf(x.read()[1] - 2) < 1e-5f);
  HOST_EXPECT(iterations == 0 && matrix.read() == Floats{4, 2, 2, 10});
}

// The singular values are 3 and 1. The residual leaves out what the rank cuts off.
void approximate_svd(cusolverDnHandle_t handle) {
  const Floats entries{2, 1, 1, 2};
  const OnDevice<float> matrix(entries), s(Floats(2)), u(Floats(4)), v(Floats(4));
  const OnDevice<int> status(Ints{-1});
  int size = 0;
  cusolverDnSgesvdaStridedBatched_bufferSize(handle, CUSOLVER_EIG_MODE_VECTOR, 1, 2, 2, matrix.data(), 2, 4, s.data(),
                                             2, u.data(), 2, 4, v.data(), 2, 4, &size, 1);
  const OnDevice<float> work(Floats(static_cast<size_t>(size) + 1));
  double residual = -1;
  cusolverDnSgesvdaStridedBatched(handle, CUSOLVER_EIG_MODE_VECTOR, 1, 2, 2, matrix.data(), 2, 4, s.data(), 2, u.data(),
                                  2, 4, v.data(), 2, 4, work.data(), size, status.data(), &residual, 1);
  HOST_EXPECT(fabsf(s.read()[0] - 3) < 1e-4f && matrix.read() == entries);
  HOST_EXPECT(residual >= 0 && residual < 1e-4);
}

void solver() {
  const OnDevice<float> matrix(Floats{4, 2, 2, 10});
  const OnDevice<int> status(Ints{-1});
  cusolverDnHandle_t handle = nullptr;
  HOST_EXPECT(cusolverDnCreate(&handle) == CUSOLVER_STATUS_SUCCESS);
  int size = 0;
  cusolverDnSpotrf_bufferSize(handle, CUBLAS_FILL_MODE_LOWER, 2, matrix.data(), 2, &size);
  const OnDevice<float> work(Floats(static_cast<size_t>(size) + 1));
  cusolverDnSpotrf(handle, CUBLAS_FILL_MODE_LOWER, 2, matrix.data(), 2, work.data(), size, status.data());
  const Floats factor = matrix.read();
  HOST_EXPECT(status.read()[0] == 0 && fabsf(factor[0] - 2) + fabsf(factor[1] - 1) + fabsf(factor[3] - 3) < 1e-5f);
  solve_with_no_iterations(handle);
  approximate_svd(handle);
  cusolverDnDestroy(handle);
}

}  // namespace

int main(int count, char** arguments) {
  const auto wants = [&](const char* name) { return count < 2 || std::strcmp(arguments[1], name) == 0; };
  if (wants("cublas")) blas();
  if (wants("cublas")) calls_that_hipblas_lacks();
  if (wants("curand")) random_numbers();
  if (wants("cufft")) fft();
  if (wants("cusparse")) sparse();
  if (wants("cusolver")) solver();
  return report();
}
