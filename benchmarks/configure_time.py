"""CPU time of a configure with Hipwright, beside plain CMake's for the same targets.

Run it where there is an SDK: scripts/with-sdk forky python3 benchmarks/configure_time.py
"""

import argparse
import shutil
import statistics
import tempfile
from pathlib import Path

from math_commands import ROOT, children_cpu_seconds, run

HEAD = "cmake_minimum_required(VERSION 3.24)\nproject(benchmark LANGUAGES CXX)\n"
# Each side asks for the same things in its own terms.
PLAIN = """
enable_language(HIP)
set(fast "$<$<COMPILE_LANGUAGE:HIP>:-ffast-math;-Wno-pass-failed>")
add_library(math INTERFACE)
target_compile_options(math INTERFACE "${fast}")
macro(fast target)
  target_compile_options(${target} PRIVATE "${fast}")
endmacro()
macro(strict target source)
  set_property(SOURCE ${source} PROPERTY COMPILE_OPTIONS -fno-fast-math)
endmacro()
macro(relocatable target)
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>)
  target_link_options(${target} INTERFACE -fgpu-rdc --hip-link)
endmacro()
"""
HIPWRIGHT = f"""
include("{ROOT}/cmake/Hipwright.cmake")
hipwright_enable_hip()
add_library(math INTERFACE)
target_link_libraries(math INTERFACE hipwright::math_cuda_fast)
macro(fast target)
  hipwright_configure(${{target}} MATH cuda_fast SUPPRESS_WARNINGS unroll)
endmacro()
macro(strict target source)
  hipwright_configure(${{target}} SOURCES ${{source}} MATH strict)
endmacro()
macro(relocatable target)
  hipwright_configure(${{target}} RELOCATABLE_DEVICE_CODE ON)
endmacro()
"""


def own_options(n: int) -> str:
    return (
        f"add_library(k{n} STATIC k{n}.hip)\ntarget_link_libraries(k{n} PRIVATE common)\nfast(k{n})\n"
        f"target_compile_options(k{n} PRIVATE -DTILE={n} -Wall -O2)\n"
    )


def interface_chain(n: int) -> str:
    """One chain of interface libraries, with a user at every hundredth."""
    if n % 100 == 99:
        return f"add_library(k{n} STATIC k{n}.hip)\ntarget_link_libraries(k{n} PUBLIC k{n - 1})\n"
    below = f"k{n - 1}" if n % 500 else "math"
    return (
        f"add_library(k{n} INTERFACE)\ntarget_link_libraries(k{n} INTERFACE {below})\n"
        f"target_compile_definitions(k{n} INTERFACE LEVEL{n})\n"
    )


def diamonds(n: int) -> str:
    """Stacks of 15 layers of two libraries, each linking both below, on conditional links."""
    first = n - n % 2 - 2
    below = f"k{first} k{first + 1}" if n % 30 > 1 else "$<$<CONFIG:Debug>:common> $<$<CONFIG:Debug>:math>"
    return f"add_library(k{n} STATIC k{n}.hip)\ntarget_link_libraries(k{n} PUBLIC {below})\n"


def relocatable_chains(n: int) -> str:
    """Chains of 99 static libraries and a program."""
    kind = "executable" if n % 100 == 99 else "library"
    below = f"k{n - 1}" if n % 100 else "common"
    return f"add_{kind}(k{n} k{n}.hip)\ntarget_link_libraries(k{n} PRIVATE {below})\nrelocatable(k{n})\n"


def source_settings(n: int) -> str:
    return f"add_library(k{n} STATIC k{n}.hip shared.hip)\nfast(k{n})\nstrict(k{n} k{n}.hip)\n"


def directories(n: int) -> str:
    """A directory for each target."""
    return f"add_subdirectory(d{n})\n"


SHAPES = {
    shape.__name__.replace("_", " "): shape
    for shape in (own_options, interface_chain, diamonds, relocatable_chains, source_settings, directories)
}


def write_project(folder: Path, side: str, shape: str, targets: int) -> None:
    folder.mkdir()
    (folder / "shared.hip").touch()
    for n in range(targets):
        home = folder / f"d{n}" if shape == "directories" else folder
        if home != folder:
            home.mkdir()
            (home / "CMakeLists.txt").write_text(own_options(n))
        (home / f"k{n}.hip").touch()
    common = "add_library(common INTERFACE)\ntarget_compile_options(common INTERFACE -Wextra)\n"
    (folder / "CMakeLists.txt").write_text(HEAD + side + common + "".join(map(SHAPES[shape], range(targets))))


def configure_seconds(folder: Path, first: bool) -> float:
    if first:
        shutil.rmtree(folder / "build", ignore_errors=True)
    before = children_cpu_seconds()
    options = ["-GNinja", "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_HIP_ARCHITECTURES=gfx1100"]
    run(["cmake", "-S", folder, "-B", folder / "build", *options])
    return children_cpu_seconds() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="unchanged configures of each case; the median counts")
    parser.add_argument("--targets", type=int, nargs="+", default=[300, 3000])
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    options = parser.parse_args()
    print("| project | targets | plain CMake | Hipwright | ratio | within the limit | ratio, first configure |")
    print("|---|--:|--:|--:|--:|---|--:|")
    for shape in options.shapes:
        for targets in options.targets:
            with tempfile.TemporaryDirectory() as scratch:
                folders = [Path(scratch, name) for name in ("plain", "hipwright")]
                for side, folder in zip((PLAIN, HIPWRIGHT), folders, strict=True):
                    write_project(folder, side, shape, targets)
                first_plain, first_ours = (configure_seconds(folder, True) for folder in folders)
                # The sides take turns, so that a busy machine slows both.
                samples = [[configure_seconds(folder, False) for folder in folders] for _ in range(options.runs)]
            plain, ours = (statistics.median(side) for side in zip(*samples, strict=True))
            within = "yes" if ours <= 2 * plain + 0.5 else "no"
            cells = f"{plain:.2f} s | {ours:.2f} s | {ours / plain:.2f} | {within} | {first_ours / first_plain:.2f}"
            print(f"| {shape} | {targets:,} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
