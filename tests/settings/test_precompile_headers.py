import json
import os
import shutil

import pytest

from support.builds import (
    SMOKE_GENERATORS,
    announce,
    caches,
    compiler_cache,
    device_code_by_architecture,
    does_nothing,
    edit,
    not_on_every_sdk,
    stores,
    times_parsed,
)
from support.kernels import NO_HEADERS, PRELUDE
from support.process import CMAKE, ROOT, run
from support.project import MODES, Project

LIBRARY = "add_library(k OBJECT a.hip b.hip c.hip)\n"
SETTING = "hipwright_configure(k PRECOMPILE_HEADERS shared.hpp)\n"


def shared_header(value=1001):
    own = "#ifndef OWN\n#define OWN 0\n#endif\n"
    return f"#pragma once\n{announce('shared')}{PRELUDE}{own}enum {{ value = {value} + OWN }};\n"


def sharing_project(project, body=LIBRARY + SETTING):
    """The sources rely on the header without including it."""
    project.write("shared.hpp", shared_header())
    for name in "abcd":
        project.write(f"{name}.hip", f"KERNEL {name}(int* v) {{ *v = value; }}\n")
    project.lists(NO_HEADERS + body)
    return project


def headers(project):
    """One that was refused is empty."""
    return sorted(path for path in project.build_dir.rglob("*.pch") if path.stat().st_size)


@pytest.mark.parametrize("generator", SMOKE_GENERATORS)
def test_each_pass_parses_the_header_once_and_again_after_a_change(project, sdk, generator):
    project.architecture = f"{sdk.rdna};{sdk.cdna}:xnack+:sramecc-"
    sharing_project(project).configure(generator=generator)
    assert times_parsed(project.build(), "shared") == 3
    assert does_nothing(project)

    edit(project, "a.hip", "KERNEL a(int* v) { *v = value + 1; }\n")
    assert times_parsed(project.build(), "shared") == 0
    assert stores(project.device_code("k", "a.hip"), 1002)

    edit(project, "shared.hpp", shared_header(2001))
    assert times_parsed(project.build(), "shared") == 3
    assert stores(project.device_code("k", "c.hip"), 2001)

    project.configure("-DCMAKE_HIP_FLAGS=-DOWN=5")
    project.build()
    assert stores(project.device_code("k", "c.hip"), 2006)
    assert len(headers(project)) == 3
    project.build("clean")
    assert headers(project) == []


@not_on_every_sdk
def test_a_header_that_is_replaced_by_an_older_one(project):
    sharing_project(project).configure()
    project.build()
    os.utime(project.write("shared.hpp", shared_header(3001)), (1e9, 1e9))
    edit(project, "a.hip", (project.source / "a.hip").read_text())
    project.build()
    assert stores(project.device_code("k", "a.hip"), 3001)


@not_on_every_sdk
def test_a_source_with_other_flags_gets_text_and_its_own_macros(project):
    sharing_project(project, f"{LIBRARY}{SETTING}set_property(SOURCE b.hip PROPERTY COMPILE_DEFINITIONS OWN=7)")
    project.configure()
    assert times_parsed(project.build(), "shared") == 4
    assert len(headers(project)) == 2
    assert stores(project.device_code("k", "b.hip"), 1008) and stores(project.device_code("k", "c.hip"), 1001)
    assert "b.hip: its headers are not precompiled" in project.explain()


@not_on_every_sdk
def test_targets_with_equal_flags_share_and_others_do_not(project):
    body = """
        set(HIPWRIGHT_PRECOMPILE_HEADERS shared.hpp)
        add_library(first OBJECT a.hip)
        add_library(second OBJECT b.hip)
        add_library(other OBJECT c.hip d.hip)
        target_compile_definitions(other PRIVATE OWN=7)
    """
    sharing_project(project, body).configure()
    assert times_parsed(project.build(), "shared") == 4
    assert stores(project.device_code("second"), 1001) and stores(project.device_code("other", "d.hip"), 1008)


@not_on_every_sdk
def test_one_source_makes_no_header(project):
    sharing_project(project, f"add_library(k OBJECT a.hip)\n{SETTING}").configure()
    project.build()
    assert headers(project) == [] and stores(project.device_code("k"), 1001)


