"""The manual's table of coverage counts the names of NVIDIA's functions, and says what became of each."""

import re
from collections import Counter
from pathlib import Path

from clang.cindex import AvailabilityKind

from cuda_api.by_hand import ByHand
from cuda_api.families import FAMILIES
from cuda_api.headers import family_of, read_cuda
from cuda_api.reading import functions, parse_as_nvcc
from support.cuda import WRITTEN
from support.process import ROOT
from support.results.running import callable_declarations

COLUMNS = ("passed on", "corrected", "refused", "absent")
HOST_TITLES = {"runtime": "runtime API", "driver": "driver API", "cublas": "cuBLAS", "curand": "cuRAND's host API"}
HOST_TITLES |= {"cufft": "cuFFT", "cusparse": "cuSPARSE", "cusolver": "cuSOLVER"}
# The first pattern that matches a header of NVIDIA's takes its functions.
DEVICE_TITLES = {
    r"cuda_(fp\d+|bf16)\.": "half, bfloat16 and fp8",
    r"cuComplex|vector_functions": "vectors and complex numbers",
    r"curand_": "cuRAND's device API",
    r"math_functions|device_(double_)?functions": "math and integer intrinsics",
    r"texture_|surface_": "textures and surfaces",
    r"sm_\d|device_atomic": "warps, atomics, loads and the like",
}
DEVICE_HEADERS = ("cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h", "cuComplex.h", "curand_kernel.h")


def host_rows():
    """These count what the newest SDK allows, which is what the checked-in functions are written for."""
    by_hand, cuda = ByHand(WRITTEN / "api"), read_cuda()
    for family in FAMILIES:
        calls = (WRITTEN / "api" / family.name / "calls.h").read_text()
        refused = re.findall(r"^HIPWRIGHT_REFUSE_CALL\((\w+)", calls, re.M)
        passed_on = set(re.findall(r"^static inline [^(]*?(\w+)\(", calls, re.M)) - by_hand.replaced
        names = [name for name, function in cuda.functions.items() if family_of(function) == family]
        fates = ("passed on" if n in passed_on else "refused" if n in refused else "corrected" for n in names)
        yield HOST_TITLES[family.name], Counter(fates)


def device_rows(sdk, includes):
    fates = {}
    for cursor in callable_declarations(sdk, includes, DEVICE_HEADERS):
        if cursor.availability == AvailabilityKind.NOT_AVAILABLE:
            fates.setdefault(cursor.spelling, "refused")
        elif not Path(cursor.location.file.name).resolve().is_relative_to(sdk.root):
            fates[cursor.spelling] = "corrected"
        else:
            fates.setdefault(cursor.spelling, "passed on")
    titles = {}
    for function in functions(parse_as_nvcc(DEVICE_HEADERS)):
        title = next((title for pattern, title in DEVICE_TITLES.items() if re.match(pattern, function.header)), None)
        is_public = not re.match(
            r"operator|_+(internal|curand|skipahead|nv_(?!cvt|bswap|aligned))|_[a-z]|__\w*(Atomic|_impl$)",
            function.name,
        )
        if title and function.on_device and is_public:
            titles.setdefault(function.name, title)
    for title in DEVICE_TITLES.values():
        yield title, Counter(fates.get(name, "absent") for name, own in titles.items() if own == title)


def test_the_manual_has_the_current_table(sdk, includes):
    rows = [*host_rows(), *device_rows(sdk, includes)]
    rows.append(("all", sum((counts for _, counts in rows), Counter())))
    lines = [f"| functions of | in CUDA 12.9 | {' | '.join(COLUMNS)} |", "|---" + "|--:" * 5 + "|"]
    for title, counts in rows:
        lines.append(f"| {title} | {' | '.join(f'{n:,}' for n in (counts.total(), *(counts[c] for c in COLUMNS)))} |")
    table = "\n".join(lines)
    assert table in (ROOT / "docs" / "cuda-results.md").read_text(), (
        f"Put this table into docs/cuda-results.md:\n{table}"
    )
