"""GPU flags in generator expressions and response files count as plain ones do."""

import re

import pytest

from support.gpus import fake_gpus
from support.process import ROOT, run
from support.project import Project

pytestmark = pytest.mark.long

INJECT = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"
HEAD = "cmake_minimum_required(VERSION 3.18)\nproject(app LANGUAGES CXX)\n"
REPLACE = "-DHIPWRIGHT_REPLACE_ARCHITECTURES=ON"
FLAG = "$<$<NOT:$<PLATFORM_ID:Generic>>:--offload-arch=${GPU}>"
OTHERS = "The flags of k choose other GPUs than "


def project_with(folder, sdk, mode, body, injected=True):
    project = Project(folder, sdk, mode)
    project.architecture = None
    extension = "hip" if mode == "hip_language" else "cpp"
    text = "enable_language(HIP)\n" if mode == "hip_language" else ""
    for name in ("k", "other"):
        project.write(f"{name}.{extension}", "")
        text += f"add_library({name} OBJECT {name}.{extension})\n"
    project.lists(text + body, **({"enable": "", "head": HEAD} if injected else {}))
    # The prepared folder has had hipwright_enable_hip(), which leaves empty entries.
    project.first = [INJECT, "-U*GPU_TARGETS", "-UCMAKE_HIP_ARCHITECTURES"] if injected else []
    return project


def gpus(project, target):
    # The variable stands for a GPU that is present, which hipcc adds if it sees no flag.
    jobs = run("sh", "-c", f"HCC_AMDGPU_TARGET=gfx906 {project.command(target)} -###", cwd=project.build_dir).stderr
    return sorted(set(re.findall(r'"-target-cpu" "(gfx\w+)"', jobs)))


def test_a_computed_flag_drops_no_requested_gpu(tmp_path, sdk):
    body = f"""
        target_compile_options(k PRIVATE {FLAG})
        set_property(TARGET k PROPERTY HIP_ARCHITECTURES "${{LIST}}")
    """
    project = project_with(tmp_path, sdk, "hip_language", body)
    request = ["-DGPU=gfx90a", "-DCMAKE_HIP_ARCHITECTURES=gfx90a;gfx1030"]
    project.configure_fails(OTHERS + "gfx90a gfx1030", *project.first, *request, "-DLIST=gfx90a;gfx1030")
    project.configure("-DLIST=OFF")
    assert (gpus(project, "k"), gpus(project, "other")) == (["gfx90a"], ["gfx1030", "gfx90a"])


@pytest.mark.parametrize(("mode", "source"), [("hipcc", "k.cpp"), ("hip_language", "k.hip")])
def test_a_sources_computed_flag_stands_or_stops_the_generator(tmp_path, sdk, mode, source):
    project = project_with(tmp_path, sdk, mode, f"set_property(SOURCE {source} PROPERTY COMPILE_OPTIONS {FLAG})")
    project.configure(*project.first, "-DGPU=gfx90a", env=fake_gpus(tmp_path, "gfx1030", "gfx90a"))
    assert (gpus(project, "k"), gpus(project, "other")) == (["gfx90a"], ["gfx1030", "gfx90a"])
    project.configure_fails(OTHERS + "gfx1030", "-DHIPWRIGHT_ARCHITECTURES=gfx1030")
    project.configure_fails(OTHERS + "gfx90a gfx1030", "-DHIPWRIGHT_ARCHITECTURES=gfx90a;gfx1030")


@pytest.mark.parametrize("scope", ["", "SOURCES k.hip"], ids=["target", "source"])
def test_a_list_of_its_own_must_agree_with_a_computed_flag(tmp_path, sdk, scope):
    body = f"target_compile_options(k PRIVATE {FLAG})\nhipwright_configure(k {scope} ARCHITECTURES gfx1030)"
    project = project_with(tmp_path, sdk, "hip_language", body, injected=False)
    project.configure("-DGPU=gfx1030")
    assert gpus(project, "k") == ["gfx1030"]
    project.configure_fails(OTHERS + "gfx1030", "-DGPU=gfx90a")
    project.configure(REPLACE)
    assert gpus(project, "k") == ["gfx1030", "gfx90a"]


@pytest.mark.parametrize(
    ("mode", "body"),
    [
        ("hipcc", 'target_compile_options(k PRIVATE "@${CMAKE_SOURCE_DIR}/all flags.rsp")'),
        ("hip_language", 'string(APPEND CMAKE_HIP_FLAGS " -Wall \\"@${CMAKE_SOURCE_DIR}/all flags.rsp\\" -Wextra")'),
    ],
    ids=["option", "variable"],
)
def test_a_response_file_is_read_and_watched(tmp_path, sdk, mode, body):
    project = project_with(tmp_path, sdk, mode, body)
    inner = project.write("gpu.rsp", "--offload-arch=gfx90a\n")
    project.write("all flags.rsp", f'-Wall\n"@{inner}"\n')
    project.configure(*project.first, env=fake_gpus(tmp_path, "gfx1030"))
    assert gpus(project, "k") == gpus(project, "other") == ["gfx90a"]
    inner.write_text("--offload-arch=gfx1031\n")
    assert "Architectures: gfx1031" in run("cmake", "--build", project.build_dir, "--target", "hipwright-explain").text
    project.configure_fails("The project chose gfx1031 .* but gfx90a", "-DHIPWRIGHT_ARCHITECTURES=gfx90a")
