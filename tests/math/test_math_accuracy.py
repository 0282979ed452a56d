"""Runs the compiled device code of cuda_fast on the CPU, with the GPU's fast units modelled.

The check is the one that tools/mathcheck runs on a real GPU.
"""

import ctypes
import os
import pty
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from support.binary import DeviceCode
from support.math_profiles import Profiles, count
from support.process import CMAKE, ROOT, run
from support.retarget import STOP_BEFORE_INSTRUCTIONS, retarget

MATHCHECK = ROOT / "tools" / "mathcheck"
MODEL = Path(__file__).parent / "model"
NVCC_TANH_ULP = 132.1
NVCC_POW_ULP = 43.48
ALL_INPUTS = 2**22


@pytest.fixture(scope="module")
def mathcheck(tmp_path_factory, sdk):
    """The build folder of the real program. The model borrows its analysis."""
    build = tmp_path_factory.mktemp("mathcheck")
    # clang 15 finds no use for --offload-arch on the link line.
    flags = "-Wall -Wextra -Werror -Wno-unused-command-line-argument"
    warnings = [f"-DCMAKE_{language}_FLAGS={flags}" for language in ("CXX", "HIP")]
    options = [f"-DGPU_TARGETS={sdk.rdna}", "-DCMAKE_POSITION_INDEPENDENT_CODE=ON", *warnings]
    run(CMAKE, "-GNinja", "-S", MATHCHECK, "-B", build, *options)
    run(CMAKE, "--build", build, "--parallel", "1")
    return build


@pytest.fixture(scope="module")
def model(shared_project, sdk, mathcheck):
    profiles = Profiles(shared_project, ["cuda_fast"])
    output = profiles.assembly("cuda_fast", MODEL / "functions.hip", f"-I{MATHCHECK}", *STOP_BEFORE_INSTRUCTIONS)
    module = shared_project.write("functions.ll", retarget(output, sdk.clang_major))
    code, library = module.with_suffix(".o"), module.with_suffix(".so")
    run(sdk.tool("llc"), "-O1", "--relocation-model=pic", "--filetype=obj", module, "-o", code)
    inputs = [MODEL / "device.cpp", MODEL / "units.cpp", code, mathcheck / "libanalysis.a"]
    options = ["-std=c++17", "-O1", "-Wall", "-Wextra", "-Werror", "-fPIC", "-shared", "-Wl,--no-undefined"]
    run("g++", *options, f"-I{MATHCHECK}", *inputs, "-o", library)
    loaded = ctypes.CDLL(str(library))
    loaded.check_against_nvcc.argtypes = [ctypes.c_int, ctypes.c_size_t]
    loaded.check_against_nvcc.restype = ctypes.c_bool
    return loaded


def evaluate(model, name, x, y=0):
    x, y = (np.array(values, np.float32, order="C") for values in np.broadcast_arrays(np.atleast_1d(x), y))
    results = np.empty_like(x)
    pointers = [values.ctypes.data_as(ctypes.c_void_p) for values in (x, y, results)]
    model.evaluate(getattr(model, f"modelled_{name}"), *pointers, ctypes.c_size_t(x.size))
    return results


def ulps(results, wanted):
    return np.max(np.abs(results - wanted) / np.spacing(np.abs(wanted).astype(np.float32)))


def floats_between(low, high, step):
    """Every step-th float, so that each binade gets as many."""
    first, last = np.array([low, high], np.float32).view(np.int32)
    return np.arange(first, last, step, dtype=np.int32).view(np.float32)


def test_errors_and_special_values_match_nvcc(model, capfd):
    passed = model.check_against_nvcc(0, ALL_INPUTS)
    report = capfd.readouterr().out
    print(report)
    assert passed
    assert len(re.findall(r" 0 +ok$", report, re.MULTILINE)) == 17


def test_the_check_fails_a_gpu_with_worse_units(model, capfd):
    assert not model.check_against_nvcc(3, 2**14)
    report = capfd.readouterr().out
    assert "On 16384 of nvcc's 4194304 inputs" in report
    assert {"rcp", "log", "tanh"} <= set(re.findall(r"^(\w+) .*FAILED$", report, re.MULTILINE))
    assert re.search(r"^sin .* ok$", report, re.MULTILINE)


def test_tanh_is_accurate_in_every_binade_and_never_exceeds_one(model):
    """Uniform inputs seldom come near zero, where the formula is at its worst."""
    x = floats_between(np.finfo(np.float32).tiny, np.inf, 499)
    results = evaluate(model, "tanh", x)
    assert ulps(results, np.tanh(x.astype(float))) <= 1.5 * NVCC_TANH_ULP
    assert results.max() == 1
    assert np.array_equal(evaluate(model, "tanh", -x), -results)


