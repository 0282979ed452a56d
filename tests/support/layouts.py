"""Arranges the real SDK's files as other distributions of ROCm lay theirs out."""

import contextlib
import functools
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from support.mounts import mounted
from support.process import ROOT, run
from support.project import HEAD, Project
from support.sdk import RESULTS

NO_LANGUAGE = HEAD.replace("LANGUAGES CXX", "NONE")
DOCTOR = ROOT / "cmake" / "HipwrightDoctor.cmake"

# For each layout: the folders of the libraries, of LLVM and of amdgcn/bitcode. RES is clang's resource folder.
LAYOUTS = {
    "amd": ("lib", "lib/llvm", "RES/lib"),
    "amd_older": ("lib", "llvm", "."),
    "therock": ("lib", "lib/llvm", "lib/llvm"),
    "arch": ("lib", "lib/llvm", "."),
    "fedora": ("lib64", "lib64/rocm/llvm", "RES/lib"),
    "fedora42": ("lib64", "lib64/rocm/llvm", "RES"),
    "windows": ("lib", ".", "."),
    "conda": ("lib", ".", "lib"),
    "split": ("lib", "../llvm-amdgpu", "../rocm-device-libs"),
}

# Debian's own package has its multiarch folder built in, so it cannot move.
LANGUAGE_PACKAGE = """
add_library(hip-lang::device INTERFACE IMPORTED)
target_link_options(hip-lang::device INTERFACE "$<$<LINK_LANGUAGE:HIP>:--hip-link>")
target_link_libraries(hip-lang::device INTERFACE "{library}")
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
"""


@dataclass
class Arranged:
    root: Path
    library: Path
    compiler: Path
    bitcode: Path

    def add_package(self, name, text=""):
        write(self.library.parent / "cmake" / name / f"{name}-config.cmake", text)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def script(path, body):
    write(path, f"#!/bin/sh\n{body}\n").chmod(0o755)
    return path


def link_contents(source, folder, without=()):
    folder.mkdir(parents=True, exist_ok=True)
    for path in source.iterdir():
        if path.name not in without:
            (folder / path.name).symlink_to(path)


@functools.cache
def _resource_dir(compiler):
    return Path(run(compiler, "-print-resource-dir").stdout.strip())


def _arrange_llvm(sdk, llvm, suffix):
    """The driver is a copy, since clang looks for its other parts around its real path."""
    link_contents(sdk.tool_dir, llvm / "bin", without=("clang", "clang++", f"clang-{sdk.clang_major}"))
    compiler = llvm / "bin" / f"clang++{suffix}"
    shutil.copy(sdk.compiler, compiler)
    (llvm / "bin" / f"clang{suffix}").symlink_to(compiler.name)
    real = _resource_dir(sdk.compiler)
    resources = llvm / "lib" / "clang" / real.name
    link_contents(real / "lib", resources / "lib", without=("amdgcn",))
    (resources / "include").symlink_to(real / "include")
    return compiler, resources


def arrange(sdk, root, layout="amd", version=None):
    """Makes an SDK without hipcc or hipconfig. Its headers define ARRANGED_SDK, and claim `version` if it is given."""
    library_dir, llvm, bitcode = LAYOUTS[layout]
    headers = sdk.root / "include" / "hip"
    link_contents(headers, root / "include" / "hip", without=("hip_version.h",))
    text = (headers / "hip_version.h").read_text()
    for part, number in zip(("MAJOR", "MINOR", "PATCH"), version.split(".") if version else (), strict=False):
        text = re.sub(rf"(define HIP_VERSION_{part}) \d+", rf"\1 {number}", text)
    write(root / "include" / "hip" / "hip_version.h", f"{text}\n#define ARRANGED_SDK\n")
    # SDKs of clang 15's time had the second file on Linux too.
    for name in ["share/hip/version"] + ["bin/.hipVersion"] * (layout == "windows" or sdk.clang_major < 16):
        write(root / name, (sdk.root / "share" / "hip" / "version").read_text())

    compiler, resources = _arrange_llvm(sdk, (root / llvm).resolve(), ".exe" if layout == "windows" else "")
    bitcode_dir = (root / bitcode.replace("RES", str(resources))).resolve() / "amdgcn" / "bitcode"
    link_contents(sdk.bitcode, bitcode_dir)

    library = root / library_dir / ("amdhip64.lib" if layout == "windows" else "libamdhip64.so")
    library.parent.mkdir(parents=True, exist_ok=True)
    library.symlink_to(sdk.library)
    arranged = Arranged(root, library, compiler, bitcode_dir)
    arranged.add_package("hip-lang", LANGUAGE_PACKAGE.format(library=library))
    return arranged


@contextlib.contextmanager
def no_installed_sdk(sdk, scratch):
    """Hides HIP's headers, without which no folder counts as an SDK."""
    with mounted(scratch / "no-headers", sdk.root / "include" / "hip"):
        yield


@contextlib.contextmanager
def newer_gcc_without_cxx(sdk, scratch):
    """Adds a GCC 99 as its C compiler's package leaves it: start-up files, and no C++ headers."""
    gcc = Path(run(sdk.compiler, "-print-file-name=crtbegin.o").stdout.strip()).resolve().parent
    versions = scratch / "gcc"
    link_contents(gcc, versions / "99", without=("libstdc++.so", "libstdc++.a"))
    with mounted(gcc, versions / gcc.name), mounted(versions, gcc.parent):
        yield gcc


class Finder(Project):
    """A project with no language, which reports what find_package(ROCmSDK) gives."""

    def __init__(self, folder, sdk):
        super().__init__(folder, sdk, fresh=True)
        self.ask("REQUIRED")

    def ask(self, arguments):
        writes = [f'file(WRITE "${{CMAKE_BINARY_DIR}}/{name}" "${{ROCmSDK_{name}}}")' for name in (*RESULTS, "FOUND")]
        self.lists("\n".join(writes), enable=f"find_package(ROCmSDK {arguments})", head=NO_LANGUAGE)

    def find(self, *options, **keywords):
        shutil.rmtree(self.build_dir, ignore_errors=True)
        self.result = self.configure(*options, **keywords)
        return {name: (self.build_dir / name).read_text() for name in (*RESULTS, "FOUND")}

    def assert_finds(self, expected, *options, **keywords):
        found = self.find(*options, **keywords)
        parts = [Path(found[name]) for name in ("ROOT_DIR", "LIBRARY", "COMPILER", "BITCODE_DIR")]
        assert parts == [expected.root, expected.library, expected.compiler, expected.bitcode]
        return found
