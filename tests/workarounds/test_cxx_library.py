"""libc++ in the C++ flags alone. The test roots lack libc++, so a folder of links to libstdc++ stands in for it."""

import re
from pathlib import Path

import pytest

from support.kernels import NO_HEADERS, TELLTALE
from support.process import run
from support.project import WITH_WORKAROUNDS

TARGETS = """
target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-stdlib=libc++>)
add_library(kernels STATIC k.hip)
target_link_libraries(app PRIVATE ${LINKED})
"""


@pytest.fixture
def app(project):
    project.write("k.hip", TELLTALE)
    project.write("main.cpp", "int main() {}")
    project.lists(f"{NO_HEADERS}add_executable(app main.cpp)\n{TARGETS}")
    return project


def hip_library(project):
    """The C++ library that clang would link the HIP source with."""
    command = project.command("kernels").replace(" -c ", " ")
    return re.search(r'"-l(c\+\+|stdc\+\+)"', run("sh", "-c", f"{command} -###", cwd=project.build_dir).stderr)[1]


def test_hip_follows_the_cxx_that_it_is_linked_with(app, sdk, tmp_path):
    (tmp_path / "libc++.so").write_text("INPUT(-lstdc++)")
    search = run("g++", "-E", "-v", "-x", "c++", "/dev/null").stderr
    folders = [Path(line) for line in re.findall(r"^ (/\S*/c\+\+/\d+)$", search, re.M)]
    flags = " ".join([f"-L{tmp_path}", *(f"-isystem{folder}" for folder in folders)])
    app.configure(f"-DCMAKE_HIP_FLAGS={flags}", "-DLINKED=")
    assert hip_library(app) == "stdc++"
    app.configure("-DLINKED=kernels", "-DHIPWRIGHT_DISABLE_WORKAROUNDS=cxx_library")
    assert hip_library(app) == "stdc++"
    assert "The HIP sources of kernels use libc++" in app.configure(WITH_WORKAROUNDS).text
    assert hip_library(app) == "c++"
    assert "-stdlib=libc++" in run("ninja", "-t", "commands", "app", cwd=app.build_dir).stdout.splitlines()[-1]


def test_it_stops_where_hip_cannot_follow(app):
    two = r"app has C\+\+ and HIP code that use two C\+\+ libraries.*"
    app.configure_fails(
        two + "HIP flags have -stdlib=libstdc", "-DLINKED=kernels", "-DCMAKE_HIP_FLAGS=-stdlib=libstdc++"
    )
    app.configure_fails(two + "cannot build with that.*not found", "-DCMAKE_HIP_FLAGS=-nostdinc++ -nogpuinc")
    app.configure("-DHIPWRIGHT_DISABLE_WORKAROUNDS=cxx_library")
