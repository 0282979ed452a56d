# CTest reads the variable that names its resources once it has read every test. A watch on that variable is the only
# moment at which a file of TEST_INCLUDE_FILES can still name resources and give properties to tests.
_hipwright_include(internals/Checks)

_hipwright_record_type(RESOURCE_SPEC function)

# For a file of TEST_INCLUDE_FILES. function(out file) gets the project's resource file, if any, and gives the one to use.
function(_hipwright_when_ctest_has_read_tests function)
  _hipwright_write(_HIPWRIGHT_RESOURCE_SPEC function ${function})
  variable_watch(CTEST_RESOURCE_SPEC_FILE _hipwright_on_resource_spec)
endfunction()

function(_hipwright_on_resource_spec variable access value reader)
  # The project's scripts may read it too.
  if(access MATCHES "READ" AND reader STREQUAL "")
    _hipwright_get(function _HIPWRIGHT_RESOURCE_SPEC function)
    cmake_language(CALL ${function} file "${value}")
    set(CTEST_RESOURCE_SPEC_FILE "${file}" PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_require_resource_spec_watch)
  _hipwright_require_experiment(ResourceSpec "lets a test script name the resources of CTest" _hipwright_try_resource_spec)
endfunction()

# The test fails only if it gets its property, which CTest checks against the file.
function(_hipwright_try_resource_spec out folder)
  _hipwright_quote(support "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../support/Support.cmake")
  _hipwright_quote(cmake "${CMAKE_COMMAND}")
  file(WRITE "${folder}/none.json" [[{"version": {"major": 1, "minor": 0}, "local": [{}]}]])
  file(
    WRITE "${folder}/CTestTestfile.cmake"
    "cmake_policy(VERSION 3.24)\ninclude(${support})\n_hipwright_include(internals/ResourceSpec)\n"
    "function(offer out)\n  set_tests_properties(experiment PROPERTIES RESOURCE_GROUPS gpus:1)\n"
    "  set(\${out} none.json PARENT_SCOPE)\nendfunction()\n"
    "_hipwright_when_ctest_has_read_tests(offer)\nadd_test(experiment ${cmake} -E true)\n"
  )
  execute_process(
    COMMAND "${CMAKE_CTEST_COMMAND}"
    WORKING_DIRECTORY "${folder}"
    RESULT_VARIABLE status
    OUTPUT_QUIET
    ERROR_QUIET
  )
  string(COMPARE EQUAL "${status}" 0 has_changed)
  set(${out} "${has_changed}" PARENT_SCOPE)
endfunction()
