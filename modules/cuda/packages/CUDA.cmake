# What find_package(CUDA) loads when CUDA is compiled as HIP: the variables and commands of CMake's FindCUDA.
_hipwright_include(cuda/Record cuda/packages/FindCudaTargets cuda/packages/Wrapping cuda/toolchain/Toolkit)

_hipwright_publish_toolkit()
_hipwright_publish_findcuda_entries()
set(CUDA_VERSION_MAJOR ${CUDAToolkit_VERSION_MAJOR})
set(CUDA_VERSION_MINOR ${CUDAToolkit_VERSION_MINOR})
set(CUDA_VERSION_STRING ${CUDA_VERSION})
set(CUDA_TOOLKIT_TARGET_DIR "${CUDAToolkit_LIBRARY_ROOT}")
set(CUDA_INCLUDE_DIRS "${CUDAToolkit_INCLUDE_DIRS}")
set(CUDA_HAS_FP16 TRUE)
set(CUDA_LIBRARIES "${CUDA_cudart_LIBRARY}")
set(CUDA_CUBLAS_LIBRARIES "${CUDA_cublas_LIBRARY}")
set(CUDA_CUFFT_LIBRARIES "${CUDA_cufft_LIBRARY}")
set(CUDA_NVCC_INCLUDE_DIRS_USER "")
_hipwright_declare_findcuda_options()
_hipwright_define_wrapping_commands()

# These are defined here, so that the targets get the project's policies.
function(cuda_add_library target)
  _hipwright_findcuda_target_arguments(arguments ${target} ${ARGN})
  add_library(${target} ${arguments})
  _hipwright_complete_findcuda_target(${target})
  target_link_libraries(${target} ${CUDA_LINK_LIBRARIES_KEYWORD} ${CUDA_LIBRARIES})
endfunction()

function(cuda_add_executable target)
  _hipwright_findcuda_target_arguments(arguments ${target} ${ARGN})
  add_executable(${target} ${arguments})
  _hipwright_complete_findcuda_target(${target})
  target_link_libraries(${target} ${CUDA_LINK_LIBRARIES_KEYWORD} ${CUDA_LIBRARIES})
endfunction()

function(cuda_add_cublas_to_target target)
  target_link_libraries(${target} ${CUDA_LINK_LIBRARIES_KEYWORD} ${CUDA_cublas_LIBRARY})
endfunction()

function(cuda_add_cufft_to_target target)
  target_link_libraries(${target} ${CUDA_LINK_LIBRARIES_KEYWORD} ${CUDA_cufft_LIBRARY})
endfunction()

macro(cuda_include_directories)
  list(APPEND CUDA_NVCC_INCLUDE_DIRS_USER ${ARGN})
endmacro()

macro(cuda_get_sources_and_options)
  _hipwright_divide_findcuda_arguments(${ARGN})
endmacro()

macro(cuda_compile out)
  _hipwright_compile_with_findcuda(${out} OBJ ${ARGN})
endmacro()

macro(cuda_compile_ptx out)
  _hipwright_compile_with_findcuda(${out} PTX ${ARGN})
endmacro()

macro(cuda_compile_cubin out)
  _hipwright_compile_with_findcuda(${out} CUBIN ${ARGN})
endmacro()

macro(cuda_compile_fatbin out)
  _hipwright_compile_with_findcuda(${out} FATBIN ${ARGN})
endmacro()

# The build tool keeps the dependencies here, so the target has nothing to remove.
function(cuda_build_clean_target)
  add_custom_target(clean_cuda_depends)
endfunction()

macro(find_cuda_helper_libs name)
  _hipwright_find_cuda_library(CUDA_${name}_LIBRARY ${name})
endmacro()

macro(cuda_find_library_local_first out names)
  _hipwright_find_cuda_library(${out} ${names})
endmacro()

macro(find_library_local_first out names)
  _hipwright_find_cuda_library(${out} ${names})
endmacro()

macro(cuda_find_host_program)
  find_program(${ARGN})
endmacro()

# That part has the lists of NVIDIA's GPUs.
include("${CMAKE_ROOT}/Modules/FindCUDA/select_compute_arch.cmake" OPTIONAL)

function(cuda_detect_installed_gpus out)
  _hipwright_get(capability _HIPWRIGHT_CUDA capability)
  string(REGEX REPLACE ".$" ".\\0" capability ${capability})
  set(${out} "${capability}" PARENT_SCOPE)
endfunction()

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
