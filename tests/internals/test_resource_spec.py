"""CTest takes its resources from a variable that a file of TEST_INCLUDE_FILES sets."""

from support.internals import MARKS, names_the_change, with_changed_program

pytestmark = MARKS

BODY = """
enable_testing()
_hipwright_resource_spec_script(script set "${CMAKE_SOURCE_DIR}/gpus.json")
file(WRITE "${CMAKE_BINARY_DIR}/offer.cmake" "${script}")
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_BINARY_DIR}/offer.cmake")
add_test(NAME show COMMAND "${CMAKE_COMMAND}" -E environment)
set_property(TEST show PROPERTY RESOURCE_GROUPS gpus:1)
"""


def test_a_test_gets_a_resource_from_that_file(project):
    project.write("gpus.json", '{"version": {"major": 1, "minor": 0}, "local": [{"gpus": [{"id": "7"}]}]}')
    project.lists(BODY, enable="")
    project.configure()
    assert "CTEST_RESOURCE_GROUP_0_GPUS=id:7," in project.ctest().stdout


def test_a_ctest_that_ignores_the_variable_stops_the_configure(project):
    project.lists(BODY, enable="", head=with_changed_program(project, "CMAKE_CTEST_COMMAND", "exit 0"))
    project.configure_fails(names_the_change("ResourceSpec"))
