"""Where the launcher comes from. Other tests share one that is already built."""

import shutil

import pytest

from support.builds import edit, stores
from support.kernels import NO_HEADERS, PRELUDE
from support.layouts import script
from support.process import ROOT

BUILD_IT = "-DHIPWRIGHT_LAUNCHER=auto"


@pytest.fixture
def project(project):
    project.write("k.hip", f"{PRELUDE}KERNEL store(int* v) {{ *v = 1001; }}\n")
    project.lists(f"{NO_HEADERS}add_library(k OBJECT k.hip)")
    return project


def test_a_copy_builds_it_once_and_again_when_it_changes(project, tmp_path):
    """This copy lacks the CUDA part, which the launcher does without."""
    copy = tmp_path / "a [copy]"
    for folder in ("cmake", "modules", "include"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.rmtree(copy / "modules/launcher/cuda")
    assert "building the launcher" in project.configure(BUILD_IT, f"-DHipwright_DIR={copy}/cmake").text
    assert "building the launcher" not in project.configure().text + project.build().text
    assert stores(project.device_code("k"), 1001)

    edit(project, copy / "modules/launcher/all.cpp", "#error changed\n")
    project.build_fails("the launcher could not be built.*error: (#error )?changed")


def test_a_build_folder_with_a_per_cent_sign(project, tmp_path):
    project.fresh = True
    project.build_dir = tmp_path / "100% sure"
    project.configure("-DHIPWRIGHT_SPLIT_ARCHITECTURES=ON")
    project.build()
    assert stores(project.device_code("k"), 1001)


@pytest.mark.long
def test_cross_compiling_builds_it_for_this_machine(project, tmp_path, sdk):
    if sdk.version < (5, 7):
        pytest.skip("HIP 5.2's own package runs the C++ compiler, and refuses a cross compiler")
    foreign = script(tmp_path / "foreign-c++", f'exec {sdk.compiler} --target=aarch64-linux-gnu "$@"')
    project.fresh = True
    options = [
        "-DCMAKE_SYSTEM_NAME=Linux",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        f"-DROCmSDK_ROOT={sdk.root}",
    ]
    result = project.configure(BUILD_IT, f"-DCMAKE_CXX_COMPILER={foreign}", *options)
    assert "building the launcher" in result.text and f"launcher with {foreign}" not in result.text
    project.build()
    assert stores(project.device_code("k"), 1001)


def test_without_a_compiler_the_error_says_how_to_go_on(project):
    project.configure_fails(
        "could not be built.*no-such-compiler: .*-DHIPWRIGHT_LAUNCHER=OFF",
        BUILD_IT,
        "-DHIPWRIGHT_LAUNCHER_COMPILER=no-such-compiler",
    )
    settings = ["-DHIPWRIGHT_SPLIT_ARCHITECTURES=ON", "-DHIPWRIGHT_PRECOMPILE_HEADERS=ON"]
    assert "k is not rebuilt when a header" in project.configure("-DHIPWRIGHT_LAUNCHER= off", *settings).text
    project.build()
    assert stores(project.device_code("k"), 1001)
    explanation = project.explain()
    assert "a launcher" not in explanation and "not split" in explanation and "not precompiled" in explanation


@pytest.mark.parametrize(
    ("value", "fault"), [("launcher", "is not the full path of a file"), ("/usr/bin/true", "is not the launcher of")]
)
def test_a_bad_launcher_is_named(project, value, fault):
    project.configure_fails(f"HIPWRIGHT_LAUNCHER is '{value}', which {fault}", f"-DHIPWRIGHT_LAUNCHER={value}")


def test_a_generator_without_launchers_needs_consent_to_stale_kernels(project):
    with (project.source / "CMakeLists.txt").open("a") as lists:
        lists.write('set(CMAKE_GENERATOR "Visual Studio 17 2022")\n')
    project.configure_fails("k would not be rebuilt.*Visual Studio 17 2022.*-DHIPWRIGHT_LAUNCHER=OFF")
    project.configure("-DHIPWRIGHT_LAUNCHER=OFF")
