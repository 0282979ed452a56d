# Read after CMake's rules for clang's CUDA. It changes those that are about NVIDIA's GPUs.

set_property(GLOBAL PROPERTY _HIPWRIGHT_CUDA_RULES_READ TRUE)

# Warnings are named for GCC, which is nvcc's host compiler. Bare braces, as in `float4 a = {i, j}`, may narrow for nvcc.
# Its pragmas, such as nv_diag_suppress, must pass -Wall too. The others are errors of clang's that nvcc does not give.
string(
  JOIN " "
  CMAKE_CUDA_COMPILE_OBJECT
  "<CMAKE_CUDA_COMPILER> ${_HIPWRIGHT_CUDA_CHECK_FLAGS} -Wno-unknown-warning-option -Wno-c++11-narrowing"
  "-Wno-register -Wno-reserved-user-defined-literal -Wno-missing-template-arg-list-after-template-kw -Wno-cuda-compat"
  "-Wno-invalid-constexpr"
  "<DEFINES> ${_HIPWRIGHT_CUDA_FIRST_FLAGS} <INCLUDES> ${_HIPWRIGHT_CUDA_HEADER_FLAGS} <FLAGS>"
  "-Wno-unknown-pragmas -o <OBJECT> -x hip -c <SOURCE>"
)

# CMAKE_CUDA_FLAGS are on these lines too, where most have no use.
string(APPEND CMAKE_CUDA_LINK_EXECUTABLE " -Qunused-arguments")
string(APPEND CMAKE_CUDA_CREATE_SHARED_LIBRARY " -Qunused-arguments")

# Device code is linked with the program, by RELOCATABLE_DEVICE_CODE.
set(CMAKE_CUDA_COMPILER_HAS_DEVICE_LINK_PHASE FALSE)
set(CMAKE_CUDA_RUNTIME_LIBRARY_LINK_OPTIONS_STATIC "${_HIPWRIGHT_CUDA_RUNTIME}")
set(CMAKE_CUDA_RUNTIME_LIBRARY_LINK_OPTIONS_SHARED "${_HIPWRIGHT_CUDA_RUNTIME}")
set(CMAKE_CUDA_COMPILE_OPTIONS_VISIBILITY_INLINES_HIDDEN -fvisibility-inlines-hidden)

if(_HIPWRIGHT_CUDA_CHECK_FLAGS)
  include("${_HIPWRIGHT_CUDA_CHECK_SCRIPT}")
  # check_compiler_flag() passes its flag so, where nothing could read it back.
  function(add_definitions)
    list(JOIN ARGN " " flags)
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} ${flags}" PARENT_SCOPE)
  endfunction()
else()
  # A project puts its flags under a test for nvcc, and picks features by nvcc's version. Both are clang's again when a
  # directory ends, before CMake generates anything.
  set(CMAKE_CUDA_HOST_COMPILER_ID "${CMAKE_CUDA_COMPILER_ID}")
  set(CMAKE_CUDA_HOST_COMPILER_VERSION "${CMAKE_CUDA_COMPILER_VERSION}")
  set(CMAKE_CUDA_COMPILER_ID NVIDIA)
  set(CMAKE_CUDA_COMPILER_VERSION "${CMAKE_CUDA_COMPILER_TOOLKIT_VERSION}")
endif()
if(_HIPWRIGHT_USERS_CUDA_RULES)
  include("${_HIPWRIGHT_USERS_CUDA_RULES}")
endif()
