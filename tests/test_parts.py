"""A copy of Hipwright from which the CUDA mode, the GPU tests or the doctor were deleted."""

import re
import shutil

import pytest

from support.process import CMAKE, ROOT, run

pytestmark = pytest.mark.long

PARTS = {
    "cuda": ["modules/cuda", "modules/launcher/cuda", "include/hipwright/cuda"],
    "testing": ["modules/testing"],
    "doctor": ["modules/doctor"],
}
KERNELS = """
add_library(k STATIC k.hip)
hipwright_configure(k MATH cuda_fast SUPPRESS_WARNINGS unroll)
"""


def use_copy_without(project, folders, body=KERNELS):
    copy = project.source / "hipwright"
    for folder in ("cmake", "modules", "include"):
        shutil.copytree(ROOT / folder, copy / folder)
    for folder in folders:
        shutil.rmtree(copy / folder)
    project.write("k.hip", "#include <hip/hip_runtime.h>\n__global__ void k(float* x) { *x = sinf(*x); }\n")
    head = "cmake_minimum_required(VERSION 3.24)\nproject(app CXX)\ninclude(hipwright/cmake/Hipwright.cmake)\n"
    project.lists(body, head=head)
    return copy


def doctor(copy, *options):
    return run(CMAKE, *options, "-P", copy / "cmake/HipwrightDoctor.cmake", check=False)


def test_the_manual_lists_these_folders():
    text = (ROOT / "docs/installing.md").read_text()
    assert all(f"`{folder}/`" in text for folders in PARTS.values() for folder in folders)


def test_the_smallest_copy_builds_its_own_launcher_and_fast_math_in_debug(project):
    use_copy_without(project, sum(PARTS.values(), []))
    project.configure("-DCMAKE_BUILD_TYPE=Debug", "-DHIPWRIGHT_LAUNCHER=AUTO")
    project.build()
    assert "v_sin_f32" in project.device_code("k").disassembly


@pytest.mark.parametrize("folder", PARTS["cuda"])
def test_the_cuda_mode_names_its_missing_folder(project, folder):
    use_copy_without(project, [folder], KERNELS + "target_link_libraries(k PRIVATE $<$<BOOL:OFF>:hipwright::cuda>)")
    project.configure("-DHIPWRIGHT_LAUNCHER=OFF", "-DHIPWRIGHT_CUDA_AS_HIP=off")
    project.configure_fails(f"HIPWRIGHT_CUDA_AS_HIP needs the folder {folder},", "-DHIPWRIGHT_CUDA_AS_HIP=On")


@pytest.mark.parametrize(
    ("part", "lines", "user"),
    [
        ("cuda", "target_link_libraries(k PRIVATE hipwright::cuda)", "hipwright::cuda"),
        ("cuda", "set(HIPWRIGHT_CUDA_AS_HIP ON)\nenable_language(CUDA)", "HIPWRIGHT_CUDA_AS_HIP"),
        ("testing", "hipwright_add_test(NAME t COMMAND k)", "hipwright_add_test()"),
        ("testing", "set(HIPWRIGHT_EMULATOR ON)", "HIPWRIGHT_EMULATOR"),
    ],
)
def test_a_use_of_a_missing_part_names_its_folder(project, part, lines, user):
    use_copy_without(project, PARTS[part], KERNELS + lines)
    project.configure_fails(re.escape(f"{user} needs the folder modules/{part},"), "-DHIPWRIGHT_LAUNCHER=OFF")


def test_without_the_doctor_tests_still_run_and_the_script_names_its_folder(project):
    copy = use_copy_without(project, PARTS["doctor"], "enable_testing()\nhipwright_add_test(NAME t COMMAND true)")
    project.configure()
    assert project.ctest().status == 0
    result = doctor(copy)
    assert result.status != 0 and "the doctor needs the folder modules/doctor," in result.text


def test_the_doctor_works_without_the_other_parts(project):
    copy = use_copy_without(project, PARTS["cuda"] + PARTS["testing"])
    result = doctor(copy, f"-DGPU_TARGETS={project.sdk.rdna}")
    assert result.status == 0 and "HIP can be built." in result.stdout and "Emulator" not in result.stdout
