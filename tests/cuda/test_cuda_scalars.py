"""What tests/nvidia/oracle/test_results.py cannot see of the scalar functions: their instructions and their rivals."""

import re

import pytest

from support.cuda import needs_cuda_mode
from support.math_profiles import functions_in, opcodes
from support.process import ROOT

pytestmark = needs_cuda_mode

FORCED = ROOT / "include" / "hipwright" / "detail" / "fast_math.hpp"
FAST_MATH = ("-DHIPWRIGHT_APPROX_DIV_SQRT", "-DHIPWRIGHT_APPROX_EXP_LOG", "-include", FORCED)
FUSED = {"a * b + c": ["fma"]}
UNFUSED = {
    "__Xmul_rn(a, b) + c": ["mul", "add"],
    "__Xadd_rn(a * b, c)": ["mul", "add"],
    "__Xsub_rn(c, a * b)": ["mul", "add"],
    "__Xadd_rn(__Xmul_rn(a, 3), 1)": ["mul", "add"],
    "__Xmul_rn(2, 3) == __Xadd_rn(1, 5) ? a : b": [],
}


@pytest.mark.parametrize("flags", [(), ("-ffp-contract=fast", *FAST_MATH)])
def test_a_rounded_operation_is_one_instruction_that_never_fuses(device, tmp_path, flags):
    expected = FUSED | UNFUSED
    source = tmp_path / "a.cu"
    source.write_text(
        "".join(
            f'extern "C" __device__ __attribute__((used)) {real} {real}_{number}({real} a, {real} b, {real} c) '
            f"{{ return {expression.replace('X', real[0])}; }}\n"
            for real in ("float", "double")
            for number, expression in enumerate(expected)
        )
    )
    functions = functions_in(device(source, *flags))
    for real in ("float", "double"):
        for number, (expression, wanted) in enumerate(expected.items()):
            words = [name.split("_")[1] for name in opcodes(functions[f"{real}_{number}"])]
            assert [word.replace("sub", "add").removesuffix("c") for word in words if word != "mov"] == wanted, (
                expression
            )


@pytest.mark.parametrize(("flags", "uses_the_unit"), [((), False), (FAST_MATH, True)])
def test_only_a_fast_logarithm_has_the_units_error(device, tmp_path, flags, uses_the_unit):
    """The model takes the CPU's logarithm for the instructions that clang builds around the unit."""
    source = tmp_path / "a.cu"
    source.write_text("__device__ __attribute__((used)) float f(float x, float y) { return logf(x) + std::log(y); }")
    assert device(source, *flags).count("\tv_log_f32") == 2 * uses_the_unit


@pytest.mark.parametrize(
    ("rivals", "claim"),
    [
        (
            "using namespace std;",
            "min(-1, 1u) == 1 && sizeof max(short{1}, 'a') == 4 && min(NAN, 1.f) == 1 && "
            "max<double>(1, 2) / 4 == 0.5 && min<int>(1.5f, 2.5f) == 1 && "
            "sizeof pow(2.f, 2) == 8 && pow(1e30f, 2) > 1e59 && pow(-2.f, 3) == -8",
        ),
        (
            "template <class T> __device__ T min(T, T) { return 7; }\n"
            "template <class A, class B> __device__ A max(A, B) { return 7; }",
            "min(1u, 2u) == 1 && min('a', 'b') == 7 && max(1., 2.f) == 2 && max('a', 1) == 7",
        ),
    ],
    ids=["std", "own"],
)
def test_overloads_rank_among_their_rivals_as_under_nvcc(device, tmp_path, rivals, claim):
    source = tmp_path / "a.cu"
    source.write_text(f"{rivals}\n__device__ __attribute__((used)) bool claim() {{ return {claim}; }}")
    assert "ret i1 true" in device(source, "-std=c++11", "-emit-llvm", *FAST_MATH)


def test_a_hip_source_with_our_include_folder_keeps_clangs_functions(sdk, includes, tmp_path):
    lists = (ROOT / "include" / "hipwright" / "cuda" / "detail" / "replaced" / "clang").glob("*.txt")
    names = re.sub("#.*", "", "".join(path.read_text() for path in lists)).split()
    source = tmp_path / "a.hip"
    source.write_text(
        "#include <hip/hip_runtime.h>\n"
        f"namespace all {{ {''.join(f'using ::{name};' for name in names)} }}\n"
        "__device__ unsigned min(unsigned, unsigned);\n"
        "float max(float, float);\n"
        "__device__ float f(float x) { static_assert(sizeof pow(x, 2) == 4); return __saturatef(min(x, 1)); }"
    )
    assert "__fadd_rn" in names
    sdk.assembly(source, *includes, "-std=c++17", "-fsyntax-only")
