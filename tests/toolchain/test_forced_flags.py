"""Flags that a project forces into the cache count in the same configure, as in plain CMake."""

import pytest

from support.process import ROOT
from support.project import Project

INJECT = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"
# A backslash rules the watch out, as Windows does.
NO_WATCH = r"-DCMAKE_HIP_FLAGS=-DFOLDER=C:\folder"
BACKSLASH = r"-DFOLDER=C:\\folder"
FORCE = """
set(TILE 32 CACHE STRING "")
set(CMAKE_HIP_FLAGS "-DMY_TILE=${TILE} -fcf-protection" CACHE STRING "" FORCE)
"""


def check_a_changed_option(project, *options):
    project.write("k.hip", "")
    project.configure(*options)
    assert "-DMY_TILE=32" in project.command("k")
    project.configure("-DTILE=64")
    command = project.command("k")
    assert "-DMY_TILE=64" in command and "-DMY_TILE=32" not in command
    assert "-Xarch_host -fcf-protection" in command
    assert all(flag in command for flag in project.sdk.flags)
    return command


@pytest.mark.parametrize("policies", ["3.20", "3.24"])
def test_injected(project, policies):
    head = f"cmake_minimum_required(VERSION {policies})\nproject(app CXX HIP)\n"
    body = FORCE + 'string(APPEND CMAKE_HIP_FLAGS " -DMORE")\nadd_library(k OBJECT k.hip)'
    project.lists(body, enable="", head=head)
    assert "-DMORE" in check_a_changed_option(project, INJECT)


@pytest.mark.parametrize("policies", ["3.20", "3.24"])
def test_a_default_that_is_cached_before_the_language_is_enabled(project, policies):
    project.fresh = True
    project.write("k.hip", "")
    body = 'set(CMAKE_HIP_FLAGS -DMINE CACHE STRING "")\nenable_language(HIP)\nadd_library(k OBJECT k.hip)'
    project.lists(body, enable="", head=f"cmake_minimum_required(VERSION {policies})\nproject(app NONE)\n")
    project.configure(INJECT, env={"HIPFLAGS": "-DFROM_ENVIRONMENT"})
    command = project.command("k")
    assert "-DMINE" in command and "-DFROM_ENVIRONMENT" not in command
    assert all(flag in command for flag in project.sdk.flags)


@pytest.mark.parametrize(
    ("lines", "environment", "expected"),
    [
        ("set(CMAKE_HIP_FLAGS_INIT -DMY_INIT)", "-DMY_ENV", ["-DMY_ENV", "-DMY_INIT"]),
        ('string(APPEND CMAKE_HIP_FLAGS " -DMY_MORE")', "-DMY_ENV", ["-DMY_ENV", "-DMY_MORE"]),
        ('set(CMAKE_HIP_FLAGS "" CACHE STRING "" FORCE)', "-DMY_ENV", []),
        ('if(NOT CMAKE_HIP_FLAGS)\n  set(CMAKE_HIP_FLAGS -DMY_OWN CACHE STRING "")\nendif()', "", ["-DMY_OWN"]),
    ],
    ids=["init", "appended", "emptied", "guarded"],
)
def test_what_the_project_sets_before_it_enables_the_language(project, lines, environment, expected):
    project.fresh = True
    project.write("k.hip", "")
    head = "cmake_minimum_required(VERSION 3.24)\nproject(app NONE)\n"
    project.lists(f"{lines}\nenable_language(HIP)\nadd_library(k OBJECT k.hip)", enable="", head=head)
    project.configure(INJECT, env={"HIPFLAGS": environment})
    assert [flag for flag in project.command("k").split() if flag.startswith("-DMY_")] == expected


@pytest.mark.parametrize("removed", ["-DFORCED", " -DFORCED"])
def test_a_forced_flag_that_a_directory_removes_stays_out(project, removed):
    project.write("k.hip", "")
    remove = f'string(REPLACE "{removed}" "" CMAKE_HIP_FLAGS "${{CMAKE_HIP_FLAGS}}")'
    project.write("sub/CMakeLists.txt", f"{remove}\nadd_library(without OBJECT ../k.hip)")
    project.lists(
        'set(CMAKE_HIP_FLAGS -DFORCED CACHE STRING "" FORCE)\nadd_subdirectory(sub)\nadd_library(k OBJECT k.hip)'
    )
    for _ in range(2):
        assert project.try_configure().status == 0
        assert "-DFORCED" in project.command("k") and "-DFORCED" not in project.command("without")


