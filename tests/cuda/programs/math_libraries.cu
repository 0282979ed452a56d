// One call of each math library, with an answer that is known exactly. An argument names the only one to try.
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
  HOST_EXPECT(*cublasGetStatusString(cublasDestroy(handle)) != 0);
}

// The sequences differ between vendors, so only their range and mean are checked.
__global__ void draw(float* values) {
  curandStatePhilox4_32_10_t state;
  curand_init(1, threadIdx.x, 0, &state);
  values[threadIdx.x] = curand_uniform(&state);
}

void expect_uniform(const Floats& values) {
  float sum = 0;
  for (const float value : values) sum += value > 0 && value <= 1 ? value : NAN;
  HOST_EXPECT(fabsf(sum / static_cast<float>(values.size()) - 0.5f) < 0.08f);
}

void random_numbers() {
  const OnDevice<float> by_kernel(Floats(256)), by_host(Floats(256));
  draw<<<1, 256>>>(by_kernel.data());
  expect_uniform(by_kernel.read());
  curandGenerator_t generator = nullptr;
  HOST_EXPECT(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10) == CURAND_STATUS_SUCCESS);
  curandGenerateUniform(generator, by_host.data(), 256);
  expect_uniform(by_host.read());
  curandDestroyGenerator(generator);
}

void fft() {
  const OnDevice<cufftComplex> signal(std::vector<cufftComplex>{{1, 0}, {2, 0}, {3, 0}, {4, 0}});
  cufftHandle plan{};
  HOST_EXPECT(cufftPlan1d(&plan, 4, CUFFT_C2C, 1) == CUFFT_SUCCESS);
  cufftExecC2C(plan, signal.data(), signal.data(), CUFFT_FORWARD);
  const auto spectrum = signal.read();
  HOST_EXPECT(spectrum[0].x == 10 && spectrum[1].x == -2 && spectrum[1].y == 2 && spectrum[3].y == -2);
  cufftDestroy(plan);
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
  cusparseDestroyDnVec(out);
  cusparseDestroyDnVec(in);
  cusparseDestroySpMat(matrix);
  cusparseDestroy(handle);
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
  cusolverDnDestroy(handle);
}

}  // namespace

int main(int count, char** arguments) {
  const auto wants = [&](const char* name) { return count < 2 || std::strcmp(arguments[1], name) == 0; };
  if (wants("cublas")) blas();
  if (wants("curand")) random_numbers();
  if (wants("cufft")) fft();
  if (wants("cusparse")) sparse();
  if (wants("cusolver")) solver();
  return report();
}
