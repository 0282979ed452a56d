# CUDA's math libraries, and ROCm's counterparts.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../support/Records.cmake")

# _hipwright_cuda_library(<title> <ROCm package> FAMILY <family in Names.cmake> HEADERS <CUDA's>=<ROCm's>... [NEEDS header...] [MACROS name...] [ADDITIONS header])
#   NEEDS      CUDA's headers that these include
#   MACROS     defined first: CUDA's include guards, which programs test, and what gives ROCm's functions CUDA's types
#   ADDITIONS  our header for what the pairs of names lack
function(_hipwright_cuda_library title package)
  cmake_parse_arguments(PARSE_ARGV 2 _hipwright_arg "" "FAMILY;ADDITIONS" "HEADERS;NEEDS;MACROS")
  string(TOLOWER "${title}" name)
  set(library _HIPWRIGHT_CUDA_${name})
  _hipwright_append(_HIPWRIGHT_CUDA libraries ${library})
  _hipwright_write(
    ${library}
    name ${name}
    title ${title}
    package ${package}
    family ${_hipwright_arg_FAMILY}
    headers "${_hipwright_arg_HEADERS}"
    needs "${_hipwright_arg_NEEDS}"
    macros "${_hipwright_arg_MACROS}"
    additions "${_hipwright_arg_ADDITIONS}"
  )
endfunction()

_hipwright_cuda_library(
  cuBLAS hipblas FAMILY blas
  HEADERS cublas_v2.h=hipblas/hipblas.h cublas_api.h=hipblas/hipblas.h
  NEEDS cuComplex.h cuda_fp16.h
  MACROS CUBLAS_API_H_ CUBLAS_V2_H_ HIPBLAS_V2 HIPBLAS_USE_HIP_HALF ROCM_MATHLIBS_API_USE_HIP_COMPLEX
  ADDITIONS ../../hipwright/cuda/detail/blas.h
)
_hipwright_cuda_library(
  cuRAND hiprand FAMILY rand
  HEADERS curand.h=hiprand/hiprand.h curand_kernel.h=hiprand/hiprand_kernel.h
  NEEDS cuda_fp16.h
  MACROS CURAND_H_
)
_hipwright_cuda_library(
  cuFFT hipfft FAMILY fft
  HEADERS cufft.h=hipfft/hipfft.h cufftXt.h=hipfft/hipfftXt.h
  NEEDS cuComplex.h
  MACROS _CUFFT_H_
)
_hipwright_cuda_library(
  cuSPARSE hipsparse FAMILY sparse
  HEADERS cusparse.h=hipsparse/hipsparse.h cusparse_v2.h=hipsparse/hipsparse.h
  NEEDS cuComplex.h cuda_fp16.h
  MACROS CUSPARSEAPI
)
_hipwright_cuda_library(
  cuSOLVER hipsolver FAMILY solver
  HEADERS cusolverDn.h=hipsolver/hipsolver.h cusolverSp.h=hipsolver/hipsolver.h cusolverRf.h=hipsolver/hipsolver.h cusolver_common.h=hipsolver/hipsolver.h
  NEEDS cublas_v2.h
  MACROS CUSOLVER_COMMON_H_
)

function(_hipwright_missing_library_advice out library)
  _hipwright_read(library title package)
  set(
    ${out}
    "${library_title} needs ROCm's ${library_package}, which is not installed. Install lib${library_package}-dev, or AMD's ${library_package}-dev."
    PARENT_SCOPE
  )
endfunction()
