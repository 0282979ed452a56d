# Learns the properties of all tests as CTest starts. A script cannot read them there, and while configuring those of
# discovered tests and of generator expressions are not known.

_hipwright_record_type(
  SURVEY
  top             # the folder in which CTest was started
  uses_resources  # whether a test of the project's asks for resources, or generates the file that lists them
)
# The key is the MD5 of a test's name.
_hipwright_record_type(
  TRAITS
  will_fail
  has_own_verdict  # whether a pattern or SKIP_RETURN_CODE can overrule its status
  asks_for_gpus    # by RESOURCE_GROUPS of the project's
  chooses_devices  # by a variable such as HIP_VISIBLE_DEVICES in its environment
)

# Fills _HIPWRIGHT_SURVEY and the traits.
function(_hipwright_survey_tests setup configuration)
  _hipwright_read(setup folder cmake ctest)
  string(RANDOM LENGTH 12 name)
  set(folder "${setup_folder}/survey-${name}")
  # No variable of CTest's names its working folder.
  file(WRITE "${folder}/top.cmake" [[file(WRITE "${CMAKE_CURRENT_LIST_DIR}/top.txt" "${CMAKE_CURRENT_BINARY_DIR}")]])
  execute_process(COMMAND "${setup_cmake}" -P "${folder}/top.cmake" COMMAND_ERROR_IS_FATAL ANY)
  file(READ "${folder}/top.txt" top)
  _hipwright_write(_HIPWRIGHT_SURVEY top "${top}")

  _hipwright_quote(top "${top}")
  _hipwright_quote(notes "${folder}/notes.cmake")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/survey.cmake.in" "${folder}/CTestTestfile.cmake" @ONLY)
  if(NOT configuration STREQUAL "")
    list(PREPEND configuration -C)
  endif()
  execute_process(
    COMMAND "${setup_ctest}" --show-only=json-v1 ${configuration}
    WORKING_DIRECTORY "${folder}"
    RESULT_VARIABLE status
    OUTPUT_VARIABLE listing
    ERROR_VARIABLE errors
  )
  include("${folder}/notes.cmake" OPTIONAL)
  file(REMOVE_RECURSE "${folder}")
  if(NOT status STREQUAL "0")
    message(FATAL_ERROR "Hipwright: ${setup_ctest} could not list the tests (${status}). Configure again.\n${errors}")
  endif()
  # The tests of discover_tests() get their properties without a command.
  if(listing MATCHES "\"RESOURCE_GROUPS\"")
    _hipwright_write(_HIPWRIGHT_SURVEY uses_resources TRUE)
  endif()
endfunction()
