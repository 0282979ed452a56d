"""Hipwright as a wheel, and examples/python_extension built with it by pip, offline and in an isolated environment."""

import importlib.metadata
import importlib.util
import os
import re
import sys
import zipfile
from pathlib import Path

import pytest

from support.binary import code_objects
from support.kernels import NO_HEADERS, TELLTALE
from support.process import CMAKE, ROOT, run

# Each distribution has one package, of the same name.
BUILD_TOOLS = ("scikit_build_core", "pybind11", "packaging", "pathspec")
SUITE = os.environ.get("HIPWRIGHT_SUITE")
PIP = (sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "--no-cache-dir")
RUNPATH = "$ORIGIN/../_rocm_sdk_core/lib"

pytestmark = pytest.mark.skipif(
    SUITE != "forky" and not all(map(importlib.util.find_spec, (*BUILD_TOOLS, "pip"))),
    reason="it needs pybind11, scikit-build-core and pip, which of the roots only forky has",
)


def repack(name, folder):
    """Makes a wheel of an installed package, since pip's isolated environment takes nothing else."""
    distribution = importlib.metadata.distribution(name)
    package = Path(importlib.util.find_spec(name).origin).parent
    stem = f"{name}-{distribution.version}"
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w", strict_timestamps=False) as wheel:
        for parent, _, files in os.walk(package, followlinks=True):
            for path in (Path(parent, file) for file in files if not file.endswith(".pyc")):
                wheel.write(path, path.relative_to(package.parent))
        for file in ("METADATA", "entry_points.txt"):
            wheel.writestr(f"{stem}.dist-info/{file}", distribution.read_text(file) or "")
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")


def build_wheel(source, wheels, *options, env=None):
    offline = ["--no-index", "--find-links", wheels, "--no-deps", "--wheel-dir", wheels]
    return run(*PIP, "wheel", "--verbose", *offline, *options, source, env=env)


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    for name in BUILD_TOOLS:
        repack(name, folder)
    build_wheel(ROOT, folder)
    return folder


@pytest.fixture(scope="module")
def installed(wheels, sdk, tmp_path_factory):
    """The folder that the example and Hipwright are installed in, and the example's build log."""
    settings = {"PYTORCH_ROCM_ARCH": f"{sdk.rdna};{sdk.cdna}", "CMAKE_BUILD_PARALLEL_LEVEL": 1}
    options = [
        f"-Ccmake.define.CMAKE_INSTALL_RPATH={RUNPATH}",
        "-Ccmake.define.CMAKE_COMPILE_WARNING_AS_ERROR=ON",
        "-Cbuild.verbose=true",
    ]
    log = build_wheel(ROOT / "examples/python_extension", wheels, *options, env=settings)
    folder = tmp_path_factory.mktemp("installed")
    run(*PIP, "install", "--no-index", "--find-links", wheels, "--target", folder, "gpu-softmax", "hipwright")
    return folder, log.text


@pytest.fixture(scope="module")
def module(installed):
    (path,) = installed[0].glob("gpu_softmax/_core*.so")
    return path


def python(folder, *arguments, **options):
    return run(sys.executable, *arguments, cwd=folder, **options)


def exports(library):
    return run("nm", "--dynamic", "--defined-only", "--demangle", library).stdout


def test_hipwrights_wheel_suits_any_python_and_has_the_whole_package(wheels):
    version = re.search(r"Hipwright_VERSION ([\d.]+)", (ROOT / "cmake/HipwrightVersion.cmake").read_text())[1]
    names = set(zipfile.ZipFile(wheels / f"hipwright-{version}-py3-none-any.whl").namelist())
    files = [path for folder in ("modules", "include") for path in (ROOT / folder).rglob("*") if path.is_file()]
    assert {f"hipwright/share/hipwright/{path.relative_to(ROOT)}" for path in files} <= names


@pytest.mark.long
def test_naming_it_in_the_requirements_is_enough(installed):
    assert re.search(
        r"-include \S+/pip-build-env-\S+/hipwright/share/hipwright/include/\S+/fast_math.hpp", installed[1]
    )
    assert str(ROOT / "include") not in installed[1]


def test_another_backend_can_ask_for_its_folder(installed):
    folder = python(installed[0], "-m", "hipwright").stdout.strip()
    probe = installed[0] / "probe"
    probe.mkdir()
    (probe / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.24)\nproject(probe NONE)\nfind_package(Hipwright REQUIRED)\n"
        'message(STATUS "Found ${Hipwright_CONFIG}")\n'
    )
    result = run(CMAKE, "-S", probe, "-B", probe / "build", f"-DHipwright_DIR={folder}")
    assert f"Found {installed[0]}/hipwright/" in result.stdout


def test_the_module_imports_and_says_when_there_is_no_gpu(installed):
    calls = "import gpu_softmax as g; print(g.gpu_count(), g.softmax([])); g.softmax([1])"
    result = python(installed[0], "-c", calls, env={"HIP_VISIBLE_DEVICES": "-1"}, check=False)
    assert result.stdout == "0 []\n" and "RuntimeError: HIP error" in result.stderr


def test_pytorch_rocm_arch_names_the_gpus(module, sdk):
    assert code_objects(module).keys() == {sdk.rdna, sdk.cdna}


def test_the_runpath_is_the_one_given_for_the_install(module):
    assert re.findall(r"R(?:UN)?PATH\).*\[(.*)\]", run("readelf", "--dynamic", module).stdout) == [RUNPATH]


def test_only_the_hip_preset_hides_the_symbols_of_hip_sources(module, project):
    assert "PyInit__core" in exports(module) and "softmax" not in exports(module)
    project.write("kernel.hip", f"{TELLTALE}\nint helper() {{ return 1; }}")
    project.lists(f"""{NO_HEADERS}
        foreach(language CXX HIP)
          add_library(${{language}} MODULE kernel.hip)
          set_target_properties(${{language}} PROPERTIES ${{language}}_VISIBILITY_PRESET hidden)
        endforeach()""")
    project.configure()
    project.build()
    with_cxx, with_hip = (exports(project.build_dir / f"lib{language}.so") for language in ("CXX", "HIP"))
    assert "helper()" in with_cxx and "helper()" not in with_hip
    assert " divide\n" in with_hip, "the page says that a kernel is exported even so"
