import json
import re

import pytest

from support.kernels import NO_HEADERS, TELLTALE, host_is_optimised, is_optimised
from support.project import Project

CASES = """
foreach(mode safe full off)
  foreach(case block_vote dead_branch hostcall)
    add_library(${case}_${mode} OBJECT debug_${case}.hip)
    hipwright_configure(${case}_${mode} DEVICE_DEBUG ${mode})
  endforeach()
endforeach()
"""


@pytest.fixture(scope="module")
def cases(shared_project):
    """Debug as CMake 4.1 and Windows have it, and without the flag by which HIP 5's package hides the fault."""
    shared_project.add_cases("debug_block_vote.hip", "debug_dead_branch.hip", "debug_hostcall.hip")
    shared_project.lists('set_property(TARGET hip-lang::device PROPERTY INTERFACE_COMPILE_OPTIONS "")' + CASES)
    # clang 23 generates device code in the linker, which optimises unless it sees a level.
    flags = "-g -O0" if shared_project.sdk.clang_major > 22 else "-g"
    shared_project.configure("-DCMAKE_BUILD_TYPE=Debug", f"-DCMAKE_HIP_FLAGS_DEBUG={flags}")
    return shared_project


def test_a_block_vote_builds_in_safe_and_full_and_not_without(cases, sdk):
    fault = "Invalid dpp_ctrl value" if sdk.clang_major > 15 else "dpp_ctrl|Illegal instruction|error in backend"
    cases.build_fails(fault, "block_vote_off")
    cases.build("block_vote_safe", "block_vote_full")
    assert is_optimised(cases.device_code("block_vote_safe"))
    assert not is_optimised(cases.device_code("block_vote_full"))
    assert not host_is_optimised(sdk, cases.object("block_vote_safe"))


def test_full_gives_every_variable_a_location(cases):
    cases.build("block_vote_full", "block_vote_safe")
    full, safe = (json.loads(cases.device_code(f"block_vote_{mode}").debug_statistics) for mode in ("full", "safe"))
    assert full["#source variables with location"] == full["#source variables"] > 0
    assert full["#source variables with location"] > safe["#source variables with location"]


def test_a_dead_branch_builds_in_safe(cases):
    cases.build_fails("dpp_ctrl", "dead_branch_off")
    cases.build("dead_branch_safe")


def test_safe_does_not_ask_for_the_hostcall_buffer(cases, sdk):
    cases.build("hostcall_safe", "hostcall_off")
    assert "hidden_hostcall_buffer" in cases.device_code("hostcall_off").metadata
    assert "hidden_hostcall_buffer" not in cases.device_code("hostcall_safe").metadata


@pytest.mark.parametrize("build_type", ["", "Debug"])
def test_cmakes_own_flags_build_every_rdna_generation(project, sdk, build_type):
    project.architecture = ";".join(filter(sdk.can_build, ["gfx1030", "gfx1151", "gfx1201"]))
    project.add_cases("debug_block_vote.hip")
    project.lists("add_library(k OBJECT debug_block_vote.hip)")
    project.configure(f"-DCMAKE_BUILD_TYPE={build_type}", f"-DHIPWRIGHT_DEVICE_DEBUG={'full' if build_type else ''}")
    project.build()
    assert is_optimised(project.device_code("k")) == (build_type == "")


LEVELS = """
function(kernel name)
  add_library(${name} OBJECT k.hip)
  target_compile_options(${name} PRIVATE ${ARGN})
endfunction()
kernel(plain)
add_subdirectory(defined)
kernel(in_file @${CMAKE_CURRENT_SOURCE_DIR}/flags.rsp)
kernel(full_in_debug)
target_link_libraries(full_in_debug PRIVATE "$<$<CONFIG:Debug>:hipwright::debug_full>")
kernel(own_O2 -O2)
kernel(own_O0 -O2 -O0)
kernel(host_O2 "SHELL:-Xarch_host -O2")
kernel(device_O2 "SHELL:-Xarch_device --optimize=2")
kernel(O2_in_debug "$<$<CONFIG:Debug>:-O2>" -DLIST=a,b "-DARROW=a>b")
kernel(O0_in_release "$<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:HIP>>:-O0;-DX>")
foreach(level 0 2)
  add_library(options_O${level} INTERFACE)
  target_compile_options(options_O${level} INTERFACE -O${level})
  kernel(linked_O${level})
  target_link_libraries(linked_O${level} PRIVATE options_O${level})
endforeach()
kernel(shell_O0 "$<$<CONFIG:Release>:SHELL:-O0 -g -DFOO>")
kernel(shell_O3 "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-g -O3 -Xarch_host -O0>")
kernel(repeated_O0 -O0 -O2)
target_link_libraries(repeated_O0 PRIVATE options_O0)
kernel(repeated_O2 -O2 "$<$<CONFIG:Release>:-O0>")
target_link_libraries(repeated_O2 PRIVATE options_O2)
kernel(linked_in_release)
target_link_libraries(linked_in_release PRIVATE "$<$<CONFIG:Release>:options_O2>")
add_library(source_O0 OBJECT source.hip)
set_property(SOURCE source.hip PROPERTY COMPILE_OPTIONS -O0)
add_library(source_O0_in_release OBJECT conditional.hip)
set_property(SOURCE conditional.hip PROPERTY COMPILE_OPTIONS -O2 "$<$<CONFIG:Release>:-O0>" -DLIST=a,b)
"""