def test_a_directorys_own_flags_take_nothing_from_a_later_one(project):
    project.write("k.hip", "")
    force = 'set(CMAKE_HIP_FLAGS {} CACHE STRING "" FORCE)\n'.format
    own = 'string(APPEND CMAKE_HIP_FLAGS " -DMORE")\nadd_library(k OBJECT ../k.hip)'
    project.write("sub/CMakeLists.txt", force("-DEARLY") + own)
    project.lists("add_subdirectory(sub)\n" + force("-DLATE"))
    project.configure()
    assert "-DEARLY -DMORE" in project.command("k") and "-DLATE" not in project.command("k")


@pytest.mark.parametrize("watch", [[], [NO_WATCH]], ids=["watched", "unwatched"])
def test_a_directory_that_has_ended_gets_them_too(project, watch):
    project.write("sub/CMakeLists.txt", "add_library(k OBJECT ../k.hip)")
    release = 'set(CMAKE_HIP_FLAGS_RELEASE "-DRELEASE_TILE=${TILE} -fcf-protection" CACHE STRING "" FORCE)'
    project.lists(f"add_subdirectory(sub){FORCE.replace('-fcf', BACKSLASH + ' -fcf') if watch else FORCE}{release}")
    assert "-DRELEASE_TILE=64" in check_a_changed_option(project, "-DCMAKE_BUILD_TYPE=Release", *watch)


ADD = 'set(CMAKE_HIP_FLAGS "${{CMAKE_HIP_FLAGS}} {}" CACHE STRING "Flags (HIP)" FORCE)\n'.format
EACH = "foreach(flag -DONE -DTWO)\n{}endforeach()\n".format


@pytest.mark.parametrize(
    "additions",
    [
        ADD("-DONE") + ADD("-DTWO"),
        ADD("-DONE") + 'set_property(CACHE CMAKE_HIP_FLAGS PROPERTY VALUE "${CMAKE_HIP_FLAGS} -DTWO")\n',
        EACH(ADD("${flag}")),
        f"macro(add flag)\n{ADD('${flag}')}endmacro()\nadd(-DONE)\nadd(-DTWO)\n",
        EACH("include(add.cmake)\n"),
        "set(language HIP)\n" + EACH(ADD("${flag}").replace("HIP", "${language}")),
    ],
    ids=["twice", "property", "loop", "macro", "included", "computed"],
)
def test_forced_additions_are_all_kept_or_stop_the_configure(project, additions):
    project.write("k.hip", "")
    if "add.cmake" in additions:
        project.write("add.cmake", ADD("${flag}"))
    project.lists(additions + "add_library(k OBJECT k.hip)")
    project.configure_fails("may do so more than once", NO_WATCH)
    project.configure_fails("may do so more than once")
    # Such flags grow with each configure in plain CMake too.
    assert project.try_configure("-DCMAKE_HIP_FLAGS=").status == 0
    assert "-DONE -DTWO" in project.command("k")


@pytest.mark.parametrize("addition", [EACH("set(last ${flag})\n") + ADD("${last}"), EACH(ADD("-DTWO"))])
def test_one_forced_addition_needs_no_watch(project, addition):
    project.write("k.hip", "")
    project.lists(f"# {ADD('-DUNUSED')}{addition}add_library(k OBJECT k.hip)")
    for _ in range(2):
        assert project.try_configure(NO_WATCH).status == 0
        assert "-DTWO" in project.command("k")


def test_flags_that_a_watch_cannot_take(project):
    body = FORCE.replace("-fcf", f"{BACKSLASH} -fcf") + 'string(APPEND CMAKE_HIP_FLAGS " -DMORE")\n'
    project.lists(body + "add_library(k OBJECT k.hip)")
    assert "-DMORE" in check_a_changed_option(project, NO_WATCH)


def test_the_projects_own_variable_still_hides_the_entry(project):
    project.write("k.hip", "")
    project.lists(FORCE + "add_library(k OBJECT k.hip)", enable="set(CMAKE_HIP_FLAGS -DOWN)\nhipwright_enable_hip()")
    project.configure()
    assert "-DOWN" in project.command("k") and "MY_TILE" not in project.command("k")


def test_forced_flags_do_not_choose_the_sdk(project):
    project.write("k.hip", "")
    body = 'set(CMAKE_HIP_FLAGS --rocm-path=/nowhere CACHE STRING "" FORCE)\nfind_package(ROCmSDK REQUIRED)'
    project.lists(body)
    project.configure()
    project.configure()


def test_cxx_flags_under_hipcc(tmp_path, sdk):
    project = Project(tmp_path, sdk, "hipcc")
    project.write("k.cpp", "")
    head = "cmake_minimum_required(VERSION 3.24)\nproject(app CXX)\n"
    project.lists(FORCE.replace("HIP", "CXX") + "add_library(k OBJECT k.cpp)", enable="", head=head)
    project.configure(INJECT, "-DCMAKE_CXX_FLAGS=-fcf-protection")
    project.configure("-DTILE=64")
    assert "-DMY_TILE=64" in project.command("k")
