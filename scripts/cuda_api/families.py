"""The parts of CUDA's host API. Each becomes a folder of include/hipwright/cuda/api."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Family:
    name: str
    includes: tuple[str, ...]  # CUDA's headers that programs include
    files: tuple[str, ...]  # the files of CUDA's that those take their declarations from
    hip_includes: tuple[str, ...]
    status: str  # the type that its functions return
    unknown_status: str  # what stands for a status of HIP's that CUDA lacks


FAMILIES = (
    Family(
        "runtime",
        ("cuda_runtime_api.h", "cuda_profiler_api.h", "library_types.h"),
        ("device_types.h", "driver_types.h", "surface_types.h", "texture_types.h"),
        ("hip/hip_runtime_api.h", "hip/library_types.h"),
        "cudaError",
        "cudaErrorUnknown",
    ),
    Family("driver", ("cuda.h", "cudaProfiler.h"), (), (), "CUresult", "CUDA_ERROR_UNKNOWN"),
    Family(
        "cublas",
        ("cublas_v2.h",),
        ("cublas_api.h",),
        ("hipblas/hipblas.h",),
        "cublasStatus_t",
        "CUBLAS_STATUS_INTERNAL_ERROR",
    ),
    Family("curand", ("curand.h",), (), ("hiprand/hiprand.h",), "curandStatus", "CURAND_STATUS_INTERNAL_ERROR"),
    Family(
        "cufft",
        ("cufft.h", "cufftXt.h"),
        ("cudalibxt.h",),
        ("hipfft/hipfft.h", "hipfft/hipfftXt.h"),
        "cufftResult",
        "CUFFT_INTERNAL_ERROR",
    ),
    Family(
        "cusparse",
        ("cusparse.h",),
        (),
        ("hipsparse/hipsparse.h",),
        "cusparseStatus_t",
        "CUSPARSE_STATUS_INTERNAL_ERROR",
    ),
    Family(
        "cusolver",
        ("cusolverDn.h", "cusolverSp.h", "cusolverRf.h"),
        ("cusolver_common.h",),
        ("hipsolver/hipsolver.h",),
        "cusolverStatus_t",
        "CUSOLVER_STATUS_INTERNAL_ERROR",
    ),
)

FAMILY_OF_FILE = {file: family for family in FAMILIES for file in family.includes + family.files}

# These give ROCm's libraries the types that CUDA's have. modules/cuda/Libraries.cmake has them too.
HIP_MACROS = ("__HIP_PLATFORM_AMD__", "HIPBLAS_V2", "HIPBLAS_USE_HIP_HALF", "ROCM_MATHLIBS_API_USE_HIP_COMPLEX")
