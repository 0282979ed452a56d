"""The three compile modes for HIP."""

import os
import re

import pytest

from support.binary import code_objects
from support.kernels import NO_HEADERS, TELLTALE, is_optimised, math_profile
from support.process import ROOT, run
from support.project import MODES, Project

LISTS = """
add_library(by_command STATIC)
hipwright_add_sources(by_command a.cu b.cpp a.hpp)
hipwright_configure(by_command MATH cuda_fast DEVICE_DEBUG full)
hipwright_configure(by_command SOURCES b.cpp MATH strict)

add_library(first_user OBJECT EXCLUDE_FROM_ALL c.hip)
add_library(listed SHARED c.hip)
target_link_libraries(listed PRIVATE hipwright::math_unsafe)

add_library(passes_on INTERFACE)
target_sources(passes_on INTERFACE d.hip)
add_library(inherits STATIC main.cpp)
target_link_libraries(inherits PRIVATE passes_on hipwright::math_strict)

add_executable(app main.cpp)
target_link_libraries(app PRIVATE by_command hipwright::host)
"""


@pytest.fixture(scope="module", params=MODES)
def built(request, tmp_path_factory, sdk):
    project = Project(tmp_path_factory.mktemp(request.param), sdk, request.param)
    for name in ("a.cu", "b.cpp", "c.hip", "d.hip"):
        project.write(name, TELLTALE)
    project.write("a.hpp", "#error a header is not compiled")
    project.write("main.cpp", "int main() {}")
    project.lists(NO_HEADERS + LISTS)
    project.configure("-DCMAKE_BUILD_TYPE=Debug")
    project.build()
    return project


def test_settings_hold_in_each_mode(built, sdk):
    assert not is_optimised(built.device_code("by_command", "a.cu"))
    assert is_optimised(built.device_code("listed"))
    assert math_profile(built.device_code("listed")) == "unsafe"
    assert math_profile(built.device_code("inherits", "d.hip")) == "strict"
    assert "-fgpu-flush-denormals-to-zero" in built.command("by_command", "a.cu")
    assert "-fgpu-flush-denormals-to-zero" not in built.command("by_command", "b.cpp")
    assert list(code_objects(built.build_dir / "liblisted.so")) == [sdk.rdna]
    run(built.build_dir / "app")


def test_plain_cxx_gets_flags_only_where_it_is_hip(built, sdk):
    is_hip = built.mode == "hipcc"
    assert (f"--offload-arch={sdk.rdna}" in built.command("app")) == is_hip
    if is_hip:
        assert built.device_level("app") == "3"
    else:
        assert not re.search("-Xarch_device|_HIPWRIGHT_MARK", built.command("app"))
    assert ("app" in built.explain().replace(str(built.build_dir), "").split()) == is_hip


def test_one_example_gives_the_same_device_code_in_each_mode(tmp_path, sdk):
    instructions = []
    # hipcc does not read HIPCXX, and would run another clang.
    for mode in MODES[:2] if "HIPCXX" in os.environ else MODES:
        project = Project(tmp_path / mode, sdk, mode)
        example = ROOT / "examples" / "attention"
        project.lists(f'add_subdirectory("{example}" attention)')
        project.configure("-DCMAKE_BUILD_TYPE=Release")
        suffix = "attention/CMakeFiles/attention.dir/gelu.hip.o"
        run("ninja", "-C", project.build_dir, suffix)
        instructions.append(project.device_code("attention", "gelu.hip").disassembly)
    assert all(code == instructions[0] for code in instructions[1:])
    assert "v_exp_f32" in instructions[0] and "v_div_scale" not in instructions[0]


def test_hip_device_is_seen_through_links_and_in_a_subdirectory(tmp_path, sdk):
    project = Project(tmp_path, sdk, "hip_device")
    project.write("sub/k.cpp", TELLTALE)
    project.write("sub/host.cpp", "int host() { return 0; }")
    subdirectory = """
        find_package(hip REQUIRED)
        add_library(backend INTERFACE)
        target_link_libraries(backend INTERFACE hip::device)
        add_library(k OBJECT k.cpp)
        target_link_libraries(k PRIVATE backend)
        add_library(host OBJECT host.cpp)
        target_link_libraries(host PRIVATE hip::host)
    """
    project.write("sub/CMakeLists.txt", subdirectory)
    project.lists(f"{NO_HEADERS}add_subdirectory(sub)", enable="")
    project.configure("-DHIPWRIGHT_MATH=unsafe", f"-DCMAKE_CXX_FLAGS=-Qunused-arguments {' '.join(sdk.flags)}")
    project.build()
    assert math_profile(project.device_code("k")) == "unsafe"
    assert "-Xarch" not in project.command("host")


def test_language_cxx_names_the_compiler_that_it_needs(project, sdk):
    project.lists("", enable="hipwright_enable_hip(LANGUAGE CXX)")
    project.configure_fails(r"\(GNU\) is not clang.*-DCMAKE_CXX_COMPILER=\S*clang")


def test_adding_sources_needs_hip(project):
    project.lists("add_library(k OBJECT)\nhipwright_add_sources(k a.cu)", enable="")
    project.configure_fails("nothing to compile HIP with. Call hipwright_enable_hip")
