"""The presets for users, driven by `cmake --preset` from a project of its own."""

import json
import re
import shutil

import pytest

from support.binary import code_objects
from support.emulator import install_emulator
from support.layouts import NO_LANGUAGE, write
from support.process import CMAKE, CTEST, ROOT, run
from support.project import Project

PRESETS = ROOT / "presets/hipwright.json"
# Each family with one GPU that it must build.
FAMILIES = {
    "common": "gfx1030",
    "rdna2": "gfx1030",
    "rdna3": "gfx1100",
    "rdna3.5": "gfx1151",
    "rdna4": "gfx1201",
    "cdna2": "gfx90a",
    "cdna3": "gfx942",
    "cdna4": "gfx950",
}
KINDS = {"debug": ("Debug", None), "release": ("Release", None), "fast": ("Release", "cuda_fast")}
NAMES = [f"{family}-{kind}" for family in ("native", *FAMILIES) for kind in KINDS]
EMULATED = [f"emulated-{kind}" for kind in KINDS]


def with_presets(folder, sdk, **own):
    project = Project(folder, sdk)
    project.architecture = None
    project.write("CMakePresets.json", json.dumps({"version": 4, "include": [str(PRESETS)], **own}))
    return project


def configure(project, preset):
    project.build_dir = project.source / "build" / preset
    return project.configure("--preset", preset)


def test_the_schema_is_one_that_cmake_3_24_reads():
    assert json.loads(PRESETS.read_text())["version"] <= 5


@pytest.mark.smoke
def test_a_copy_lists_every_preset(tmp_path):
    shutil.copy(PRESETS, tmp_path / "CMakePresets.json")
    for kind, names in {"configure": NAMES + EMULATED, "build": NAMES + EMULATED, "test": EMULATED}.items():
        assert re.findall(r'^  "(\S+)"', run(CMAKE, f"--list-presets={kind}", cwd=tmp_path).stdout, re.M) == names


@pytest.mark.parametrize("name", NAMES)
def test_each_preset_sets_what_its_name_says(tmp_path, sdk, name):
    project = with_presets(tmp_path, sdk)
    body = 'add_custom_target(show ALL COMMAND "${CMAKE_COMMAND}" -E touch "built-$<CONFIG>")'
    project.lists(body, enable="", head="cmake_minimum_required(VERSION 3.24)\nproject(app NONE)\n")
    # This generator takes the configuration from the build preset.
    run(CMAKE, "--preset", name, "-G", "Ninja Multi-Config", cwd=project.source)
    run(CMAKE, "--build", "--preset", name, cwd=project.source)

    project.build_dir = project.source / "build" / name
    family, kind = name.split("-")
    cache = project.cache()
    assert cache["HIPWRIGHT_ARCHITECTURES"] == family
    assert (cache["CMAKE_BUILD_TYPE"], cache.get("HIPWRIGHT_MATH")) == KINDS[kind]
    assert [path.name for path in project.build_dir.glob("built-*")] == [f"built-{KINDS[kind][0]}"]


def test_each_family_is_built_or_refused_by_name(tmp_path, sdk):
    project = with_presets(tmp_path, sdk)
    project.lists('message(STATUS "[${CMAKE_HIP_ARCHITECTURES}]")')
    for family, processor in FAMILIES.items():
        preset = f"--preset={family}-release"
        if sdk.can_build(processor):
            assert processor in re.search(r"\[(gfx.*)\]", project.configure(preset).stdout).group(1).split(";")
        else:
            project.configure_fails(rf"Cannot build for '{family}' \(from HIPWRIGHT_ARCHITECTURES\)", preset)


@pytest.mark.long
def test_one_family_builds_in_every_kind(tmp_path, sdk):
    project = with_presets(tmp_path, sdk)
    project.write(
        "wave.hip",
        """
        #include <hip/hip_runtime.h>
        extern "C" __global__ void wave(float* x) { x[threadIdx.x] = sinf(x[0]) + __syncthreads_or(x[1] > 0); }
        """,
    )
    project.lists("add_library(kernels OBJECT wave.hip)")
    code = {}
    for kind in KINDS:
        configure(project, f"cdna2-{kind}")
        run(CMAKE, "--build", "--preset", f"cdna2-{kind}", cwd=project.source)
        assert list(code_objects(project.object("kernels"))) == ["gfx90a"]
        code[kind] = project.device_code("kernels")

    assert [kind for kind in KINDS if b".debug_info" in code[kind].path.read_bytes()] == ["debug"]
    assert "v_sin_f32_e32" in code["fast"].functions["wave"]
    assert len(code["fast"].functions["wave"]) < len(code["release"].functions["wave"]) - 50


@pytest.mark.smoke
def test_a_project_combines_the_hidden_presets(tmp_path, sdk):
    own = {
        "name": "mine",
        "inherits": ["hipwright-rdna3", "hipwright-fast"],
        "cacheVariables": {"HIPWRIGHT_MATH": "cuda_fast -ftz"},
    }
    project = with_presets(tmp_path, sdk, configurePresets=[own])
    project.lists("", enable="", head="cmake_minimum_required(VERSION 3.24)\nproject(app NONE)\n")
    run(CMAKE, "--preset", "mine", cwd=project.source)
    project.build_dir = project.source / "build/mine"
    settings = [project.cache()[name] for name in ("HIPWRIGHT_ARCHITECTURES", "CMAKE_BUILD_TYPE", "HIPWRIGHT_MATH")]
    assert settings == ["rdna3", "Release", "cuda_fast -ftz"]


def test_the_emulated_presets_run_each_test_with_both_wavefront_sizes(tmp_path, sdk):
    project = with_presets(tmp_path, sdk)
    body = "enable_testing()\nhipwright_add_test(NAME where COMMAND printenv EMULATED CONFIGURATIONS Release)"
    project.lists(body, enable="set(GPU_TARGETS ${HIPWRIGHT_ARCHITECTURES})", head=NO_LANGUAGE)
    env = install_emulator(tmp_path / "emulator")
    for name, version in {"gfx1100": 110000, "gfx942": 90402}.items():
        text = json.dumps({"vm": {"gpu": {"device": {"gfx_target_version": version}}}})
        write(tmp_path / "emulator/share/rocjitsu/configs" / f"{name}.json", text)
    run(CMAKE, "--preset", "emulated-fast", "-GNinja", f"-DHipwright_DIR={ROOT / 'cmake'}", cwd=project.source, env=env)
    output = run(CTEST, "--preset", "emulated-fast", "--verbose", cwd=project.source).stdout
    assert re.findall(r"^\d: (\w+)\.json", output, re.M) == ["gfx1100", "gfx942"]
