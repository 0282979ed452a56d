"""<hipwright/wavefront.hpp> gives device code the size that it is compiled for, and host code none."""

import re

import pytest

from support.kernels import PRELUDE
from support.process import ROOT, run

INCLUDE = f"-I{ROOT / 'include'}"
HEAD = f"#include <hipwright/wavefront.hpp>\n{PRELUDE}\nusing hipwright::wavefront_size;\n"
LANES = """
extern "C" __attribute__((global)) void lanes(int* out) {
  __attribute__((shared)) volatile char lanes[SIZE];
  lanes[*out] = 1;
}
"""
WITH_FALLBACK = """
#ifndef __AMDGCN_WAVEFRONT_SIZE
#define __AMDGCN_WAVEFRONT_SIZE 32
#endif
#define SIZE __AMDGCN_WAVEFRONT_SIZE
"""


@pytest.fixture
def compile_text(sdk, tmp_path):
    def compile_text(text, *flags, architecture=sdk.cdna, check=True):
        (tmp_path / "source.hip").write_text(text)
        options = [INCLUDE, "-std=c++17", f"--offload-arch={architecture}", "-nogpulib", *flags]
        return sdk.clang(*options, "-x", "hip", tmp_path / "source.hip", check=check, cwd=tmp_path)

    return compile_text


def sizes(assembly):
    """The bytes of the array, and the size that the kernel runs with."""
    return [int(re.search(rf"\.{key}: +(\d+)", assembly)[1]) for key in ("group_segment_fixed_size", "wavefront_size")]


@pytest.mark.parametrize("flag", [None, "-mwavefrontsize64", "-mno-wavefrontsize64"])
def test_the_constant_is_the_size_that_the_kernel_runs_with(compile_text, sdk, flag):
    generic = ["gfx9-generic", "gfx11-generic", "gfx1201", "gfx942"] if sdk.clang_major >= 21 else []
    flags = ["-nogpuinc", "--cuda-device-only", "-S", "-o", "-", "-DSIZE=wavefront_size()", "-Wall", "-Wextra"]
    for architecture in ("gfx906", "gfx90a", "gfx1030", "gfx1100", *generic):
        result = compile_text(HEAD + LANES, *flags, *filter(None, [flag]), architecture=architecture)
        expected = 64 if architecture.startswith("gfx9") or flag == "-mwavefrontsize64" else 32
        assert sizes(result.stdout) == [expected, expected], architecture
        assert "wavefront.hpp" not in result.stderr


def test_without_it_each_spelling_fails_on_some_sdk(compile_text, sdk):
    device = ("--cuda-device-only", "-S", "-o", "-")
    macro = compile_text(PRELUDE + WITH_FALLBACK + LANES, "-nogpuinc", *device)
    assert sizes(macro.stdout) == [32 if sdk.clang_major >= 22 else 64, 64]
    assert ("deprecated" in macro.stderr) == (sdk.clang_major == 21) or sdk.clang_major in (18, 19, 20)
    if sdk.version >= (7, 0):
        variable = compile_text(f"#include <hip/hip_runtime.h>\n{LANES}", "-DSIZE=warpSize", *device, check=False)
        assert variable.status != 0 and "array size is not a constant expression" in variable.stderr


def test_device_code_compiles_in_both_passes_beside_the_runtime(compile_text, sdk):
    text = """
    #include <hipwright/wavefront.hpp>
    #include <hip/hip_runtime.h>
    template <int size> __device__ int last_lane() { return size - 1; }
    __host__ __device__ inline int lane_of(int thread) { return thread % hipwright::wavefront_size(); }
    __global__ void kernel(int* out) {
      __shared__ int lanes[hipwright::wavefront_size()];
      if constexpr (hipwright::wavefront_size() == 64) lanes[63] = *out;
      const auto wave_of = [](int thread) { return thread / hipwright::wavefront_size(); };
      *out = lanes[lane_of(*out)] + wave_of(*out) + last_lane<hipwright::wavefront_size()>();
    }
    int room_on_the_host[hipwright::max_wavefront_size];
    """
    result = compile_text(text, "-c", "-O2", "-Wall", "-Wextra", "--offload-arch=gfx1030")
    assert "wavefront" not in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "constexpr int size = wavefront_size();",
        "struct Tile { float lanes[wavefront_size()]; };",
        "template <int size = wavefront_size()> struct Tile {}; Tile<> tile;",
        "int host() { constexpr int size = wavefront_size(); return size; }",
        "constexpr int twice() { return 2 * wavefront_size(); } constexpr int size = twice();",
    ],
)
def test_it_is_no_constant_on_the_host(compile_text, text):
    result = compile_text(HEAD + text, "-nogpuinc", "--cuda-host-only", "-fsyntax-only", check=False)
    assert result.status != 0 and "wavefront_size" in result.stderr and "constant" in result.stderr


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_call_on_the_host_is_an_error_that_names_the_fix(compile_text, tmp_path, level):
    calls = ["int host() { return wavefront_size(); }", "const int size = wavefront_size(); int f() { return size; }"]
    for text in calls:
        result = compile_text(HEAD + text, "-nogpuinc", "--cuda-host-only", "-c", level, check=False)
        assert result.status != 0 and "ask for hipDeviceProp_t::warpSize" in result.stderr
    plain = tmp_path / "plain.cpp"
    plain.write_text("#include <hipwright/wavefront.hpp>\nint f() { return hipwright::wavefront_size(); }")
    assert "hipDeviceProp_t::warpSize" in run("g++", INCLUDE, level, "-c", plain, cwd=tmp_path, check=False).stderr


def test_spirv_gets_the_size_at_run_time_and_no_constant(compile_text, sdk):
    if sdk.clang_major < 21:
        pytest.skip("this clang has no SPIR-V target")
    flags = ("-nogpuinc", "--cuda-device-only", "-S", "-emit-llvm", "-o", "-", "-DSIZE=wavefront_size()")
    call = compile_text(HEAD + "KERNEL k(int* out) { *out = wavefront_size(); }", *flags, architecture="amdgcnspirv")
    assert "llvm.amdgcn.wavefrontsize" in call.stdout
    constant = compile_text(HEAD + LANES, *flags, architecture="amdgcnspirv", check=False)
    assert constant.status != 0 and "variable length array" in constant.stderr
