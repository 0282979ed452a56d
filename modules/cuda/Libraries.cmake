# The table of CUDA's libraries. A row gives a library its headers, its CUDA:: targets, its plain link name
# and its variable of find_package(CUDA).

_hipwright_record_type(CUDA_LIBRARIES all supported link_names library_*)
_hipwright_record_type(
  CUDA_LIBRARY
  name title package headers includes details needs macros instead parts links is_basic
  file  # ROCm's library, or the runtime in its place. It is empty where a search must find nothing.
)

# The first argument is the name of the library's CUDA:: target.
#   TITLE      its name for people
#   PACKAGE    ROCm's library that takes its place
#   HEADERS    CUDA's headers. Each declares all that the library's folder in include/hipwright/cuda/api has.
#   INCLUDES   ROCm's headers that those are built on
#   DETAILS    headers of include/hipwright/cuda/detail that come before ROCm's
#   NEEDS      CUDA's headers that come first
#   MACROS     what gives ROCm's functions CUDA's types
#   PARTS      the other names of its CUDA:: targets and files. Each name also stands with _static.
#   LINKS      the libraries that its target brings
# A row without a PACKAGE has only CUDA's HEADERS, which stop the compile and say what to use INSTEAD. They may have
# alternatives in braces. It may be linked, but a project that looks for it, to use it if it can, finds nothing, unless the row IS_BASIC: others need it.
function(_hipwright_cuda_library name)
  set(single "TITLE;PACKAGE;INSTEAD")
  set(
    lists
    HEADERS
    INCLUDES
    DETAILS
    NEEDS
    MACROS
    PARTS
    LINKS
  )
  cmake_parse_arguments(PARSE_ARGV 1 _hipwright_arg IS_BASIC "${single}" "${lists}")
  _hipwright_reject_stray_arguments(_hipwright_cuda_library "<name> <keyword> <value>..." "${_hipwright_arg_UNPARSED_ARGUMENTS}" "${_hipwright_arg_KEYWORDS_MISSING_VALUES}")
  set(library _HIPWRIGHT_CUDA_LIBRARY/${name})
  _hipwright_write(${library} name ${name})
  foreach(keyword IN LISTS single lists ITEMS IS_BASIC)
    string(TOLOWER ${keyword} field)
    _hipwright_write(${library} ${field} "${_hipwright_arg_${keyword}}")
  endforeach()
  _hipwright_append(_HIPWRIGHT_CUDA_LIBRARIES all ${library})
  foreach(part IN LISTS name _hipwright_arg_PARTS)
    _hipwright_append(_HIPWRIGHT_CUDA_LIBRARIES link_names ${part})
    _hipwright_write(_HIPWRIGHT_CUDA_LIBRARIES library_${part} ${library})
  endforeach()
  if(DEFINED _hipwright_arg_PACKAGE)
    _hipwright_append(_HIPWRIGHT_CUDA_LIBRARIES supported ${library})
  endif()
endfunction()

# NVTX is all in its headers.
_hipwright_cuda_library(
  cudart IS_BASIC
  PARTS cuda cuda_driver cudadevrt cudart_static_deps culibos nvToolsExt nvtx3 nvtx3_interop nvtx3interop
)
_hipwright_cuda_library(cublasLt IS_BASIC HEADERS cublasLt.h INSTEAD hipBLASLt)
_hipwright_cuda_library(nvJitLink IS_BASIC HEADERS nvJitLink.h INSTEAD hipRTC)

