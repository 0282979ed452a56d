# Ways to notice that a later CMake has changed something undocumented on which a module of this folder relies.

function(_hipwright_changed_cmake_text out module behaviour)
  string(
    CONCAT text
    "CMake ${CMAKE_VERSION} no longer ${behaviour}. Hipwright relies on that in internals/${module}.cmake, and would "
    "build something else without it. Update Hipwright, or use an older CMake."
  )
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_hipwright_report_changed_cmake module behaviour)
  _hipwright_changed_cmake_text(text ${module} "${behaviour}")
  message(FATAL_ERROR "Hipwright: ${text}")
endfunction()

# Requires one of CMake's own modules to have each of the texts that follow.
function(_hipwright_require_cmake_text module behaviour file)
  set(text "")
  if(EXISTS "${CMAKE_ROOT}/Modules/${file}")
    file(READ "${CMAKE_ROOT}/Modules/${file}" text)
  endif()
  foreach(wanted IN LISTS ARGN)
    string(FIND "${text}" "${wanted}" position)
    if(position EQUAL -1)
      _hipwright_report_changed_cmake(${module} "${behaviour}")
    endif()
  endforeach()
endfunction()

# Tries the behaviour out, once for each build folder and CMake. The experiment is a function(has_changed_out folder).
function(_hipwright_require_experiment module behaviour experiment)
  _hipwright_result_key(key ${module} FILES "${CMAKE_COMMAND}")
  if(DEFINED CACHE{${key}} OR CMAKE_SCRIPT_MODE_FILE)
    return()
  endif()
  set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/hipwright/experiment")
  cmake_language(CALL ${experiment} has_changed "${folder}")
  file(REMOVE_RECURSE "${folder}")
  if(has_changed)
    _hipwright_report_changed_cmake(${module} "${behaviour}")
  endif()
  set(${key} TRUE CACHE INTERNAL "")
endfunction()

_hipwright_record_type(WATCHED was_accessed)

# variable_watch(), which also notes whether CMake ever reports the variable.
function(_hipwright_watch variable command)
  variable_watch(${variable} _hipwright_note_access)
  variable_watch(${variable} ${command})
endfunction()

function(_hipwright_note_access variable)
  _hipwright_write(_HIPWRIGHT_WATCHED/${variable} was_accessed TRUE)
endfunction()
