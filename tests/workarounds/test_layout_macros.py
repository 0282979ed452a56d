"""Macros that change the layout of libstdc++'s types, in the flags of C++ alone."""

import pytest

from support.process import run
from support.project import WITH_WORKAROUNDS

SIZES = """
#include <string>
#include <vector>
int NAME() { return 1000 * sizeof(std::string) + sizeof(std::vector<int>); }
"""
MAIN = """
#include <cstdio>
int own(), linked();
int main() { std::printf("%d %d %d", cxx(), own(), linked()); }
"""
TARGETS = """
add_library(usage INTERFACE)
target_compile_definitions(usage INTERFACE A "$<$<AND:$<CONFIG:Debug>,$<COMPILE_LANGUAGE:CXX>>:_GLIBCXX_DEBUG;B>")
add_library(kernels STATIC linked.hip)
target_link_libraries(kernels PUBLIC usage)
add_executable(app main.cpp own.hip)
target_link_libraries(app PRIVATE kernels)
"""
OLD_ABI = "-DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0"


@pytest.fixture
def app(project):
    project.write("main.cpp", SIZES.replace("NAME", "cxx") + MAIN)
    for name in ("own", "linked"):
        project.write(f"{name}.hip", SIZES.replace("NAME", name))
    project.lists(TARGETS)
    return project


def sizes(project, configuration):
    project.build(configuration=configuration)
    return run(project.build_dir / configuration / "app").stdout.split()


def test_hip_gets_the_macros_of_cxx(app):
    app.configure(OLD_ABI, "-DHIPWRIGHT_DISABLE_WORKAROUNDS=layout_macros", generator="Ninja Multi-Config")
    assert sizes(app, "Debug") == ["8056", "32024", "32024"]
    app.configure(WITH_WORKAROUNDS)
    assert sizes(app, "Debug") == ["8056"] * 3
    assert sizes(app, "Release") == ["8024"] * 3


def test_another_value_stops_the_configure(app):
    message = (
        r"HIP sources of app have -D_GLIBCXX_USE_CXX11_ABI=1, and the C\+\+ sources have -D_GLIBCXX_USE_CXX11_ABI=0"
    )
    app.configure_fails(message, OLD_ABI, "-DCMAKE_HIP_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=1")
    app.configure("-DCMAKE_CXX_FLAGS=")
    message = r"have -D_GLIBCXX_DEBUG, and the C\+\+ sources have no such flag"
    app.configure_fails(message, "-DCMAKE_HIP_FLAGS=-D_GLIBCXX_DEBUG")
