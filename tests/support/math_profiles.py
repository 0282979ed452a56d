"""Compiles any source with the flags that Hipwright gave a target for a MATH value."""

import functools
import json
import re
import shlex
from pathlib import Path

from support.process import ROOT, run

SOURCES = ROOT / "tests" / "math" / "sources"


def write_targets(project, values, suffix):
    """Gives the CMake code of one target for each value, each with an empty source of its own."""
    lines = []
    for index, value in enumerate(values):
        project.write(f"{index}{suffix}", "")
        lines.append(f"add_library(t{index} OBJECT {index}{suffix})")
        lines.append(f'hipwright_configure(t{index} MATH "{value}")')
    return "\n".join(lines)


def read_commands(build_dir, values):
    """Maps each value of write_targets() to its compiler and flags, up to the input and output."""
    commands = {}
    for entry in json.loads((build_dir / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        end = min(words.index(word) for word in ("-o", "-c", "-x") if word in words)
        commands[values[int(Path(entry["file"]).stem)]] = words[:end]
    return commands


class Profiles:
    def __init__(self, project, values):
        values = list(dict.fromkeys(values))
        self.sdk = project.sdk
        project.lists(write_targets(project, values, ".hip"))
        self.configure_result = project.configure("-DCMAKE_BUILD_TYPE=Release")
        self.commands = read_commands(project.build_dir, values)
        self.assembly = functools.cache(self._assembly)

    def compile(self, value, source, *flags, architecture=None, check=True):
        command = [word for word in self.commands[value] if not word.startswith("--offload-arch=")]
        command += [f"--offload-arch={architecture or self.sdk.rdna}", f"-I{ROOT / 'include'}"]
        # Without a fixed ID, clang names some symbols after a hash of the command line.
        command += ["-cuid=fixed", "-std=c++17", *flags]
        return run(*command, "-x", "hip", SOURCES / source, check=check)

    def _assembly(self, value, source, *flags, architecture=None):
        flags = ("--cuda-device-only", "-S", "-o", "-", *flags)
        result = self.compile(value, source, *flags, architecture=architecture)
        assert result.stderr == "", result.stderr
        return result.stdout

    def functions(self, value, source, *flags, architecture=None):
        return functions_in(self.assembly(value, source, *flags, architecture=architecture))


def functions_in(assembly):
    """Maps each function to its vector and memory instructions, operands included."""
    bodies = re.findall(r"^([a-z]\w*):(.*?)^\.Lfunc_end", assembly, re.MULTILINE | re.DOTALL)
    instruction = re.compile(r"^\t((?:v|global|flat)_[^;\n]*)", re.MULTILINE)
    return {name: [line.strip() for line in instruction.findall(body)] for name, body in bodies}


def count(instructions, prefix="v_"):
    return sum(bool(re.match(prefix, line)) for line in instructions)


def opcodes(instructions):
    return [line.split()[0] for line in instructions]
