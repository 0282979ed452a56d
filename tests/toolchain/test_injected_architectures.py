"""A project's own architectures stand, or configure stops. What is printed is what is built."""

import os
import random
import re

import pytest

from support.binary import code_objects
from support.gpus import fake_gpus
from support.kernels import NO_HEADERS, TELLTALE
from support.process import ROOT, run
from support.project import MODES, Project

INJECT = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"
HEAD = "cmake_minimum_required(VERSION 3.18)\nproject(app LANGUAGES CXX)\n"
LANGUAGE = "enable_language(HIP)\nadd_library(k OBJECT k.hip)\n"
PACKAGE = "find_package(hip REQUIRED)\nadd_library(k OBJECT k.cpp)\ntarget_link_libraries(k hip::device)\n"
PLAIN = "add_library(k OBJECT k.cpp)\n"
REPLACE = "-DHIPWRIGHT_REPLACE_ARCHITECTURES=ON"
FLAG = "--offload-arch=gfx1031"
LIBRARY = f"add_library(gpu INTERFACE)\ntarget_compile_options(gpu INTERFACE {FLAG})\ntarget_link_libraries(k gpu)\n"

# Each chooses gfx1031.
ROUTES = {
    "cached_variable": ("hip_device", f'set(GPU_TARGETS gfx1031 CACHE STRING "")\n{PACKAGE}'),
    "forced_variable": ("hip_device", f'set(GPU_TARGETS gfx1031 CACHE STRING "" FORCE)\n{PACKAGE}'),
    "older_variable": ("hip_device", f"set(AMDGPU_TARGETS gfx1031)\n{PACKAGE}"),
    "linked_flag": ("hip_device", PACKAGE + LIBRARY),
    "hip_by_flag": ("hip_device", f"{PLAIN}target_compile_options(k PUBLIC -xhip {FLAG})"),
    "hipcc_flags": ("hipcc", f'string(APPEND CMAKE_CXX_FLAGS " {FLAG}")\n{PLAIN}'),
    "hipcc_option": ("hipcc", f"{PLAIN}target_compile_options(k PRIVATE {FLAG})"),
    "language_default": (
        "hip_language",
        f"if(NOT DEFINED CMAKE_HIP_ARCHITECTURES)\nset(CMAKE_HIP_ARCHITECTURES gfx1031)\nendif()\n{LANGUAGE}",
    ),
    "language_late_cache": ("hip_language", f'{LANGUAGE}set(CMAKE_HIP_ARCHITECTURES gfx1031 CACHE STRING "")'),
    "language_package_variable": ("hip_language", f"set(GPU_TARGETS gfx1031)\n{LANGUAGE}"),
    "language_property": ("hip_language", f"{LANGUAGE}set_property(TARGET k PROPERTY HIP_ARCHITECTURES gfx1031)"),
    "language_off": ("hip_language", f"set(CMAKE_HIP_ARCHITECTURES OFF)\n{LANGUAGE}{LIBRARY}"),
    "language_source": ("hip_language", f"{LANGUAGE}set_property(SOURCE k.hip PROPERTY COMPILE_OPTIONS {FLAG})"),
}
# These only offer a default, for a user who names none.
DEFAULTS = ("cached_variable", "language_default", "language_late_cache")

# These meet what differs in an older hip package, hipcc or CMake. One SDK shows the others.
ON_EVERY_SDK = ("cached_variable", "linked_flag", "hipcc_flags", "language_default")


def foreign(folder, sdk, mode, body):
    project = Project(folder, sdk, mode)
    project.architecture = None
    project.write("k.hip", TELLTALE)
    project.write("k.cpp", TELLTALE)
    project.lists(NO_HEADERS + body, enable="", head=HEAD)
    # The prepared folder has had hipwright_enable_hip(), which leaves empty entries.
    project.first = [INJECT, "-U*GPU_TARGETS", "-UCMAKE_HIP_ARCHITECTURES"]
    return project


