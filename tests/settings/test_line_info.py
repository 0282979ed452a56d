"""LINE_INFO adds line tables, and takes nothing away."""

import re

import pytest

from support.kernels import NO_HEADERS, PRELUDE
from support.process import run
from support.project import Project

KERNEL = (
    PRELUDE
    + """
static __attribute__((device)) float step(float sum, float value) { return value > 0 ? sum / value : sum * value; }
KERNEL fold(float* values, int count) {
  float running_total = 1;
  for (int i = 0; i < count; ++i) running_total = step(running_total, values[i]);
  values[0] = running_total;
}
"""
)
LISTS = """
foreach(name plain lines conditional host_only silenced own_flag)
  configure_file(kernel.hip ${name}.hip COPYONLY)
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.hip)
  hipwright_configure(${name} LINE_INFO on)
endforeach()
hipwright_configure(plain LINE_INFO off)
target_compile_options(conditional PRIVATE $<$<CONFIG:Release>:-g>)
target_compile_options(host_only PRIVATE "SHELL:-Xarch_host -g")
target_compile_options(silenced PRIVATE -g0)
set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/own_flag.hip PROPERTY COMPILE_OPTIONS -g)
"""


@pytest.fixture(scope="module")
def built(shared_project):
    shared_project.write("kernel.hip", KERNEL)
    shared_project.lists(NO_HEADERS + LISTS)
    shared_project.configure(generator="Ninja Multi-Config")
    return shared_project


def debug_info(project, target, configuration=""):
    project.build(target, configuration=configuration)
    code = project.device_code(target, configuration=configuration)
    if "running_total" in run(project.sdk.tool("llvm-dwarfdump"), "--debug-info", code.path).stdout:
        return "full"
    table = run(project.sdk.tool("llvm-dwarfdump"), "--debug-line", code.path).stdout
    return "lines" if len(set(re.findall(r"^0x\w+ +(\d+)", table, re.M))) >= 3 else "none"


@pytest.mark.smoke
def test_the_device_gains_line_tables_and_keeps_its_instructions(built, sdk):
    assert [debug_info(built, target, "Release") for target in ("plain", "lines")] == ["none", "lines"]
    plain, lines = (built.device_code(target, configuration="Release") for target in ("plain", "lines"))
    assert lines.disassembly == plain.disassembly
    host_sections = run(sdk.tool("llvm-readelf"), "-S", built.object("lines", configuration="Release")).stdout
    assert ".debug" not in host_sections


@pytest.mark.parametrize(
    ("target", "configuration", "expected"),
    [
        ("lines", "RelWithDebInfo", "full"),
        ("conditional", "Release", "full"),
        ("own_flag", "Release", "full"),
        ("host_only", "Release", "lines"),
        ("silenced", "RelWithDebInfo", "lines"),
    ],
)
def test_full_debug_information_is_kept_wherever_it_comes_from(built, target, configuration, expected):
    assert debug_info(built, target, configuration) == expected


@pytest.mark.parametrize("mode", ["hip_device", "hipcc"])
def test_the_other_compile_modes_and_full_debugging(tmp_path, sdk, mode):
    project = Project(tmp_path, sdk, mode)
    project.write("kernel.hip", KERNEL)
    body = "add_library(lines OBJECT kernel.hip)\nadd_library(full OBJECT kernel.hip)"
    project.lists(f"{NO_HEADERS}{body}\nhipwright_configure(full DEVICE_DEBUG full)")
    project.configure("-DHIPWRIGHT_LINE_INFO=Yes")
    assert [debug_info(project, target) for target in ("lines", "full")] == ["lines", "full"]


def test_a_code_object_follows_the_variable(project, sdk):
    project.write("kernel.hip", KERNEL)
    project.lists("hipwright_add_code_object(kernel SOURCES kernel.hip COMPILE_OPTIONS -nogpuinc)")
    project.configure("-DHIPWRIGHT_LINE_INFO=ON")
    project.build()
    assert "kernel.hip" in run(sdk.tool("llvm-dwarfdump"), "--debug-line", project.build_dir / "kernel.hsaco").stdout
