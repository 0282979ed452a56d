# For include(FindCUDAToolkit), which CMake does not redirect as it does find_package().

find_package(CUDAToolkit)
