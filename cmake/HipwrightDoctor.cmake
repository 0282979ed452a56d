# Prints what is installed, what is wrong with it and the fix, and fails if HIP cannot be built:
#   cmake [-D<variable>=<value>...] -P <dir>/cmake/HipwrightDoctor.cmake
cmake_minimum_required(VERSION 3.24)
if(NOT CMAKE_SCRIPT_MODE_FILE)
  message(FATAL_ERROR "Hipwright: the doctor is a script. Run: cmake -P ${CMAKE_CURRENT_LIST_FILE}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/Hipwright.cmake")
_hipwright_require_folders("the doctor" modules/doctor)
_hipwright_include(doctor/Doctor)
_hipwright_run_doctor()
