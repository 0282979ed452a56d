# Self-checking programs. The same project builds with nvcc 12, and for AMD GPUs by injection (docs/cuda.md).
cmake_minimum_required(VERSION 3.24)
project(programs LANGUAGES CUDA)
enable_testing()

foreach(program IN ITEMS heap language libraries numbers)
  add_executable(${program} ${program}.cu)
  target_compile_features(${program} PRIVATE cuda_std_17)
  target_compile_options(${program} PRIVATE --extended-lambda)
  add_test(NAME ${program} COMMAND ${program})
endforeach()
set_property(TARGET heap PROPERTY CUDA_SEPARABLE_COMPILATION ON)

find_package(CUDAToolkit REQUIRED)
if(
  TARGET CUDA::cublas
  AND TARGET CUDA::cufft
  AND TARGET CUDA::curand
  AND TARGET CUDA::cusolver
  AND TARGET CUDA::cusparse
)
  add_executable(math_libraries math_libraries.cu)
  # CI has ROCm's thin libraries, and does without the several gigabytes that they load.
  target_link_options(math_libraries PRIVATE LINKER:--allow-shlib-undefined)
  foreach(
    library
    IN
    ITEMS cublas cufft curand cusolver cusparse
  )
    target_link_libraries(math_libraries PRIVATE CUDA::${library})
    add_test(NAME ${library} COMMAND math_libraries ${library})
  endforeach()
endif()
