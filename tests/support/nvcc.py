"""The nvcc that scripts/test-nvidia installs, and the PTX that it makes."""

import os
import re
from pathlib import Path

from support.process import run

ARCHITECTURE = "80"


def cuda_program(name):
    assert "HIPWRIGHT_CUDA_PREFIX" in os.environ, "Run these tests with scripts/test-nvidia, which installs nvcc."
    return Path(os.environ["HIPWRIGHT_CUDA_PREFIX"], "bin", name)


def nvccs_gcc():
    return cuda_program("x86_64-conda-linux-gnu-g++")


def run_nvcc(*arguments):
    return run(cuda_program("nvcc"), "-ccbin", nvccs_gcc(), *arguments)


def nvcc_options(language):
    """CMake's options for compiling the language with nvcc, and with the GCC that comes with it."""
    gcc = nvccs_gcc()
    return [
        f"-DCMAKE_CXX_COMPILER={gcc}",
        f"-DCMAKE_{language}_COMPILER={cuda_program('nvcc')}",
        f"-DCMAKE_{language}_HOST_COMPILER={gcc}",
        f"-DCMAKE_{language}_ARCHITECTURES={ARCHITECTURE}-virtual",
    ]


def ptx_kernels(command, source, *flags):
    """Maps each kernel to its floating-point instructions."""
    ptx = run(*command, *flags, "-x", "cu", "--ptx", "-o", "/dev/stdout", source).stdout
    bodies = re.findall(r"\.entry (\w+)\((.*?)^}", ptx, re.MULTILINE | re.DOTALL)
    return {name: re.findall(r"^\t(?!ld|st|mov|\.)(\S+\.f(?:32|64))\s", body, re.MULTILINE) for name, body in bodies}
