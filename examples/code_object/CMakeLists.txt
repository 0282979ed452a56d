# A compiler's case: kernels that arrive as LLVM IR, linked with ocml and loaded at run time.
cmake_minimum_required(VERSION 3.24)
project(code_object LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")
hipwright_enable_hip()

hipwright_add_code_object(activations SOURCES activations.ll MATH cuda_fast)

# The loader has no device code, so any C++ compiler builds it.
add_executable(code_object load.cpp)
target_include_directories(code_object PRIVATE ../common)
target_link_libraries(code_object PRIVATE hipwright::host)

enable_testing()
hipwright_add_test(NAME code_object COMMAND code_object "$<TARGET_PROPERTY:activations,HIPWRIGHT_CODE_OBJECT>" PERCENT 10)
