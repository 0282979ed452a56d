import re
from pathlib import Path

from conan import ConanFile
from conan.tools.cmake import CMake, cmake_layout
from conan.tools.files import copy


class Hipwright(ConanFile):
    name = "hipwright"
    description = "Dependable CMake builds for AMD GPUs (ROCm, HIP)"
    license = "MIT"
    topics = ("cmake", "rocm", "hip", "gpu")
    package_type = "header-library"
    settings = ("os", "arch", "compiler", "build_type")
    generators = "CMakeToolchain"

    @property
    def _checkout(self) -> Path:
        return Path(self.recipe_folder).parents[1]

    def set_version(self) -> None:
        text = (self._checkout / "cmake/HipwrightVersion.cmake").read_text()
        (self.version,) = re.findall(r"set\(Hipwright_VERSION (\S+)\)", text)

    def export_sources(self) -> None:
        for name in ("CMakeLists.txt", "LICENSE", "README.md"):
            copy(self, name, self._checkout, self.export_sources_folder)
        for name in ("cmake", "docs", "include", "modules", "presets"):
            copy(self, "*", self._checkout / name, Path(self.export_sources_folder) / name)

    def layout(self) -> None:
        cmake_layout(self)

    def package_id(self) -> None:
        self.info.clear()

    def build(self) -> None:
        CMake(self).configure()

    def package(self) -> None:
        CMake(self).install()
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder) / "licenses")

    def package_info(self) -> None:
        # A package file that Conan generated would hide the real one, which defines the commands.
        self.cpp_info.set_property("cmake_find_mode", "none")
        self.cpp_info.set_property("cmake_file_name", "Hipwright")
        self.cpp_info.builddirs = ["share/hipwright/cmake"]
        self.cpp_info.includedirs = ["share/hipwright/include"]
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