def chose(projects, named):
    return rf"The project chose {projects} \(from the project's .* but {named} \(from .*{REPLACE}"


def built(project, target):
    project.build(target)
    return sorted(code_objects(project.object(target)))


def assert_printed_and_built(project, result, expected):
    project.build()
    assert sorted(code_objects(project.object("k"))) == sorted(expected)
    printed = re.findall(r"Architectures: (.+?) \(from", result.text)
    assert sorted(re.split("[; ]", printed[-1])) == sorted(expected), result.text


@pytest.mark.parametrize("route", ROUTES)
def test_the_projects_choice_stands_until_the_user_replaces_it(tmp_path, sdk, route):
    if sdk.clang_major < 21 and route not in ON_EVERY_SDK:
        pytest.skip("the same on every SDK")
    project = foreign(tmp_path, sdk, *ROUTES[route])
    environment = fake_gpus(tmp_path, "gfx1030")
    result = project.configure(*project.first, env=environment)
    assert_printed_and_built(project, result, ["gfx1031"])
    assert "gfx1030" not in result.text + (project.build_dir / "build.ninja").read_text()
    if route not in DEFAULTS:
        project.configure_fails(chose("gfx1031", "gfx90a"), "-DHIPWRIGHT_ARCHITECTURES=cdna2")
    result = project.configure("-DHIPWRIGHT_ARCHITECTURES=cdna2", *([] if route in DEFAULTS else [REPLACE]))
    assert_printed_and_built(project, result, ["gfx90a"])


@pytest.mark.parametrize(
    ("mode", "body"),
    [
        ("hip_language", LANGUAGE),
        ("hip_device", PACKAGE),
        ("hip_device", f"{PLAIN}target_compile_options(k PRIVATE -xhip)"),
        ("hipcc", PLAIN),
    ],
    ids=["language", "package", "flag", "hipcc"],
)
def test_the_default_fills_a_gap_and_is_not_kept(tmp_path, sdk, mode, body):
    project = foreign(tmp_path, sdk, mode, body)
    project.fresh = mode == "hip_language"
    result = project.configure(*project.first)
    assert "this builds 'common'" in result.text and "gfx908 gfx90a" in result.text
    result = project.configure(env=fake_gpus(tmp_path, "gfx1030", "gfx90a"))
    assert "(from the GPUs present)" in result.text and "common" not in result.text
    assert_printed_and_built(project, result, ["gfx1030", "gfx90a"])


def test_the_default_reaches_the_link_of_a_projects_relocatable_code(tmp_path, sdk):
    body = """
        find_package(hip REQUIRED)
        add_library(k OBJECT k.cpp)
        target_compile_options(k PRIVATE -fgpu-rdc)
        target_link_libraries(k PRIVATE hip::device INTERFACE -fgpu-rdc)
        add_executable(app main.cpp)
        target_link_libraries(app k)
    """
    project = foreign(tmp_path, sdk, "hip_device", body)
    project.write("main.cpp", 'extern "C" void divide(float*);\nauto kernel = divide;\nint main() {}')
    project.configure(*project.first, env=fake_gpus(tmp_path, "gfx1030"))
    project.build()
    assert list(code_objects(project.build_dir / "app")) == ["gfx1030"]


def test_the_users_list_reaches_the_link_of_relocatable_code(tmp_path, sdk):
    body = """
        set(CMAKE_HIP_ARCHITECTURES gfx1031)
        enable_language(HIP)
        add_library(k OBJECT k.hip)
        target_compile_options(k PRIVATE -fgpu-rdc)
        target_link_options(k INTERFACE -fgpu-rdc)
        add_executable(app main.cpp)
        target_link_libraries(app k)
    """
    project = foreign(tmp_path, sdk, "hip_language", body)
    project.write("main.cpp", 'extern "C" void divide(float*);\nauto kernel = divide;\nint main() {}')
    result = project.configure(*project.first, "-DGPU_TARGETS=gfx90a", REPLACE)
    assert "gfx90a (from GPU_TARGETS) replaces the project's choice of gfx1031 for k" in result.text
    project.build()
    assert list(code_objects(project.build_dir / "app")) == ["gfx90a"]


