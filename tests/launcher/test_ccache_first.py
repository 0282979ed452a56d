"""The speed settings behind ccache. Each `machine` is a checkout of one project, with a build folder of its own."""

import contextlib
import os
import shutil
import socket
import time

import pytest

from support.builds import (
    announce,
    compiler_cache,
    does_nothing,
    edit,
    not_on_every_sdk,
    passes_reused,
    reuse_report,
    stores,
)
from support.kernels import NO_HEADERS, PRELUDE
from support.layouts import script
from support.process import run, start
from support.project import Project

HEADER = f'#pragma once\n{PRELUDE}#ifdef __gfx90a__\n#include "only.hpp"\n#else\n#define VALUE 1001\n#endif\n'
SETTINGS = {
    "precompiled": "PRECOMPILE_HEADERS shared.hpp",
    "searched": "PRECOMPILE_HEADERS <shared.hpp>",
    "split": "SPLIT_ARCHITECTURES ON",
    "reuse": "REUSE_KERNELS ON",
    "all": "PRECOMPILE_HEADERS shared.hpp SPLIT_ARCHITECTURES ON REUSE_KERNELS ON",
}


def machine(folder, sdk, settings, launcher="ccache", *options, generator="Ninja"):
    project = Project(folder, sdk)
    project.architecture = f"{sdk.rdna};gfx90a"
    project.write("shared.hpp", HEADER)
    project.write("only.hpp", "#define VALUE 2001\n")
    for name in "ab":
        project.write(
            f"{name}.hip", f'#include "shared.hpp"\nKERNEL {name}(int* v) {{ *v = VALUE + *__FILE__ * 0; }}\n'
        )
    project.lists(f"{NO_HEADERS}add_library(k SHARED a.hip b.hip)\nhipwright_configure(k {SETTINGS[settings]})")
    project.configure(
        "-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_HIP_COMPILER_LAUNCHER={launcher}", *options, generator=generator
    )
    return project


def build(project, env):
    return project.build(env=env | {"CCACHE_BASEDIR": project.source.parent})


def has_value(project, value):
    return stores(project.device_code("k", "b.hip", architecture="gfx90a"), value)


@pytest.fixture
def cache():
    with compiler_cache("ccache") as cache:
        yield cache


@pytest.mark.parametrize(
    ("settings", "generator"), [("precompiled", "Ninja"), ("split", "Unix Makefiles"), ("all", "Ninja")]
)
def test_another_checkout_hits_and_compiles_nothing(tmp_path, sdk, cache, settings, generator):
    first, second = (machine(tmp_path / name, sdk, settings, generator=generator) for name in ("one", "the other"))
    build(first, cache.env)
    cache.counts()
    build(second, cache.env)
    assert cache.counts() == (2, 0)
    assert not [path for kind in ("pch", "hsaco") for path in second.build_dir.rglob(f"*.{kind}")]
    assert does_nothing(second, env=cache.env)

    # The hit has listed this checkout's headers, those of one GPU too.
    edit(second, "only.hpp", "#define VALUE 2002\n")
    build(second, cache.env)
    assert has_value(second, 2002) and does_nothing(second, env=cache.env)


def test_kernels_are_reused_from_another_checkout_and_another_branch(tmp_path, sdk, cache):
    first, second = (machine(tmp_path / name, sdk, "reuse") for name in ("one", "two"))
    build(first, cache.env)
    second.write("shared.hpp", f"{HEADER}int unused();\n")
    build(second, cache.env)
    assert passes_reused(second) == "4 of 4" and has_value(second, 2001)

    # The build folder keeps only the last results.
    edit(second, "only.hpp", "#define VALUE 2002\n")
    build(second, cache.env)
    edit(second, "only.hpp", "#define VALUE 2001\nint other();\n")
    build(second, cache.env)
    assert passes_reused(second) == "4 of 4" and has_value(second, 2001)

    second.build("clean")
    build(second, cache.env)
    assert reuse_report(second)["whole from ccache"] == "2"


def test_a_changed_device_library_or_linker_misses_the_whole_object_too(tmp_path, sdk, cache):
    libraries = shutil.copytree(sdk.bitcode, tmp_path / "bitcode")
    shutil.copy(sdk.tool("lld"), libraries)
    flags = f"-DCMAKE_HIP_FLAGS=--rocm-device-lib-path={libraries} -B{libraries}"
    project = machine(tmp_path / "one", sdk, "reuse", "ccache", flags)
    build(project, cache.env)
    # The new driver takes the linker that lies beside it.
    for name in ["ocml.bc", "lld"][: 1 if sdk.clang_major >= 23 else 2]:
        with (libraries / name).open("ab") as file:
            file.write(bytes(4))
        project.build("clean")
        build(project, cache.env)
        assert passes_reused(project) == "0 of 4"


