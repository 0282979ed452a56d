"""Projects that know nothing of Hipwright."""

import pytest

from support.binary import code_objects
from support.kernels import NO_HEADERS, TELLTALE, is_optimised, math_profile
from support.process import ROOT
from support.project import Project

INJECT = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"
TWO_TARGETS = f"{NO_HEADERS}add_library(first OBJECT k.hip)\nadd_library(second OBJECT k.hip)\n"


def foreign(project, languages, body):
    project.write("k.hip", TELLTALE)
    project.write("sub/k.cu", TELLTALE)
    project.lists(body, enable="", head=f"cmake_minimum_required(VERSION 3.18)\nproject(app LANGUAGES {languages})\n")
    return project


@pytest.mark.smoke
def test_a_project_of_the_hip_language_alone_needs_no_hints(tmp_path, sdk):
    project = foreign(Project(tmp_path, sdk, fresh=True), "HIP", TWO_TARGETS)
    for profile in ("cuda_fast", "strict"):
        project.configure(
            INJECT, "-DCMAKE_BUILD_TYPE=Release", f"-DHIPWRIGHT_MATH={profile}", "-DCMAKE_HIP_FLAGS=-DMINE"
        )
        project.build("first")
        assert math_profile(project.device_code("first", architecture=sdk.rdna)) == profile
    assert "-O3" in project.command("first") and "-DMINE" in project.command("first")


def test_without_injection_that_project_fails_on_older_sdks(tmp_path, sdk):
    if sdk.clang_major > 17:
        pytest.skip("plain CMake finds this SDK")
    project = foreign(Project(tmp_path, sdk, fresh=True), "HIP", "")
    project.configure_fails("does not contain the HIP runtime CMake package|Failed to find ROCm root")


@pytest.mark.smoke
def test_hip_enabled_in_a_subdirectory_with_ccache_switched_on(tmp_path, sdk):
    """The shape of ggml."""
    body = "set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE ccache)\nadd_subdirectory(sub)"
    project = foreign(Project(tmp_path, sdk, fresh=True), "CXX", body)
    subdirectory = """
        if(GPU_TARGETS AND NOT CMAKE_HIP_ARCHITECTURES)
          set(CMAKE_HIP_ARCHITECTURES ${GPU_TARGETS})
        endif()
        enable_language(HIP)
        find_package(hip REQUIRED)
        set_source_files_properties(k.cu PROPERTIES LANGUAGE HIP)
        add_library(backend SHARED k.cu)
        target_compile_options(backend PRIVATE -nogpuinc)
        target_link_libraries(backend PRIVATE hip::host)
    """
    project.write("sub/CMakeLists.txt", subdirectory)
    project.configure(INJECT, "-DHIPWRIGHT_MATH=unsafe")
    project.build(env={"CCACHE_DIR": tmp_path / "ccache"})
    code = project.device_code("backend")
    assert math_profile(code) == "unsafe" and is_optimised(code)
    assert list(code_objects(project.build_dir / "sub" / "libbackend.so")) == [sdk.rdna]
    assert "MATH: unsafe (from the variable HIPWRIGHT_MATH)" in project.explain()


@pytest.mark.parametrize("mode", ["hip_device", "hipcc"])
def test_the_hip_package_found_in_a_subdirectory(tmp_path, sdk, mode):
    project = foreign(Project(tmp_path, sdk, mode), "CXX", "add_subdirectory(sub)")
    project.write("sub/k.cpp", TELLTALE)
    subdirectory = "find_package(hip REQUIRED)\nadd_library(k SHARED k.cpp)\ntarget_link_libraries(k hip::device)"
    project.write("sub/CMakeLists.txt", NO_HEADERS + subdirectory)
    project.configure(INJECT, "-DHIPWRIGHT_MATH=unsafe", "-DGPU_TARGETS=CDNA2")
    project.build()
    assert math_profile(project.device_code("k", architecture="gfx90a")) == "unsafe"


def test_hipwright_targets_narrows_it(project):
    foreign(project, "CXX HIP", TWO_TARGETS)
    project.configure_fails("'secnod' in HIPWRIGHT_TARGETS.*nearest are: second", INJECT, "-DHIPWRIGHT_TARGETS=secnod")
    project.configure("-DHIPWRIGHT_TARGETS= Second,", "-DHIPWRIGHT_MATH=unsafe", "-DCMAKE_BUILD_TYPE=Release")
    project.build()
    assert math_profile(project.device_code("first")) == "default"
    assert math_profile(project.device_code("second")) == "unsafe"


def test_a_project_without_hip_needs_no_sdk(tmp_path, sdk):
    project = foreign(Project(tmp_path, sdk, fresh=True), "NONE", "")
    output = project.configure(INJECT, "-DROCmSDK_ROOT=/nowhere").text
    assert "HIP is not prepared" in output and "'/nowhere'" in output
