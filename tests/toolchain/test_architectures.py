import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.binary import DeviceCode, code_objects
from support.gpus import fake_gpus
from support.kernels import NO_HEADERS, TELLTALE
from support.layouts import script
from support.process import ROOT, run
from support.project import MODES, Project

REPORT = 'file(WRITE "${CMAKE_BINARY_DIR}/settled" "${CMAKE_HIP_ARCHITECTURES}")\n'
CLEAR = ["-DHIPWRIGHT_ARCHITECTURES=", "-DGPU_TARGETS=", "-DAMDGPU_TARGETS=", "-UCMAKE_HIP_ARCHITECTURES"]


def kernel_project(project, body=""):
    project.architecture = None
    project.write("k.hip", TELLTALE)
    project.lists(f"{NO_HEADERS}add_library(k OBJECT k.hip)\n{REPORT}{body}")
    return project


@pytest.fixture(scope="module")
def shared(shared_project):
    return kernel_project(shared_project)


def settled(project):
    return (project.build_dir / "settled").read_text().split(";")


def built(project, target="k"):
    project.build(target)
    return sorted(code_objects(project.object(target)))


def ask(project, value, **keywords):
    return project.configure(*CLEAR, f"-DHIPWRIGHT_ARCHITECTURES={value}", **keywords)


def test_gpu_targets_is_built_and_a_change_is_followed(project):
    kernel_project(project, "find_package(hip REQUIRED)")
    assert "Architectures: gfx1030 (from GPU_TARGETS)" in project.configure("-DGPU_TARGETS=gfx1030").text
    assert built(project) == ["gfx1030"]
    project.configure("-DGPU_TARGETS=gfx90a")
    assert built(project) == ["gfx90a"]


def test_plain_cmake_builds_another_gpu_in_silence(tmp_path, sdk):
    if sdk.clang_major not in (21, 22):
        pytest.skip("plain CMake cannot enable HIP on this SDK at all")
    project = Project(tmp_path, sdk, fresh=True)
    project.write("k.hip", TELLTALE)
    head = "cmake_minimum_required(VERSION 3.24)\nproject(app HIP)\n"
    project.lists(f"{NO_HEADERS}add_library(k OBJECT k.hip)", enable="", head=head)
    assert project.try_configure().status == 0
    assert built(project) == ["gfx906"]


def test_the_hip_package_gets_the_list_and_keeps_no_copy(tmp_path, sdk):
    project = Project(tmp_path, sdk, "hip_device")
    project.architecture = None
    project.write("k.cpp", TELLTALE)
    project.lists(f"{NO_HEADERS}add_library(k OBJECT k.cpp)\ntarget_link_libraries(k hip::device)")
    for architecture in ("gfx1030", "gfx90a"):
        project.configure(f"-DAMDGPU_TARGETS={architecture}")
        assert built(project) == [architecture]


def test_sources_take_precedence_in_order(project):
    kernel_project(project)
    variables = ["HIPWRIGHT_ARCHITECTURES", "GPU_TARGETS", "AMDGPU_TARGETS", "CMAKE_HIP_ARCHITECTURES"]
    values = ["gfx900", "gfx906", "gfx908", "gfx90a"]
    environment = fake_gpus(project.source, "gfx1010")
    assert "(from the GPUs present)" in project.configure(env=environment).text
    assert settled(project) == ["gfx1010"]
    for name, value in (("AMDGPU_TARGETS", "gfx1031"), ("GPU_TARGETS", "gfx1030")):
        environment[name] = value
        assert f"{value} (from {name} in the environment)" in project.configure(env=environment).text
    for name, value in reversed(list(zip(variables, values, strict=True))):
        output = project.configure(f"-D{name}={value}", env=environment).text
        assert f"{value} (from {name})" in output and f"is not used, because {name} comes first" in output
        assert settled(project) == [value]


def test_the_environment_outlasts_a_reconfigure_without_it(project):
    kernel_project(project).configure(env={"GPU_TARGETS": "gfx1030"})
    assert "gfx1030 (from the environment of an earlier configure)" in project.configure().text