@not_on_every_sdk
def test_each_configuration_has_its_own(project):
    body = f"{LIBRARY}{SETTING}target_compile_definitions(k PRIVATE $<$<CONFIG:Debug>:OWN=7>)"
    sharing_project(project, body).configure(generator="Ninja Multi-Config")
    for configuration, value in (("Debug", 1008), ("Release", 1001)):
        assert times_parsed(project.build(configuration=configuration), "shared") == 2
        assert stores(project.device_code("k", "b.hip", configuration), value)


@pytest.mark.parametrize("mode", MODES[1:])
def test_the_other_compile_modes(tmp_path, sdk, mode):
    body = f"add_library(k OBJECT)\nhipwright_add_sources(k a.hip b.hip c.hip)\n{SETTING}"
    project = sharing_project(Project(tmp_path, sdk, mode), body)
    project.configure()
    assert times_parsed(project.build(), "shared") == 2
    assert stores(project.device_code("k", "b.hip"), 1001)


def test_relocatable_code_links(project):
    body = f"add_library(k SHARED a.hip b.hip c.hip)\n{SETTING}hipwright_configure(k RELOCATABLE_DEVICE_CODE ON)"
    sharing_project(project, body).configure()
    assert times_parsed(project.build(), "shared") == 2
    (code,) = device_code_by_architecture(project.sdk, project.build_dir / "libk.so").values()
    assert code[0].count(hex(1001)) == 3


@not_on_every_sdk
def test_headers_are_spelt_as_for_target_precompile_headers(tmp_path, sdk):
    project = Project(tmp_path / "a, b", sdk)
    names = '<Angled.hpp> [["quoted.hpp"]] "sub dir/Local.hpp" $<$<CONFIG:Never>:missing.hpp> shared.hpp'
    body = f"{LIBRARY}target_include_directories(k PRIVATE include)\nhipwright_configure(k PRECOMPILE_HEADERS {names})"
    project.write("include/Angled.hpp", "#define FIRST 1\n")
    project.write("include/quoted.hpp", "enum { second = FIRST + 1 };\n")
    project.write("sub dir/Local.hpp", "enum { third = second + 1 };\n#define OWN third\n")
    sharing_project(project, body).configure()
    assert times_parsed(project.build(), "shared") == 2
    assert stores(project.device_code("k", "b.hip"), 1004)


@not_on_every_sdk
def test_an_error_in_the_header_names_it_and_the_next_build_works(project):
    sharing_project(project).configure()
    project.write("shared.hpp", "int broken(\n")
    project.build_fails(r"shared\.hpp:1:\d+: (error|note)")
    edit(project, "shared.hpp", shared_header())
    assert times_parsed(project.build(), "shared") == 2


@not_on_every_sdk
def test_by_injection(project):
    sharing_project(project)
    project.lists(NO_HEADERS + LIBRARY, enable="", head="cmake_minimum_required(VERSION 3.24)\nproject(app CXX HIP)\n")
    inject = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT}/cmake/HipwrightInject.cmake"
    project.configure(inject, "-DHIPWRIGHT_PRECOMPILE_HEADERS=shared.hpp")
    assert times_parsed(project.build(), "shared") == 2


@pytest.mark.parametrize("name", caches())
def test_a_compiler_cache_hits_and_sees_an_edit(project, name):
    sharing_project(project).configure(f"-DCMAKE_HIP_COMPILER_LAUNCHER={name}")
    with compiler_cache(name) as cache:
        project.build(env=cache.env)
        project.build("clean")
        project.build(env=cache.env)
        assert cache.counts() == (3, 3)
        edit(project, "shared.hpp", shared_header(2001))
        project.build(env=cache.env)
        assert stores(project.device_code("k", "c.hip"), 2001)


@pytest.mark.skipif(os.environ.get("HIPWRIGHT_SUITE") != "forky", reason="only forky's root has clangd and clang-tidy")
def test_clangd_and_clang_tidy_read_the_commands_before_any_build(project, sdk):
    sharing_project(project).configure()
    source = project.source / "b.hip"
    run(shutil.which(f"clang-tidy-{sdk.clang_major}"), "--checks=misc-*", "-p", project.build_dir, source)
    run(f"clangd-{sdk.clang_major}", f"--compile-commands-dir={project.build_dir}", f"--check={source}")
    commands = json.loads((project.build_dir / "compile_commands.json").read_text())
    assert len(commands) == 3


