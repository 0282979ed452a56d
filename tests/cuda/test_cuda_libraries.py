"""What ROCm's math libraries receive. Mocks stand in for them, and are compiled against their headers alone."""

import re

import pytest

from support.cuda import PROGRAMS, WRITTEN
from support.process import run

HEADERS = {
    "blas": "cublas_v2.h",
    "fft": "cufft.h",
    "rand": "curand.h",
    "sparse": "cusparse.h",
    "solver": "cusolverDn.h",
}
CHECK = '#include <stdio.h>\n#define CHECK(...) if (!(__VA_ARGS__)) printf("%s\\n", #__VA_ARGS__)\n'


@pytest.fixture
def has(sdk):
    return lambda library: (sdk.root / "include" / f"hip{library}").is_dir()


@pytest.fixture
def require(has):
    def skip_without(*libraries):
        if missing := [f"hip{library}" for library in libraries if not has(library)]:
            pytest.skip(f"This SDK lacks {', '.join(missing)}.")

    return skip_without


@pytest.fixture
def output_of(sdk, includes, tmp_path):
    """Links sources that use CUDA with a mock, and gives the lines that the program prints."""

    def build_and_run(sources, mock=""):
        objects = []
        for name, text in {**sources, "mock.cpp": mock}.items():
            (tmp_path / name).write_text(CHECK + text)
            compiler = ("gcc", "-std=c99") if name.endswith(".c") else ("g++", "-std=c++11")
            flags = ("-D__HIP_PLATFORM_AMD__", "-DHIPBLAS_V2", "-idirafter", sdk.root / "include")
            objects.append(tmp_path / f"{name}.o")
            run(*compiler, *(flags if name == "mock.cpp" else includes), "-c", tmp_path / name, "-o", objects[-1])
        run("g++", "-pthread", *objects, "-o", tmp_path / "program")
        return run(tmp_path / "program").stdout.splitlines()

    return build_and_run


def test_each_enumerator_becomes_rocms_of_that_name(sdk, has, require, output_of):
    """The names are paired by their spelling here, and not by HIPIFY's table."""
    require("blas")
    includes, checks = "", []
    for library in filter(has, HEADERS):
        folder, includes = WRITTEN / "api" / f"cu{library}", f"{includes}#include <{HEADERS[library]}>\n"
        text = "".join(path.read_text() for path in (sdk.root / "include").glob(f"hip{library}*/**/*.h"))
        declared = set(re.findall(r"^\s*(HIP\w+)\s*[=,]", text, re.MULTILINE))
        conversions = (folder / "conversions.h").read_text()
        for function, cases in re.findall(r"(hipwright_\w*from_\w+)\(.*?{(.*)", conversions):
            for name in re.findall(r"case (CU\w+):", cases):
                if (theirs := f"HIP{name[2:]}") in declared:
                    checks.append(
                        f"#ifndef HIPWRIGHT_LACKS_{function}\nCHECK({function}({name}) == {theirs});\n#endif\n"
                    )
    assert any("CUBLAS_SIDE_LEFT" in check for check in checks)
    assert output_of({"a.cpp": f"{includes}int main() {{\n{''.join(checks)}}}\n"}) == []


def test_the_program_for_the_libraries_compiles_without_a_warning(require, device):
    require(*HEADERS)
    flags = ("-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-Qunused-arguments")
    assert "draw_from_table" in device(PROGRAMS / "math_libraries.cu", *flags)


BLAS_MOCK = """
#include <hipblas/hipblas.h>
#if hipblasVersionMajor >= 2
typedef hipDataType Data;
typedef hipblasComputeType_t Compute;
const Data kHalf = HIP_R_16F;
const Compute kInFloat = HIPBLAS_COMPUTE_32F;
#else
typedef hipblasDatatype_t Data, Compute;
const Data kHalf = HIPBLAS_R_16F, kInFloat = HIPBLAS_R_32F;
#endif
static char context;
hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) { return *handle = &context, HIPBLAS_STATUS_SUCCESS; }
hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) {
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_HANDLE_IS_NULLPTR;
}
hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t, hipblasAtomicsMode_t mode) {
  return puts(mode == HIPBLAS_ATOMICS_NOT_ALLOWED ? "no atomics" : "atomics"), HIPBLAS_STATUS_SUCCESS;
}
hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t a, hipblasOperation_t b, int m, int n, int k,
                              const void*, const void*, Data data, int, const void*, Data, int, const void*, void*,
                              Data, int, Compute compute, hipblasGemmAlgo_t algorithm) {
  CHECK(handle == &context && a == HIPBLAS_OP_T && b == HIPBLAS_OP_N && m == 1 && n == 2 && k == 3);
  CHECK(data == kHalf && compute == kInFloat && algorithm == HIPBLAS_GEMM_DEFAULT);
  return puts("product"), HIPBLAS_STATUS_NOT_SUPPORTED;
}
"""
BLAS_IN_C = """
#include <cublas_v2.h>
cublasMath_t mode_in_c(cublasHandle_t handle) {
  cublasMath_t mode = CUBLAS_PEDANTIC_MATH;
  CHECK(cublasGetMathMode(handle, &mode) == CUBLAS_STATUS_SUCCESS);
  return mode;
}
"""
BLAS = """
#include <cublas_v2.h>
extern "C" cublasMath_t mode_in_c(cublasHandle_t);
template <class Compute>
void multiply(cublasHandle_t handle, Compute compute, cublasGemmAlgo_t algorithm) {
  const bool transposes = true;
  CHECK(cublasGemmEx(handle, cublasOperation_t(transposes), CUBLAS_OP_N, 1, 2, 3, 0, 0, CUDA_R_16F, 1, 0, CUDA_R_16F,
                     1, 0, 0, CUDA_R_16F, 1, compute, algorithm) == CUBLAS_STATUS_NOT_SUPPORTED);
}
int main() {
  static_assert(sizeof(__nv_bfloat16) == 2, "cuBLAS brings this type");
  cublasHandle_t handle;
  cublasCreate(&handle);
  multiply(handle, CUBLAS_COMPUTE_32F_FAST_TF32, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
  multiply(handle, CUDA_R_32F, CUBLAS_GEMM_ALGO7);
  const auto mode = cublasMath_t(CUBLAS_TF32_TENSOR_OP_MATH | CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
  CHECK(cublasSetMathMode(handle, mode) == CUBLAS_STATUS_SUCCESS && mode_in_c(handle) == mode);
  cublasDestroy(handle);
  cublasCreate(&handle);
  CHECK(mode_in_c(handle) == CUBLAS_DEFAULT_MATH);
  puts(cublasGetStatusName(cublasDestroy(nullptr)));
}
"""


