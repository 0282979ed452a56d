"""CTest takes its resources from a variable which it reads after every test."""

from support.internals import MARKS, names_the_change, with_changed_program

pytestmark = MARKS

BODY = """
enable_testing()
_hipwright_require_resource_spec_watch()
file(CONFIGURE OUTPUT offer.cmake @ONLY CONTENT [[
  cmake_policy(VERSION 3.24)
  include("@Hipwright_DIR@/../modules/support/Support.cmake")
  _hipwright_include(internals/ResourceSpec)
  function(offer out)
    set_tests_properties(show PROPERTIES RESOURCE_GROUPS gpus:1)
    set(${out} "@CMAKE_SOURCE_DIR@/gpus.json" PARENT_SCOPE)
  endfunction()
  _hipwright_when_ctest_has_read_tests(offer)
  set(early "${CTEST_RESOURCE_SPEC_FILE}")
]])
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_BINARY_DIR}/offer.cmake")
add_test(NAME show COMMAND "${CMAKE_COMMAND}" -E environment)
"""


def test_a_test_gets_a_resource_from_that_file(project):
    project.write("gpus.json", '{"version": {"major": 1, "minor": 0}, "local": [{"gpus": [{"id": "7"}]}]}')
    project.lists(BODY, enable="")
    project.configure()
    assert "CTEST_RESOURCE_GROUP_0_GPUS=id:7," in project.ctest().stdout


def test_a_ctest_that_ignores_the_variable_stops_the_configure(project):
    project.lists(BODY, enable="", head=with_changed_program(project, "CMAKE_CTEST_COMMAND", "exit 0"))
    project.configure_fails(names_the_change("ResourceSpec"))
