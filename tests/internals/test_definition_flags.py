"""add_definitions() is watched, so that its flags are facts like any others, and it does what it did."""

import pytest

from support.internals import MARKS
from support.project import HEAD

pytestmark = MARKS

WRAPPER = "macro(add_definitions)\nmessage(STATUS wrapped)\n_add_definitions(${ARGV})\nendmacro()\n"
LISTS = """
    add_definitions(-Wall "-Wextra -Wshadow" -DPLAIN)
    add_subdirectory(early)
    remove_definitions(-Wall)
    add_definitions(-O2)
    add_subdirectory(late)
    foreach(name early late)
      _hipwright_definition_flags(flags ${CMAKE_BINARY_DIR}/${name})
      message(STATUS "${name}: ${flags}.")
    endforeach()
"""


@pytest.mark.parametrize(("before", "after"), [("", ""), (WRAPPER, ""), ("", WRAPPER)])
def test_each_directory_has_the_flags_of_its_commands(project, before, after):
    project.write("a.cpp", "")
    for name in ("early", "late"):
        project.write(f"{name}/CMakeLists.txt", f"add_library({name} OBJECT ../a.cpp)")
    project.lists(LISTS, enable=after, head=HEAD.replace("find_package", f"{before}find_package"))
    output = project.configure().text
    assert ("wrapped" in output) == bool(before or after)
    for name, flags in (("early", "-Wall -Wextra -Wshadow"), ("late", "-Wextra -Wshadow -O2")):
        assert f"{name}: {flags} ." in output
        assert [word for word in project.command(name).split() if word[:2] in ("-W", "-O")] == flags.split()
        assert "-DPLAIN" in project.command(name)


def test_the_arguments_arrive_unchanged(project):
    project.write("a.cpp", "")
    body = r'add_definitions("-DLIST=a;b" "" [[-DTEXT="${x} \n"]] "-DA -DB")' + "\nadd_definitions()\n"
    commands = []
    for head in (HEAD, HEAD.replace("find_package(Hipwright REQUIRED)", "")):
        project.lists(f"{body}add_library(a OBJECT a.cpp)", enable="", head=head)
        project.configure()
        commands.append(project.command("a"))
    assert commands[0] == commands[1]
