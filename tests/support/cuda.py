"""A CUDA project that is built for AMD GPUs by injection."""

from pathlib import Path

import pytest

from support.process import CMAKE, ROOT, run
from support.project import Project

AS_HIP = (
    f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}",
    "-DHIPWRIGHT_CUDA_AS_HIP=ON",
)
WRITTEN = ROOT / "include" / "hipwright" / "cuda"
PROGRAMS = ROOT / "tests" / "cuda" / "programs"

# test_cuda_language.py tests the error for an older one.
needs_cuda_mode = pytest.mark.skipif("bookworm" in Path("/etc/os-release").read_text(), reason="needs HIP 5.7")


class CudaProject(Project):
    def __init__(self, folder, sdk):
        super().__init__(folder, sdk, fresh=True)

    def lists(self, body, languages="CUDA"):
        super().lists(body, enable="", head=f"cmake_minimum_required(VERSION 3.20)\nproject(app LANGUAGES {languages})")


def run_script(folder, module, body):
    """Runs CMake code after a module of Hipwright's."""
    script = folder / "script.cmake"
    load = f"include([[{ROOT}/modules/support/Support.cmake]])\n_hipwright_include({module})"
    script.write_text(f"cmake_policy(VERSION 3.24)\n{load}\n{body}\n")
    return run(CMAKE, "-P", script, cwd=folder, check=False)


def write_headers(folder, sdk):
    """Writes CUDA's include folder, and gives the flags with which any compiler finds the headers."""
    arguments = " ".join(f"[[{word}]]" for word in (sdk.root, sdk.compiler, *sdk.flags))
    result = run_script(folder, "cuda/toolchain/Headers", f"_hipwright_cuda_headers(folders {arguments})")
    assert result.status == 0, result.stderr
    generated = folder / "CMakeFiles" / "hipwright" / "cuda" / "include"
    return ["-D_HIPWRIGHT_CUDA_SOURCE", "-isystem", generated, "-idirafter", sdk.root / "include"]
