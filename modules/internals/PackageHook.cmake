# CMake has no hook around find_package(). But it sets <package>_FIND_COMPONENTS first, and removes it last.
_hipwright_include(internals/Checks)

# Calls function(variable access) from the scope of each search for the package. After the search, the access is
# REMOVED_ACCESS.
function(_hipwright_around_package package function)
  set(behaviour "sets and removes a variable around find_package()")
  _hipwright_require_experiment(PackageHook "${behaviour}" _hipwright_try_package_hook)
  variable_watch(${package}_FIND_COMPONENTS ${function})
endfunction()

function(_hipwright_try_package_hook out folder)
  file(WRITE "${folder}/a-config.cmake" "message(inside)")
  file(
    WRITE "${folder}/find.cmake"
    "variable_watch(a_FIND_COMPONENTS)\nfind_package(a PATHS [==[${folder}]==] NO_DEFAULT_PATH)"
  )
  execute_process(COMMAND "${CMAKE_COMMAND}" -P "${folder}/find.cmake" OUTPUT_QUIET ERROR_VARIABLE output)
  set(${out} FALSE PARENT_SCOPE)
  if(output MATCHES "inside" AND NOT output MATCHES "MODIFIED_ACCESS.*inside.*REMOVED_ACCESS")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
