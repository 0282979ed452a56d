"""Code that __CUDA_ARCH__ would leave out in silence stops the build, and code with a path for older GPUs does not."""

import re

import pytest

from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.process import run
from support.project import shared_launcher

pytestmark = needs_cuda_mode

LATER = "#if __CUDA_ARCH__ >= 700"
OLDER = "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700"


def kernel(*lines):
    return "\n".join(["__global__ void k(int* v) {", *lines, "}"])


def function(head, *lines):
    return "\n".join([f"__device__ {head} {{", *lines, "}\n"])


# Each source, and whether it loses work.
SOURCES = {
    "whole": (kernel(LATER, "*v = 1;", "#endif"), True),
    "part": (kernel("v[0] = 1;", "#if defined(__CUDA_ARCH__) && (700 <= __CUDA_ARCH__)", "v[1]++;", "#endif"), True),
    "after_text": ('auto text = R"(\n#if {\n)";\n' + kernel("#pragma unknown", LATER, "*v = 1;", "#endif"), True),
    "beyond_the_default": (kernel("#if __CUDA_ARCH__ >= 900", "*v = 1;", "#endif"), True),
    "idle_else": (kernel("v[1] = 1;", LATER, "*v = 1;", "#else", "(void)v; return;", "#endif"), True),
    "early_return": (kernel("v[1] = 1;", OLDER, "return;", "#endif", "*v = 1;"), True),
    "one_of_two": (kernel(LATER, "*v = 1;", "#else", "*v = 2;", "#endif", "v[1]++;", LATER, "v[2]++;", "#endif"), True),
    "local": (kernel("int sum = 0;", LATER, "sum += v[1];", "#endif", "*v = sum;"), True),
    "feature": (f"{LATER}\n#define HAS\n#endif\n" + kernel("v[1]++;", "#ifdef HAS", "*v = 1;", "#endif"), True),
    "helper": (function("void f(int* v)", LATER, "*v = 1;", "#endif") + kernel("v[1]++; f(v);"), True),
    "result": (function("int f(int x)", LATER, "return x;", "#endif", "return 0;") + kernel("*v = f(*v);"), True),
    "two_definitions": (
        f"{LATER}\n{function('void f(int* v)', '*v = 1;')}#else\n{function('void f(int*)')}#endif\n"
        + kernel("v[1]++; f(v);"),
        True,
    ),
    "lambda": (kernel("v[1]++; auto f = [=](int i) {", LATER, "v[i] = 1;", "#endif", "}; f(0);"), True),
    "lacking_header": (f"{LATER}\n#include <lacking.h>\n#endif\n" + kernel(LATER, "a::store(v);", "#endif"), True),
    "system_header": ("#include <vendor.h>\ntemplate __global__ void vendors<int>(int*);", True),
    "undefined": (f"__global__ void k(int*);\n{LATER}\n{kernel('*v = 1;')}\n#endif", True),
    "in_cxx": (kernel("#ifdef __CUDA_ARCH__", "if (__CUDA_ARCH__ >= 700) *v = 1;", "#endif"), True),
    "flag_macro": (f"{LATER}\n#define ON 1\n#else\n#define ON 0\n#endif\n" + kernel("if constexpr (ON) *v = 1;"), True),
    "flag": (
        f"{LATER}\nconst bool on = true;\n#else\nconst bool on = false;\n#endif\n" + kernel("if (on) *v = 1;"),
        True,
    ),
    "else": (kernel(LATER, "*v = 1;", "#else", "*v = 2;", "#endif"), False),
    "two_tests": (kernel(LATER, "*v = 1;", "#endif", "v[1]++;", OLDER, "*v = 2;", "#endif"), False),
    "scale": (kernel(LATER, "*v = 1;", "#else", "*v = 4;", "#endif", "v[1]++;", LATER, "*v *= 4;", "#endif"), False),
    "loud": ("#define NO_CODE __builtin_trap()\n" + kernel(LATER, "*v = 1;", "#else", "NO_CODE;", "#endif"), False),
    "shortcut": (kernel(LATER, "if (v[1]) { *v = 1; return; }", "#endif", "*v = 2;"), False),
    "older_returns": (kernel(OLDER, "*v = 2; return;", "#endif", "*v = 1;"), False),
    "hints": (kernel("int ns = 8;", LATER, '__nanosleep(ns); ns *= 2; asm("prefetch;");', "#endif", "*v = 1;"), False),
    "tuning": (kernel("int step = 1;", LATER, "step = 4;", "#endif", "*v = step;"), False),
    "optional_helper": (f"{LATER}\n{function('void f(int* v)', '*v = 1;')}#endif\n" + kernel("*v = 1;"), False),
    "optional_call": (
        function("void wait()", LATER, "__nanosleep(8);", "#endif") + kernel(LATER, "wait();", "#endif", "*v = 1;"),
        False,
    ),
    "unused": (function("void f(int* v)", LATER, "*v = 1;", "#endif") + "#include <vendor.h>\n" + kernel(), False),
    "constant": (function("int f()", LATER, "return 1;", "#else", "return 0;", "#endif") + kernel("*v = f();"), False),
    "optional_for_nvcc": (kernel("v[1]++;", "#if __CUDA_ARCH__ >= 900", "*v = 1;", "#endif"), False),
}
VENDOR = f"template <class T> __global__ void vendors(T* v) {{\n{LATER}\n*v = 1;\n#endif\n}}\n"
# All that these sources need of CUDA's headers, which would take most of the time.
PRELUDE = """
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#ifdef _HIPWRIGHT_TRIED_ARCH
#define __CUDA_ARCH__ _HIPWRIGHT_TRIED_ARCH
#else
#define __CUDA_ARCH__ 610
#endif
"""


