# cmake -P GuardFromCcache.cmake -- <ccache> <compiler> <argument>...
# Runs the command with --ccache-skip before each -Xarch_ flag and its value.
cmake_policy(VERSION 3.24)
include("${CMAKE_CURRENT_LIST_DIR}/Arguments.cmake")

set(skip --ccache-skip)
set(words "")
set(previous "")
_hipwright_command_positions(positions)
foreach(position IN LISTS positions)
  if(CMAKE_ARGV${position} MATCHES "^-Xarch_" OR previous MATCHES "^-Xarch_")
    list(APPEND words skip)
  endif()
  list(APPEND words CMAKE_ARGV${position})
  set(previous "${CMAKE_ARGV${position}}")
endforeach()
_hipwright_run_words(${words})
