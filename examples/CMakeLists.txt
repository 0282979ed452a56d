# All the examples in one build, for scripts/demo. Each folder is also a project of its own.
cmake_minimum_required(VERSION 3.24)
project(examples LANGUAGES CXX)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/..")
hipwright_enable_hip()
enable_testing()

# kernel_budget is left out, because it needs hipwright-inspect, and python_extension, which pip builds.
foreach(
  example
  attention
  block_vote
  code_object
  heavy_kernels
  many_kernels
  rocprim_scan
  two_vendors
  unroll_warning
)
  add_subdirectory(${example})
endforeach()

# The rest is built on request, and shows the same sources without their settings.
foreach(profile default cuda_fast)
  add_library(assembly_${profile} OBJECT EXCLUDE_FROM_ALL attention/gelu.hip attention/rope.hip attention/softmax.hip)
  target_compile_options(assembly_${profile} PRIVATE --cuda-device-only -S -Qunused-arguments)
  hipwright_configure(assembly_${profile} MATH ${profile})
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/tool_dir" "${ROCmSDK_TOOL_DIR}")

add_library(plain_block_vote OBJECT EXCLUDE_FROM_ALL block_vote/block_vote.hip)
target_include_directories(plain_block_vote PRIVATE common)
# Debug is -O0 from CMake 4.1. Before that, CMake's own -O hid the fault.
target_compile_options(plain_block_vote PRIVATE -O0)
hipwright_configure(plain_block_vote DEVICE_DEBUG off)

add_library(plain_row_sum OBJECT EXCLUDE_FROM_ALL unroll_warning/row_sum.hip)
target_include_directories(plain_row_sum PRIVATE common)
target_compile_options(plain_row_sum PRIVATE -Werror)

get_directory_property(instances DIRECTORY many_kernels DEFINITION sources)
add_library(plain_many_kernels OBJECT EXCLUDE_FROM_ALL many_kernels/main.hip ${instances})
target_include_directories(plain_many_kernels PRIVATE many_kernels common)

# The demo edits this copy of a source, and builds it without and with the settings of heavy_kernels.
configure_file(heavy_kernels/square.hip edited.hip COPYONLY)
foreach(target IN ITEMS plain_edited reused_edited)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/edited.hip" heavy_kernels/main.hip)
  target_include_directories(${target} PRIVATE heavy_kernels common)
endforeach()
hipwright_configure(reused_edited REUSE_KERNELS ON PRECOMPILE_HEADERS heavy_kernels/square.hpp)