def test_no_gpu_and_no_request_builds_common_with_a_notice(shared, sdk):
    output = ask(shared, "").text
    assert "no GPU was found, so this builds 'common'" in output
    assert {"gfx906", "gfx90a", "gfx1030", sdk.rdna} <= set(settled(shared))
    assert built(shared) == sorted(settled(shared))


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("gfx90a gfx1030", ["gfx90a", "gfx1030"]),
        ("GFX1030", ["gfx1030"]),
        (" gfx90a,gfx1030;gfx90a\r", ["gfx90a", "gfx1030"]),
        ("gfx90a:xnack+,gfx90a:xnack-", ["gfx90a:xnack+", "gfx90a:xnack-"]),
        ("cdna1,CDNA2", ["gfx908", "gfx90a"]),
        ("gfx101X-dgpu", ["gfx1010", "gfx1011", "gfx1012"]),
        ("gfx906-dgpu gfx90a-dcgpu gfx90c-igpu", ["gfx906", "gfx90a", "gfx90c"]),
        ("-gfx1011 rdna1 -igpu-all", ["gfx1010", "gfx1012"]),
        ("gfx90a:xnack+ gfx906 -gfx90a", ["gfx906"]),
    ],
)
def test_values_as_people_type_them(shared, value, expected):
    ask(shared, value)
    assert settled(shared) == expected
    assert built(shared) == sorted(expected)


@settings(max_examples=8)
@given(
    st.lists(st.sampled_from(["gfx906", "gfx90a", "gfx1030"]), min_size=1, max_size=4),
    st.text(" ,;\t", min_size=1, max_size=3),
    st.sampled_from([str.upper, str.lower, str.title]),
)
def test_spelling_never_changes_the_list(shared, names, separator, case):
    ask(shared, case(separator.join(names)) + separator)
    assert settled(shared) == list(dict.fromkeys(names))


def test_a_family_names_the_members_that_the_sdk_lacks(shared, sdk):
    if sdk.can_build("gfx1100"):
        ask(shared, "gfx110X")
        assert settled(shared) == ["gfx1100", "gfx1101", "gfx1102", "gfx1103"]
    else:
        shared.configure_fails("'gfx110x'.*no device libraries", *CLEAR, "-DGPU_TARGETS=gfx110X")
    if not sdk.can_build("gfx1154"):
        assert re.search("igpu-all is built without .*gfx1154", ask(shared, "igpu-all").text)


def test_generic_targets_and_spirv_build_or_give_their_cause(shared, sdk):
    if sdk.clang_major < 19:
        shared.configure_fails("gfx11-generic is newer than this SDK's compiler", *CLEAR, "-DGPU_TARGETS=gfx11-generic")
        shared.configure_fails("amdgcnspirv is newer than this SDK's compiler", *CLEAR, "-DGPU_TARGETS=amdgcnspirv")
        return
    ask(shared, "gfx11-generic")
    assert built(shared) == ["gfx11-generic"]
    if sdk.clang_major == 21:
        shared.configure_fails("needs the translator llvm-spirv", *CLEAR, "-DGPU_TARGETS=amdgcnspirv")
    else:
        ask(shared, "amdgcnspirv")
        assert built(shared) == ["amdgcnspirv"]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("gfx10300", "'gfx10300'.*nor Hipwright knows a GPU.*nearest value that this SDK can build is gfx1030"),
        ("rnda2", "'rnda2'.*Check the spelling.*is rdna2"),
        ("gfx1030:xnack-", "gfx1030 does not have the feature setting 'xnack-'.*can build is gfx1030"),
        ("gfx90a:xnack", r"followed by \+ or -.*can build is gfx90a:xnack\+"),
        ("gfx90a,gfx90a:xnack+", r"gfx90a and gfx90a:xnack\+ cannot be built together"),
        ("native", "no AMD GPU was found in this machine. Name the GPU"),
        ("gfx906,-gfx906", "excludes every architecture"),
        ("rdna2,-gfx10366", "'gfx10366' in the exclusions.*Did you mean 'gfx1036'"),
        ("$<IF:1,a,b>", "a generator expression"),
        ("gfx906[", r"no value contains '\['"),
    ],
)
def test_a_bad_value_names_its_cause_and_nothing_is_lost(shared, value, message):
    shared.configure_fails(message, *CLEAR, f"-DGPU_TARGETS={value}")
    shared.configure("-DGPU_TARGETS=gfx1030")
    assert settled(shared) == ["gfx1030"]


