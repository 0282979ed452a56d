"""Under cuda_fast every way to write a float call is fast, and what compiled before still does."""

import math
import re
import struct

import pytest

from support.math_profiles import Profiles, count, opcodes

STRICT_WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror")
# The most instructions that a function may take, by the name in spellings.hip.
LONGEST = {"tanh": 7, "tan": 5, "sincos": 4, "pow": 3, "log10": 3}
FOLDED = {
    "exp": math.e,
    "exp2": math.sqrt(2),
    "exp10": 100,
    "log": math.log(10000),
    "log2": math.log2(3),
    "log10": 3,
    "sqrt": math.sqrt(2),
    "sin": math.sin(1),
    "cos": math.cos(1),
    "tan": math.tan(1),
    "tanh": math.tanh(0.5),
    "pow": 0.1,
    "negative_base": 4,
    "fdivide": 0.25,
}


@pytest.fixture(scope="module")
def profiles(shared_project):
    return Profiles(shared_project, ["default", "default +ftz", "cuda_fast"])


def cases(profiles, value, prefix):
    code = profiles.functions(value, "spellings.hip")
    found = {name.removeprefix(prefix): code[name] for name in code if name.startswith(prefix)}
    assert found
    return found


def test_every_spelling_gives_the_same_few_instructions(profiles):
    fast = cases(profiles, "cuda_fast", "same_")
    for name, instructions in fast.items():
        function = name.split("_")[0]
        assert instructions == fast[f"{function}_c"], name
        assert 0 < len(instructions) <= LONGEST.get(function, 2), name


def test_without_the_header_even_some_intrinsics_are_slow(profiles):
    flushed = cases(profiles, "default +ftz", "same_")
    for name in ("exp_std", "sin_cxx", "pow_intrinsic", "fdivide_intrinsic"):
        assert len(flushed[name]) > 10, name


def test_constant_whole_exponents_become_multiplications(profiles):
    for name, instructions in cases(profiles, "cuda_fast", "multiplied_").items():
        assert count(instructions, "v_(dual_)?mul_f32|v_rcp_f32") == len(instructions) > 0, name


def test_constant_whole_exponents_reach_the_library_without_optimisation(profiles, tmp_path):
    source = tmp_path / "square.hip"
    source.write_text('extern "C" __global__ void square(float* x) { *x = powf(*x, 2.0F); }')
    unlinked = profiles.compile("cuda_fast", source, "-O0", "-nogpulib", "--cuda-device-only", "-S", "-o", "-")
    assert "__ocml_pown_f32@rel32" in unlinked.stdout


def test_powf_of_an_integer_variable_uses_the_fast_units(profiles):
    for name, instructions in cases(profiles, "cuda_fast", "signed_").items():
        assert count(instructions, "v_exp_f32") == 1 and not count(instructions, r"v_\w+_f64"), name
        assert len(instructions) <= 14, name


def test_pow_of_an_int_goes_to_the_library(profiles):
    fast = cases(profiles, "cuda_fast", "pown_")
    for name, instructions in fast.items():
        assert len(instructions) == pytest.approx(len(fast["library"]), abs=5), name


def test_double_and_mixed_arguments_keep_their_precision(profiles):
    assert cases(profiles, "cuda_fast", "double_") == cases(profiles, "default", "double_")


def test_constants_fold(profiles):
    def value_of(literal):
        return struct.unpack("f", struct.pack("I", int(literal, 16)))[0] if "x" in literal else float(literal)

    folded = cases(profiles, "cuda_fast", "folded_")
    assert folded.keys() == FOLDED.keys()
    for name, (instruction,) in folded.items():
        literal = re.fullmatch(r"v_mov_b32\w* v0, (\S+)", instruction).group(1)
        assert value_of(literal) == pytest.approx(FOLDED[name], rel=2e-7), name


def test_rounded_intrinsics_stay_as_they_are(profiles):
    assert cases(profiles, "cuda_fast", "rounded_") == cases(profiles, "default +ftz", "rounded_")


def test_other_functions_stay_with_the_library(profiles):
    assert cases(profiles, "cuda_fast", "library_") == cases(profiles, "default +ftz", "library_")


def test_the_division_flag_alone_would_loosen_the_rounded_intrinsics(profiles):
    without_header = [word for word in profiles.commands["cuda_fast"] if word != "-DHIPWRIGHT_APPROX_DIV_SQRT"]
    profiles.commands["flags only"] = without_header
    assert count(cases(profiles, "cuda_fast", "rounded_")["div"], "v_div_fmas") == 1
    assert count(cases(profiles, "flags only", "rounded_")["div"], "v_div_fmas") == 0


@pytest.mark.parametrize(
    ("value", "flags"),
    [
        ("default", ["-std=c++11", "-fsyntax-only", "--cuda-device-only"]),
        ("cuda_fast", ["-std=c++11", "-O0", "-c"]),
        ("cuda_fast", ["-std=c++20", "-c", "--cuda-device-only"]),
    ],
)
def test_language_around_the_names_still_compiles(profiles, tmp_path, value, flags):
    output = ["-o", tmp_path / "out.o"] if "-c" in flags else []
    quiet_driver = "-Wno-unused-command-line-argument"
    assert profiles.compile(value, "language.hip", *flags, *output, *STRICT_WARNINGS, quiet_driver).stderr == ""


def test_half_bfloat16_rocprim_and_hipcub_still_compile(profiles, sdk):
    code = profiles.functions("cuda_fast", "libraries.hip", "-Wno-deprecated-declarations")
    newer = {"with_bf16", "with_hipcub"} if sdk.version >= (5, 7) else set()
    assert code.keys() == {"with_half", "with_bfloat16", "with_rocprim", *newer}
    for name in ("with_bfloat16", "with_rocprim"):
        # The library's expf scales its result with ldexp; the fast one has no need to.
        assert count(code[name], "v_exp_f32") == 1, name
        assert not any("ldexp" in opcode for opcode in opcodes(code[name])), name


@pytest.mark.parametrize("value", ["default", "cuda_fast"])
def test_kernel_on_a_library_function_is_the_same_error_as_ever(profiles, tmp_path, value):
    """Were it to compile, the host and the device would disagree on the kernel's name."""
    source = tmp_path / "pointer.hip"
    source.write_text(
        "#include <hip/hip_runtime.h>\n"
        "template <float (*Function)(float)> __global__ void kernel(float* x) { *x = Function(*x); }\n"
        "void launch(float* x) { kernel<expf><<<1, 1>>>(x); }\n"
    )
    result = profiles.compile(value, source, "--cuda-device-only", "-S", "-o", "-", check=False)
    assert result.status != 0
    assert "reference to __host__ function 'expf' in __global__ function" in result.stderr


def test_editing_any_part_of_the_header_rebuilds(profiles):
    """Depfiles come from the host pass, which must therefore include what only the device uses."""
    dependencies = profiles.compile("cuda_fast", "switches.hip", "--cuda-host-only", "-M").stdout
    for header in ("fast_math.hpp", "amd_approximate.hpp", "amd_exact.hpp"):
        assert header in dependencies
