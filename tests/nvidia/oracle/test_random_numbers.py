"""Each function of curand_kernel.h gives cuRAND's numbers. NVIDIA's header and ours both run on the host."""

import random
import re
from dataclasses import dataclass

import numpy as np
from clang.cindex import CursorKind

from cuda_api.reading import declarations, nvidia_include_dirs, parse
from support.process import run

# NVIDIA's header then works without nvcc.
ON_THE_HOST = ["-DQUALIFIERS=static inline", "-DHOST_HAVE_ERFCINVF"]
# The host's math library lacks the inverse of erfc, so that header gets it by bisection.
ERFCINV = """
#include <math.h>
static double erfcinv(double y) {
  double low = -7, high = 7;
  for (int i = 0; i < 60; ++i) (erfc((low + high) / 2) > y ? low : high) = (low + high) / 2;
  return low;
}
static float erfcinvf(float y) { return erfcinv(y); }
"""
NOT_COMPARED = {
    "curandStateTest": "It is a counter for NVIDIA's own tests.",
    "curandStateMtgp32": "It is refused.",
    "curand_discrete": "Its table is rocRAND's.",
    "curand_box_muller|curand_MRG32k3a": "They are not documented.",
}
# Both sides of each change of method.
MEANS = (0.01, 1, 17.5, 63.99, 64, 300, 499, 501, 999.9, 1000, 3999, 4000, 4000.5, 1e7)
# cuRAND's tables for MRG32k3a end here.
MRG_SUBSEQUENCES = 2**51
REPEATS = 3


@dataclass(frozen=True)
class Function:
    name: str
    result: str
    parameters: tuple

    @property
    def state(self):
        return next(re.match(r"curandState\w+(?=_t)", type_)[0] for type_ in self.parameters if "State" in type_)

    @property
    def lanes(self):
        """How C++ reaches each number of the result."""
        width = re.fullmatch(r"[a-z]+(\d)", self.result)
        return [f".{lane}" for lane in "xyzw"[: int(width[1])]] if width else [""] * (self.result != "void")


def nvidias_declarations():
    flags = ["-x", "c++", "-std=c++17", *ON_THE_HOST, *(f"-I{folder}" for folder in nvidia_include_dirs())]
    return list(declarations(parse(f"{ERFCINV}#include <curand_kernel.h>\n", flags).cursor))


def members_of(cursors):
    """Maps each struct's members to how C++ reaches the first number in them."""

    def first(type_):
        return "[0]" if "[" in type_ else ".x" if re.fullmatch(r"uint\d", type_) else ""

    structs = [cursor for cursor in cursors if cursor.kind == CursorKind.STRUCT_DECL]
    return {c.spelling: {f.spelling: first(f.type.spelling) for f in c.type.get_fields()} for c in structs}


def functions_of(cursors):
    found = [
        Function(c.spelling, c.result_type.spelling, tuple(p.type.spelling for p in c.get_arguments()))
        for c in cursors
        if c.kind == CursorKind.FUNCTION_DECL and re.match("curand|skipahead", c.spelling)
    ]
    found = [f for f in found if any("curandState" in type_ for type_ in f.parameters)]
    found = [f for f in found if not any(re.search(pattern, f"{f.name} {f.state}") for pattern in NOT_COMPARED)]
    # These are templates, with one instance for each state.
    sobol = sorted({f.state for f in found if "Sobol" in f.state})
    return found + [Function("skipahead", "void", ("unsigned long long", f"{state}_t *")) for state in sobol]


def rows():
    """A seed, a subsequence and an offset in each. A single bit reaches one row of a table for skipping ahead."""
    seeded = random.Random(1)
    edges = [0, 1, 2**32 - 1, 2**32, 2**64 - 1, 0x55555555, 0xAAAAAAAA << 32]
    found = [(seed, 0, 0) for seed in edges] + [(1, edge, edge) for edge in edges]
    found += [(bit, 1 << bit, 1 << bit) for bit in range(64)] + [(7, 0, 2**32 - left) for left in range(1, 6)]
    return found + [tuple(seeded.getrandbits(seeded.choice((8, 20, 64))) for _ in range(3)) for _ in range(85)]


def call(function):
    state, subsequence = function.state, f"row[1] % {MRG_SUBSEQUENCES}" if "MRG" in function.state else "row[1]"
    if function.name == "curand_init" and "Sobol" in state:
        arguments = ["directions", *["row[0]"] * ("Scrambled" in state), "row[2]", "&state"]
    elif function.name == "curand_init":
        arguments = ["row[0]", subsequence, "row[2]", "&state"]
    elif function.name.startswith("skipahead"):
        arguments = [subsequence if "subsequence" in function.name else "row[1]", "&state"]
    else:
        arguments = ["&state", *{1: [], 2: ["mean"], 3: ["0.25f", "0.5f"]}[len(function.parameters)]]
    return f"{function.name}({', '.join(arguments)})"


