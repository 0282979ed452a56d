import re
from pathlib import Path

from spack.package import depends_on, license, version
from spack_repo.builtin.build_systems.cmake import CMakePackage

CHECKOUT = Path(__file__).resolve().parents[6]
(VERSION,) = re.findall(r"set\(Hipwright_VERSION (\S+)\)", (CHECKOUT / "cmake/HipwrightVersion.cmake").read_text())


class Hipwright(CMakePackage):
    """Dependable CMake builds for AMD GPUs (ROCm, HIP)."""

    git = CHECKOUT.as_uri()

    license("MIT")

    version(VERSION, branch="main")

    depends_on("cmake@3.24:", type=("build", "run"))
