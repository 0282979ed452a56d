"""A MATH profile that was named holds on the device, and the host keeps the project's own fast math."""

import pytest

from support.kernels import NO_HEADERS, TELLTALE, math_profile
from support.process import run
from support.project import Project

SOURCE = (
    TELLTALE
    + """
extern "C" __attribute__((device)) float __ocml_pow_f32(float, float);
KERNEL library(float* v) { v[0] = __ocml_pow_f32(v[1], v[2]) + __builtin_isnan(v[3]); }
float on_host(float a, float b) { return (a + b) - a; }
"""
)
ROUTES = {
    "variable": 'string(APPEND CMAKE_HIP_FLAGS " -ffast-math")',
    "build_type": "set(CMAKE_HIP_FLAGS_RELEASE -Ofast)",
    "definitions": "add_definitions(-funsafe-math-optimizations -ffinite-math-only)",
    "source": "set_property(SOURCE ../k.hip PROPERTY COMPILE_OPTIONS -ffp-model=fast)",
    "parts": "add_compile_options(-fassociative-math -fno-signed-zeros -freciprocal-math -fapprox-func)\n"
    "add_compile_options(-fno-honor-nans -fno-honor-infinities -ffp-contract=fast)",
}


def host_is_fast(project, target):
    return "subss" not in run(project.sdk.tool("llvm-objdump"), "-d", project.object(target)).stdout


@pytest.mark.parametrize(
    "profile", ["strict", *(pytest.param(name, marks=pytest.mark.long) for name in ("default", "unsafe +finite_only"))]
)
def test_a_named_profile_holds_wherever_the_flag_comes_from(project, profile):
    project.write("k.hip", SOURCE)
    routes = ROUTES | {
        "reference": "",
        "device": 'add_compile_options("SHELL:-Xarch_device -ffast-math")',
        "fused": "set_property(SOURCE ../k.hip PROPERTY COMPILE_OPTIONS -ffp-model=precise)" * (profile == "strict"),
        "control": "set(HIPWRIGHT_DISABLE_WORKAROUNDS user_fast_math)\nadd_compile_options(-ffast-math -w)",
    }
    for name, line in routes.items():
        project.write(f"{name}/CMakeLists.txt", f"{line}\nadd_library({name} OBJECT ../k.hip)")
    project.lists(NO_HEADERS + "".join(f"add_subdirectory({name})\n" for name in routes))
    output = project.configure("-DCMAKE_BUILD_TYPE=Release", f"-DHIPWRIGHT_MATH={profile}").text
    assert "only the host gets your own -Ofast" in output
    project.build()
    expected = project.device_code("reference").disassembly
    changed = [name for name in routes if project.device_code(name).disassembly != expected]
    assert changed == ["control"] or (profile.startswith("unsafe") and not changed)
    assert [name for name in routes if host_is_fast(project, name)] == [*ROUTES, "control"]


def test_a_source_with_no_named_profile_keeps_the_flag(project):
    for name in ("named", "other"):
        project.write(f"{name}.hip", SOURCE)
    project.lists(f"""{NO_HEADERS}
        add_library(k OBJECT named.hip other.hip)
        target_compile_options(k PRIVATE -ffast-math)
        hipwright_configure(k SOURCES named.hip MATH default)
    """)
    project.configure("-DCMAKE_BUILD_TYPE=Release")
    project.build()
    assert [math_profile(project.device_code("k", name)) for name in ("named.hip", "other.hip")] == [
        "default",
        "unsafe",
    ]
    project.configure_fails("own -ffast-math would defeat MATH default on k", "-DHIPWRIGHT_LAUNCHER=OFF")


@pytest.mark.long
def test_the_flag_may_come_from_hipccs_environment(tmp_path, sdk):
    project = Project(tmp_path, sdk, "hipcc")
    project.write("k.cpp", SOURCE)
    project.lists(f"{NO_HEADERS}add_library(k OBJECT k.cpp)")
    project.configure("-DHIPWRIGHT_MATH=strict")
    project.build(env={"HIPCC_COMPILE_FLAGS_APPEND": "-ffast-math"})
    assert math_profile(project.device_code("k")) == "strict" and host_is_fast(project, "k")
