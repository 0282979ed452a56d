# Three kernels of a transformer under fast math. The softmax's mask of -infinity is what -ffast-math breaks.
cmake_minimum_required(VERSION 3.24)
project(attention LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")
hipwright_enable_hip()

add_executable(attention)
hipwright_add_sources(attention main.hip softmax.hip gelu.hip rope.hip)
target_include_directories(attention PRIVATE ../common)

hipwright_configure(attention MATH cuda_fast)
# RoPE's angles grow with the position, and the hardware's sine loses accuracy on large ones.
hipwright_configure(attention SOURCES rope.hip MATH cuda_fast -approx_trig)

enable_testing()
hipwright_add_test(NAME attention COMMAND attention PERCENT 25)
