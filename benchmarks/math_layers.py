#!/usr/bin/env python3
"""Counts the instructions of a transformer's kernels under cuda_fast, beside clang's own flags.

The static counts are of vector instructions. With AMD's emulator, on PATH or given by --emulator, it also counts all
the instructions that each kernel executes. Neither is a time. Exits with 1 if a static target is missed.

    scripts/with-sdk forky python3 benchmarks/math_layers.py
    scripts/with-sdk forky python3 benchmarks/math_layers.py gfx1201 --emulator /opt/rocm/bin/rocjitsu
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from math_commands import compiler_name, print_row, release_commands, run

SOURCE = Path(__file__).resolve().parent / "sources/layers.hip"
UNSAFE = "unsafe"
PEER = "-ffast-math with flushing"
# Attention needs its infinities.
PEER_FLAGS = ("-ffast-math", "-fno-finite-math-only", "-fgpu-flush-denormals-to-zero")
OURS = ("cuda_fast", "cuda_fast +reciprocal")
KERNELS = re.findall(r"__global__ void (\w+)", SOURCE.read_text())

Counts = dict[str, int]


class EmulatorError(Exception):
    pass


def static_counts(command: list[str]) -> Counts:
    assembly = run([*command, "--cuda-device-only", "-S", "-o", "-", SOURCE])
    bodies = dict(re.findall(r"^(\w+):(.*?)^\.Lfunc_end", assembly, re.MULTILINE | re.DOTALL))
    return {name: len(re.findall(r"^\tv_", bodies[name], re.MULTILINE)) for name in KERNELS}


def emulator_command(launcher: Path, architecture: str) -> list[str] | None:
    """None if it cannot emulate that GPU. Of two configurations, the one that ends in _kmd runs programs."""
    configurations = sorted(launcher.resolve().parents[1].glob(f"share/rocjitsu/configs/{architecture}_*.json"))
    return [str(launcher), "--config", str(configurations[-1]), "--"] if configurations else None


def executed_counts(command: list[str], emulator: list[str]) -> Counts:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "layers")
        run([*command, SOURCE, "-o", program])
        settings = {"ROCJITSU_RUNTIME_DIR": folder, "RJ_USE_PROFILED_EXECUTION_PLUGIN_GROUP": "1"}
        result = subprocess.run(
            [*emulator, program], env=os.environ | settings, capture_output=True, text=True, check=False
        )
    # The emulator does not name a dispatch. The program's come last, in the order of the source.
    counts = re.findall(r"beforeExecuteInstruction +calls=(\d+)", result.stderr)[-len(KERNELS) :]
    if result.returncode != 0 or len(counts) < len(KERNELS):
        raise EmulatorError(f"it counted {len(counts)} kernels and ended with {result.returncode}. {result.stderr}")
    return dict(zip(KERNELS, map(int, counts), strict=True))


def report(title: str, counts: dict[str, Counts]) -> bool:
    """Prints a table, and returns whether cuda_fast met both targets in it."""
    means = {column: geometric_mean(counts[column].values()) for column in counts}
    print()
    print_row(title, list(counts))
    print_row("---", ["---:"] * len(counts))
    for kernel in KERNELS:
        print_row(kernel, [str(counts[column][kernel]) for column in counts])
    print_row("geometric mean, relative", [f"{mean / means[PEER]:.2f}" for mean in means.values()])
    behind = [kernel for kernel in KERNELS if counts["cuda_fast"][kernel] > counts[UNSAFE][kernel]]
    is_ahead = means["cuda_fast"] <= means[PEER]
    print(f"\nNever more than {UNSAFE}: {'MISSED on ' + ', '.join(behind) if behind else 'met'}.")
    print(f"A mean at or below {PEER}: {'met' if is_ahead else 'MISSED'}.")
    return is_ahead and not behind


def measure(architecture: str, launcher: Path | None) -> bool:
    profiles = release_commands(("default", UNSAFE, *OURS), architecture)
    commands = {"default": profiles["default"], UNSAFE: profiles[UNSAFE], PEER: [*profiles["default"], *PEER_FLAGS]}
    commands |= {value: profiles[value] for value in OURS}
    print(f"\n## {architecture}, {compiler_name(commands['default'])}")
    on_target = report("vector instructions", {name: static_counts(command) for name, command in commands.items()})
    emulator = emulator_command(launcher, architecture) if launcher else None
    if emulator is None:
        print(f"\nNo executed counts: there is no emulator for {architecture}.")
        return on_target
    try:
        report("executed instructions", {name: executed_counts(line, emulator) for name, line in commands.items()})
    except EmulatorError as error:
        print(f"\nNo executed counts, because the emulator failed: {error}")
    return on_target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("architectures", nargs="*", default=["gfx1100", "gfx942", "gfx1201"])
    parser.add_argument("--emulator", type=Path, default=shutil.which("rocjitsu"), help="rocjitsu's launcher")
    arguments = parser.parse_args()
    if arguments.emulator and not arguments.emulator.is_file():
        parser.error(f"--emulator is {arguments.emulator}, which is no file. Name the program rocjitsu.")
    results = [measure(architecture, arguments.emulator) for architecture in arguments.architectures]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
