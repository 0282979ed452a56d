"""An edit to a header that any pass includes rebuilds the object."""

import pytest

from support.binary import DeviceCode
from support.builds import GENERATORS, caches, compiler_cache, does_nothing, edit, stores
from support.kernels import NO_HEADERS, PRELUDE
from support.layouts import script
from support.project import MODES, Project

HEADER = "one gpu #$.hpp"


def guarded_project(project, body, source="k.hip", header="only.hpp"):
    """Only the pass of the last of two GPUs includes the header."""
    sdk = project.sdk
    project.architecture = f"{sdk.cdna};{sdk.rdna}"
    project.write(header, "#define VALUE 1001\n")
    # The Makefile generators' own scanner ignores conditions, but cannot follow a macro.
    guarded = f'#define HEADER "{header}"\n#ifdef __{sdk.rdna}__\n#include HEADER\n#else\n#define VALUE 1\n#endif\n'
    project.write(source, f"{PRELUDE}{guarded}KERNEL store(int* v) {{ *v = VALUE; }}\n")
    project.lists(NO_HEADERS + body)
    return project


def follows_an_edit(project, value=1002, header="only.hpp", **keywords):
    edit(project, header, f"#define VALUE {value}\n")
    project.build(**keywords)
    return stores(project.device_code("k", architecture=project.sdk.rdna), value)


@pytest.mark.smoke
@pytest.mark.parametrize("generator", GENERATORS)
def test_an_edit_rebuilds_and_without_the_workaround_it_does_not(project, generator):
    guarded_project(project, "add_library(k OBJECT k.hip)")
    project.configure("-DHIPWRIGHT_DISABLE_WORKAROUNDS=device_dependencies", generator=generator)
    command = project.command("k")
    project.build()
    assert not follows_an_edit(project)

    project.configure("-DHIPWRIGHT_DISABLE_WORKAROUNDS=")
    project.build("clean")
    project.build()
    assert does_nothing(project)
    assert follows_an_edit(project, 1003)
    assert does_nothing(project)
    assert project.command("k") == command


@pytest.mark.parametrize("mode", MODES[1:])
def test_the_other_compile_modes(tmp_path, sdk, mode):
    body = "add_library(k OBJECT)\nhipwright_add_sources(k k.cpp)"
    project = guarded_project(Project(tmp_path, sdk, mode), body, "k.cpp")
    project.configure()
    project.build()
    assert follows_an_edit(project)
    assert does_nothing(project)


def test_a_header_with_an_odd_name_in_a_system_folder_through_a_response_file(project):
    guarded_project(
        project, 'add_library(k OBJECT k.hip)\ntarget_include_directories(k SYSTEM PRIVATE "a b")', header=HEADER
    )
    project.write(f"a b/{HEADER}", (project.source / HEADER).read_text())
    (project.source / HEADER).unlink()
    project.configure("-DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON")
    project.build()
    assert does_nothing(project)
    assert follows_an_edit(project, header=f"a b/{HEADER}")


@pytest.mark.parametrize("name", caches())
@pytest.mark.parametrize("place", ["launcher", "rule", "shell_rule"])
def test_a_cache_hit_still_lists_the_header(project, name, place):
    line = {
        "launcher": f"set(CMAKE_HIP_COMPILER_LAUNCHER {name})",
        "rule": f'set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE "CCACHE_DEPEND=1 {name}")',
        "shell_rule": f'set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE "export CCACHE_DEPEND=1 && {name}")',
    }[place]
    guarded_project(project, f"{line}\nadd_library(k OBJECT k.hip)").configure()
    with compiler_cache(name) as cache:
        project.build(env=cache.env)
        project.build("clean")
        project.build(env=cache.env)
        assert cache.counts() == (1, 1)
        assert follows_an_edit(project, env=cache.env)
        assert does_nothing(project, env=cache.env)


