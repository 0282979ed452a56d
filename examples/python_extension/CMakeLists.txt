# A Python extension with a HIP kernel. `pip wheel .` builds it; docs/python.md has the details.
cmake_minimum_required(VERSION 3.24)
project(gpu_softmax LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_HIP_STANDARD 17)

find_package(Hipwright REQUIRED)
hipwright_enable_hip()

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_core src/bindings.cpp src/softmax.hip)
hipwright_configure(_core MATH cuda_fast)
target_link_libraries(_core PRIVATE hipwright::headers)
# pybind11 hides the symbols of C++ and CUDA sources only.
set_target_properties(_core PROPERTIES HIP_VISIBILITY_PRESET hidden)

install(TARGETS _core LIBRARY DESTINATION gpu_softmax)
