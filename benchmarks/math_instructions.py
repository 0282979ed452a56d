#!/usr/bin/env python3
"""Counts the vector instructions of each math operation under cuda_fast, beside -ffast-math.

These are static counts, not times. Exits with 1 if cuda_fast misses its target on gfx1100, or
changes host code or a kernel that it promises to leave alone.

    scripts/with-sdk forky python3 benchmarks/math_instructions.py --chart docs/math_instructions.svg
    scripts/with-sdk trixie python3 benchmarks/math_instructions.py gfx1100 gfx942
"""

import argparse
import re
import sys
from pathlib import Path
from statistics import geometric_mean

from math_chart import bar_chart
from math_commands import MATH_OPS, compiler_name, print_row, release_commands, run

PEER = "-ffast-math with flushing"
PEER_FLAGS = ("-ffast-math", "-fgpu-flush-denormals-to-zero")
VALUES = ("default", "unsafe", "cuda_fast", "cuda_fast +reciprocal")
TARGET_ARCHITECTURE = "gfx1100"
# The most that cuda_fast may need, as a share of the peer's instructions.
TARGETS = {"clang 17": 0.80, "clang 21": 0.77}

Kernels = dict[str, list[str]]


def compile_kernels(command: list[str]) -> Kernels:
    """Maps each kernel to its instructions."""
    assembly = run([*command, "--cuda-device-only", "-S", "-o", "-", MATH_OPS])
    bodies = re.findall(r"^((?:op|keep)_\w+):(.*?)^\.Lfunc_end", assembly, re.MULTILINE | re.DOTALL)
    return {name: re.findall(r"^\t([a-z][^;\n]*)", body, re.MULTILINE) for name, body in bodies}


def compile_host(command: list[str]) -> str:
    # Without a fixed ID, clang names some symbols after a hash of the command line.
    return run([*command, "-cuid=fixed", "--cuda-host-only", "-S", "-o", "-", MATH_OPS])


def vector_counts(kernels: Kernels) -> dict[str, float]:
    return {
        name.removeprefix("op_"): sum(line.startswith("v_") for line in instructions)
        for name, instructions in kernels.items()
        if name.startswith("op_")
    }


def changed_keepers(kernels: Kernels, default: Kernels) -> list[str]:
    return [name for name in default if name.startswith("keep_") and kernels[name] != default[name]]


def measure(architecture: str, chart: Path | None) -> bool:
    """Prints one architecture's table, and returns whether cuda_fast did what it should."""
    commands = release_commands(VALUES, architecture)
    commands[PEER] = [*commands["default"], *PEER_FLAGS]
    compiler = compiler_name(commands["default"])
    columns = [*VALUES, PEER]
    kernels = {column: compile_kernels(commands[column]) for column in columns}
    counts = {column: vector_counts(kernels[column]) for column in columns}
    means = {column: geometric_mean(counts[column].values()) for column in columns}
    changed = {column: changed_keepers(kernels[column], kernels["default"]) for column in columns}
    same_host = compile_host(commands["cuda_fast"]) == compile_host(commands["default"])

    print(f"\n## {architecture}, {compiler}\n")
    print_row("vector instructions", columns)
    print_row("---", ["---:"] * len(columns))
    for operation in counts["default"]:
        print_row(operation, [f"{counts[column][operation]:g}" for column in columns])
    print_row("geometric mean", [f"{means[column]:.2f}" for column in columns])
    print_row("relative", [f"{means[column] / means[PEER]:.3f}" for column in columns])
    print_row("keep_* kernels changed", [str(len(changed[column])) for column in columns])
    print(f"\nHost code under cuda_fast is {'identical' if same_host else 'CHANGED'}.")

    on_target = True
    if architecture == TARGET_ARCHITECTURE and compiler in TARGETS:
        on_target = means["cuda_fast"] / means[PEER] <= TARGETS[compiler]
        print(f"The target of {TARGETS[compiler]:.2f} is {'met' if on_target else 'MISSED'}.")
    if chart:
        drawn = {column: counts[column] for column in ("default", PEER, "cuda_fast")}
        subtitle = f"{architecture}, {compiler}, -O3. Static counts, not times; fewer is better."
        chart.write_text(bar_chart("Vector instructions in a one-operation kernel", subtitle, drawn))
    return on_target and same_host and not changed["cuda_fast"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("architectures", nargs="*", default=["gfx1100", "gfx942", "gfx1201"])
    parser.add_argument("--chart", type=Path, help="draw the first architecture in this SVG file")
    arguments = parser.parse_args()
    results = [
        measure(architecture, arguments.chart if index == 0 else None)
        for index, architecture in enumerate(arguments.architectures)
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