def test_device_code_is_the_same_with_hips_own_headers_and_cuda_fast(project, sdk):
    kernel = "template <class T> __global__ void k(T* v) { *v = expf(v[0]) / sinf(v[1]) + std::pow(v[2], v[3]); }"
    project.write("a.hip", f"#include <hip/hip_runtime.h>\n{kernel}\nvoid a(float* v) {{ k<<<1, 2>>>(v); }}\n")
    project.lists(
        """
        set(HIPWRIGHT_MATH cuda_fast)
        foreach(target text forced forced_twin named named_twin)
          add_library(${target} OBJECT a.hip)
        endforeach()
        set_property(TARGET forced forced_twin PROPERTY HIPWRIGHT_PRECOMPILE_HEADERS ON)
        set_property(TARGET named named_twin PROPERTY HIPWRIGHT_PRECOMPILE_HEADERS <hip/hip_runtime.h>)
        """
    )
    project.configure("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON")
    assert "Hipwright" not in project.build("text", "forced", "named").text
    assert len(headers(project)) == 4
    text, forced, named = (
        device_code_by_architecture(sdk, project.object(name)) for name in ("text", "forced", "named")
    )
    assert text == forced == named


@not_on_every_sdk
@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("onn", "'onn' in .* is not a boolean. Did you mean 'on'"),
        ("off;shared.hpp", "is off and also names headers"),
        ("<vector", "'<vector' in .* lacks its closing mark"),
    ],
)
def test_a_bad_value_is_named(project, value, message):
    sharing_project(project, LIBRARY).configure_fails(message, f"-DHIPWRIGHT_PRECOMPILE_HEADERS={value}")


@not_on_every_sdk
def test_one_relative_name_means_each_directorys_own_header(project):
    sharing_project(project, f"{LIBRARY}{SETTING}add_subdirectory(sub)")
    project.write("sub/shared.hpp", shared_header(2001))
    project.write("sub/CMakeLists.txt", f"add_library(below OBJECT ../d.hip)\n{SETTING.replace('(k', '(below')}")
    project.configure()
    project.build()
    assert stores(project.device_code("k", "a.hip"), 1001) and stores(project.device_code("below"), 2001)


@not_on_every_sdk
def test_parallel_jobs_make_each_header_once(project, sdk):
    project.architecture = f"{sdk.rdna};{sdk.cdna}"
    sharing_project(project).configure()
    assert times_parsed(run(CMAKE, "--build", project.build_dir, "--parallel", "3"), "shared") == 3


@pytest.mark.long
def test_common_library_headers_are_precompiled(project):
    names = "hip/hip_runtime.h hip/hip_fp16.h chrono complex functional iostream map mutex random thread unistd.h"
    project.write("a.hip", "")
    project.write("b.hip", "")
    angled = " ".join(f"<{name}>" for name in names.split())
    project.lists(f"add_library(k OBJECT a.hip b.hip)\nhipwright_configure(k PRECOMPILE_HEADERS {angled})")
    project.configure("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_HIP_STANDARD=17")
    assert "Hipwright" not in project.build().text
    assert len(headers(project)) == 2


def test_a_device_variable_that_the_headers_host_code_uses_is_kept(project):
    sharing_project(project)
    variable = "static __attribute__((constant)) int table[4];\ninline const void* address() { return table; }\n"
    project.write("shared.hpp", shared_header() + variable)
    project.write("a.hip", "KERNEL a(int* v) { *v = table[2]; }\nconst void* host() { return address(); }\n")
    project.configure("-DCMAKE_BUILD_TYPE=Release")
    assert project.build().text.count("clang would generate other code for _ZL5table") == 1
    assert "table" in project.device_code("k", "a.hip").symbols
    assert "__hipRegisterVar" in run(project.sdk.tool("llvm-nm"), project.object("k", "a.hip")).stdout
    assert does_nothing(project)


@not_on_every_sdk
def test_a_flag_that_a_launcher_adds_reaches_the_header(project):
    # Only a shell can start a script that has no "#!".
    launcher = project.write("launcher", 'exec "$@" -DOWN=9\n')
    launcher.chmod(0o755)
    sharing_project(project).configure(f"-DCMAKE_HIP_COMPILER_LAUNCHER={launcher}")
    assert times_parsed(project.build(), "shared") < 6
    assert stores(project.device_code("k", "a.hip"), 1010)