def test_a_gpu_that_the_sdk_lacks_is_told_from_a_typing_error(shared, sdk):
    if sdk.clang_major < 18:
        message = f"gfx1201 is newer than this SDK's compiler, clang {sdk.clang_major}.*nearest value.*another GPU"
        shared.configure_fails(message, *CLEAR, "-DGPU_TARGETS=gfx1201")
    without_bitcode = {15: "gfx1100", 21: "gfx1250", 23: "gfx1310"}.get(sdk.clang_major)
    if without_bitcode:
        message = f"knows {without_bitcode}, but this SDK has no device libraries"
        shared.configure_fails(message, *CLEAR, f"-DGPU_TARGETS={without_bitcode}")
    shared.configure_fails("'gfx11000'.*Check the spelling", *CLEAR, "-DGPU_TARGETS=gfx11000")


def test_a_bad_first_configure_leaves_the_folder_usable(tmp_path, sdk):
    project = kernel_project(Project(tmp_path, sdk, fresh=True))
    project.configure_fails("gfx11000", "-DGPU_TARGETS=gfx11000")
    project.configure("-DGPU_TARGETS=gfx1030", "-DCMAKE_BUILD_TYPE=Release")
    assert built(project) == ["gfx1030"] and "-O3" in project.command("k")


def test_detection_drops_the_cpu_and_repeats(shared, sdk):
    environment = fake_gpus(shared.source, "gfx000", sdk.rdna, sdk.rdna, "gfx1036", "gfx11-generic")
    assert "To exclude one: -DHIPWRIGHT_ARCHITECTURES=native,-gfx1036" in ask(shared, "", env=environment).text
    assert settled(shared) == [sdk.rdna, "gfx1036"]
    for value in ("native,-gfx1036", "-gfx1036"):
        ask(shared, value, env=environment)
        assert settled(shared) == [sdk.rdna]


def test_the_runtimes_override_decides_what_native_is(shared):
    environment = fake_gpus(shared.source, "gfx1031")
    for name, expected in (("_1", ["gfx1031", "gfx1030"]), ("", ["gfx1030"])):
        variable = f"HSA_OVERRIDE_GFX_VERSION{name}"
        output = ask(shared, "", env=environment | {variable: "10.3.0"}).text
        assert f"has gfx1031, and {variable}=10.3.0 makes the runtime load code for gfx1030" in output
        assert built(shared) == sorted(expected)
    environment["HSA_OVERRIDE_GFX_VERSION"] = "9.0.10"
    assert "loads code for gfx90a, which is not among 'gfx1031'" in ask(shared, "gfx1031", env=environment).text
    assert "HSA_OVERRIDE" not in ask(shared, "gfx90a:xnack-", env=environment).text


def test_pytorchs_list_replaces_the_default(project):
    kernel_project(project)
    for environment in ({"PYTORCH_ROCM_ARCH": "gfx90a gfx1030"}, {}):
        assert "gfx90a;gfx1030 (from PYTORCH_ROCM_ARCH)" in project.configure(env=environment).text
    assert built(project) == ["gfx1030", "gfx90a"]
    output = project.configure("-DGPU_TARGETS=gfx906").text
    assert "PYTORCH_ROCM_ARCH (gfx90a gfx1030) is not used, because GPU_TARGETS comes first" in output


