# Catches a register spill at test time, with no GPU. Needs hipwright-inspect.
cmake_minimum_required(VERSION 3.24)
project(kernel_budget LANGUAGES CXX)

# Registers mean little without optimisation.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set_property(CACHE CMAKE_BUILD_TYPE PROPERTY VALUE Release)
endif()

find_package(Hipwright REQUIRED)
hipwright_enable_hip()
enable_testing()

add_library(filters filters.hip)

# To see the figures: cmake --build build --target filters-kernels
hipwright_kernel_report(filters SORT vgprs)

# A budget that holds.
hipwright_kernel_budget(filters KERNELS "filter_bank<8>" MAX_SPILLS 0 MAX_VGPRS 64 MIN_OCCUPANCY 4)

# A budget that does not: filter_bank<224> spills. In a real project this test would now be red.
# Here it passes when the report names that kernel, and no other.
hipwright_kernel_budget(filters NAME names-the-kernel-that-spills MAX_VGPR_SPILLS 0)
set_tests_properties(
  names-the-kernel-that-spills
  PROPERTIES
    PASS_REGULAR_EXPRESSION "vgpr_spills +[1-9][0-9]* +0 +limit +void filter_bank<224>"
    FAIL_REGULAR_EXPRESSION "filter_bank<8>"
)
