# Ways to notice that a later CMake has changed something undocumented on which a module of this folder relies.

function(_hipwright_report_changed_cmake module behaviour)
  message(
    FATAL_ERROR
    "Hipwright: CMake ${CMAKE_VERSION} no longer ${behaviour}. Hipwright relies on that in internals/${module}.cmake, and "
    "would build something else without it. Update Hipwright, or use an older CMake."
  )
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
# One that could not run has seen no change.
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
  set_property(GLOBAL PROPERTY _HIPWRIGHT_WATCHED/${variable}.was_accessed TRUE)
endfunction()

# Configures the lines as a project of the language C, in which `main.c` exists. Nothing is compiled, so any program
# passes for the compiler.
function(_hipwright_configure_experiment folder lines)
  _hipwright_may_be_unset(CMAKE_MAKE_PROGRAM)
  file(WRITE "${folder}/main.c" "")
  file(WRITE "${folder}/CMakeLists.txt" "cmake_minimum_required(VERSION 3.24)\nproject(experiment C)\n${lines}\n")
  string(REPLACE " Multi-Config" "" generator "${CMAKE_GENERATOR}")
  execute_process(
    COMMAND
      "${CMAKE_COMMAND}" -S . -B . -G "${generator}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}"
      -DCMAKE_TOOLCHAIN_FILE= "-DCMAKE_C_COMPILER=${CMAKE_COMMAND}" -DCMAKE_C_COMPILER_ID_RUN=ON
      -DCMAKE_C_COMPILER_FORCED=ON
    WORKING_DIRECTORY "${folder}"
    OUTPUT_QUIET
    ERROR_QUIET
  )
endfunction()

# Gives the text of those of the files that follow which exist.
function(_hipwright_experiment_output out folder)
  set(output "")
  foreach(name IN LISTS ARGN)
    if(EXISTS "${folder}/${name}")
      file(READ "${folder}/${name}" text)
      string(APPEND output "${text}")
    endif()
  endforeach()
  set(${out} "${output}" PARENT_SCOPE)
endfunction()
