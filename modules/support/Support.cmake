# The small tools that every module may use without including them.
include_guard(GLOBAL)

# Includes modules, named by their paths under modules/ without the extension. Each is read once, and in a scope of its
# own, so it cannot set a variable of the project's.
function(_hipwright_include)
  foreach(module IN LISTS ARGN)
    get_property(is_included GLOBAL PROPERTY _HIPWRIGHT_INCLUDED.${module} SET)
    if(NOT is_included)
      set_property(GLOBAL PROPERTY _HIPWRIGHT_INCLUDED.${module} TRUE)
      include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../${module}.cmake")
    endif()
  endforeach()
endfunction()

# Hands the named variables to the caller, as return(PROPAGATE) does from CMake 3.25.
macro(_hipwright_propagate)
  foreach(_hipwright_name IN ITEMS ${ARGN})
    set(${_hipwright_name} "${${_hipwright_name}}" PARENT_SCOPE)
  endforeach()
endmacro()

# Declares variables, cache entries and environment variables that the calling function reads although they may not be
# set, as CMAKE_MATCH_<n> is not for an empty group. --warn-uninitialized passes over a name that was unset on purpose,
# also in the functions that this one calls.
macro(_hipwright_may_be_unset)
  foreach(_hipwright_name IN ITEMS ${ARGN})
    if(NOT DEFINED ${_hipwright_name})
      unset(${_hipwright_name})
    elseif(DEFINED CACHE{${_hipwright_name}})
      if("${${_hipwright_name}}" STREQUAL "$CACHE{${_hipwright_name}}")
        unset(${_hipwright_name})
      endif()
    endif()
  endforeach()
endmacro()

_hipwright_include(support/Records support/Arguments support/Directories support/Hooks)
_hipwright_include(support/Messages support/Package support/ProjectFiles support/Quote support/ResultCache support/Values)
