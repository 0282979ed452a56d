# The small tools that every module uses.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Arguments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Compilers.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Directories.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Messages.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Quote.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Records.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ResultCache.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Values.cmake")

# Hands the named variables to the caller, as return(PROPAGATE) does from CMake 3.25.
macro(_hipwright_propagate)
  foreach(_hipwright_name IN ITEMS ${ARGN})
    set(${_hipwright_name} "${${_hipwright_name}}" PARENT_SCOPE)
  endforeach()
endmacro()
