# CMake cannot run a command in a directory that has ended. But it calls a variable's watch in the directory whose
# variable is read.
_hipwright_include(internals/Checks)

_hipwright_record_type(INSIDE code binary_dir)
variable_watch(_HIPWRIGHT_INSIDE _hipwright_run_inside)

# Runs CMake code with the directory as the current one. It sees none of the caller's variables.
function(_hipwright_inside_directory binary_dir code)
  if(binary_dir STREQUAL CMAKE_CURRENT_BINARY_DIR)
    cmake_language(EVAL CODE "${code}")
    return()
  endif()
  set_property(GLOBAL PROPERTY _HIPWRIGHT_INSIDE.code "${code}")
  set_property(GLOBAL PROPERTY _HIPWRIGHT_INSIDE.binary_dir "")
  get_directory_property(nothing DIRECTORY "${binary_dir}" DEFINITION _HIPWRIGHT_INSIDE)
  get_property(_hipwright_entered GLOBAL PROPERTY _HIPWRIGHT_INSIDE.binary_dir)
  if(NOT _hipwright_entered STREQUAL binary_dir)
    _hipwright_report_changed_cmake(InsideDirectory "calls a variable's watch in the directory of that variable")
  endif()
endfunction()

function(_hipwright_run_inside)
  get_property(_hipwright_code GLOBAL PROPERTY _HIPWRIGHT_INSIDE.code)
  set_property(GLOBAL PROPERTY _HIPWRIGHT_INSIDE.binary_dir "${CMAKE_CURRENT_BINARY_DIR}")
  cmake_language(EVAL CODE "${_hipwright_code}")
endfunction()
