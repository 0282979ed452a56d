"""The inspector under test, and a quick way to compile its inputs."""

import fcntl
import hashlib
import json
import os
import re
from pathlib import Path

import pytest

from support.process import CMAKE, ROOT, run

DATA = Path(__file__).parent / "data"
TOOL_SOURCE = ROOT / "tools/inspect"


class Inspector:
    def __init__(self, program):
        self.program = str(program)

    def __call__(self, *arguments, status=0, launcher=()):
        result = run(*launcher, self.program, *arguments, check=False)
        assert result.status == status, result.stdout + result.stderr
        return result

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--format", "json", **options).stdout)

    def kernels(self, *arguments):
        return self.json("kernels", *arguments)["kernels"]

    def fails(self, status, message, *arguments, **options):
        result = self(*arguments, status=status, **options)
        assert result.stdout == ""
        assert re.search(f"^hipwright-inspect: error: .*{message}", result.stderr, re.DOTALL)
        return result.stderr


class Clang:
    """Compiles without HIP's headers and device libraries, and each input only once."""

    sample = '#include "kernels.hip"'

    def __init__(self, sdk, folder):
        self.sdk = sdk
        self.folder = folder
        self.version = sdk.clang_major

    def _compile(self, source, *flags):
        folder = self.folder / hashlib.sha256(repr((source, flags)).encode()).hexdigest()[:16]
        output = folder / "output.o"
        if not output.exists():
            folder.mkdir(exist_ok=True)
            (folder / "input.hip").write_text(f'#include "prelude.hpp"\n{source}\n')
            options = ["-nogpuinc", "-nogpulib", "-O2", "-w", f"-I{DATA}", *flags]
            run(self.sdk.compiler, *options, "-c", "input.hip", "-o", output, cwd=folder)
        return output

    def object(self, source, *flags, targets=("gfx1030", "gfx90a")):
        architectures = [f"--offload-arch={target}" for target in targets]
        position = [] if any("windows" in flag for flag in flags) else ["-fPIC"]
        return self._compile(source, *architectures, *position, *flags)

    def code_object(self, source, target, *flags):
        # clang 23 would make the code in the linker, which keeps no assembly.
        early = ["-fno-offload-lto"] if self.version >= 23 else []
        bare = ["--cuda-device-only", "--no-gpu-bundle-output", "-save-temps"]
        return self._compile(source, f"--offload-arch={target}", *bare, *early, *flags)

    def assembly(self, source, target, *flags):
        [path] = self.code_object(source, target, *flags).parent.glob("*.s")
        return path.read_text()

    def link(self, output, *arguments):
        run(self.sdk.compiler, *arguments, "-lamdhip64", "-o", output)

    def tool(self, name, *arguments):
        return run(self.sdk.tool(name), *arguments).stdout


@pytest.fixture(scope="session")
def clang(sdk, tmp_path_factory):
    return Clang(sdk, tmp_path_factory.mktemp("compiled"))


@pytest.fixture(scope="session")
def build_tool():
    """Builds targets of tools/inspect in a folder that later runs reuse."""
    cache = Path(os.environ.get("HIPWRIGHT_CACHE_DIR", Path.home() / ".cache/hipwright"))
    checkout = hashlib.sha256(bytes(TOOL_SOURCE)).hexdigest()[:8]
    suite = os.environ.get("HIPWRIGHT_SUITE", "host")

    def build(name, targets, *options):
        folder = cache / "build" / f"{name}-{suite}-{checkout}"
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            strict = "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON"
            run(CMAKE, "-S", TOOL_SOURCE, "-B", folder, "-GNinja", strict, *options)
            run(CMAKE, "--build", folder, "--parallel", 1, "--target", *targets)
        return folder

    return build


@pytest.fixture(scope="session")
def inspect(build_tool):
    given = os.environ.get("HIPWRIGHT_INSPECT")
    return Inspector(given or build_tool("inspect", ["hipwright-inspect"]) / "hipwright-inspect")
