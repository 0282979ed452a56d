# Takes the files that no longer exist out of a linker's depfile.
#
#   cmake -DDEPFILE=<path> -P PruneDepfile.cmake
cmake_policy(VERSION 3.24)
include("${CMAKE_CURRENT_LIST_DIR}/compile/Depfiles.cmake")

function(_hipwright_prune_depfile depfile)
  file(READ "${depfile}" text)
  _hipwright_rule_lines(lines "${text}")
  list(GET lines 0 line)
  _hipwright_rule_files(files "${line}")
  set(existing "")
  foreach(file IN LISTS files)
    _hipwright_rule_files_to_paths(path "${file}")
    _hipwright_unescape(path "${path}")
    cmake_path(ABSOLUTE_PATH path)
    if(EXISTS "${path}")
      list(APPEND existing "${file}")
    endif()
  endforeach()
  string(REGEX REPLACE ": .*" "" rule "${line}")
  string(REPLACE "${_HIPWRIGHT_BACKSLASH} " " " rule "${rule}")
  _hipwright_write_depfile("${depfile}" "${rule}" "${existing}")
endfunction()

_hipwright_prune_depfile("${DEPFILE}")
