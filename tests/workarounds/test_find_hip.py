"""hip_add_library() of the SDK's FindHIP, which runs hipcc in custom commands."""

import re

import pytest

from support.kernels import TELLTALE
from support.process import ROOT
from support.project import WITH_WORKAROUNDS, Project

INJECT = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"


@pytest.fixture
def legacy(tmp_path, sdk):
    project = Project(tmp_path, sdk)
    project.architecture = None
    project.write("sub/k.cu", TELLTALE)
    body = f"""
        list(APPEND CMAKE_MODULE_PATH {sdk.library.parent}/cmake/hip)
        set(HIP_ROOT_DIR {sdk.root})
        set(HIP_CLANG_PATH {sdk.tool_dir})
        set(HIP_HIPCC_FLAGS -nogpuinc ${{OWN}})
        find_package(HIP MODULE REQUIRED QUIET)
        add_subdirectory(sub)
    """
    project.write("sub/CMakeLists.txt", "hip_add_library(k STATIC k.cu HIPCC_OPTIONS -O3)")
    project.lists(body, enable="", head="cmake_minimum_required(VERSION 3.24)\nproject(app LANGUAGES CXX)\n")
    return project


def built_for(project):
    project.build()
    names = re.findall(rb"amdhsa--(gfx[0-9a-f]+)", (project.build_dir / "sub" / "libk.a").read_bytes())
    return " ".join(sorted({name.decode() for name in names}))


def printed(result):
    return " ".join(
        sorted(re.search(r"Architectures: ([\w ]+) \([^()]*\) for k, which hip_add_library", result.text)[1].split())
    )


def test_it_builds_for_the_users_gpus(legacy):
    legacy.configure(INJECT, "-DGPU_TARGETS=gfx1030;gfx90a", "-DHIPWRIGHT_DISABLE_WORKAROUNDS=find_hip")
    assert built_for(legacy) != "gfx1030 gfx90a"
    assert printed(legacy.configure(WITH_WORKAROUNDS)) == built_for(legacy) == "gfx1030 gfx90a"
    assert printed(legacy.configure("-DGPU_TARGETS=gfx908")) == built_for(legacy) == "gfx908"
    # FindHIP configures again after a build, for the headers that it found.
    legacy.build()
    legacy.configure()
    assert "Building HIPCC" not in legacy.build().stdout


def test_the_projects_choice_stands_until_the_user_names_another(legacy):
    assert printed(legacy.configure(INJECT, "-DOWN=--offload-arch=gfx908")) == built_for(legacy) == "gfx908"
    message = (
        r"passes the architectures 'gfx908' to hip_add_library\(\) for k, and HIPWRIGHT_ARCHITECTURES names 'gfx90a'"
    )
    legacy.configure_fails(message, "-DHIPWRIGHT_ARCHITECTURES=gfx90a")
    assert printed(legacy.configure("-DHIPWRIGHT_ARCHITECTURES=gfx908")) == "gfx908"
    replaced = legacy.configure("-DHIPWRIGHT_ARCHITECTURES=gfx90a", "-DHIPWRIGHT_REPLACE_ARCHITECTURES=ON")
    assert printed(replaced) == built_for(legacy) == "gfx90a"


def test_an_unknown_script_stops_the_configure(legacy):
    template = legacy.write("run_hipcc.cmake", "")
    legacy.write("sub/CMakeLists.txt", f"set(HIP_run_hipcc {template})\nhip_add_library(k STATIC k.cu)")
    legacy.configure_fails(
        r"hip_add_library\(\) cannot be made to build k for 'gfx90a'", INJECT, "-DGPU_TARGETS=gfx90a"
    )


def test_it_builds_for_the_default(legacy):
    result = legacy.configure(INJECT, env={"PYTORCH_ROCM_ARCH": "gfx1030"}, generator="Unix Makefiles")
    assert printed(result) == built_for(legacy) == "gfx1030"
