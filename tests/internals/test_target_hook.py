"""CMake reads a variable whenever it creates a target, which shows Hipwright each directory."""

from support.internals import MARKS, WITHOUT_WATCHES, names_the_change
from support.project import HEAD

pytestmark = MARKS

KINDS = {
    "library": "add_library(k OBJECT k.cpp)",
    "interface": "add_library(i INTERFACE k.cpp)",
    "custom": "add_custom_target(c)",
}


def write(project, head):
    for name, line in KINDS.items():
        project.write(f"{name}/k.cpp", "")
        project.write(f"{name}/CMakeLists.txt", line)
    body = """
    function(say_end)
      message(STATUS "end of ${CMAKE_CURRENT_SOURCE_DIR}")
    endfunction()
    _hipwright_on(directory_ends say_end)
    add_subdirectory(library)
    add_subdirectory(interface)
    add_subdirectory(custom)
    """
    project.lists(body, enable="", head=head)


def test_the_end_of_a_directory_with_any_kind_of_target_is_seen(project):
    write(project, HEAD)
    output = project.configure().stdout
    assert all(f"end of {project.source / name}\n" in output for name in KINDS)


def test_a_cmake_that_hides_new_targets_stops_the_configure(project):
    write(project, WITHOUT_WATCHES)
    project.configure_fails(names_the_change("TargetHook"))
