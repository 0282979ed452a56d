# One source and one MATH line, for an AMD GPU or, with -DUSE_CUDA=ON, for an NVIDIA one.
# The CUDA build needs no ROCm.
cmake_minimum_required(VERSION 3.24)
project(two_vendors LANGUAGES CXX)

include("${CMAKE_CURRENT_SOURCE_DIR}/../../cmake/Hipwright.cmake")

option(USE_CUDA "Build for an NVIDIA GPU with nvcc, not for an AMD GPU" OFF)

if(USE_CUDA)
  enable_language(CUDA)
  add_executable(two_vendors soft_cap.cu)
else()
  hipwright_enable_hip()
  add_executable(two_vendors)
  hipwright_add_sources(two_vendors soft_cap.cu)
endif()

hipwright_configure(two_vendors MATH cuda_fast)
target_link_libraries(two_vendors PRIVATE hipwright::headers)
target_compile_features(two_vendors PRIVATE cxx_std_17)

enable_testing()
hipwright_add_test(NAME two_vendors COMMAND two_vendors PERCENT 10)
