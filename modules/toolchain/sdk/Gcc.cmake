# Chooses the GCC whose C++ library clang compiles HIP with.

# clang takes the newest GCC folder, even one that came with a C compiler alone. From the output of a probe with -v,
# gives the flag that names an older and complete one. Where there is none, that is the SDK's fault.
function(_hipwright_complete_gcc_flag out sdk output)
  _hipwright_read(sdk compiler compiler_version)
  set(${out} "" PARENT_SCOPE)
  string(REGEX MATCHALL "Found candidate GCC installation: [^\r\n]+" folders "${output}")
  list(TRANSFORM folders REPLACE "^Found candidate GCC installation: " "")
  list(SORT folders COMPARE NATURAL ORDER DESCENDING)
  foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME version)
    if(sdk_compiler_version GREATER 15 AND EXISTS "${folder}/../../../../include/c++/${version}/cmath")
      cmake_path(NORMAL_PATH folder)
      set(${out} "--gcc-install-dir=${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()

  set(fix "Install a C++ standard library (g++ on Linux, Visual Studio's C++ tools on Windows).")
  if(output MATCHES "Selected GCC installation: [^\r\n]*/([^/\r\n]+)")
    string(
      CONCAT fix
      "It takes them from the newest GCC, version ${CMAKE_MATCH_1}, which has none. Install that version's "
      "(Debian and Ubuntu: libstdc++-${CMAKE_MATCH_1}-dev)."
    )
  endif()
  _hipwright_fail(${sdk} "${sdk_compiler} finds no C++ standard headers. ${fix}")
endfunction()