def test_another_build_folder_hits_without_base_dir_and_after_an_edit_to_a_comment(tmp_path, sdk, cache):
    project = machine(tmp_path, sdk, "searched", "ccache", f"-DCMAKE_HIP_FLAGS=-I{tmp_path}/source")
    project.build(env=cache.env)
    project.build_dir = tmp_path / "second"
    project.write("only.hpp", "#define VALUE 2001  // __TIME__\n")
    project.configure(
        "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_HIP_COMPILER_LAUNCHER=ccache", f"-DCMAKE_HIP_FLAGS=-I{tmp_path}/source"
    )
    project.build(env=cache.env)
    assert cache.counts() == (2, 2)


@not_on_every_sdk
def test_a_hit_does_not_lose_the_notes_for_gcov(tmp_path, sdk, cache):
    project = machine(tmp_path, sdk, "precompiled", "ccache", "-DCMAKE_HIP_FLAGS=--coverage")
    for _ in range(2):
        project.build("clean")
        project.build("CMakeFiles/k.dir/a.hip.o", env=cache.env)
        (project.build_dir / "CMakeFiles/k.dir/a.hip.gcno").unlink()


@not_on_every_sdk
def test_a_script_chooses_the_cache_and_the_users_prefix_still_runs(tmp_path, sdk, cache):
    prefix = script(tmp_path / "prefix", f'echo "$@" >>{tmp_path}/log; exec "$@"')
    (tmp_path / "own").mkdir()
    (tmp_path / "own/ccache.conf").write_text(f"prefix_command = {prefix}\n")
    launcher = script(tmp_path / "cached", f'CCACHE_DIR={tmp_path}/own exec ccache "$@"')
    first, second = (machine(tmp_path / name, sdk, "reuse", launcher) for name in ("one", "two"))
    build(first, cache.env)
    assert "--offload-arch=gfx90a --no-gpu-bundle-output" in (tmp_path / "log").read_text()
    second.write("shared.hpp", f"{HEADER}int unused();\n")
    build(second, cache.env)
    assert passes_reused(second) == "4 of 4" and cache.counts() == (0, 0)


@not_on_every_sdk
def test_a_script_that_sets_the_prefix_itself_leaves_the_settings_working(tmp_path, sdk, cache):
    launcher = script(tmp_path / "cached", 'CCACHE_PREFIX=env exec ccache "$@"')
    project = machine(tmp_path / "one", sdk, "all", launcher)
    build(project, cache.env)
    edit(project, "only.hpp", "#define VALUE 2002\n")
    build(project, cache.env)
    assert passes_reused(project) == "0 of 2" and has_value(project, 2002)


@not_on_every_sdk
def test_helper_steps_share_the_work_of_a_miss(tmp_path, sdk, cache):
    project = machine(tmp_path / "one", sdk, "all")
    project.write("a.hip", f"#ifdef __HIP_DEVICE_COMPILE__\n{announce('device')}#endif\n")
    result = run("ninja", "-j4", cwd=project.build_dir, env=cache.env)
    assert result.text.count("warning: parsed device") == 2 and passes_reused(project) == "0 of 4"
    assert has_value(project, 2001) and does_nothing(project, env=cache.env)


@not_on_every_sdk
def test_a_cache_for_cxx_alone_gets_a_notice(tmp_path, sdk):
    project = machine(tmp_path, sdk, "reuse", "")
    notice = "k has ccache for C++, but no compiler cache for HIP. Configure with -DCMAKE_HIP_COMPILER_LAUNCHER=ccache"
    assert notice in project.configure("-DCMAKE_CXX_COMPILER_LAUNCHER=ccache").text
    assert "no compiler cache" not in project.configure("-DCMAKE_HIP_COMPILER_LAUNCHER=ccache").text


@contextlib.contextmanager
def redis(folder):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    server = start("redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", cwd=folder)
    try:
        for _ in range(200):
            if "PONG" in run("redis-cli", "-p", str(port), "ping", check=False).stdout:
                break
            time.sleep(0.05)
        yield port
    finally:
        server.terminate()
        server.wait()


@pytest.mark.skipif(
    os.environ.get("HIPWRIGHT_SUITE") != "forky" and not shutil.which("redis-server"), reason="forky's root has Redis"
)
def test_machines_share_kernels_through_redis_and_do_without_it(tmp_path, sdk, cache):
    def build_on_new_machine(name, port):
        project = machine(tmp_path / name, sdk, "reuse")
        project.write("shared.hpp", f"{HEADER}int {name}();\n")
        build(
            project, cache.env | {"CCACHE_DIR": tmp_path / name, "CCACHE_REMOTE_STORAGE": f"redis://127.0.0.1:{port}"}
        )
        assert has_value(project, 2001)
        return passes_reused(project)

    with redis(tmp_path) as port:
        assert build_on_new_machine("first", port) == "0 of 4"
        assert build_on_new_machine("second", port) == "4 of 4"
        for key in run("redis-cli", "-p", str(port), "keys", "*").stdout.split():
            run("redis-cli", "-p", str(port), "setrange", key, "200", "damage")
        assert build_on_new_machine("damaged", port) == "0 of 4"
        assert build_on_new_machine("mended", port) == "4 of 4"
    assert build_on_new_machine("alone", port) == "0 of 4"
