# A CUDA project that knows nothing of AMD or of Hipwright. It builds with nvcc as it is, and for AMD GPUs with
#   cmake -B build -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=<hipwright>/cmake/HipwrightInject.cmake -DHIPWRIGHT_CUDA_AS_HIP=ON
cmake_minimum_required(VERSION 3.24)
project(cuda_project LANGUAGES CXX CUDA)

find_package(CUDAToolkit REQUIRED)

add_library(softmax softmax.cu)
set_target_properties(softmax PROPERTIES CUDA_ARCHITECTURES "80;90")
target_compile_features(softmax PUBLIC cxx_std_17 cuda_std_17)
target_compile_options(softmax PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math;-lineinfo;-Xcompiler=-Wall>")
target_link_libraries(softmax PUBLIC CUDA::cudart)

add_executable(cuda_project main.cpp)
target_link_libraries(cuda_project PRIVATE softmax)

enable_testing()
add_test(NAME cuda_project COMMAND cuda_project)
set_tests_properties(cuda_project PROPERTIES SKIP_RETURN_CODE 77)
