# A library of the SDK: rocPRIM's block scan turns logits into the running sums that top-p sampling needs.
cmake_minimum_required(VERSION 3.24)
project(rocprim_scan LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")
hipwright_enable_hip(COMPONENTS rocprim)

add_executable(rocprim_scan scan.hip)
target_include_directories(rocprim_scan PRIVATE ../common)
target_link_libraries(rocprim_scan PRIVATE roc::rocprim hipwright::math_cuda_fast)

enable_testing()
hipwright_add_test(NAME rocprim_scan COMMAND rocprim_scan PERCENT 10)
