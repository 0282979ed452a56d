# Ninja runs every command in the top build folder, and make in the target's.
_hipwright_include(plan/Records)

function(_hipwright_working_folder out target)
  set(folder "${CMAKE_BINARY_DIR}")
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    _hipwright_get(folder _HIPWRIGHT_TARGET/${target} binary_dir)
  endif()
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()