@pytest.fixture(scope="module")
def levels(tmp_path_factory, sdk):
    project = Project(tmp_path_factory.mktemp("levels"), sdk)
    project.write("k.hip", TELLTALE)
    project.write("source.hip", TELLTALE)
    project.write("conditional.hip", TELLTALE)
    project.write("defined/CMakeLists.txt", "add_definitions(-O3)\nadd_library(defined_O3 OBJECT ../k.hip)")
    project.write("flags.rsp", "-O2")
    project.lists(NO_HEADERS + LEVELS)
    project.configure("-DCMAKE_CONFIGURATION_TYPES=Debug;Release;Custom", generator="Ninja Multi-Config")
    return project


@pytest.mark.parametrize(
    ("target", "configuration", "level"),
    [
        ("plain", "Debug", "1"),
        ("plain", "Custom", "1"),
        ("plain", "Release", "3"),
        ("defined_O3", "Custom", "3"),
        ("in_file", "Debug", "2"),
        ("full_in_debug", "Debug", "0"),
        ("full_in_debug", "Custom", "1"),
        ("own_O2", "Debug", "2"),
        ("own_O0", "Release", "1"),
        ("host_O2", "Custom", "1"),
        ("device_O2", "Debug", "2"),
        ("O2_in_debug", "Debug", "2"),
        ("O2_in_debug", "Custom", "1"),
        ("O0_in_release", "Release", "1"),
        ("linked_O0", "Release", "1"),
        ("linked_O2", "Debug", "2"),
        ("shell_O0", "Release", "1"),
        ("shell_O3", "Debug", "3"),
        ("repeated_O0", "Debug", "2"),
        ("repeated_O2", "Release", "1"),
        ("repeated_O2", "Debug", "2"),
        ("linked_in_release", "Debug", "1"),
        ("linked_in_release", "Release", "2"),
        ("source_O0", "Release", "1"),
        ("source_O0_in_release", "Release", "1"),
        ("source_O0_in_release", "Debug", "2"),
    ],
)
@pytest.mark.smoke
def test_safe_lifts_only_what_would_be_unoptimised(levels, target, configuration, level):
    assert levels.device_level(target, configuration) == level


def test_full_says_so_when_the_users_level_leaves_it_without_effect(project):
    project.write("k.hip", TELLTALE)
    project.write("own.hip", TELLTALE)
    project.lists(f"""{NO_HEADERS}
        link_libraries(hipwright::debug_full)
        add_library(k OBJECT k.hip)
        add_library(own OBJECT own.hip)
        set_property(SOURCE own.hip PROPERTY COMPILE_OPTIONS -O2)
    """)
    output = project.configure("-DCMAKE_BUILD_TYPE=Release").text
    assert "full has no effect on k, own: the flags of Release choose -O3" in output
    assert "no effect" not in project.build().text
    assert is_optimised(project.device_code("k"))

    assert "no effect" not in project.configure("-DCMAKE_BUILD_TYPE=").text
    assert re.findall(r"no effect on \S*/(\S+), whose flags choose -O2", project.build().text) == ["own.hip"]
    assert json.loads(project.device_code("k").debug_statistics)["#source variables with location"] > 0
    assert is_optimised(project.device_code("own"))


def test_make_compiles_again_for_another_mode(project):
    project.write("k.hip", TELLTALE)
    project.lists(f"{NO_HEADERS}add_library(k OBJECT k.hip)")
    for mode in ("safe", "off"):
        project.configure(f"-DHIPWRIGHT_DEVICE_DEBUG={mode}", generator="Unix Makefiles")
        project.build()
        assert is_optimised(project.device_code("k")) == (mode == "safe")


