"""find_package() sets and removes a variable, which is when injection gives the hip package its default."""

from support.internals import MARKS, names_the_change, with_changed_program
from support.process import CMAKE
from support.project import HEAD

pytestmark = MARKS


def write(project, head):
    project.write("small-config.cmake", 'message(STATUS "in the package: ${state}")')
    body = """
    function(note variable access)
      if(access STREQUAL "REMOVED_ACCESS")
        set(state after PARENT_SCOPE)
      else()
        set(state before PARENT_SCOPE)
      endif()
    endfunction()
    _hipwright_around_package(small note)
    find_package(small REQUIRED PATHS "${CMAKE_SOURCE_DIR}")
    message(STATUS "in the project: ${state}")
    """
    project.lists(body, enable="", head=head)


def test_the_hook_runs_before_and_after_the_package(project):
    write(project, HEAD)
    output = project.configure().stdout
    assert "in the package: before" in output and "in the project: after" in output


def test_a_cmake_without_it_stops_the_configure(project):
    script = f'sed -i /variable_watch/d "$2" && exec "{CMAKE}" "$@"'
    write(project, with_changed_program(project, "CMAKE_COMMAND", script))
    project.configure_fails(names_the_change("PackageHook"))
