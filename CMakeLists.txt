cmake_minimum_required(VERSION 3.24)
include(cmake/HipwrightVersion.cmake)
# A subproject's version would become the whole build's, if that has none.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(
    Hipwright
    VERSION ${Hipwright_VERSION}
    DESCRIPTION "Dependable CMake builds for AMD GPUs (ROCm, HIP)"
    LANGUAGES NONE
  )
else()
  project(Hipwright LANGUAGES NONE)
  include(cmake/Hipwright.cmake)
  _hipwright_propagate(Hipwright_DIR Hipwright_VERSION)
endif()

option(HIPWRIGHT_BUILD_INSPECTOR "Build hipwright-inspect" OFF)
option(HIPWRIGHT_BUILD_TESTS "Add Hipwright's own tests" OFF)
option(HIPWRIGHT_INSTALL "Add Hipwright's install rules" ${PROJECT_IS_TOP_LEVEL})

if(HIPWRIGHT_BUILD_INSPECTOR)
  add_subdirectory(tools/inspect)
endif()
if(HIPWRIGHT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(HIPWRIGHT_INSTALL)
  include(cmake/HipwrightInstall.cmake)
endif()
