# cmake -DSETUP=<gpu-tests.cmake> -DGPUS=<count> -P RunGpuTest.cmake -- :<word>...
# Runs a test on the GPUs that CTest gave it, or reports a skip.
cmake_policy(VERSION 3.24)
include("${CMAKE_CURRENT_LIST_DIR}/Arguments.cmake")
include("${SETUP}")

set(ids "")
if("$ENV{CTEST_RESOURCE_GROUP_COUNT}" GREATER 0)
  math(EXPR last "$ENV{CTEST_RESOURCE_GROUP_COUNT} - 1")
  foreach(group RANGE ${last})
    string(REGEX MATCH "id:([^,]+)" match "$ENV{CTEST_RESOURCE_GROUP_${group}_GPUS}")
    list(APPEND ids "${CMAKE_MATCH_1}")
  endforeach()
else()
  _hipwright_test_gpu_ids(ids ${_hipwright_vendor} ${_hipwright_tool_dirs})
endif()

list(LENGTH ids count)
if(count LESS GPUS)
  string(TOUPPER ${_hipwright_vendor} vendor)
  message(STATUS "Hipwright: skipped, because it needs ${GPUS} ${vendor} GPU(s) and this machine has ${count}.")
  # CTest knows a skip by that text. If the project replaced SKIP_REGULAR_EXPRESSION, the test must not pass.
  _hipwright_exit(1 "The test did not run")
endif()

_hipwright_visibility_variable(variable ${_hipwright_vendor})
list(SUBLIST ids 0 ${GPUS} ids)
list(JOIN ids "," visible)
set(ENV{${variable}} "${visible}")
_hipwright_command_positions(words)
list(TRANSFORM words PREPEND CMAKE_ARGV)
# Older CMake takes words such as -L for its own even after "--", so each comes behind a colon.
foreach(word IN LISTS words)
  string(SUBSTRING "${${word}}" 1 -1 ${word})
endforeach()
_hipwright_run_words(${words})
