"""Two variables make the Makefile generators read the HIP compiler's depfiles."""

from support.internals import MARKS, names_the_change, with_changed_module
from support.project import HEAD

pytestmark = MARKS


def write(project, head):
    project.write("k.hip", "#define NAME <hidden.h>\n#include NAME\n")
    project.write("hidden.h", "")
    project.lists("add_library(k OBJECT k.hip)\ntarget_include_directories(k PRIVATE .)", head=head)


def test_make_itself_notices_a_header_with_a_computed_name(project):
    write(project, HEAD)
    project.configure(generator="Unix Makefiles")
    project.build()
    assert "hipwright-check-k" not in project.build().stdout
    project.write("hidden.h", "#error edited\n")
    project.build_fails("edited")


def test_a_cmake_without_them_stops_the_configure(project):
    write(project, with_changed_module(project, "Compiler/Clang-CXX.cmake", "DEPENDS_USE_COMPILER"))
    project.configure_fails(names_the_change("MakeDepfiles"), generator="Unix Makefiles")
