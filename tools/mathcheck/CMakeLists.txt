# Checks and times the cuda_fast profile on this machine's GPU. See docs/math.md.
cmake_minimum_required(VERSION 3.24)
project(mathcheck LANGUAGES CXX)

include("${CMAKE_CURRENT_SOURCE_DIR}/../../cmake/Hipwright.cmake")

option(USE_CUDA "Build for an NVIDIA GPU with nvcc, not for an AMD GPU" OFF)

# Timings of an unoptimised build would mislead.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
foreach(language CXX HIP CUDA)
  set(CMAKE_${language}_STANDARD 17)
endforeach()

if(USE_CUDA)
  enable_language(CUDA)
else()
  hipwright_enable_hip()
endif()

add_library(analysis STATIC measure.cpp reference.cpp reports.cpp)
target_compile_definitions(analysis PRIVATE "MATHCHECK_REFERENCE_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}/reference\"")

add_executable(mathcheck main.cpp)
target_link_libraries(mathcheck PRIVATE analysis)

foreach(profile default cuda_fast)
  add_library(gpu_${profile} STATIC)
  if(USE_CUDA)
    target_sources(gpu_${profile} PRIVATE gpu.cu)
  else()
    hipwright_add_sources(gpu_${profile} gpu.cu)
  endif()
  hipwright_configure(gpu_${profile} MATH ${profile})
  target_compile_definitions(gpu_${profile} PRIVATE MATHCHECK_GPU=gpu_with_${profile}_math)
  target_link_libraries(mathcheck PRIVATE gpu_${profile})
endforeach()
