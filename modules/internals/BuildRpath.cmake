# A target that names no library of its own gets no RUNPATH, unless it has the property BUILD_RPATH. Any value will do,
# even one that comes to nothing. A RUNPATH leaves out CMAKE_<LANG>_IMPLICIT_LINK_DIRECTORIES as the directory left them.
_hipwright_include(internals/Checks)

function(_hipwright_empty_build_rpath out)
  if(NOT WIN32)
    set(behaviour "gives a RUNPATH to a target with an empty BUILD_RPATH")
    _hipwright_require_experiment(BuildRpath "${behaviour}" _hipwright_try_build_rpath)
  endif()
  set(${out} "$<0:>" PARENT_SCOPE)
endfunction()

function(_hipwright_try_build_rpath out folder)
  _hipwright_configure_experiment(
    "${folder}"
    [[
    set(CMAKE_C_IMPLICIT_LINK_DIRECTORIES /empty)
    foreach(name IN ITEMS empty control)
      add_executable(${name} main.c)
      target_link_directories(${name} PRIVATE /${name})
    endforeach()
    set_property(TARGET empty PROPERTY BUILD_RPATH "$<0:>")
    set_property(TARGET control PROPERTY BUILD_RPATH /control)
    set(CMAKE_C_IMPLICIT_LINK_DIRECTORIES "")
    ]]
  )
  _hipwright_experiment_output(flags "${folder}" build.ninja CMakeFiles/empty.dir/link.txt CMakeFiles/control.dir/link.txt)
  set(${out} FALSE PARENT_SCOPE)
  if(flags MATCHES "-rpath,/control" AND NOT flags MATCHES "-rpath,/empty")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
