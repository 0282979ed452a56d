"""CMake calls a variable's watch in the directory of that variable, which lets Hipwright name a source as it does."""

from support.internals import MARKS, names_the_change, without_watches
from support.project import HEAD

pytestmark = MARKS


def write(project, head):
    project.write("sub/CMakeLists.txt", "")
    body = """
    add_subdirectory(sub)
    _hipwright_inside_directory("${CMAKE_BINARY_DIR}/sub" [[message(STATUS "in ${CMAKE_CURRENT_SOURCE_DIR}")]])
    """
    project.lists(body, enable="", head=head)


def test_code_runs_in_a_directory_that_has_ended(project):
    write(project, HEAD)
    assert f"in {project.source}/sub\n" in project.configure().stdout


def test_a_cmake_without_it_stops_the_configure(project):
    write(project, without_watches("INSIDE") + HEAD)
    project.configure_fails(names_the_change("InsideDirectory"))