def test_without_the_launcher_the_build_type_decides(project):
    """The device pass gets the same flags either way, and explain names them."""
    project.write("k.hip", TELLTALE)
    project.lists(f"""{NO_HEADERS}
        add_library(safe OBJECT k.hip)
        add_library(full OBJECT k.hip)
        hipwright_configure(safe LINE_INFO on)
        hipwright_configure(full LINE_INFO on DEVICE_DEBUG full)
    """)

    def outcome(*options):
        project.configure(*options, generator="Ninja Multi-Config")
        jobs = [project.device_job(t, c) for t in ("safe", "full") for c in ("Debug", "Custom", "Release")]
        flags = [re.findall(r'"(-O\w?|-debug-info-kind=[-\w]+|-amdgpu-function-calls=\w+)"', job) for job in jobs]
        return flags, set(re.findall(r"-Xarch_device .*", project.explain(configuration="Custom")))

    flags, explained = outcome("-DCMAKE_CONFIGURATION_TYPES=Debug;Release;Custom")
    assert "-O1" in flags[1] and "-debug-info-kind=line-tables-only" in flags[1] and len(explained) == 4
    assert outcome("-DHIPWRIGHT_LAUNCHER=OFF") == (flags, explained)


def test_without_the_launcher_configure_names_the_flags_that_it_cannot_follow(project):
    project.write("k.hip", TELLTALE)
    project.write("own.hip", TELLTALE)
    project.lists(f"""{NO_HEADERS}
        add_library(own OBJECT own.hip)
        set_property(SOURCE own.hip PROPERTY COMPILE_OPTIONS -O0)
        add_library(undecided OBJECT k.hip)
        target_compile_options(undecided PRIVATE "$<$<PLATFORM_ID:Linux>:-Wall;-O2;-g>")
        add_library(decided OBJECT k.hip)
        target_compile_options(decided PRIVATE -g "$<$<CONFIG:Debug>:-O2>")
    """)
    assert "does not see" not in project.configure("-DCMAKE_BUILD_TYPE=Debug", "-DHIPWRIGHT_LINE_INFO=ON").text
    output = project.configure("-DHIPWRIGHT_LAUNCHER=OFF").text
    assert sorted(re.findall(r"(\w+) does not see (\S+) on a source of (\w+) or under", output)) == [
        ("DEVICE_DEBUG", "-O2", "undecided"),
        ("LINE_INFO", "-g", "undecided"),
    ]
    assert project.device_level("decided") == "2" and project.device_level("own") == "1"


def test_without_the_launcher_full_follows_a_sources_own_level(project):
    project.write("own.hip", TELLTALE)
    project.lists(f"""{NO_HEADERS}
        add_library(own OBJECT own.hip)
        set_property(SOURCE own.hip PROPERTY COMPILE_OPTIONS -O0)
    """)
    options = ("-DCMAKE_BUILD_TYPE=Release", "-DHIPWRIGHT_DEVICE_DEBUG=full", "-DHIPWRIGHT_LAUNCHER=OFF")
    assert "no effect" not in project.configure(*options).text
    project.build()
    assert json.loads(project.device_code("own").debug_statistics)["#source variables with location"] > 0


def test_a_release_that_lost_its_level_gets_a_notice(project):
    project.write("k.hip", TELLTALE)
    project.write("defined/CMakeLists.txt", "add_definitions(-O3)\nadd_library(defined OBJECT ../k.hip)")
    project.lists("""
        add_library(lost OBJECT k.hip)
        add_library(zero OBJECT k.hip)
        target_compile_options(zero PRIVATE -O0)
        add_subdirectory(defined)
    """)
    output = project.configure("-DCMAKE_HIP_FLAGS_RELEASE=-DNDEBUG", generator="Ninja Multi-Config").text
    assert re.findall(r"The (\w+) flags of (.*?) name no optimisation level", output) == [("Release", "lost")]


def test_the_shape_first_reported_on_windows(tmp_path, sdk):
    """clang with hip::device, and the platform's -O0 after the user's -Og."""
    project = Project(tmp_path, sdk, "hip_device")
    project.add_cases("debug_block_vote.hip")
    project.lists("""
        get_property(options TARGET hip::device PROPERTY INTERFACE_COMPILE_OPTIONS)
        list(FILTER options EXCLUDE REGEX "mllvm|amdgpu-")
        set_property(TARGET hip::device PROPERTY INTERFACE_COMPILE_OPTIONS "${options}")
        add_library(k OBJECT)
        hipwright_add_sources(k debug_block_vote.hip)
    """)
    flags = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS=-Og", "-DCMAKE_CXX_FLAGS_DEBUG=-O0 -g"]
    project.configure(*flags, "-DHIPWRIGHT_DEVICE_DEBUG=off")
    project.build_fails("dpp_ctrl|error in backend")
    project.configure("-DHIPWRIGHT_DEVICE_DEBUG=")
    project.build()
    assert is_optimised(project.device_code("k")) and not host_is_optimised(sdk, project.object("k"))
