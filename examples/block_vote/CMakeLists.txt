# At -O0 this kernel does not compile for any RDNA GPU. DEVICE_DEBUG safe, the default, needs no line of its own.
# Configure with -DHIPWRIGHT_DEVICE_DEBUG=full to step through it, or with off to see the fault.
cmake_minimum_required(VERSION 3.24)
project(block_vote LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../..")
hipwright_enable_hip()

add_executable(block_vote block_vote.hip)
target_include_directories(block_vote PRIVATE ../common)

enable_testing()
hipwright_add_test(NAME block_vote COMMAND block_vote PERCENT 10)
