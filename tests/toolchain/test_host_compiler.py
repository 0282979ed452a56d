"""clang agrees with the project's C++ compiler."""

from pathlib import Path

import pytest

from support.kernels import NO_HEADERS, PRELUDE
from support.layouts import Finder, script
from support.process import ROOT, run
from support.project import Project

PLAIN_HEAD = "cmake_minimum_required(VERSION 3.24)\nproject(app LANGUAGES CXX HIP)\n"
INJECT = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"
MAIN = """
    #include <cstdio>
    const char* name();
    int release();
    int main() { std::printf("%s %d %d", name(), release(), _GLIBCXX_RELEASE); }
"""
KERNEL = f"""
    #include <bits/c++config.h>
    {PRELUDE}
    KERNEL lift(float* x) {{ *x += 1; }}
    const char* name() {{ return "lift"; }}
    int release() {{ return _GLIBCXX_RELEASE; }}
"""
TARGETS = f"""
    {NO_HEADERS}
    add_library(kernels STATIC k.hip)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE kernels)
"""


@pytest.fixture
def app(tmp_path, sdk):
    project = Project(tmp_path, sdk, fresh=True)
    project.write("main.cpp", MAIN)
    project.write("k.hip", KERNEL)
    return project


@pytest.fixture(scope="module")
def older_gcc():
    versions = sorted(int(path.name[4:]) for path in Path("/usr/bin").glob("g++-[0-9]*"))
    assert len(versions) > 1, "the test needs two versions of g++"
    return versions[0], versions[-1]


def output(app):
    app.build()
    name, hip_release, cxx_release = run(app.build_dir / "app").stdout.split()
    return name, int(hip_release), int(cxx_release)


def test_an_older_gcc_lends_its_library(app, sdk, older_gcc):
    older, newest = older_gcc
    app.lists(TARGETS, enable="", head=PLAIN_HEAD)
    control = sdk.clang("-nogpuinc", "--cuda-host-only", "-E", "-x", "hip", app.source / "k.hip")
    assert f"int release() {{ return {newest}; }}" in control.stdout
    assert (
        f"HIP uses the C++ library of /usr/bin/g++-{older}" in app.configure(INJECT, env={"CXX": f"g++-{older}"}).text
    )
    command = app.command("kernels")
    app.configure()
    assert app.command("kernels") == command
    assert output(app) == ("lift", older, older)


def test_the_users_choice_of_library_stands(tmp_path, sdk, older_gcc):
    finder = Finder(tmp_path, sdk)
    found = finder.find("-DCMAKE_HIP_FLAGS=--gcc-toolchain=/usr", env={"CXX": f"g++-{older_gcc[0]}"})
    assert found["COMPILER_FLAGS"].split(";") == sdk.flags


def test_a_gcc_whose_headers_clang_rejects_stops_only_a_link_of_both(app, tmp_path):
    (tmp_path / "gcc" / "include").mkdir(parents=True)
    (tmp_path / "gcc" / "include" / "cmath").write_text(
        "#ifdef __clang__\n#error too new\n#endif\n#include_next <cmath>"
    )
    answer = f'case "$*" in *crtbegin.o*) echo {tmp_path}/gcc/crtbegin.o; exit; esac'
    compiler = script(tmp_path / "g++", f'{answer}\nCPLUS_INCLUDE_PATH={tmp_path}/gcc/include exec g++ "$@"')
    app.lists(TARGETS)
    message = r"app has C\+\+ and HIP code that use two C\+\+ libraries.*too new.*Compile C\+\+ with GCC \d+"
    app.configure_fails(message, f"-DCMAKE_CXX_COMPILER={compiler}")
    app.lists(TARGETS.replace("target_link_libraries(app PRIVATE kernels)", ""))
    app.configure()


def test_a_gcc_without_default_pie(app, tmp_path):
    """As on RHEL and SUSE."""
    compiler = script(tmp_path / "g++-no-pie", 'exec g++ -fno-pie -no-pie "$@"')
    app.lists(f"{TARGETS}\nadd_library(module SHARED k.hip)")
    app.configure(f"-DCMAKE_CXX_COMPILER={compiler}")
    assert output(app)[0] == "lift"
    app.configure("-DCMAKE_EXE_LINKER_FLAGS=-pie")
    app.build_fails("R_X86_64_32")


def test_a_clang_without_default_pie(app, sdk, tmp_path):
    """As AMD builds it. GCC links the program here."""
    if sdk.clang_major < 21:
        pytest.skip("the same on every SDK")
    (tmp_path / "lib").symlink_to(sdk.tool_dir.parent / "lib")
    compiler = script(tmp_path / "bin" / "clang++", f'exec {sdk.compiler} -Qunused-arguments -fno-pie -no-pie "$@"')
    app.lists(f"{TARGETS}\nset_property(TARGET app PROPERTY LINKER_LANGUAGE CXX)\nadd_library(module SHARED k.hip)")
    app.configure(f"-DCMAKE_HIP_COMPILER={compiler}")
    assert output(app)[0] == "lift"
    app.configure("-DCMAKE_HIP_FLAGS=-fno-pie")
    app.build_fails("R_X86_64_32", "app")