def test_a_list_that_reaches_no_target_gets_a_warning(tmp_path, sdk):
    project = foreign(tmp_path, sdk, "hip_language", PLAIN)
    assert "Architectures" not in project.configure(*project.first).text
    project.configure("-DHIPWRIGHT_ARCHITECTURES=gfx90a", warning="'gfx90a', but it reaches no target")


def test_a_forced_entry_is_told_from_the_users(tmp_path, sdk):
    body = (
        f'set(GPU_TARGETS ${{APP_GPU}} CACHE STRING "" FORCE)\nif(STOP)\nmessage(FATAL_ERROR stop)\nendif()\n{PACKAGE}'
    )
    project = foreign(tmp_path, sdk, "hip_device", body)
    project.configure_fails("stop", *project.first, "-DAPP_GPU=gfx906", "-DSTOP=ON")
    assert_printed_and_built(project, project.configure("-DAPP_GPU=gfx1031", "-DSTOP=OFF"), ["gfx1031"])
    project.configure_fails(chose("gfx1031", "gfx90a"), "-DGPU_TARGETS=gfx90a")
    project.configure_fails(chose("gfx1031", "gfx90a"))
    assert_printed_and_built(project, project.configure("-DAPP_GPU=gfx90a"), ["gfx90a"])
    assert_printed_and_built(project, project.configure("-DGPU_TARGETS=", "-DAPP_GPU=gfx908"), ["gfx908"])


def test_a_project_may_narrow_only_a_variable_that_it_reads(tmp_path, sdk):
    project = foreign(tmp_path, sdk, *ROUTES["language_property"])
    project.configure_fails(chose("gfx1031", "gfx90a"), *project.first, "-DGPU_TARGETS=gfx90a")
    assert_printed_and_built(project, project.configure("-DGPU_TARGETS=gfx90a;gfx1031"), ["gfx1031"])
    project.configure_fails(chose("gfx1031", "gfx90a gfx1031"), "-DHIPWRIGHT_ARCHITECTURES=gfx90a;gfx1031")


# As in Kokkos, one option gives both the flag and a constant, and a second target has neither.
DERIVED = """
target_compile_options(k PUBLIC --offload-arch=gfx90a)
target_compile_definitions(k PUBLIC WAVE=64)
get_target_property(sources k SOURCES)
get_target_property(libraries k LINK_LIBRARIES)
add_library(other OBJECT ${sources})
if(libraries)
  target_link_libraries(other ${libraries})
endif()
"""


@pytest.mark.long
@pytest.mark.parametrize("way_in", ["injected", "adopted"])
@pytest.mark.parametrize(("mode", "body"), [("hip_language", LANGUAGE), ("hip_device", PACKAGE), ("hipcc", PLAIN)])
def test_other_targets_follow_a_projects_flag_and_no_other_gpu_is_paired_with_it(tmp_path, sdk, mode, body, way_in):
    project = foreign(tmp_path, sdk, mode, body + DERIVED)
    if way_in == "adopted":
        project.lists(NO_HEADERS + body + DERIVED)
        project.first = []
    result = project.configure(*project.first, env=fake_gpus(tmp_path, "gfx1030"))
    assert "Architectures: gfx90a (from the flags of k) for other" in result.text
    assert built(project, "k") == built(project, "other") == ["gfx90a"]
    project.configure_fails(chose("gfx90a", "gfx1030"), "-DHIPWRIGHT_ARCHITECTURES=gfx1030")
    project.configure_fails(chose("gfx90a", "gfx90a gfx1030"), "-DHIPWRIGHT_ARCHITECTURES=gfx90a;gfx1030")
    project.configure("-DHIPWRIGHT_ARCHITECTURES=gfx90a")


