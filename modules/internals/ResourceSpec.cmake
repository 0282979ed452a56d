# CTest takes its resources from a variable that a file of TEST_INCLUDE_FILES sets as CTest starts.
_hipwright_include(internals/Checks)

# Gives the text for such a file that has function(out argument) give the resource file, unless the user named one.
function(_hipwright_resource_spec_script out function argument)
  _hipwright_require_experiment(ResourceSpec "lets a test script name the resources of CTest" _hipwright_try_resource_spec)
  set(
    ${out}
    "if(NOT DEFINED CTEST_RESOURCE_SPEC_FILE)\n${function}(CTEST_RESOURCE_SPEC_FILE ${argument})\nendif()"
    PARENT_SCOPE
  )
endfunction()

# CTest fails if it looks for a file that is not there.
function(_hipwright_try_resource_spec out folder)
  file(
    WRITE "${folder}/CTestTestfile.cmake"
    "set(CTEST_RESOURCE_SPEC_FILE missing.json)\nadd_test(experiment [==[${CMAKE_COMMAND}]==] -E true)\n"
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
