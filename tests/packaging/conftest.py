"""These tests run outside the SDK roots, through scripts/test-packages, and enter one to compile."""

import functools
import os
import re
import shutil
from pathlib import Path

import pytest

from support.binary import code_objects
from support.process import ROOT, run


@pytest.fixture(scope="session")
def version():
    return re.search(r"Hipwright_VERSION (\S+)\)", (ROOT / "cmake/HipwrightVersion.cmake").read_text()).group(1)


@pytest.fixture(scope="session")
def in_root():
    return functools.partial(run, ROOT / "scripts/with-sdk", os.environ["HIPWRIGHT_PACKAGE_SUITE"], cwd=ROOT)


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def build_example(tmp_path, in_root):
    """Builds a copy of an example with the options, which must lead it to the whole package under the prefix."""

    def build(prefix, *options):
        package = prefix / "share/hipwright"
        for folder in ("cmake", "include", "modules", "presets"):
            assert files_in(package / folder) == files_in(ROOT / folder) - {"HipwrightInstall.cmake"}

        examples = tmp_path / "user/examples"
        for name in ("block_vote", "common"):
            shutil.copytree(ROOT / "examples" / name, examples / name, ignore=shutil.ignore_patterns("build*"))
        tree = tmp_path / "user/build"
        # Without Hipwright this kernel does not compile unoptimised for an RDNA GPU.
        settings = ["-DCMAKE_BUILD_TYPE=Debug", "-DGPU_TARGETS=gfx1030", "-DHIPWRIGHT_MATH=cuda_fast"]
        in_root("cmake", "-GNinja", "-S", examples / "block_vote", "-B", tree, *settings, *options)
        found = re.search(r"^Hipwright_DIR:\w+=(.*)", (tree / "CMakeCache.txt").read_text(), re.M).group(1)
        assert Path(found) == package / "cmake"

        log = in_root("cmake", "--build", tree, "--verbose").stdout
        assert f"{package}/include/hipwright/detail/fast_math.hpp" in log
        assert f"{ROOT}/" not in log
        assert b"any_visible" in code_objects(tree / "block_vote")["gfx1030"]

    return build
