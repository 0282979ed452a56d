"""The recipes for other package managers. Only rattler-build uses the network, for conda-forge."""

import json
import os
import re
from pathlib import Path

import pytest

from support.process import ROOT, run

PACKAGING = ROOT / "packaging"


def test_written_versions_are_the_projects(version):
    assert json.loads((PACKAGING / "vcpkg/hipwright/vcpkg.json").read_text())["version"] == version
    assert re.findall(r'^  version: "(.*)"', (PACKAGING / "conda/recipe.yaml").read_text(), re.M) == [version]


@pytest.fixture(scope="module")
def conan(tmp_path_factory, in_root):
    """Runs Conan in the root, with a home of its own that holds the package."""
    home = tmp_path_factory.mktemp("conan")
    program = run("which", "conan").stdout.strip()
    (home / "remotes.json").write_text('{"remotes": []}')
    (home / "profiles").mkdir()
    (home / "profiles/default").write_text(
        "[settings]\nos=Linux\narch=x86_64\nbuild_type=Debug\ncompiler=gcc\ncompiler.version=12\n"
        "compiler.libcxx=libstdc++11\n"
    )

    def call(*arguments):
        # Not in the checkout, where Conan would leave a CMakeUserPresets.json.
        result = in_root("env", f"CONAN_HOME={home}", program, *arguments, "--no-remote", "--format=json", cwd=home)
        return json.loads(result.stdout)["graph"]["nodes"]["1"]

    call("create", PACKAGING / "conan")
    return call


@pytest.mark.parametrize("kind", ["requires", "tool-requires"])
def test_conan(conan, kind, version, build_example, tmp_path):
    generators = ["-g", "CMakeToolchain", "-g", "CMakeDeps", f"--output-folder={tmp_path}"]
    # The package was made in Debug, so it is found here only if it is the same for all settings.
    package = conan("install", f"--{kind}=hipwright/{version}", "-s:a", "compiler.version=13", *generators)
    prefix = Path(package["package_folder"])
    assert (prefix / "licenses/LICENSE").exists()
    build_example(prefix, f"-DCMAKE_TOOLCHAIN_FILE={tmp_path / 'conan_toolchain.cmake'}")


def test_vcpkg(version, build_example, tmp_path):
    installed = tmp_path / "installed"
    result = run(
        "vcpkg",
        "install",
        "hipwright",
        "--triplet=x64-linux",
        f"--overlay-ports={PACKAGING / 'vcpkg'}",
        f"--x-install-root={installed}",
        *(f"--{name}-root={tmp_path / name}" for name in ("x-buildtrees", "x-packages", "downloads")),
        "--enforce-port-checks",
        "--disable-metrics",
        "--no-downloads",
        "--binarysource=clear",
        "--x-asset-sources=clear;x-block-origin",
        env={"VCPKG_FORCE_SYSTEM_BINARIES": 1, "VCPKG_DISABLE_METRICS": 1, "HOME": tmp_path},
        cwd=tmp_path,
    )
    assert f"hipwright[core]:x64-linux -> {version}" in result.stdout
    assert "hipwright_enable_hip()" in result.stdout
    toolchain = Path(os.environ["VCPKG_ROOT"]) / "scripts/buildsystems/vcpkg.cmake"
    build_example(installed / "x64-linux", f"-DCMAKE_TOOLCHAIN_FILE={toolchain}", f"-DVCPKG_INSTALLED_DIR={installed}")


def test_conda(version, build_example, tmp_path):
    channel = tmp_path / "channel"
    cache = {"RATTLER_CACHE_DIR": Path(os.environ["HIPWRIGHT_CACHE_DIR"]) / "rattler"}
    recipe = ["--recipe", PACKAGING / "conda/recipe.yaml", "--channel", "conda-forge"]
    run("rattler-build", "build", *recipe, "--output-dir", channel, env=cache)
    assert len(list(channel.glob(f"noarch/hipwright-{version}-*.conda"))) == 1

    prefix = tmp_path / "environment"
    places = ["--root-prefix", tmp_path / "mamba", "--prefix", prefix, "--override-channels", "--channel", channel]
    run("micromamba", "create", "--yes", "--no-rc", *places, "hipwright", env={"HOME": tmp_path})
    build_example(prefix, f"-DCMAKE_PREFIX_PATH={prefix}")
