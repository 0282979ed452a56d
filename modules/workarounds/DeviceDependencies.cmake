# clang's depfile lists the headers of the host pass alone, so an edit to one that only a device pass includes would
# leave a stale kernel. The launcher adds the others.
include_guard(GLOBAL)
_hipwright_workaround(device_dependencies unit)
_hipwright_flag_fact(library_folder_flags -L)
_hipwright_variable_facts(CMAKE_GENERATOR CMAKE_DEPENDS_USE_COMPILER)

# The launcher acts on commands that write a depfile. With Makefiles, a user can turn those off.
function(_hipwright_has_depfiles out directory)
  _hipwright_read(directory CMAKE_GENERATOR CMAKE_DEPENDS_USE_COMPILER)
  set(${out} TRUE PARENT_SCOPE)
  if(directory_CMAKE_GENERATOR MATCHES "Makefiles" AND NOT directory_CMAKE_DEPENDS_USE_COMPILER STREQUAL "")
    set(${out} "${directory_CMAKE_DEPENDS_USE_COMPILER}" PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_device_dependencies_for_unit unit)
  _hipwright_read(unit library_folder_flags)
  if("-L" IN_LIST unit_library_folder_flags AND CMAKE_VERSION VERSION_LESS 3.31)
    # Such a CMake takes a lone -L for its own option, even after the launcher's "--".
    _hipwright_act(
      ${unit}
      notice
      "<TARGETS> is not rebuilt when a header that only device code includes changes, because of a lone -L flag."
      ADVICE "Write -L<folder> as one argument."
    )
  else()
    _hipwright_act(${unit} launch dependencies REASON "a launcher lists the headers of the device passes")
  endif()
endfunction()
