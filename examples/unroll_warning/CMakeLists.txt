# One template serves fixed and variable widths. The variable one cannot be unrolled, and clang warns for each GPU.
cmake_minimum_required(VERSION 3.24)
project(unroll_warning LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")
hipwright_enable_hip()

add_executable(unroll_warning row_sum.hip)
target_include_directories(unroll_warning PRIVATE ../common)
set_property(TARGET unroll_warning PROPERTY COMPILE_WARNING_AS_ERROR ON)
hipwright_configure(unroll_warning SUPPRESS_WARNINGS unroll)

enable_testing()
hipwright_add_test(NAME unroll_warning COMMAND unroll_warning PERCENT 10)
