"""A cache entry's help text shows whether the user, CMake or the project made it."""

from support.internals import MARKS, names_the_change, with_changed_module, with_changed_program

pytestmark = MARKS


def test_each_maker_is_known(project):
    body = """
    set(OWN 1 CACHE STRING "the project's")
    foreach(entry IN ITEMS TYPED OWN CMAKE_CXX_FLAGS_DEBUG)
      _hipwright_cache_entry_author(author ${entry})
      message(STATUS "${entry} by ${author}")
    endforeach()
    """
    project.lists(body, enable="")
    output = project.configure("-DTYPED=1").stdout
    assert "TYPED by user" in output and "OWN by the project's" in output and "DEBUG by cmake" in output


def test_a_cmake_with_another_text_for_its_architectures_stops_the_configure(project):
    project.lists("", head=with_changed_module(project, "CMakeDetermineHIPCompiler.cmake", "HIP architectures"))
    project.configure_fails(names_the_change("CacheHelp"), "-DCMAKE_HIP_ARCHITECTURES=gfx90a")


def test_a_cmake_with_another_text_for_the_command_line_stops_the_configure(project):
    project.lists("", head=with_changed_program(project, "CMAKE_COMMAND", "echo '-- help: Given by -D'"))
    project.configure_fails(names_the_change("CacheHelp"), "-DCMAKE_HIP_ARCHITECTURES=gfx90a", "-U_HIPWRIGHT_RESULT_*")
