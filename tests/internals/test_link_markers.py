"""A system include folder travels along links and adds no flag, so it can mark a linked setting."""

from support.internals import MARKS, names_the_change, with_changed_program
from support.process import CMAKE

pytestmark = MARKS

BODY = """
add_library(middle INTERFACE)
target_link_libraries(middle INTERFACE $<$<BOOL:$<TARGET_PROPERTY:FAST>>:hipwright::math_cuda_fast>)
foreach(name IN ITEMS fast exact)
  add_library(${name} OBJECT k.hip)
  target_link_libraries(${name} PRIVATE middle)
endforeach()
set_property(TARGET fast PROPERTY FAST ON)
"""


def test_a_marker_arrives_where_the_link_does_and_adds_no_flag(project):
    project.write("k.hip", "")
    project.lists(BODY)
    project.configure()
    assert "flush-denormals" in project.command("fast") and "flush-denormals" not in project.command("exact")
    assert "hipwright::" not in project.command("fast")


def test_a_cmake_that_loses_markers_stops_the_configure(project):
    project.write("k.hip", "")
    script = f'sed -i /target_link_libraries/d CMakeLists.txt && exec "{CMAKE}" "$@"'
    project.lists(BODY, head=with_changed_program(project, "CMAKE_COMMAND", script))
    project.configure_fails(names_the_change("LinkMarkers"))