def test_one_target_may_narrow_the_list_with_flags(tmp_path, sdk):
    body = f"""
        {LANGUAGE}
        add_library(matrix OBJECT k.hip)
        set_property(TARGET matrix PROPERTY HIP_ARCHITECTURES OFF)
        target_compile_options(matrix PRIVATE --offload-arch=gfx90a)
    """
    project = foreign(tmp_path, sdk, "hip_language", body)
    project.configure(*project.first, "-DGPU_TARGETS=gfx90a;gfx1030")
    assert built(project, "matrix") == ["gfx90a"]
    assert built(project, "k") == ["gfx1030", "gfx90a"]


def test_a_gpu_that_the_sdk_lacks_stops_only_a_project_that_keeps_it(tmp_path, sdk):
    body = f"""
        if(DROP)
          list(FILTER AMDGPU_TARGETS EXCLUDE REGEX "^gfx1310$")
          set(CMAKE_HIP_ARCHITECTURES ${{AMDGPU_TARGETS}})
        endif()
        {LANGUAGE}
    """
    project = foreign(tmp_path, sdk, "hip_language", body)
    if sdk.clang_major > 22:
        pytest.skip("this SDK has gfx1310")
    message = r"Cannot build k for 'gfx1310' \(from AMDGPU_TARGETS\): .*Install a newer ROCm"
    project.configure_fails(message, *project.first, "-DAMDGPU_TARGETS=gfx1310;gfx90a")
    assert_printed_and_built(project, project.configure("-DDROP=ON"), ["gfx90a"])


REPORTS = 'file(WRITE "${CMAKE_BINARY_DIR}/seen" "${%s}")\n'


@pytest.mark.parametrize(
    ("mode", "variable", "start", "options"),
    [
        ("hip_language", "CMAKE_HIP_ARCHITECTURES", "enable_language(HIP)", []),
        ("hip_device", "GPU_TARGETS", "find_package(hip)", []),
        ("hip_device", "GPU_TARGETS", "", ["-DGPU_TARGETS=gfx90a;gfx1031"]),
    ],
)
def test_a_project_reads_the_list_that_it_cached(tmp_path, sdk, mode, variable, start, options):
    body = f'{start}\nset({variable} gfx1031 CACHE STRING "" FORCE)\n{REPORTS % variable}'
    project = foreign(tmp_path, sdk, mode, body + (LANGUAGE if mode == "hip_language" else PACKAGE))
    assert project.try_configure(*project.first, *options).status == 0
    assert (project.build_dir / "seen").read_text() == "gfx1031"
    assert built(project, "k") == ["gfx1031"]


def test_the_users_own_flag_and_hipccs_variable_are_the_users(tmp_path, sdk):
    project = foreign(tmp_path, sdk, "hipcc", f"{PLAIN}target_compile_options(k PRIVATE ${{OWN}})")
    assert_printed_and_built(
        project, project.configure(*project.first, env={"HCC_AMDGPU_TARGET": "gfx908"}), ["gfx908"]
    )
    project.configure_fails(chose("gfx1031", "gfx90a"), f"-DOWN={FLAG}", "-DCMAKE_CXX_FLAGS=--offload-arch=gfx90a")


