# Unrolled kernels in many sizes, on which the optimiser spends most of the build. After an edit that leaves them as
# they are, such as one to the host code that chooses among them, it does not run again.
cmake_minimum_required(VERSION 3.24)
project(heavy_kernels LANGUAGES CXX)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")
hipwright_enable_hip()

add_executable(heavy_kernels main.hip square.hip)
target_include_directories(heavy_kernels PRIVATE ../common)

# The target hipwright-reuse shows what the last build reused.
hipwright_configure(heavy_kernels REUSE_KERNELS ON PRECOMPILE_HEADERS square.hpp)

enable_testing()
hipwright_add_test(NAME heavy_kernels COMMAND heavy_kernels)
