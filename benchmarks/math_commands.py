"""The compile commands that Hipwright gives a HIP source under each MATH value."""

import json
import resource
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MATH_OPS = ROOT / "tests/math/sources/math_ops.hip"

PROJECT = """\
cmake_minimum_required(VERSION 3.24)
project(math_commands LANGUAGES NONE)
include("${HIPWRIGHT_ENTRY}")
hipwright_enable_hip()
foreach(value IN LISTS VALUES)
  string(MD5 name "${value}")
  file(TOUCH "${CMAKE_BINARY_DIR}/${value}.hip")
  add_library(${name} OBJECT "${CMAKE_BINARY_DIR}/${value}.hip")
  hipwright_configure(${name} MATH "${value}")
endforeach()
"""


def run(command: Sequence[str | Path]) -> str:
    """Returns the command's output, or exits with its errors."""
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{result.stderr}")
    return result.stdout


def release_commands(values: Sequence[str], architecture: str) -> dict[str, list[str]]:
    """Maps each value to the compiler and its flags, without input and output."""
    with tempfile.TemporaryDirectory() as folder:
        build = Path(folder, "build")
        Path(folder, "CMakeLists.txt").write_text(PROJECT)
        definitions = {
            "CMAKE_BUILD_TYPE": "Release",
            "CMAKE_EXPORT_COMPILE_COMMANDS": "ON",
            "HIPWRIGHT_ARCHITECTURES": architecture,
            "HIPWRIGHT_ENTRY": str(ROOT / "cmake/Hipwright.cmake"),
            "VALUES": ";".join(values),
        }
        options = [f"-D{name}={value}" for name, value in definitions.items()]
        run(["cmake", "-G", "Ninja", "-S", folder, "-B", build, *options])
        entries = json.loads((build / "compile_commands.json").read_text())
    commands = {}
    for entry in entries:
        words = shlex.split(entry["command"])
        commands[Path(entry["file"]).stem] = [*words[: words.index("-o")], "-x", "hip"]
    return commands


def children_cpu_seconds() -> float:
    """Of all the commands that have ended so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compiler_name(command: Sequence[str]) -> str:
    return f"clang {run([command[0], '-dumpversion']).split('.')[0]}"


def print_row(name: str, cells: list[str]) -> None:
    print(f"| {name} | {' | '.join(cells)} |")
