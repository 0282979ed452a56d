# A library of small kernels, one a source, as in most inference engines. Plain CMake spends nearly all of its build
# in the headers that they share.
cmake_minimum_required(VERSION 3.24)
project(many_kernels LANGUAGES CXX)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")
hipwright_enable_hip()

set(sources "")
foreach(operation IN ITEMS Relu Sigmoid Silu Softplus)
  foreach(type IN ITEMS float double)
    configure_file(instance.hip.in ${operation}-${type}.hip)
    list(APPEND sources "${CMAKE_CURRENT_BINARY_DIR}/${operation}-${type}.hip")
  endforeach()
endforeach()

add_executable(many_kernels main.hip ${sources})
target_include_directories(many_kernels PRIVATE . ../common)

# Each GPU's pass reads this header once, not once a source.
hipwright_configure(many_kernels PRECOMPILE_HEADERS activations.hpp)

enable_testing()
hipwright_add_test(NAME many_kernels COMMAND many_kernels)
