"""CMake keeps the words after a compiler in a variable, where Hipwright finds the compiler behind a cache."""

from support.internals import MARKS, names_the_change, with_changed_module
from support.project import Project

pytestmark = MARKS


def test_the_compiler_behind_a_cache_is_found(tmp_path, sdk):
    project = Project(tmp_path, sdk, fresh=True)
    project.lists("_hipwright_compiler_behind_cache(compiler CXX)\nmessage(STATUS behind=${compiler})", enable="")
    assert "behind=g++\n" in project.configure(env={"CXX": "ccache g++", "CCACHE_DISABLE": "1"}).stdout


def test_a_cmake_without_that_variable_stops_the_configure(project):
    project.lists("", head=with_changed_module(project, "CMakeCXXCompiler.cmake.in", "COMPILER_ARG1"))
    project.configure_fails(names_the_change("CompilerArguments"))