def source_and_columns():
    """Gives the source of trace(), which writes doubles for one row, and for each of them a label and its type."""
    cursors = nvidias_declarations()
    functions, members = functions_of(cursors), members_of(cursors)
    assert len(functions) > 80
    lines, columns = [], []

    def record(expression, label, type_):
        # A double holds 53 bits, so a long integer is written in halves.
        for part in (f"({expression}) >> 32", f"({expression}) & 0xffffffff") if "long" in type_ else (expression,):
            lines.append(f"*out++ = {part};")
            columns.append((label, type_))

    for state in dict.fromkeys(f.state for f in functions):
        own = {f.name: f for f in functions if f.state == state}
        word = own["curand"].result
        lines.append(f"{{ {state}_t state; {word} directions[64], next;")
        lines.append("for (int i = 0; i < 64; ++i) directions[i] = (row[0] + i + 1) * 0x9e3779b97f4a7c15ull;")
        lines.append(f"{call(own.pop('curand_init'))};")
        for size in (f"sizeof({state})", f"alignof({state})"):
            record(size, size, "int")
        for member, first in members[state].items():
            record(f"offsetof({state}, {member})", f"the offset of {state}::{member}", "int")
            record(f"state.{member}{first}", f"{state}::{member}", word)
        # Some rows start with a number of either kind left over from a pair.
        for number, name in enumerate(("curand_normal", "curand_log_normal", "curand"), 1):
            both = [call(own[n]) for n in (name, f"{name}_double") if n in own]
            lines.append(f"if (number % 4 == {number}) {', '.join(both)};")
        lines.append(f"const {state} start = state;")
        for function in own.values():
            label = f"{function.name} of {state}"
            lines.append("state = start;")
            for _ in range(REPEATS):
                lines.append(f"{{ {function.result + ' result = ' if function.lanes else ''}{call(function)};")
                for lane in function.lanes:
                    record(f"result{lane}", label, function.result)
                lines.append("}")
            lines.append("next = curand(&state);")
            record("next", f"the number after {label}", word)
        lines.append("}")
    table = ", ".join(f"{{{a}ull, {b}ull, {c}ull}}" for a, b, c in rows())
    head = (
        "#include <curand_kernel.h>\n#include <stdio.h>\n#include <string.h>\n"
        "__host__ __device__ void trace(int number, double* out) {\n"
        f"static const unsigned long long rows[][3] = {{{table}}};\nconst unsigned long long* row = rows[number];\n"
        f"const double means[] = {{{', '.join(map(str, MEANS))}}}, mean = means[number % {len(MEANS)}];\n"
    )
    return head + "\n".join(lines) + "\n}\n", columns


def differences(columns, ours, nvidias, float_error=1e-6):
    """Gives a line for each function that differs. Integers and uniform numbers must be exact."""
    lines = {}
    for (label, type_), got, wanted in zip(columns, ours.T, nvidias.T, strict=True):
        error = 0 if "normal" not in label or "after" in label else float_error if "float" in type_ else 1e-14
        if (wrong := np.flatnonzero(~(abs(got - wanted) <= error * np.maximum(1, abs(wanted))))).size:
            lines.setdefault(
                label, f"{label}: {wrong.size} rows; row {wrong[0]} has {got[wrong[0]]}, not {wanted[wrong[0]]}"
            )
    return list(lines.values())


def test_the_numbers_are_curands(sdk, includes, tmp_path):
    source, columns = source_and_columns()
    source += (
        f"int main(int, char** arguments) {{ static double out[{len(rows())}][{len(columns)}];\n"
        f"for (int number = 0; number < {len(rows())}; ++number) trace(number, out[number]);\n"
        'FILE* file = fopen(arguments[1], "wb"); return fwrite(out, sizeof out, 1, file) != 1 || fclose(file); }\n'
    )
    (tmp_path / "ours.cu").write_text(source)
    (tmp_path / "nvidias.cpp").write_text(ERFCINV + source)
    folders = [f"-I{folder}" for folder in nvidia_include_dirs()]
    run("g++", "-w", *ON_THE_HOST, *folders, tmp_path / "nvidias.cpp", "-o", tmp_path / "nvidias")
    flags = (*includes, "-w", "-include", "cuda_runtime.h", "--cuda-host-only", "-fPIC", "-c", "-x", "hip")
    sdk.clang(*flags, tmp_path / "ours.cu", "-o", tmp_path / "ours.o")
    run("g++", tmp_path / "ours.o", "-o", tmp_path / "ours")

    tables = []
    for name in ("ours", "nvidias"):
        run("timeout", "60", tmp_path / name, tmp_path / f"{name}.out")
        tables.append(np.fromfile(tmp_path / f"{name}.out").reshape(-1, len(columns)))
    lines = differences(columns, *tables)
    assert not lines, "\n".join(lines)
