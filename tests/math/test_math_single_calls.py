"""hipwright::fast:: and hipwright::precise:: mean the same under every profile."""

import math

import pytest

from support.math_profiles import SOURCES, Profiles, count, opcodes
from support.process import ROOT, run

X, Y = 0.75, 2.5
VALUES = {
    "div": X / Y,
    "rcp": 1 / X,
    "sqrt": X**0.5,
    "rsqrt": X**-0.5,
    "exp": math.exp(X),
    "exp2": 2**X,
    "exp10": 10**X,
    "log": math.log(X),
    "log2": math.log2(X),
    "log10": math.log10(X),
    "pow": X**Y,
    "tanh": math.tanh(X),
    "sin": math.sin(X),
    "cos": math.cos(X),
    "tan": math.tan(X),
}
FUNCTIONS = [*VALUES, "sincos"]
HALF_UNITS = {
    "div": "rcp",
    "rcp": "rcp",
    "sqrt": "sqrt",
    "rsqrt": "rsq",
    "exp2": "exp",
    "log": "log",
    "log2": "log",
    "log10": "log",
}


@pytest.fixture(scope="module")
def code(shared_project):
    profiles = Profiles(shared_project, ["default", "default +ftz", "cuda_fast", "unsafe"])

    def compile_with(value, architecture=None):
        flags = ("-Wall", "-Wextra", "-Werror")
        return profiles.functions(value, "single_calls.hip", *flags, architecture=architecture)

    compile_with.profiles = profiles
    return compile_with


def test_fast_is_what_cuda_fast_gives_a_plain_call(code):
    for name in FUNCTIONS:
        fast = opcodes(code("default")[f"fast_{name}"])
        assert fast == opcodes(code("cuda_fast")[f"fast_{name}"]), name
        if name == "div":
            assert count(fast) == 3
        else:
            assert fast == opcodes(code("cuda_fast")[f"plain_{name}"]), name


@pytest.mark.parametrize(("value", "baseline"), [("default", "default"), ("cuda_fast", "default +ftz")])
def test_precise_is_what_the_default_gives_a_plain_call(code, sdk, value, baseline):
    for name in FUNCTIONS:
        precise = code(value)[f"precise_{name}"]
        if name == "sqrt" and value == "cuda_fast" and sdk.clang_major < 18:
            assert count(precise, "v_rsq_f64") == 1
        else:
            assert precise == code(baseline)[f"plain_{name}"], name


def test_an_exact_result_is_not_taken_from_an_earlier_approximate_one(code):
    fast = code("cuda_fast")
    for name in ("div", "rn", "rcp"):
        assert count(fast[f"{name}_after_approximate"], "v_div_fixup_f32") > 0, name
    assert count(fast["sqrt_after_approximate"], "v_(sqrt|rsq)_f") == 2
    unguarded = code.profiles.functions("cuda_fast", "single_calls.hip", "-UHIPWRIGHT_APPROX_DIV_SQRT")
    assert count(unguarded["div_after_approximate"], "v_div_fixup_f32") == 0


@pytest.mark.parametrize("call", ["precise::exp(*d)", "precise::div(*f, *d)", "fast::pow(*d, 2)"])
def test_a_double_is_refused_and_not_narrowed(code, tmp_path, call):
    source = tmp_path / "double.hip"
    source.write_text(
        f"#include <hipwright/math.hpp>\n__global__ void k(float* f, double* d) {{ *d = hipwright::{call}; }}"
    )
    result = code.profiles.compile("default", source, "--cuda-device-only", "-fsyntax-only", check=False)
    assert result.status != 0 and "call to deleted function" in result.stderr


def test_precise_goes_through_double_where_flags_loosen_the_float_library(code):
    unsafe = code("unsafe")
    for name in FUNCTIONS:
        assert count(unsafe[f"precise_{name}"], "v_fmac?_f64") > 0, name
    assert count(unsafe["precise_div"], "v_div_fixup_f32") == 1
    assert count(unsafe["plain_div"]) == 3


@pytest.mark.parametrize("family", ["rdna", "cdna"])
def test_fast_halves_use_the_half_units(code, sdk, family):
    default = code("default", getattr(sdk, family) if family == "cdna" else None)
    for name, unit in HALF_UNITS.items():
        assert count(default[f"half_fast_{name}"], f"v_{unit}_f16") == 2, name
        assert count(default[f"half_fast_{name}"], r"v_\w+_f32") == 0, name
    assert count(default["half_fast_div"], "v_pk_mul_f16") == 1
    for name in VALUES.keys() - HALF_UNITS.keys():
        assert count(default[f"half_fast_{name}"]) < count(default[f"half_precise_{name}"]), name


def test_the_host_pass_compiles(code):
    host = code.profiles.compile("default", "single_calls.hip", "--cuda-host-only", "-S", "-o", "-", "-Werror")
    assert "expf" in host.stdout


def test_a_plain_cxx_compiler_gets_cmath(tmp_path):
    warnings = ["-Wall", "-Wextra", "-Wconversion", "-Werror"]
    run("g++", *warnings, f"-I{ROOT / 'include'}", SOURCES / "host_calls.cpp", "-o", tmp_path / "calls")
    printed = {name: values for name, *values in map(str.split, run(tmp_path / "calls").stdout.splitlines())}
    assert printed.keys() == VALUES.keys()
    for name, values in printed.items():
        assert [float(value) for value in values] == pytest.approx([VALUES[name]] * 2, rel=1e-5), name