@pytest.mark.parametrize(
    "body",
    [
        'exec "$@" >/dev/null',
        'printf banner; "$@" 2>&1 | sed "s/^/[cc] /"',
        'env -i "$@"',
        'case "$*" in *" -E "*) exit 2;; esac; exec "$@"',
    ],
)
def test_a_launcher_that_changes_the_output_or_the_environment(project, body):
    launcher = script(project.source / "launcher", body)
    guarded_project(project, "add_library(k OBJECT k.hip)").configure(f"-DCMAKE_HIP_COMPILER_LAUNCHER={launcher}")
    assert "hipwright" not in project.build().text
    assert does_nothing(project)
    assert follows_an_edit(project)


def test_a_script_that_turns_on_ccaches_depend_mode(project):
    launcher = script(project.source / "launcher", 'unset CCACHE_NODEPEND; CCACHE_DEPEND=1 exec ccache "$@"')
    guarded_project(project, "add_library(k OBJECT k.hip)").configure(f"-DCMAKE_HIP_COMPILER_LAUNCHER={launcher}")
    with compiler_cache("ccache") as cache:
        project.build(env=cache.env)
        assert follows_an_edit(project, env=cache.env)


@pytest.mark.parametrize(
    "line",
    [
        'set(CMAKE_HIP_COMPILE_OBJECT "<CMAKE_HIP_COMPILER> -xhip <SOURCE> -o<OBJECT> -c <INCLUDES> <FLAGS>")',
        'set(CMAKE_HIP_COMPILER_LAUNCHER "$<$<CONFIG:Never>:ccache>")',
    ],
)
def test_other_rules_and_launchers(project, line):
    guarded_project(project, f"{line}\nadd_library(k OBJECT k.hip)").configure()
    project.build()
    assert follows_an_edit(project)


@pytest.mark.smoke
@pytest.mark.parametrize("depfiles", ["ON", "OFF"])
def test_makefiles_whose_flags_name_the_first_prerequisite(project, depfiles):
    body = """
        string(APPEND CMAKE_HIP_FLAGS " -DNAME='$(basename $(notdir $<))'")
        add_library(k OBJECT k.hip)
        target_compile_definitions(k PRIVATE store=NAME)
    """
    guarded_project(project, body).configure(f"-DCMAKE_DEPENDS_USE_COMPILER={depfiles}", generator="Unix Makefiles")
    project.build()
    assert does_nothing(project)
    assert follows_an_edit(project)
    assert list(project.device_code("k").functions) == ["k"]


def test_makefiles_without_depfiles_follow_generated_headers(project):
    body = """
        add_custom_command(OUTPUT own.hpp COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_SOURCE_DIR}/own.in own.hpp
                           DEPENDS own.in)
        add_custom_target(other COMMAND ${CMAKE_COMMAND} -E copy_if_different ${CMAKE_SOURCE_DIR}/other.in other.hpp)
        add_library(k OBJECT k.hip own.hpp)
        add_dependencies(k other)
        target_compile_options(k PRIVATE --include=own.hpp --include=other.hpp)
    """
    project.write("k.hip", f"{PRELUDE}KERNEL store(int* v) {{ *v = own + other; }}\n")
    project.write("other.in", "enum { other = 1000 };")
    project.write("own.in", "")
    project.lists(NO_HEADERS + body)
    project.configure("-DCMAKE_DEPENDS_USE_COMPILER=OFF", generator="Unix Makefiles")
    for name, value, total in (("own", 1, 1001), ("own", 2, 1002), ("other", 2000, 2002)):
        edit(project, f"{name}.in", f"const int {name} = {value};")
        project.build()
        assert stores(project.device_code("k"), total)
    assert does_nothing(project)


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_code_object_follows_a_system_header(project, sdk, generator):
    options = '-nogpuinc "-isystem${CMAKE_CURRENT_SOURCE_DIR}/system"'
    guarded_project(project, f"hipwright_add_code_object(module SOURCES k.hip COMPILE_OPTIONS {options})")
    (project.source / "only.hpp").unlink()
    for value in (1001, 1002):
        edit(project, "system/only.hpp", f"#define VALUE {value}\n")
        project.configure(generator=generator)
        project.build()
        assert stores(DeviceCode(sdk, project.build_dir / "module.hsaco", sdk.rdna), value)
        assert does_nothing(project)
