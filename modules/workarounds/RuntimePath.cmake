# CMake gives a program no RUNPATH to a folder that the compiler searches by itself, and clang and hipcc search the
# SDK's. The loader does not, so it finds no runtime, or the one in /usr.
_hipwright_include(internals/BuildRpath plan/Workarounds plan/decide/Actions)

_hipwright_workaround(runtime_path directory unit)

# Nor does a target get one that names no library of its own, unless it has this property. Naming the folder there would
# put it before the build's own libraries.
function(_hipwright_runtime_path_for_unit unit)
  _hipwright_read(unit sdk type)
  _hipwright_read(unit_sdk root)
  if(NOT unit_sdk_root MATCHES "^(/usr)?$" AND NOT unit_type MATCHES "STATIC|OBJECT")
    _hipwright_empty_build_rpath(value)
    _hipwright_act(${unit} append BUILD_RPATH "${value}")
  endif()
endfunction()

function(_hipwright_runtime_path_for_directory directory)
  _hipwright_read(directory implicit_runtime_folders)
  if(directory_implicit_runtime_folders STREQUAL "")
    return()
  endif()
  _hipwright_read(directory runtime)
  foreach(language IN ITEMS C CXX HIP)
    _hipwright_get(folders ${directory} CMAKE_${language}_IMPLICIT_LINK_DIRECTORIES)
    _hipwright_get(libraries ${directory} CMAKE_${language}_IMPLICIT_LINK_LIBRARIES)
    list(REMOVE_ITEM folders ${directory_implicit_runtime_folders})
    # Another language's linker gets these, and no longer gets the folder.
    list(TRANSFORM libraries REPLACE "^amdhip64$" "${directory_runtime}")
    _hipwright_act(${directory} variable CMAKE_${language}_IMPLICIT_LINK_DIRECTORIES ${folders})
    _hipwright_act(${directory} variable CMAKE_${language}_IMPLICIT_LINK_LIBRARIES ${libraries})
  endforeach()
endfunction()