def test_portable_covers_the_families_of_common(project, sdk):
    body = """
        hipwright_filter_architectures(whole rdna2 cdna2 gfx906)
        hipwright_filter_architectures(part portable -gfx1036 -gcn5)
        message(STATUS "whole=${whole} part=${part}.")
    """
    output = ask(kernel_project(project, body), "portable").text
    assert "is built without" not in output
    if sdk.version < (6, 4):
        assert {"gfx900", "gfx90c", "gfx908", "gfx90a", "gfx1036", sdk.rdna} <= set(settled(project))
        assert "gfx1010" not in settled(project)
        return
    generic = [f"gfx{name}-generic" for name in ("9", "9-4", "10-3", "11", "12")]
    assert built(project) == sorted([*generic, "gfx908", "gfx90a"])
    assert "whole=gfx90a;gfx10-3-generic part=gfx908;gfx90a;gfx9-4-generic;gfx11-generic;gfx12-generic." in output
    ask(project, "portable -gcn5 -cdna1 -gfx9-4-generic -gfx1036 -rdna3 -rdna3.5")
    assert settled(project) == ["gfx90a", "gfx10-3-generic", "gfx12-generic"]


def test_generic_targets_get_the_format_that_clang_19_lacks_by_default(tmp_path, sdk):
    if sdk.clang_major != 21:
        pytest.skip("the stand-in for clang 19 is made of clang 21")
    (tmp_path / "lib").symlink_to(sdk.tool_dir.parent / "lib")
    banner = '[ "$2" = -print-resource-dir ] && echo "clang version 19" >&2'
    older = script(tmp_path / "bin/clang++", f'{banner}\nexec {sdk.compiler} -mcode-object-version=5 -w "$@"')
    body = "hipwright_add_code_object(module SOURCES k.hip ARCHITECTURES gfx12-generic COMPILE_OPTIONS -nogpuinc)"
    project = kernel_project(Project(tmp_path, sdk, fresh=True), body)
    flags = ["-nogpuinc", "--offload-arch=gfx11-generic", "--cuda-device-only", "-S", "-o", "-"]
    assert "code object version 6" in run(older, *sdk.flags, *flags, project.source / "k.hip", check=False).text
    project.configure(f"-DCMAKE_HIP_COMPILER={older}", "-DGPU_TARGETS=gfx11-generic")
    assert built(project) == ["gfx11-generic"]
    project.build("module")
    assert "gfx12-generic" in DeviceCode(sdk, project.build_dir / "module.hsaco").metadata


def test_the_table_has_every_processor_of_the_compiler(sdk):
    listing = run(sdk.compiler, "--target=amdgcn-amd-amdhsa", "-nogpulib", "-print-supported-cpus").text
    table = (ROOT / "modules" / "toolchain" / "architectures" / "gpus.inc").read_text()
    since_gcn5 = set(re.findall(r"\bgfx(?:9|1\d)[-\w]*", listing))
    assert len(since_gcn5) > 20 and since_gcn5 <= set(re.findall(r"^GPU\(([-\w]+),", table, re.M))


def test_the_newest_aliases_are_known(shared, sdk):
    if sdk.can_build("gfx1250"):
        ask(shared, "gfx125X-all,gfx125X-dcgpu")
        assert settled(shared) == ["gfx1250"]
    else:
        shared.configure_fails("'gfx125x-dcgpu'.* gfx1250.* newer ROCm", *CLEAR, "-DGPU_TARGETS=gfx125X-dcgpu")
    shared.configure_fails("gfx1250-strict is newer than this SDK's compiler", *CLEAR, "-DGPU_TARGETS=gfx1250-strict")


def test_a_present_gpu_that_the_sdk_lacks_is_named(shared):
    ask(shared, "", env=fake_gpus(shared.source, "gfx1030", "gfx1999"), warning="cannot build for gfx1999")
    assert settled(shared) == ["gfx1030"]


