"""CMake reads a variable anew after its watch, which lets a variable of ours give way to the project's cache entry."""

from support.internals import MARKS, names_the_change, without_watches
from support.project import HEAD

pytestmark = MARKS
BODY = """
unset(GPUS CACHE)
set(GPUS ours)
_hipwright_give_way_to_entry(GPUS ours)
message(STATUS "before: ${GPUS}")
set(GPUS theirs CACHE STRING "")
message(STATUS "after: ${GPUS}")
"""


def test_the_variable_gives_way(project):
    project.lists(BODY, enable="")
    assert "before: ours -- after: theirs" in project.configure().text


def test_a_cmake_without_it_stops_the_configure(project):
    project.lists(BODY, enable="", head=without_watches("READ_ANEW") + HEAD)
    project.configure_fails(names_the_change("HiddenEntry"))
