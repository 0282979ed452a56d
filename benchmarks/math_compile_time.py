#!/usr/bin/env python3
"""Measures what the forced header of cuda_fast adds to the CPU time of a compile.

Each source is compiled for host and device with the flags of cuda_fast, with the header and
without it, in turns. The empty kernel is the worst case: nothing in it gets cheaper to compile.
Exits with 1 if the header adds more than 2%.

    scripts/with-sdk forky python3 benchmarks/math_compile_time.py
"""

import argparse
import resource
import sys
import tempfile
from pathlib import Path
from statistics import median

from math_commands import MATH_OPS, compiler_name, release_commands, run

TARGET = 1.02
EMPTY_KERNEL = "#include <hip/hip_runtime.h>\n__global__ void empty() {}\n"


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(command: list[str]) -> float:
    start = children_cpu_seconds()
    run(command)
    return children_cpu_seconds() - start


def compare(without: list[str], with_header: list[str], pairs: int) -> tuple[float, float]:
    """Returns the median time without the header, and the median of each pair's ratio."""
    baselines, ratios = [], []
    for pair in range(pairs):
        # Swapping the order cancels a drift in the machine's load.
        if pair % 2 == 0:
            baseline, measured = cpu_seconds(without), cpu_seconds(with_header)
        else:
            measured, baseline = cpu_seconds(with_header), cpu_seconds(without)
        baselines.append(baseline)
        ratios.append(measured / baseline)
    return median(baselines), median(ratios)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--architecture", default="gfx1100")
    parser.add_argument("--pairs", type=int, default=30, help="compiles of each kind")
    arguments = parser.parse_args()
    if arguments.pairs < 1:
        parser.error(f"--pairs is {arguments.pairs}, and must be at least 1")

    with_header = release_commands(["cuda_fast"], arguments.architecture)["cuda_fast"]
    position = with_header.index("-include")
    without = with_header[:position] + with_header[position + 2 :]
    print(f"{compiler_name(with_header)}, {arguments.architecture}, {arguments.pairs} pairs\n")
    print("| source | CPU seconds without the header | with it, relative |\n|---|---:|---:|")
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder, "empty_kernel.hip")
        empty.write_text(EMPTY_KERNEL)
        for source in (empty, MATH_OPS):
            files = ["-c", str(source), "-o", f"{folder}/out.o"]
            seconds, ratio = compare(without + files, with_header + files, arguments.pairs)
            print(f"| {source.name} | {seconds:.2f} | {ratio:.3f} |", flush=True)
            worst = max(worst, ratio)
    print(f"\nThe target of {TARGET} is {'met' if worst <= TARGET else 'MISSED'}.")
    return 0 if worst <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