def test_a_target_has_its_own_list_and_a_filtered_one(project):
    body = """
        add_library(own OBJECT k.hip)
        hipwright_configure(own ARCHITECTURES CDNA1)
        hipwright_filter_architectures(matrix cdna2, GFX1201 rdna2 -gfx1030)
        add_library(filtered OBJECT k.hip)
        hipwright_configure(filtered ARCHITECTURES ${matrix})
        add_library(narrowed OBJECT k.hip)
        hipwright_configure(narrowed ARCHITECTURES -cdna2)
        hipwright_filter_architectures(none rdna4)
        message(STATUS "none=[${none}]")
    """
    output = kernel_project(project, body).configure("-DHIPWRIGHT_ARCHITECTURES=gfx1030;gfx90a:xnack+").text
    assert "none=[]" in output
    assert built(project, "narrowed") == ["gfx1030"]
    assert built(project, "own") == ["gfx908"]
    assert built(project, "filtered") == ["gfx90a:xnack+"]
    assert built(project) == ["gfx1030", "gfx90a:xnack+"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hipwright_configure(k ARCHITECTURES gfx10300)", r"'gfx10300' \(from ARCHITECTURES of k\)"),
        ("hipwright_filter_architectures(out rdna9)", "'rdna9' in hipwright_filter_architectures.*Did you mean"),
        ("hipwright_filter_architectures(out)", "names no architecture"),
    ],
)
def test_bad_architectures_in_commands(project, line, message):
    kernel_project(project, line).configure_fails(message, "-DGPU_TARGETS=gfx1030")


@pytest.mark.parametrize(
    "line",
    [
        "set(GPU_TARGETS gfx906)",
        'set(GPU_TARGETS gfx906 CACHE STRING "" FORCE)',
        "set_property(TARGET k PROPERTY HIP_ARCHITECTURES gfx906)",
    ],
)
def test_a_later_override_stops_a_user_who_named_other_gpus(project, line):
    message = r"The project chose gfx906 \(from the project's \w+\) for k, but gfx1030 \(from GPU_TARGETS\)"
    kernel_project(project, line).configure_fails(message, "-DGPU_TARGETS=gfx1030")
    project.configure_fails(message)
    assert "Architectures: gfx906 (from the project's" in project.configure("-DGPU_TARGETS=").text
    assert built(project) == ["gfx906"]


def test_a_retired_gpu_is_called_so(shared, sdk):
    if sdk.clang_major < 21:
        pytest.skip("this SDK is older than that")
    result = shared.configure_fails("gfx940 .* is retired.* Build for gfx942", *CLEAR, "-DGPU_TARGETS=gfx940")
    assert "newer" not in result.text


@pytest.mark.parametrize("split", ["OFF", "ON"])
@pytest.mark.parametrize("mode", MODES)
def test_targets_and_sources_have_their_own_lists_in_every_mode(tmp_path, sdk, mode, split):
    project = Project(tmp_path, sdk, mode)
    for name in ("fewer", "other"):
        project.write(f"{name}.hip", TELLTALE)
    body = """
        target_sources(k PRIVATE fewer.hip other.hip)
        hipwright_configure(k SOURCES fewer.hip ARCHITECTURES -rdna2)
        set_property(SOURCE other.hip PROPERTY HIPWRIGHT_ARCHITECTURES gfx908 gfx90a)
        add_library(own SHARED fewer.hip)
        hipwright_configure(own ARCHITECTURES gfx906 gfx1030)
    """
    kernel_project(project, body).configure("-DGPU_TARGETS=gfx90a;gfx1030", f"-DHIPWRIGHT_SPLIT_ARCHITECTURES={split}")
    project.build()
    assert sorted(code_objects(project.object("k", "k.hip"))) == ["gfx1030", "gfx90a"]
    assert sorted(code_objects(project.object("k", "fewer.hip"))) == ["gfx90a"]
    assert sorted(code_objects(project.object("k", "other.hip"))) == ["gfx908", "gfx90a"]
    assert sorted(code_objects(project.build_dir / "libown.so")) == ["gfx1030", "gfx906"]
    assert re.search(r"ARCHITECTURES of \S*fewer\.hip: gfx90a \(from hipwright_configure", project.explain())


