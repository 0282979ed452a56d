"""The Debian packages and the tarballs."""

import hashlib
import os
import re
import tarfile
from pathlib import Path

import pytest

from support.process import ROOT


@pytest.fixture(scope="module")
def tree_with_inspector(in_root):
    tree = os.environ.get("HIPWRIGHT_PACKAGE_BUILD")
    if not tree:
        checkout = hashlib.sha256(bytes(ROOT)).hexdigest()[:8]
        tree = f"{os.environ['HIPWRIGHT_CACHE_DIR']}/build/packages-{os.environ['HIPWRIGHT_PACKAGE_SUITE']}-{checkout}"
        in_root("cmake", "-GNinja", "-S", ROOT, "-B", tree, "-DHIPWRIGHT_BUILD_INSPECTOR=ON", "-DCMAKE_BUILD_TYPE=None")
    in_root("cmake", "--build", tree, "--parallel", os.cpu_count(), "--target", "hipwright-inspect")
    return Path(tree)


@pytest.fixture(scope="module")
def packages(tree_with_inspector, in_root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    in_root("cpack", "--config", tree_with_inspector / "CPackConfig.cmake", "-G", "DEB;TGZ", "-B", folder)
    return folder


@pytest.fixture
def fields(in_root):
    return lambda deb: dict(re.findall(r"^([\w-]+): (.*)", in_root("dpkg-deb", "--field", deb).stdout, re.M))


def test_debs_install_and_build_the_example(packages, version, in_root, build_example, tmp_path):
    # With the root's own list of packages, dpkg checks the dependencies for real.
    system = tmp_path / "system"
    (system / "var/lib/dpkg").mkdir(parents=True)
    in_root("cp", "/var/lib/dpkg/status", system / "var/lib/dpkg")
    debs = packages.glob("*.deb")
    in_root("dpkg", f"--root={system}", f"--log={tmp_path / 'log'}", "--force-not-root", "--install", *debs)

    build_example(system / "usr", f"-DCMAKE_PREFIX_PATH={system / 'usr'}")
    assert version in in_root(system / "usr/bin/hipwright-inspect", "--version").stdout
    for package in ("hipwright", "hipwright-inspect"):
        assert (system / "usr/share/doc" / package / "LICENSE").read_text() == (ROOT / "LICENSE").read_text()


def test_the_modules_deb_fits_any_machine(packages, version, fields):
    control = fields(packages / f"hipwright_{version}_all.deb")
    assert (control["Package"], control["Version"], control["Architecture"]) == ("hipwright", version, "all")
    assert "Depends" not in control


def test_the_inspector_deb_depends_on_its_libraries(packages, version, fields, in_root):
    architecture = in_root("dpkg", "--print-architecture").stdout.strip()
    control = fields(packages / f"hipwright-inspect_{version}_{architecture}.deb")
    assert control["Architecture"] == architecture
    for library in ("libamd-comgr", "libelf", "libzstd", "libstdc++"):
        assert library in control["Depends"]


def test_tarballs_unpack_into_one_prefix(packages, version, in_root, build_example, tmp_path):
    prefix = tmp_path / f"hipwright-{version}"
    in_root("tar", "-xf", packages / f"hipwright-{version}.tar.gz", "-C", tmp_path)
    assert os.listdir(prefix) == ["share"]
    build_example(prefix, f"-DCMAKE_PREFIX_PATH={prefix}")

    (inspector,) = packages.glob(f"hipwright-inspect-{version}-Linux-*.tar.gz")
    in_root("tar", "-xf", inspector, "-C", tmp_path)
    report = in_root(prefix / "bin/hipwright-inspect", "kernels", tmp_path / "user/build/block_vote")
    assert "any_visible" in report.stdout


def test_the_modules_are_packed_without_the_inspector(version, in_root, fields, tmp_path):
    in_root("cmake", "-GNinja", "-S", ROOT, "-B", tmp_path, "-DHIPWRIGHT_PACKAGE_CONTACT=A packager")
    in_root("cpack", "--config", tmp_path / "CPackConfig.cmake", "-G", "DEB;TGZ", "-B", tmp_path / "out")
    made = {path.name for path in (tmp_path / "out").glob("hipwright*")}
    assert made == {f"hipwright_{version}_all.deb", f"hipwright-{version}.tar.gz"}
    assert fields(tmp_path / f"out/hipwright_{version}_all.deb")["Maintainer"] == "A packager"


def test_the_source_tarball_leaves_out_history_and_builds(version, in_root, tmp_path):
    checkout = tmp_path / "build (c++)/checkout"
    (checkout / ".git").mkdir(parents=True)
    (checkout / ".git/HEAD").touch()
    (checkout / "build-old").mkdir()
    (checkout / "build-old/CMakeCache.txt").touch()
    in_root("cp", "-r", "CMakeLists.txt", "LICENSE", "cmake", "packaging", checkout)
    in_root("cmake", "-GNinja", "-S", checkout, "-B", checkout / "out")
    in_root("cmake", "--build", checkout / "out", "--target", "package_source")
    with tarfile.open(checkout / f"out/hipwright-{version}-source.tar.gz") as archive:
        packed = {Path(member.name).parts[1] for member in archive if member.isfile()}
    assert packed == {"CMakeLists.txt", "LICENSE", "cmake", "packaging"}
