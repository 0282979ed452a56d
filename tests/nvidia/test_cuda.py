"""The settings on CUDA sources, in a project that never asks for ROCm."""

import functools
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.math_profiles import SOURCES, read_commands, write_targets
from support.nvcc import nvcc_options, ptx_kernels
from support.process import CMAKE, CTEST, ROOT, run
from support.project import Project

SWITCHES = Path(__file__).with_name("switches.cu")
NO_SDK = SimpleNamespace(rdna=None, compiler=None, root=Path())
FUNCTIONS = {"approx_exp_log", "approx_trig"}
CUDA_FAST = {"contract", "ftz", "approx_div_sqrt", *FUNCTIONS}
# What the PTX must show for each value.
SHOWN = {
    "default": {"contract"},
    "strict": set(),
    "cuda_fast": CUDA_FAST,
    "default +ftz": {"contract", "ftz"},
    "default +approx_div_sqrt +fast_atomics": {"contract", "approx_div_sqrt"},
    "strict +approx_exp_log +approx_trig": FUNCTIONS,
    "cuda_fast -ftz": CUDA_FAST - {"ftz"},
    "cuda_fast -approx_div_sqrt": CUDA_FAST - {"approx_div_sqrt"},
    "cuda_fast -contract": CUDA_FAST - {"contract"},
    "cuda_fast -approx_trig": CUDA_FAST - FUNCTIONS,
    "unsafe": {"contract"},
}
VALUES = [*SHOWN, "unsafe +fast_atomics"]


@pytest.fixture(scope="module")
def configured(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("cuda"), sdk=NO_SDK, fresh=True)
    project.lists(write_targets(project, VALUES, ".cu"), enable="enable_language(CUDA)")
    project.result = project.configure(*nvcc_options("CUDA"))
    return project


@pytest.fixture(scope="module")
def kernels(configured):
    commands = read_commands(configured.build_dir, VALUES)

    @functools.cache
    def compile_with(value, source, *flags):
        return ptx_kernels(commands[value], source, f"-I{ROOT / 'include'}", *flags)

    compile_with.commands = commands
    return compile_with


@pytest.mark.parametrize("value", SHOWN)
def test_each_value_gives_its_instructions_or_more_exact_ones(kernels, value):
    code = {name: " ".join(instructions) for name, instructions in kernels(value, SWITCHES).items()}
    signs = {
        "ftz": ".ftz." in code["multiply_add"],
        "contract": "fma." in code["multiply_add"],
        "approx_div_sqrt": "div.rn" not in code["divide"],
        "approx_exp_log": "lg2.approx" in code["logarithm"],
        "approx_trig": "sin.approx" in code["sine"],
    }
    assert {switch for switch, shown in signs.items() if shown} == SHOWN[value]
    assert ("sqrt.approx" in code["square_root"]) == signs["approx_div_sqrt"]


def test_cuda_fast_is_use_fast_math(kernels):
    assert kernels("cuda_fast", SWITCHES) == kernels("default", SWITCHES, "--use_fast_math")


def test_what_nvcc_cannot_express_gets_one_notice(configured):
    notices = [line for line in configured.result.stdout.splitlines() if "Hipwright" in line]
    assert len(notices) == 2
    assert "nvcc cannot express approx_exp_log," in notices[0]
    assert "approx_exp_log and approx_trig only together" in notices[0]
    assert "nvcc cannot express approx_builtins, reciprocal, reassociate," in notices[1]


def test_single_calls_mean_the_same_under_every_profile(kernels):
    def without_flushing(instructions):
        return [instruction.replace(".ftz", "") for instruction in instructions]

    default, fast = (kernels(value, SOURCES / "single_calls.hip") for value in ("default", "cuda_fast"))
    names = [name.removeprefix("plain_") for name in default if name.startswith("plain_")]
    assert len(names) == 16
    for name in names:
        assert default[f"precise_{name}"] == default[f"plain_{name}"], name
        assert without_flushing(default[f"fast_{name}"]) == without_flushing(fast[f"plain_{name}"]), name
        assert len(fast[f"precise_{name}"]) >= 0.8 * len(default[f"plain_{name}"]), name
    assert fast["precise_div"] == ["div.rn.ftz.f32"]


