# A target that names no library of its own gets no RUNPATH, unless it has the property BUILD_RPATH. Any value will do,
# even one that comes to nothing.
_hipwright_include(internals/Checks)

function(_hipwright_empty_build_rpath out)
  if(NOT WIN32)
    _hipwright_require_experiment(BuildRpath "gives a RUNPATH to a target with an empty BUILD_RPATH" _hipwright_try_build_rpath)
  endif()
  set(${out} "$<0:>" PARENT_SCOPE)
endfunction()

# Nothing is compiled, so any program passes for the compiler.
function(_hipwright_try_build_rpath out folder)
  file(WRITE "${folder}/main.c" "")
  file(
    WRITE "${folder}/CMakeLists.txt"
    [[
    cmake_minimum_required(VERSION 3.24)
    set(CMAKE_C_COMPILER "${CMAKE_COMMAND}")
    set(CMAKE_C_COMPILER_ID_RUN TRUE)
    set(CMAKE_C_COMPILER_FORCED TRUE)
    project(experiment C)
    foreach(name IN ITEMS empty control)
      add_executable(${name} main.c)
      target_link_directories(${name} PRIVATE /${name})
    endforeach()
    set_property(TARGET empty PROPERTY BUILD_RPATH "$<0:>")
    set_property(TARGET control PROPERTY BUILD_RPATH /control)
    ]]
  )
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -S . -B . -G "${CMAKE_GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}"
    WORKING_DIRECTORY "${folder}"
    OUTPUT_QUIET
    ERROR_QUIET
  )
  file(GLOB_RECURSE files "${folder}/*.ninja" "${folder}/link.txt")
  set(flags "")
  foreach(file IN LISTS files)
    file(STRINGS "${file}" lines REGEX "-rpath,/")
    string(APPEND flags "${lines}")
  endforeach()
  set(${out} FALSE PARENT_SCOPE)
  if(flags MATCHES "-rpath,/control" AND NOT flags MATCHES "-rpath,/empty")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
