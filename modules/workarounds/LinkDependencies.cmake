# From CMake 3.27 the linker writes a depfile. With relocatable device code it lists clang's temporary objects, which are
# gone by the next build, so every build repeats the device link. A launcher takes them out.
include_guard(GLOBAL)
_hipwright_workaround(link_dependencies unit link)
_hipwright_variable_facts(CMAKE_HOST_UNIX)

function(_hipwright_link_dependencies_for_unit unit)
  _hipwright_read(unit RELOCATABLE_DEVICE_CODE relocatable_flags)
  if(unit_RELOCATABLE_DEVICE_CODE OR NOT unit_relocatable_flags STREQUAL "")
    _hipwright_prune_link_depfile(${unit})
  endif()
endfunction()

function(_hipwright_link_dependencies_for_link link)
  _hipwright_read(link options)
  if(NOT link_options STREQUAL "")
    _hipwright_prune_link_depfile(${link})
  endif()
endfunction()

function(_hipwright_prune_link_depfile subject)
  _hipwright_read(subject type directory)
  _hipwright_read(subject_directory CMAKE_HOST_UNIX)
  if(
    NOT subject_type MATCHES "STATIC|OBJECT"
    AND subject_directory_CMAKE_HOST_UNIX
    AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.27
  )
    _hipwright_act(${subject} launch_link link.sh REASON "a launcher drops clang's temporary files from the link's inputs")
  endif()
endfunction()
