"""CPU time of a configure with Hipwright, beside plain CMake's for the same targets.

Run it where there is an SDK: scripts/with-sdk forky python3 benchmarks/configure_time.py
"""

import argparse
import resource
import shutil
import statistics
import tempfile
from pathlib import Path

from math_commands import ROOT, run

HEAD = "cmake_minimum_required(VERSION 3.24)\nproject(benchmark LANGUAGES CXX)\n"
ENABLE = {
    "plain": "enable_language(HIP)",
    "hipwright": f'include("{ROOT}/cmake/Hipwright.cmake")\nhipwright_enable_hip()',
}
# Each side asks for fast math and fewer warnings in its own way.
SETTINGS = {
    "plain": "target_compile_options(k${n} PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-ffast-math -Wno-pass-failed>)",
    "hipwright": "hipwright_configure(k${n} MATH cuda_fast SUPPRESS_WARNINGS unroll)",
}


def write_project(folder: Path, side: str, targets: int) -> None:
    folder.mkdir()
    for number in range(1, targets + 1):
        (folder / f"k{number}.hip").touch()
    (folder / "CMakeLists.txt").write_text(
        f"{HEAD}{ENABLE[side]}\nadd_library(common INTERFACE)\nforeach(n RANGE 1 {targets})\n"
        f"add_library(k${{n}} STATIC k${{n}}.hip)\ntarget_link_libraries(k${{n}} PRIVATE common)\n"
        f"{SETTINGS[side]}\nendforeach()\n"
    )


def configure_seconds(folder: Path, first: bool) -> float:
    if first:
        shutil.rmtree(folder / "build", ignore_errors=True)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    options = ["-GNinja", "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_HIP_ARCHITECTURES=gfx1100"]
    run(["cmake", "-S", folder, "-B", folder / "build", *options])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="runs of each case, of which the median counts")
    runs = parser.parse_args().runs
    print("| configure | plain CMake | Hipwright | ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for targets in (1, 1000):
            folders = [Path(scratch, f"{side}-{targets}") for side in ENABLE]
            for side, folder in zip(ENABLE, folders, strict=True):
                write_project(folder, side, targets)
            for first in (True, False):
                # The sides take turns, so that a busy machine slows both.
                samples = [[configure_seconds(folder, first) for folder in folders] for _ in range(runs)]
                plain, ours = (statistics.median(side) for side in zip(*samples, strict=True))
                case = f"{'first' if first else 'unchanged'}, {targets:,} target{'s' * (targets > 1)}"
                print(f"| {case} | {plain:.2f} s | {ours:.2f} s | {ours / plain:.2f} |", flush=True)


if __name__ == "__main__":
    main()
