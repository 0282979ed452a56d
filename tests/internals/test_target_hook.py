"""CMake reads a variable whenever it creates a target, which shows Hipwright each directory."""

import pytest

from support.internals import MARKS, names_the_change, without_watches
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
    write(project, without_watches("TARGET") + HEAD)
    project.configure_fails(names_the_change("TargetHook"))


@pytest.mark.parametrize("loads_first", [True, False])
def test_a_source_folder_may_be_added_twice(project, loads_first):
    project.write("twice/inner/CMakeLists.txt", "add_custom_target(${use})")
    project.write("twice/CMakeLists.txt", "if(has_inner)\nadd_subdirectory(inner)\nendif()")
    load = "find_package(Hipwright REQUIRED)\n"
    first = f"set(has_inner {not loads_first})\nset(use first)\nadd_subdirectory(twice first)\n"
    second = "set(has_inner TRUE)\nset(use second)\nadd_subdirectory(twice second)"
    project.lists(load * loads_first + first + load + second, enable="", head=HEAD.replace(load, ""))
    project.configure()
    project.build("second")
