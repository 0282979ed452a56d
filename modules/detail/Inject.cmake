# Injection: prepares what hipwright_enable_hip() would, and leaves it to the project to enable a language.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Toolchain.cmake")

macro(_hipwright_inject)
  set(_HIPWRIGHT_INJECTED TRUE)
  _hipwright_prepare_toolchain(HIP "")
  # The project may build for another vendor, or for no GPU.
  if(_hipwright_fault)
    message(STATUS "Hipwright: HIP is not prepared, which matters only if this project uses it. ${_hipwright_fault}")
  endif()
  unset(_hipwright_fault)
endmacro()

# Gives the real names of the targets that HIPWRIGHT_TARGETS names.
function(_hipwright_injected_targets out)
  string(REGEX MATCHALL "[^ \t\r\n,;\"']+" names "${HIPWRIGHT_TARGETS}")
  if(names STREQUAL "")
    set(${out} "" PARENT_SCOPE)
    return()
  endif()
  _hipwright_targets_of_type(existing ".")
  string(TOLOWER "${existing}" lower_case)

  set(chosen "")
  foreach(name IN LISTS names)
    string(TOLOWER "${name}" wanted)
    list(FIND lower_case "${wanted}" position)
    if(NOT TARGET "${name}" AND position GREATER -1)
      list(GET existing ${position} name)
    elseif(NOT TARGET "${name}")
      _hipwright_sort_by_likeness(nearest "${name}" ${existing})
      list(SUBLIST nearest 0 5 nearest)
      list(JOIN nearest ", " nearest)
      message(
        FATAL_ERROR
        "Hipwright: '${name}' in HIPWRIGHT_TARGETS is not a target of this project. The nearest are: ${nearest}."
      )
    endif()
    _hipwright_resolve_target(name HIPWRIGHT_TARGETS)
    list(APPEND chosen ${name})
  endforeach()
  set(${out} "${chosen}" PARENT_SCOPE)
endfunction()
