"""A program loads the runtime of the SDK that it was built with."""

import re

import pytest

from support.kernels import NO_HEADERS, TELLTALE
from support.layouts import arrange
from support.process import CMAKE, ROOT, run
from support.project import Project

INJECT = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"
TARGETS = """
    add_executable(app k.hip main.cpp)
    add_executable(linked_by_gcc k.hip main.cpp)
    set_property(TARGET linked_by_gcc PROPERTY LINKER_LANGUAGE CXX)
    install(TARGETS app)
"""


def loaded_runtime(program):
    return re.search(r"libamdhip64\S* => (\S+)/", run("ldd", program).stdout)[1]


@pytest.mark.parametrize("injected", [False, True])
def test_an_sdk_outside_the_loaders_path(tmp_path, sdk, injected):
    if injected and sdk.clang_major < 21:
        pytest.skip("the same on every SDK")
    arranged = arrange(sdk, tmp_path / "rocm")
    folder = arranged.library.parent
    for path in sdk.library.parent.glob("libamdhip64.so.*"):
        (folder / path.name).symlink_to(path)
    project = Project(tmp_path, sdk, fresh=True)
    project.write("k.hip", TELLTALE)
    project.write("main.cpp", "int main() {}")
    project.lists(NO_HEADERS + TARGETS, enable="enable_language(HIP)" if injected else "hipwright_enable_hip()")

    def installed(*options):
        project.configure(*options)
        project.build()
        run(CMAKE, "--install", project.build_dir, "--prefix", tmp_path / "prefix")
        return (tmp_path / "prefix" / "bin" / "app").rename(tmp_path / "app")

    assert loaded_runtime(installed(f"-DROCmSDK_ROOT={arranged.root}", *[INJECT] * injected)) != str(folder)
    assert (
        loaded_runtime(project.build_dir / "app") == loaded_runtime(project.build_dir / "linked_by_gcc") == str(folder)
    )
    if not injected:
        assert loaded_runtime(installed("-DCMAKE_INSTALL_RPATH_USE_LINK_PATH=ON")) == str(folder)
        installed("-DHIPWRIGHT_DISABLE_WORKAROUNDS=runtime_path", "-DCMAKE_INSTALL_RPATH_USE_LINK_PATH=OFF")
        assert loaded_runtime(project.build_dir / "linked_by_gcc") != str(folder)
