"""A program that prints how CUDA's runtime and driver behave, and its comparison with what it printed on an NVIDIA GPU.

The recording is an H200's, with CUDA 12.9's runtime. The emulator needs HSA_ENABLE_SDMA=0 to copy rectangles.

As a script this needs only Python:
  behaviours.py source > behaviours.cu    Build that twice, the second time with `--default-stream per-thread`.
  behaviours.py record PROGRAM PER_THREAD_PROGRAM [LAUNCHER...] > recording.txt
  behaviours.py compare PROGRAM PER_THREAD_PROGRAM [LAUNCHER...]
"""

import difflib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "tests" / "cuda" / "behaviours"
API = ROOT / "include" / "hipwright" / "cuda" / "api"
NO_GPU = {"CUDA_VISIBLE_DEVICES": "-1", "HIP_VISIBLE_DEVICES": "-1"}


def _offered_calls():
    """Each function's name, with its number of parameters. A C++ overload comes after the function of its name."""
    files = [path for family in ("runtime", "driver") for path in sorted((API / family).glob("*.h"))]
    text = "".join(path.read_text() for path in files if "overloads" not in path.name)
    found = re.findall(
        r"^static inline (?:HIPWRIGHT_\w+ )?(?:cudaError_t|CUresult) (cu\w+)\(([^{]*)\{", text, re.MULTILINE
    )
    return {name: 0 if listed.startswith("void)") else listed.count(",") + 1 for name, listed in sorted(found)}


def _zero_arguments():
    """Calls every function with nothing but zeros and null pointers."""
    lines = ["SCENARIO(zero_arguments) {", "  int call = 0;", "  cudaFree(nullptr);"]
    calls = _offered_calls()
    for name, count in calls.items():
        # A macro leads the plain name to one version.
        plain = re.sub("_v[0-9]$", "", name)
        call = f"{name if plain in calls else plain}({', '.join(['{}'] * count)})"
        step = f'cudaSetDevice(0), std::printf("{name}"), show("", {call});'
        lines += [f"#ifndef HIPWRIGHT_LACKS_{name}", f"  if (call++ >= first_call) {step}", "#endif"]
    return [*lines, "}"]


def _attributes():
    """Each attribute is the property that our headers take it from, and the driver gives the same."""
    pairs = re.findall(r"case (cudaDevAttr\w+):\s+return is->([^;]+);", (API / "runtime/devices_by_hand.h").read_text())
    lines = ["SCENARIO(attributes) {", "  cudaDeviceProp is;", "  int one = -1, other = -2;", "  cudaFree(nullptr);"]
    lines.append("  cudaGetDeviceProperties(&is, 0);")
    for name, member in pairs:
        asked = (
            f"!cudaDeviceGetAttribute(&one, {name}, 0) && !cuDeviceGetAttribute(&other, CUdevice_attribute({name}), 0)"
        )
        lines.append(f'  show("{name} is {member}", {asked} && one == other && one == int(is.{member}));')
    return [*lines, "}"]


def source():
    files = sorted(FOLDER.glob("*.cuh"), key=lambda path: (path.stem != "scenario", path))
    return "\n".join([*(path.read_text() for path in files), *_zero_arguments(), *_attributes(), ""])


def play(command, scenario):
    """The lines of one scenario. That of zeros goes on after a call that crashes."""
    environment = os.environ | (NO_GPU if scenario == "no_device" else {})
    lines = []
    while True:
        arguments = [*command, scenario, str(len(lines))]
        result = subprocess.run(arguments, env=environment, capture_output=True, text=True, check=False)
        *whole, rest = result.stdout.split("\n")
        lines += whole
        if result.returncode:
            lines.append(f"{rest} -> crash")
        if not result.returncode or not rest or scenario != "zero_arguments":
            return lines


def play_all(program, per_thread_program, *launcher):
    names = subprocess.check_output([program], text=True).split()
    played = {name: play([*launcher, program], name) for name in names}
    for name in names:
        if name.startswith("default_stream"):
            played[f"{name}, built per-thread"] = play([*launcher, per_thread_program], name)
    return played


def read_sections(path):
    sections = re.split(r"^\[(.*)\]\n", path.read_text(), flags=re.MULTILINE)[1:]
    return {name: text.splitlines() for name, text in zip(sections[::2], sections[1::2], strict=True)}


def differences(scenario, lines):
    """The lines that differ from the recording, but for the patterns of exceptions.txt."""
    recorded = read_sections(FOLDER / "recording.txt")[scenario]
    if lines and lines[0].startswith("skipped"):
        return []
    if scenario == "zero_arguments":
        # An SDK may lack a function, and where CUDA crashes there is no right answer.
        made = {line.partition(" ")[0] for line in lines}
        recorded = [line for line in recorded if line.partition(" ")[0] in made]
        crashed = {line.partition(" ")[0] for line in recorded if line.endswith("crash")}
        recorded, lines = (
            [line for line in side if line.partition(" ")[0] not in crashed] for side in (recorded, lines)
        )
    excused = [row.partition(" | ")[0] for row in read_sections(FOLDER / "exceptions.txt").get(scenario, [])]
    changed = [line for line in difflib.unified_diff(recorded, lines, n=0) if not re.match("@@|---|[+]{3}", line)]
    return [line for line in changed if not any(re.match(pattern, line[1:]) for pattern in excused)]


def main(action, *arguments):
    if action == "source":
        print(source())
        return 0
    played = play_all(*arguments)
    if action == "compare":
        played = {name: found for name, lines in played.items() if (found := differences(name, lines))}
    for name, lines in played.items():
        print(f"[{name}]", *lines, sep="\n")
    return int(action == "compare" and bool(played))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
