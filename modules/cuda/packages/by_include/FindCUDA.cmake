# For include(FindCUDA), which CMake does not redirect as it does find_package().

find_package(CUDA)