@pytest.mark.parametrize(
    ("name", "exponent", "allowed_ulps"),
    [("pow_const2", 2, 0.5), ("pow_const_minus3", -3, 4), ("pow_const63", 63, 62), ("pow_const101", 101, 2)],
)
def test_constant_whole_exponents_take_negative_bases(model, name, exponent, allowed_ulps):
    x = -floats_between(0.5, 2, 101)
    assert ulps(evaluate(model, name, x), x.astype(float) ** exponent) <= allowed_ulps


def test_integer_exponents_take_negative_bases(model):
    assert evaluate(model, "pow_int", [-2, -2, -2, 0], [2, 3, -1, 0]) == pytest.approx([4, -8, -0.5, 1], rel=3e-7)
    assert evaluate(model, "pow_const_huge", [-2, -1, -0.5]).tolist() == [np.inf, 1, 0]


@pytest.mark.parametrize("name", ["pow_int", "pow_long", "pow_double"])
def test_exponents_of_other_types_keep_the_sign_and_nvccs_error(model, name):
    x, n = np.meshgrid(-floats_between(0.1, 10, 4001), np.arange(-10, 11))
    assert ulps(evaluate(model, name, x, n), x.astype(float) ** n) <= 1.5 * NVCC_POW_ULP
    special = np.array([0.0, -0.0, 1, -1, np.inf, -np.inf, np.nan], np.float32)
    x, n = np.meshgrid(special, [-3, -2, 0, 1, 2, 2**23 + 1, 2**30])
    with np.errstate(divide="ignore"):
        wanted = x.astype(float) ** n
    results = evaluate(model, name, x, n)
    assert np.array_equal(results, wanted, equal_nan=True)
    assert np.array_equal(np.signbit(results)[~np.isnan(wanted)], np.signbit(wanted)[~np.isnan(wanted)])


def test_a_double_exponent_need_not_be_whole(model):
    assert evaluate(model, "pow_double", [4, -4], 0.5) == pytest.approx([2, np.nan], nan_ok=True)


def test_pow_of_an_int_stays_exact_as_in_nvcc(model):
    x, n = np.meshgrid(-floats_between(0.1, 10, 4001), np.arange(-10, 11))
    assert ulps(evaluate(model, "pow_cxx_int", x, n), x.astype(float) ** n) <= 2


def test_a_float_exponent_known_only_at_run_time_gives_nan_as_in_nvcc(model):
    assert np.isnan(evaluate(model, "pow", [-2, 0], [2, 0])).all()


def test_rounded_division_is_exact_where_the_operator_is_not(model):
    x, y = np.random.default_rng(1).uniform(-1000, 1000, (2, 100_000)).astype(np.float32)
    assert not np.array_equal(evaluate(model, "div", x, y), x / y)
    assert np.array_equal(evaluate(model, "fdiv_rn", x, y), x / y)
    assert np.array_equal(evaluate(model, "precise_div", x, y), x / y)
    assert np.array_equal(evaluate(model, "frcp_rn", x), 1 / x)


def test_mathcheck_holds_the_kernels_of_both_profiles(mathcheck, sdk):
    def sine(profile):
        (built,) = mathcheck.glob(f"CMakeFiles/gpu_{profile}.dir/*.o")
        functions = DeviceCode(sdk, built).functions
        (name,) = [name for name in functions if re.search("evaluate_once.*14sin_expression", name)]
        return count(functions[name])

    assert sine("cuda_fast") * 4 < sine("default")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "expected a command"),
        (["chek"], "but got 'chek'"),
        (["time"], "cannot use the GPU"),
        (["check", "--inputs", "64", "--no-denormals"], "cannot use the GPU"),
        (["--inputs=64", "error", "--default"], "cannot use the GPU"),
        (["check", "--inputs"], "--inputs is ''. Give a number from 1 to 4194304"),
        (["check", "--inputs", "16k"], "--inputs is '16k'"),
        (["check", "--inputs=0"], "--inputs is '0'"),
        (["check", "--inputs=4194305"], "--inputs is '4194305'"),
    ],
)
def test_mathcheck_says_why_it_cannot_run(mathcheck, words, message):
    result = run(mathcheck / "mathcheck", *words, env={"HIP_VISIBLE_DEVICES": "-1"}, check=False)
    assert result.status == 2
    assert message in result.stderr


def test_mathcheck_shows_progress_on_a_terminal_only(mathcheck):
    command = [mathcheck / "mathcheck", "error", "--inputs=1"]
    no_gpu = {"HIP_VISIBLE_DEVICES": "-1"}
    screen, terminal = pty.openpty()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, env=os.environ | no_gpu, check=False)
    shown = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"div, 1 of 19..." in shown
    assert "1 of 19" not in run(*command, env=no_gpu, check=False).stderr
