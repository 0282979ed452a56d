"""A BUILD_RPATH that comes to nothing still gives a RUNPATH to a target without libraries."""

import pytest

from support.internals import MARKS, names_the_change, with_changed_program
from support.process import CMAKE

pytestmark = MARKS

BODY = """
foreach(name IN ITEMS with without)
  add_executable(${name} main.cpp)
  target_link_directories(${name} PRIVATE /somewhere)
endforeach()
_hipwright_empty_build_rpath(value)
set_property(TARGET with PROPERTY BUILD_RPATH "${value}")
"""


def test_only_the_target_with_that_value_gets_a_runpath(project):
    project.write("main.cpp", "int main() {}")
    project.lists(BODY, enable="")
    project.configure()
    project.build()
    assert [b"/somewhere" in (project.build_dir / name).read_bytes() for name in ("with", "without")] == [True, False]


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_a_cmake_that_ignores_the_value_stops_the_configure(project, generator):
    script = f'sed -i "/TARGET empty PROPERTY/d" CMakeLists.txt && exec "{CMAKE}" "$@"'
    project.write("main.cpp", "")
    project.lists(BODY, enable="", head=with_changed_program(project, "CMAKE_COMMAND", script))
    project.configure_fails(names_the_change("BuildRpath"), generator=generator)


def test_a_toolchain_file_in_the_environment_is_no_change_in_cmake(project):
    project.write("main.cpp", "")
    project.lists(BODY, enable="")
    toolchain = project.write("toolchain.cmake", "link_directories(/opt/vendor/lib)")
    project.configure(env={"CMAKE_TOOLCHAIN_FILE": toolchain})