def test_flags_that_only_the_generator_knows_stand_or_stop_it(tmp_path, sdk):
    body = f"""
        {LANGUAGE}
        target_compile_options(k PRIVATE "--offload-arch=$<JOIN:gfx1031;gfx90a,;--offload-arch=>")
        add_library(other OBJECT k.hip)
        target_compile_options(other PRIVATE $<$<PLATFORM_ID:Windows>:--offload-arch=gfx9999>)
    """
    project = foreign(tmp_path, sdk, "hip_language", body)
    project.configure(*project.first, env=fake_gpus(tmp_path, "gfx1030"))
    assert (built(project, "k"), built(project, "other")) == (["gfx1031", "gfx90a"], ["gfx1030"])
    assert "ARCHITECTURES" in project.explain()
    project.configure_fails("The flags of k choose other GPUs than gfx90a", "-DGPU_TARGETS=gfx90a")
    project.configure("-DGPU_TARGETS=gfx90a;gfx1031")
    assert built(project, "k") == built(project, "other") == ["gfx1031", "gfx90a"]


def test_a_project_may_take_gpus_back(tmp_path, sdk):
    body = f"""
        {LANGUAGE}
        add_library(fewer OBJECT k.hip)
        target_compile_options(fewer PRIVATE --no-offload-arch=gfx1031)
        add_library(single OBJECT single.hip)
        set_property(SOURCE single.hip PROPERTY COMPILE_OPTIONS --no-offload-arch=all {FLAG})
    """
    project = foreign(tmp_path, sdk, "hip_language", body)
    project.write("single.hip", TELLTALE)
    project.configure(*project.first, "-DGPU_TARGETS=gfx90a;gfx1031")
    assert [built(project, name) for name in ("k", "fewer", "single")] == [
        ["gfx1031", "gfx90a"],
        ["gfx90a"],
        ["gfx1031"],
    ]


def test_target_ids_that_cannot_stand_together_are_followed_as_their_processor(tmp_path, sdk):
    body = f"""
        {LANGUAGE}
        foreach(id gfx90a:xnack+ gfx90a:sramecc+)
          string(MAKE_C_IDENTIFIER ${{id}} name)
          add_library(${{name}} OBJECT k.hip)
          target_compile_options(${{name}} PRIVATE --offload-arch=${{id}})
        endforeach()
    """
    project = foreign(tmp_path, sdk, "hip_language", body)
    project.configure(*project.first)
    assert built(project, "k") == ["gfx90a"]


@pytest.mark.long
@pytest.mark.parametrize(
    "early",
    [
        "set(CMAKE_HIP_ARCHITECTURES gfx1031)",
        "if(NOT DEFINED CMAKE_HIP_ARCHITECTURES)\nset(CMAKE_HIP_ARCHITECTURES gfx1031)\nendif()",
        f"set(CMAKE_HIP_FLAGS {FLAG})",
        'set(CMAKE_HIP_ARCHITECTURES gfx1031 CACHE STRING "")',
    ],
    ids=["variable", "default", "flags", "entry"],
)
def test_a_choice_above_project_is_the_projects(tmp_path, sdk, early):
    project = foreign(tmp_path, sdk, "hip_language", LANGUAGE)
    project.fresh = "CACHE" in early
    project.lists(NO_HEADERS + LANGUAGE, enable="", head=HEAD.replace("project(", f"{early}\nproject("))
    project.configure_fails(chose("gfx1031", "gfx90a"), *project.first, "-DHIPWRIGHT_ARCHITECTURES=gfx90a")
    project.configure_fails(chose("gfx1031", "gfx90a"))
    project.configure(REPLACE)
    assert device_passes(project, "k") == {"gfx90a"}


def test_a_list_that_is_forced_only_once_holds_in_later_configures(tmp_path, sdk):
    body = f"""
        if(NOT CHOSEN AND NOT FREE)
          set(CMAKE_HIP_ARCHITECTURES gfx1031 CACHE STRING "" FORCE)
          set(CHOSEN ON CACHE INTERNAL "")
        endif()
        {LANGUAGE}
    """
    project = foreign(tmp_path, sdk, "hip_language", body)
    request = "-DCMAKE_HIP_ARCHITECTURES=gfx90a"
    for options in ([*project.first, request], [], [request]):
        project.configure_fails(chose("gfx1031", "gfx90a"), *options)
    project.configure("-DFREE=ON")
    assert device_passes(project, "k") == {"gfx90a"}
    assert project.try_configure(f"{request};gfx1031", "-DFREE=OFF").status == 0
    project.configure()
    assert device_passes(project, "k") == {"gfx1031"}


