# CMake has no hook around find_package(). But it sets <package>_FIND_COMPONENTS first, and removes it last.
_hipwright_include(internals/Checks)

# Calls function(variable access) from the scope of each search for the package. After the search, the access is
# REMOVED_ACCESS.
function(_hipwright_around_package package function)
  _hipwright_watch(${package}_FIND_COMPONENTS ${function})
  _hipwright_property(found GLOBAL PROPERTY PACKAGES_FOUND)
  if(NOT package IN_LIST found)
    cmake_language(
      EVAL CODE "cmake_language(DEFER DIRECTORY \"\${CMAKE_SOURCE_DIR}\" CALL _hipwright_check_package_hook ${package})"
    )
  endif()
endfunction()

function(_hipwright_check_package_hook package)
  _hipwright_property(found GLOBAL PROPERTY PACKAGES_FOUND)
  _hipwright_get(was_called _HIPWRIGHT_WATCHED/${package}_FIND_COMPONENTS was_removed)
  if(package IN_LIST found AND NOT was_called)
    _hipwright_report_changed_cmake(PackageHook "reports setting and removing a variable around find_package()")
  endif()
endfunction()