def test_the_launcher_tells_lost_work_from_a_path_for_older_gpus(sdk, tmp_path):
    (tmp_path / "system").mkdir()
    (tmp_path / "system" / "vendor.h").write_text(VENDOR)
    (tmp_path / "prelude.h").write_text(PRELUDE)
    launcher = (shared_launcher(), f"--compiler={sdk.compiler}", "--cuda", "--", sdk.compiler)
    flags = "-nogpuinc -nogpulib --cuda-device-only -include prelude.h -isystem system -MD -MF a.d -o a.o"
    outcomes = {}
    for name, (text, _) in SOURCES.items():
        (tmp_path / "a.cu").write_text(text)
        command = (*flags.split(), f"--offload-arch={sdk.rdna}", "-D_HIPWRIGHT_ASSUMED_CAPABILITY=61")
        result = run(*launcher, *command, "-x", "hip", "-c", "a.cu", cwd=tmp_path, check=False)
        outcomes[name] = "would lose its work" in result.text or (result.status != 0 and result.text)
    assert outcomes == {name: loses for name, (_, loses) in SOURCES.items()}


@pytest.fixture(scope="module")
def project(tmp_path_factory, sdk):
    project = CudaProject(tmp_path_factory.mktemp("capability"), sdk)
    # What Hipwright writes there must not pass for the project's choice of GPUs.
    project.build_dir = project.source / "build"
    project.write("fill.cuh", kernel("#if __CUDA_ARCH__ >= 600", "#endif", LATER, "*v = 0x12345678;", "#endif"))
    project.write("v.cu", '#include "fill.cuh"')
    return project


def test_the_build_stops_unless_an_old_gpu_is_named_or_the_user_has_answered(project):
    project.lists("if(OWN)\nset(CMAKE_CUDA_ARCHITECTURES ${OWN})\nendif()\nadd_library(v OBJECT v.cu)")
    project.configure(*AS_HIP)
    project.build_fails(r"fill\.cuh:5: error: k\(\) would lose its work.*CAPABILITY=75 .*CAPABILITY=61 ")
    assert not list(project.build_dir.rglob("v.cu.o"))
    project.configure("-DHIPWRIGHT_CUDA_CAPABILITY= SM_80")
    project.build()
    assert "0x12345678" in project.device_code("v").disassembly
    project.configure_fails("HIPWRIGHT_CUDA_CAPABILITY is '800', which", "-DHIPWRIGHT_CUDA_CAPABILITY=800")

    project.lists("""
        find_package(CUDA REQUIRED)
        add_library(old OBJECT v.cu)
        set_property(TARGET old PROPERTY CUDA_ARCHITECTURES 61)
        add_library(new OBJECT v.cu)
        set_property(TARGET new PROPERTY CUDA_ARCHITECTURES 100-real)
        cuda_select_nvcc_arch_flags(flags 8.0 8.6+PTX)
        target_compile_options(new PRIVATE ${flags})
        """)
    project.configure("-DHIPWRIGHT_CUDA_CAPABILITY=")
    assert set(re.findall(r"NAMED_GPU_(\w+)", project.command("new"))) == {"80", "86", "100"}
    assert "warning" not in project.build("old").text
    project.build_fails("nvcc compiles it for sm_80", "new")


def test_without_the_launcher_any_such_test_stops_the_configure(tmp_path, sdk):
    project = CudaProject(tmp_path, sdk)
    project.write("v.cu", kernel("#ifdef __CUDA_ARCH__", "*v = 1;", "#endif"))
    project.lists("add_library(v OBJECT v.cu)")
    project.write("build/CMakeFiles/hipwright/cuda/ours.h", SOURCES["part"][0])
    project.configure(*AS_HIP, "-DHIPWRIGHT_LAUNCHER=OFF")
    project.write("fill.cuh", SOURCES["part"][0])
    project.configure_fails("has the test '700 <= __CUDA_ARCH__'.*Only the launcher.*Set HIPWRIGHT_CUDA_CAPABILITY")
    project.configure("-DHIPWRIGHT_CUDA_CAPABILITY=61")
