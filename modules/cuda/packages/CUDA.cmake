# What find_package(CUDA) loads when CUDA is compiled as HIP. Many projects with the CUDA language still take their
# paths from that module. Its own build commands run nvcc by hand, so they are refused.
_hipwright_include(cuda/Libraries cuda/Record cuda/toolchain/Toolkit)

_hipwright_publish_toolkit()
set(CUDA_VERSION_MAJOR ${CUDAToolkit_VERSION_MAJOR})
set(CUDA_VERSION_MINOR ${CUDAToolkit_VERSION_MINOR})
set(CUDA_VERSION ${CUDA_VERSION_MAJOR}.${CUDA_VERSION_MINOR})
set(CUDA_VERSION_STRING ${CUDA_VERSION})
set(CUDA_TOOLKIT_ROOT_DIR "${CUDAToolkit_LIBRARY_ROOT}")
set(CUDA_TOOLKIT_TARGET_DIR "${CUDAToolkit_LIBRARY_ROOT}")
set(CUDA_NVCC_EXECUTABLE "${CUDAToolkit_NVCC_EXECUTABLE}")
set(CUDA_TOOLKIT_INCLUDE "${CUDAToolkit_INCLUDE_DIRS}")
set(CUDA_INCLUDE_DIRS "${CUDAToolkit_INCLUDE_DIRS}")
set(CUDA_HAS_FP16 TRUE)
set(CUDA_LIBRARIES "${CUDA_cudart_LIBRARY}")
set(CUDA_CUDART_LIBRARY "${CUDA_cudart_LIBRARY}")
set(CUDA_CUDA_LIBRARY "${CUDA_cuda_LIBRARY}")
set(CUDA_CUBLAS_LIBRARIES "${CUDA_cublas_LIBRARY}")
set(CUDA_CUFFT_LIBRARIES "${CUDA_cufft_LIBRARY}")

foreach(
  _hipwright_name
  IN
  ITEMS add_executable add_library compile compile_ptx wrap_srcs
)
  function(cuda_${_hipwright_name})
    message(
      FATAL_ERROR
      "Hipwright: ${CMAKE_CURRENT_FUNCTION}() runs nvcc itself, so HIPWRIGHT_CUDA_AS_HIP cannot reach it. "
      "Enable CMake's CUDA language, and use add_executable() or add_library()."
    )
  endfunction()
endforeach()
unset(_hipwright_name)

# The flags are dropped later, so all that counts is which capabilities they name. "Auto" and the like are the headers'.
function(cuda_select_nvcc_arch_flags out)
  string(REGEX MATCHALL "[0-9]+\\.[0-9]" numbers "${ARGN}")
  string(REPLACE "." "" numbers "${numbers}")
  set(any "")
  if(numbers STREQUAL "")
    set(any -arch=native)
    _hipwright_get(numbers _HIPWRIGHT_CUDA capability)
  endif()
  list(TRANSFORM numbers REPLACE ".+" "-gencode;arch=compute_\\0,code=sm_\\0" OUTPUT_VARIABLE flags)
  list(APPEND flags ${any})
  list(TRANSFORM numbers PREPEND sm_)
  list(JOIN numbers " " readable)
  set(${out} "${flags}" PARENT_SCOPE)
  set(${out}_readable "${readable}" PARENT_SCOPE)
endfunction()
