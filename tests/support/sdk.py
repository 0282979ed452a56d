"""The real SDK that the tests compile with, as find_package(ROCmSDK) reports it."""

import functools
from dataclasses import dataclass
from pathlib import Path

from support.process import CMAKE, ROOT, major_minor, run, shared_folder

RESULTS = (
    "VERSION",
    "ROOT_DIR",
    "LIBRARY",
    "COMPILER",
    "COMPILER_VERSION",
    "COMPILER_FLAGS",
    "TOOL_DIR",
    "BITCODE_DIR",
)


@dataclass
class Sdk:
    version: tuple
    root: Path
    library: Path
    compiler: Path
    clang_major: int
    flags: list
    tool_dir: Path
    bitcode: Path
    cdna = "gfx90a"

    @property
    def rdna(self):
        return "gfx1100" if self.can_build("gfx1100") else "gfx1030"

    def can_build(self, processor):
        return (self.bitcode / f"oclc_isa_version_{processor.removeprefix('gfx')}.bc").exists()

    def tool(self, name):
        return self.tool_dir / name

    def clang(self, *arguments, **options):
        return run(self.compiler, *self.flags, *arguments, **options)

    def assembly(self, source, *flags, architecture=None):
        """The device assembly of a HIP source."""
        target = f"--offload-arch={architecture or self.rdna}"
        return self.clang(target, "--cuda-device-only", "-S", "-o", "-", *flags, "-x", "hip", source).stdout


def _ask_cmake(folder):
    writes = "\n".join(f'file(WRITE "${{CMAKE_BINARY_DIR}}/{name}" "${{ROCmSDK_{name}}}")' for name in RESULTS)
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.24)\nproject(sdk NONE)\nfind_package(Hipwright REQUIRED)\n"
        f"find_package(ROCmSDK REQUIRED)\n{writes}\n"
    )
    run(CMAKE, "-GNinja", "-S", folder, "-B", folder / "build", f"-DHipwright_DIR={ROOT / 'cmake'}")


@functools.cache
def find_sdk():
    build = shared_folder("sdk", _ask_cmake) / "build"
    found = {name: (build / name).read_text() for name in RESULTS}
    return Sdk(
        version=major_minor(found["VERSION"]),
        root=Path(found["ROOT_DIR"]),
        library=Path(found["LIBRARY"]),
        compiler=Path(found["COMPILER"]),
        clang_major=int(found["COMPILER_VERSION"]),
        flags=found["COMPILER_FLAGS"].split(";"),
        tool_dir=Path(found["TOOL_DIR"]),
        bitcode=Path(found["BITCODE_DIR"]),
    )