_hipwright_cuda_library(cudla HEADERS cudla.h)
_hipwright_cuda_library(cudnn)
_hipwright_cuda_library(cufftw HEADERS cufftw.h INSTEAD "<cufft.h> or FFTW" LINKS cufft)
_hipwright_cuda_library(cuFile HEADERS cufile.h INSTEAD "plain reads and copies" PARTS cufile cuFile_rdma cufile_rdma)
_hipwright_cuda_library(cusolverMg HEADERS cusolverMg.h INSTEAD <cusolverDn.h>)
_hipwright_cuda_library(nvblas HEADERS nvblas.h INSTEAD <cublas_v2.h>)
_hipwright_cuda_library(nvfatbin HEADERS nvFatbin.h)
_hipwright_cuda_library(nvgraph HEADERS nvgraph.h)
_hipwright_cuda_library(nvjpeg HEADERS nvjpeg.h INSTEAD rocJPEG)
_hipwright_cuda_library(nvml PARTS nvidia-ml)
_hipwright_cuda_library(nvptxcompiler HEADERS nvPTXCompiler.h INSTEAD hipRTC)
_hipwright_cuda_library(nvrtc HEADERS nvrtc.h INSTEAD hipRTC PARTS nvrtc_builtins nvrtc-builtins)
# gersemi: off
_hipwright_cuda_library(
  nppc INSTEAD RPP
  HEADERS npp{,core,defs,i,s}.h npp{i,s}_arithmetic_and_logical_operations.h
  npp{i,s}_{filtering,statistics,support}_functions.h
  nppi_{color_conversion,data_exchange_and_initialization,geometry_transforms,linear_transforms}.h
  nppi_{morphological,threshold_and_compare}_operations.h npps_{conversion_functions,initialization}.h
  PARTS nppial nppicc nppicom nppidei nppif nppig nppim nppist nppisu nppitc npps
)
_hipwright_cuda_library(
  cupti INSTEAD ROCprofiler
  HEADERS cupti{,_activity,_activity_deprecated,_callbacks,_checkpoint,_common,_events,_metrics,_result,_target}.h
  cupti_{driver,nvtx,runtime}_cbid.h cupti_{pcsampling,pcsampling_util,pmsampling,range_profiler,sass_metrics,version}.h
  cupti_profiler_{host,target}.h nvperf_{common,cuda_host,host,target}.h cuda_stdint.h
  Openacc/cupti_openacc.h Openmp/{cupti_openmp,omp-tools}.h
  generated_{cuda,cudaGL,cudaVDPAU,cuda_gl_interop,cuda_runtime_api,cuda_vdpau_interop,cudart_removed,nvtx}_meta.h
  PARTS nvperf_host nvperf_target pcsamplingutil
)
# gersemi: on

_hipwright_cuda_library(
  cublas TITLE cuBLAS PACKAGE hipblas
  HEADERS cublas_v2.h cublas_api.h
  INCLUDES hipblas/hipblas.h
  DETAILS shared_table.h
  NEEDS cuComplex.h cuda_fp16.h cuda_bf16.h
  MACROS HIPBLAS_V2 HIPBLAS_USE_HIP_HALF ROCM_MATHLIBS_API_USE_HIP_COMPLEX
)
_hipwright_cuda_library(
  curand TITLE cuRAND PACKAGE hiprand
  HEADERS curand.h
  INCLUDES hiprand/hiprand.h
  DETAILS hiprand_in_c.h
  NEEDS cuda_fp16.h
)
_hipwright_cuda_library(
  cufft TITLE cuFFT PACKAGE hipfft
  HEADERS cufft.h cufftXt.h
  INCLUDES hipfft/hipfft.h
  DETAILS hipfft_xt.h shared_table.h
  NEEDS cuComplex.h
  PARTS cufft_static_nocallback
)
_hipwright_cuda_library(
  cusparse TITLE cuSPARSE PACKAGE hipsparse
  HEADERS cusparse.h cusparse_v2.h
  INCLUDES hipsparse/hipsparse.h
  NEEDS stdio.h stdlib.h cuComplex.h cuda_fp16.h
)
_hipwright_cuda_library(
  cusolver TITLE cuSOLVER PACKAGE hipsolver
  HEADERS cusolverDn.h cusolverSp.h cusolverRf.h cusolver_common.h
  INCLUDES hipsolver/hipsolver.h
  NEEDS math.h cublas_v2.h cusparse.h
  PARTS cusolver_lapack cusolver_metis
  LINKS cublas cusparse
)

# Gives a pattern for the plain names by which projects link CUDA's libraries.
function(_hipwright_cuda_link_names out)
  _hipwright_get(names _HIPWRIGHT_CUDA_LIBRARIES link_names)
  list(JOIN names "|" names)
  set(${out} "(${names})(_static)?" PARENT_SCOPE)
endfunction()

# Gives the row of a target's or a file's name, or nothing.
function(_hipwright_cuda_library_named out name)
  string(REGEX REPLACE "_static$" "" name "${name}")
  _hipwright_get(library _HIPWRIGHT_CUDA_LIBRARIES library_${name})
  set(${out} "${library}" PARENT_SCOPE)
endfunction()

function(_hipwright_missing_library_advice out library)
  _hipwright_read(library title package)
  set(
    ${out}
    "${library_title} needs ROCm's ${library_package}, which is not installed. Install lib${library_package}-dev, or AMD's ${library_package}-dev."
    PARENT_SCOPE
  )
endfunction()