def test_hipblas_gets_its_own_values_and_no_hints(require, output_of):
    require("blas")
    lines = output_of({"a.cpp": BLAS, "b.c": BLAS_IN_C}, BLAS_MOCK)
    assert lines == ["no atomics", "product", "product", "no atomics", "CUBLAS_STATUS_NOT_INITIALIZED"]


FFT_MOCK = """
#include <hipfft/hipfft.h>
#include <atomic>
struct hipfftHandle_t { int length; };
std::atomic<int> plans;
hipfftResult hipfftCreate(hipfftHandle* plan) { return ++plans, *plan = new hipfftHandle_t(), HIPFFT_SUCCESS; }
hipfftResult hipfftDestroy(hipfftHandle plan) { return --plans, delete plan, HIPFFT_SUCCESS; }
hipfftResult hipfftMakePlan1d(hipfftHandle plan, int length, hipfftType type, int, size_t*) {
  CHECK(type == HIPFFT_C2C);
  return (plan->length = length) < 20000 ? HIPFFT_SUCCESS : HIPFFT_INVALID_SIZE;
}
hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex*, hipfftComplex* out, int direction) {
  CHECK(direction == HIPFFT_BACKWARD);
  return out->x = plan->length, HIPFFT_SUCCESS;
}
"""
FFT_IN_C = """
#include <cufftXt.h>
float length_in_c(cufftHandle plan) {
  cufftComplex value = {0, 0};
  return cufftExecC2C(plan, &value, &value, CUFFT_INVERSE) == CUFFT_INVALID_PLAN ? -1 : value.x;
}
"""
FFT = """
#include <cufft.h>
#include <atomic>
#include <thread>
extern "C" float length_in_c(cufftHandle);
extern std::atomic<int> plans;
void use_plans(int first_length) {
  static thread_local int made[3000];
  for (int i = 0; i < 3000; ++i) cufftPlan1d(&made[i], first_length + i, CUFFT_C2C, 1);
  for (int i = 0; i < 3000; ++i) CHECK(length_in_c(made[i]) == first_length + i && !cufftDestroy(made[i]));
  for (int plan : made) CHECK(length_in_c(plan) == -1 && cufftDestroy(plan) == CUFFT_INVALID_PLAN);
}
int main() {
  std::thread other(use_plans, 1);
  use_plans(10000);
  other.join();
  cufftHandle plan;
  CHECK(length_in_c(0) == -1 && cufftPlan1d(&plan, 20000, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE);
  printf("%d plans are left\\n", plans.load());
}
"""


def test_the_sources_and_threads_of_a_program_share_its_plans(require, output_of):
    require("fft")
    assert output_of({"a.cpp": FFT, "b.c": FFT_IN_C}, FFT_MOCK) == ["0 plans are left"]


FIRST_API_MOCK = """
#include <hipblas/hipblas.h>
static char context;
hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) { return puts("create"), *handle = &context, hipblasStatus_t(); }
hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t, hipblasAtomicsMode_t) { return HIPBLAS_STATUS_SUCCESS; }
hipblasStatus_t hipblasSgemv(hipblasHandle_t, hipblasOperation_t operation, int, int, const float* alpha, const float*,
                             int, const float*, int, const float* beta, float*, int) {
  if (operation != HIPBLAS_OP_T) return HIPBLAS_STATUS_INVALID_ENUM;
  return printf("%g %g\\n", *alpha, *beta), HIPBLAS_STATUS_SUCCESS;
}
hipblasStatus_t hipblasSasum(hipblasHandle_t, int count, const float*, int, float* sum) {
  return *sum = count, HIPBLAS_STATUS_SUCCESS;
}
"""
FIRST_API = """
#include <cublas.h>
int main(void) {
  cublasSgemv('t', 1, 1, 2, 0, 1, 0, 1, 3, 0, 1);
  CHECK(cublasGetError() == CUBLAS_STATUS_SUCCESS);
  cublasSgemv('x', 1, 1, 2, 0, 1, 0, 1, 3, 0, 1);
  CHECK(cublasSasum(5, 0, 1) == 5 && cublasGetError() == CUBLAS_STATUS_INVALID_VALUE && !cublasGetError());
}
"""


def test_the_first_api_of_cublas_has_one_handle_and_keeps_a_failure(require, output_of):
    require("blas")
    assert output_of({"a.c": FIRST_API}, FIRST_API_MOCK) == ["create", "2 3"]