def test_single_calls_assemble_and_compile_for_the_host(kernels, tmp_path):
    flags = [f"-I{ROOT / 'include'}", "-arch=sm_80", "--Werror=all-warnings"]
    run(*kernels.commands["cuda_fast"], *flags, "-x", "cu", "-c", SOURCES / "single_calls.hip", "-o", tmp_path / "o.o")
    assert b"precise_pow" in (tmp_path / "o.o").read_bytes()


def build(source, folder):
    # Uncompressed, the PTX in the program is plain text.
    flags = "-DCMAKE_CUDA_FLAGS=--no-compress --Werror=all-warnings"
    run(CMAKE, "-GNinja", "-S", ROOT / source, "-B", folder, "-DUSE_CUDA=ON", flags, *nvcc_options("CUDA"))
    run(CMAKE, "--build", folder, "--parallel", "1")


def test_the_wavefront_size_is_32_on_both_sides(kernels, tmp_path):
    source = tmp_path / "wavefront.cu"
    check = 'static_assert(hipwright::wavefront_size() == 32, "");'
    source.write_text(f"#include <hipwright/wavefront.hpp>\n{check}\n__global__ void kernel() {{ {check} }}")
    run(*kernels.commands["default"], f"-I{ROOT / 'include'}", "-c", source, "-o", tmp_path / "o.o")


def test_the_example_builds_with_fast_math(tmp_path):
    build("examples/two_vendors", tmp_path)
    assert b"tanh.approx.f32" in (tmp_path / "two_vendors").read_bytes()
    assert "Skipped" in run(CTEST, "--test-dir", tmp_path, env={"CUDA_VISIBLE_DEVICES": "-1"}).stdout


def test_mathcheck_builds_with_both_profiles(tmp_path):
    build("tools/mathcheck", tmp_path)
    program = (tmp_path / "mathcheck").read_bytes()
    assert b"div.approx.ftz.f32" in program
    assert b"div.rn.f32" in program


def test_the_other_settings_reach_nvcc(tmp_path):
    project = Project(tmp_path, sdk=NO_SDK, fresh=True)
    project.write("callee.cu", "__device__ int answer(int x) { return x * 42; }")
    caller = """
        __device__ int answer(int);
        __global__ void ask(int* v) { *v = answer(*v); }
        [[nodiscard]] int status() { return 0; }
        int main() { status(); }
    """
    project.write("caller.cu", caller)
    project.lists("add_executable(app caller.cu callee.cu)", enable="enable_language(CUDA)")
    project.configure(*nvcc_options("CUDA"), "-DCMAKE_CUDA_ARCHITECTURES=80-real")
    assert "nodiscard" in project.build_fails("Unresolved extern function").text

    settings = ["RELOCATABLE_DEVICE_CODE=ON", "SUPPRESS_WARNINGS=nodiscard", "DEVICE_DEBUG=full", "COMPRESS=ON"]
    project.configure(*(f"-DHIPWRIGHT_{setting}" for setting in settings))
    assert "nodiscard" not in project.build().text
    assert {"-G", "-Xfatbin=-compress-all"} <= set(project.command("app").split())
    project.configure_fails("NVIDIA GPUs have 32 threads a warp", "-DHIPWRIGHT_WAVEFRONT_SIZE=64")


def test_line_info_reaches_nvcc_where_there_is_no_device_debugging(tmp_path):
    project = Project(tmp_path, sdk=NO_SDK, fresh=True)
    project.write("twice.cu", "__global__ void twice(int* v) { *v *= 2; }")
    body = """
        foreach(name plain lines debugged)
          add_library(${name} OBJECT twice.cu)
          set_property(TARGET ${name} PROPERTY CUDA_PTX_COMPILATION ON)
        endforeach()
        hipwright_configure(lines LINE_INFO on)
        hipwright_configure(debugged LINE_INFO on DEVICE_DEBUG full)
    """
    project.lists(body, enable="enable_language(CUDA)")
    project.configure(*nvcc_options("CUDA"), "-DCMAKE_CUDA_ARCHITECTURES=80-virtual")
    assert "warning" not in project.build().text
    ptx = {name: next(project.build_dir.glob(f"**/{name}.dir/*.ptx")).read_text() for name in ("plain", "lines")}
    assert ".loc" in ptx["lines"] and ".loc" not in ptx["plain"]