def test_a_targets_list_stands_although_it_is_the_default_too(tmp_path, sdk):
    body = f"{LANGUAGE}add_library(other OBJECT k.hip)\ntarget_compile_options(other PRIVATE {FLAG})\n"
    project = foreign(tmp_path, sdk, "hip_language", f"{body}include(gpus.cmake)")
    project.write("gpus.cmake", "set_property(TARGET k PROPERTY HIP_ARCHITECTURES gfx90a)")
    project.configure(*project.first, env=fake_gpus(tmp_path, "gfx90a"))
    assert (device_passes(project, "k"), device_passes(project, "other")) == ({"gfx90a"}, {"gfx1031"})


GPUS = ("gfx906", "gfx90a", "gfx1030")
CHOICES = {
    "option": "target_compile_options({target} PRIVATE {flags})",
    "compile_flags": 'set_property(TARGET {target} PROPERTY COMPILE_FLAGS "{flags}")',
    "library": "add_library({target}_gpu INTERFACE)\ntarget_compile_options({target}_gpu INTERFACE {flags})\n"
    "target_link_libraries({target} {target}_gpu)",
    "source": "set_property(SOURCE {source} PROPERTY COMPILE_OPTIONS {flags})",
}


def device_passes(project, target):
    """The GPUs that the compiler's driver makes of the command."""
    jobs = run("sh", "-c", f"{project.command(target)} -###", cwd=project.build_dir).stderr
    return set(re.findall(r'"-target-cpu" "(gfx\w+)"', jobs))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(int(os.environ.get("HIPWRIGHT_RANDOM_PROJECTS", 12))))
def test_random_choices_are_built_exactly_or_stop_the_configure(tmp_path, sdk, seed):
    dice = random.Random(seed)
    mode = MODES[seed % 3]
    lines = {"hip_language": ["enable_language(HIP)"], "hip_device": ["find_package(hip REQUIRED)"], "hipcc": []}[mode]
    chosen = {}
    project = foreign(tmp_path, sdk, mode, "")
    for target in ("a", "b", "c"):
        source = project.write(f"{target}.{'hip' if mode == 'hip_language' else 'cpp'}", "").name
        lines.append(f"add_library({target} OBJECT {source})")
        lines += [f"target_link_libraries({target} hip::device)"] if mode == "hip_device" else []
        if target == "a" or dice.random() < 0.4:
            chosen[target] = set(dice.sample(GPUS, dice.choice((1, 1, 2))))
            flags = " ".join(f"--offload-arch={gpu}" for gpu in sorted(chosen[target]))
            lines.append(dice.choice(list(CHOICES.values())).format(target=target, source=source, flags=flags))
    project.lists(NO_HEADERS + "\n".join(lines), enable="", head=HEAD)
    everything = set().union(*chosen.values())
    expected = {target: chosen.get(target, everything) for target in "abc"}

    def built_for():
        return {target: device_passes(project, target) for target in "abc"}

    project.configure(*project.first, env=fake_gpus(tmp_path, "gfx908"))
    assert built_for() == expected
    named = set(dice.choice([everything, dice.sample(GPUS, 1), dice.sample(GPUS, 2)]))
    request = f"-D{dice.choice(['HIPWRIGHT_ARCHITECTURES', 'GPU_TARGETS'])}={';'.join(sorted(named))}"
    result = project.try_configure(request)
    if result.status == 0:
        assert named == everything and built_for() == expected
        return
    assert "The project chose" in result.text and any(gpus != named for gpus in chosen.values())
    project.configure(REPLACE)
    assert all(gpus == named or gpus == chosen[target] < named for target, gpus in built_for().items())