def test_a_source_may_have_a_target_id_of_its_targets_processor(project):
    project.write("other.hip", "__attribute__((device)) int other;")
    body = """
        add_library(own SHARED k.hip other.hip)
        hipwright_configure(own SOURCES other.hip ARCHITECTURES gfx90a:xnack+)
    """
    kernel_project(project, body).configure("-DGPU_TARGETS=gfx90a")
    project.build("own")
    assert [list(code_objects(project.object("own", name))) for name in ("k.hip", "other.hip")] == [
        ["gfx90a"],
        ["gfx90a:xnack+"],
    ]


@pytest.mark.parametrize("mode", MODES)
def test_relocatable_code_is_linked_for_a_targets_own_list(tmp_path, sdk, mode):
    project = Project(tmp_path, sdk, mode)
    body = "add_library(own SHARED k.hip)\nhipwright_configure(own ARCHITECTURES gfx906 RELOCATABLE_DEVICE_CODE ON)"
    kernel_project(project, body)
    project.configure("-DGPU_TARGETS=gfx1030")
    project.build("own")
    assert "divide" in DeviceCode(sdk, project.build_dir / "libown.so", "gfx906").functions


def test_a_projects_later_default_does_not_become_the_request(project):
    kernel_project(project, 'set(CMAKE_HIP_ARCHITECTURES gfx906 CACHE STRING "Our GPUs")').fresh = True
    for _ in range(2):
        project.configure(env={"GPU_TARGETS": "gfx1030"})
        assert built(project) == ["gfx1030"]


def test_a_project_may_use_cmakes_help_string(project):
    project.fresh = True
    project.architecture = None
    default = 'set(CMAKE_HIP_ARCHITECTURES gfx906 CACHE STRING "HIP architectures")'
    project.lists(REPORT, enable=f"{default}\nhipwright_enable_hip()")
    for options in (["-DCMAKE_HIP_ARCHITECTURES=gfx1031"], []):
        project.configure(*options)
        assert settled(project) == ["gfx1031"]


def test_cmakes_own_choice_is_no_request(project, sdk):
    if sdk.clang_major not in (21, 22):
        pytest.skip("plain CMake cannot enable HIP on this SDK at all")
    project.fresh = True
    project.architecture = None
    project.lists(REPORT, enable="enable_language(HIP)\nhipwright_enable_hip()")
    for _ in range(2):
        assert "(gfx906) is not used, because CMake chose it" in project.configure(env={"GPU_TARGETS": "gfx90a"}).text
        assert settled(project) == ["gfx90a"]
    project.configure("-DCMAKE_HIP_ARCHITECTURES=gfx906")
    assert settled(project) == ["gfx906"]


def test_an_architecture_in_the_flags_replaces_the_default(project):
    output = kernel_project(project).configure("-DCMAKE_HIP_FLAGS=--offload-arch=gfx1031").text
    assert "gfx1031 (from --offload-arch in the compiler's flags)" in output
    assert built(project) == ["gfx1031"]
    assert "flags of k adds gfx1031 to the architectures" in project.configure("-DGPU_TARGETS=gfx90a").text
    assert built(project) == ["gfx1031", "gfx90a"]


def test_a_hip_package_that_was_loaded_first_gets_the_list(tmp_path, sdk):
    project = Project(tmp_path, sdk, "hip_device")
    project.write("k.hip", TELLTALE)
    project.lists(f"{NO_HEADERS}add_library(k SHARED k.hip)", enable="find_package(hip)\nhipwright_enable_hip()")
    result = project.try_configure("-DGPU_TARGETS=gfx906", "-DHIPWRIGHT_ARCHITECTURES=gfx90a")
    assert result.status == 0, result.text
    assert built(project) == ["gfx90a"]
    assert "gfx906" not in (project.build_dir / "build.ninja").read_text()
