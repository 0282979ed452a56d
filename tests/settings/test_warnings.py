import pytest

from support.kernels import NO_HEADERS
from support.process import CASES, ROOT, run
from support.project import MODES, Project

# A source that draws each group's warning, the flags that turn it on, and the warning's text.
SOURCES = {
    "unroll": (CASES / "unroll_warning.hip").read_text(),
    "nodiscard": "#include <hip/hip_runtime.h>\nvoid wait() { hipDeviceSynchronize(); }\n",
    "anonymous_types": "struct Pair { union { struct { int x, y; }; long both; }; };\n",
    "noreturn": "void stop() { __builtin_trap(); }\n[[noreturn]] void seems_to_return() {}\n",
    "unused_arguments": "int unused_arguments();\n",
}
WARNINGS = {
    "unroll": "loop not unrolled",
    "nodiscard": "ignoring return value",
    "anonymous_types": "anonymous",
    "noreturn": "noreturn",
    "unused_arguments": "unused-command-line-argument",
}
LISTS = """
set(CMAKE_HIP_STANDARD 17)
add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Werror -Wall)
foreach(group unroll nodiscard anonymous_types noreturn unused_arguments)
  foreach(kind loud quiet)
    add_library(${kind}_${group} OBJECT ${group}.hip)
    target_link_libraries(${kind}_${group} PRIVATE warnings)
  endforeach()
  hipwright_configure(quiet_${group} SUPPRESS_WARNINGS ${group})
endforeach()
set_property(TARGET loud_anonymous_types quiet_anonymous_types PROPERTY COMPILE_OPTIONS -Wpedantic -nogpuinc)
set_property(TARGET loud_noreturn quiet_noreturn PROPERTY COMPILE_OPTIONS -Wmissing-noreturn -nogpuinc)
set_property(TARGET loud_unused_arguments quiet_unused_arguments PROPERTY COMPILE_OPTIONS -lm -nogpuinc)

add_library(both OBJECT anonymous_types.hip noreturn.hip)
add_library(replaced OBJECT anonymous_types.hip)
add_library(one_source OBJECT anonymous_types.hip noreturn.hip)
foreach(target both replaced one_source)
  target_compile_options(${target} PRIVATE -Werror -Wpedantic -Wmissing-noreturn -nogpuinc)
endforeach()
add_library(passes_on INTERFACE)
target_link_libraries(passes_on INTERFACE hipwright::suppress_anonymous_types)
target_link_libraries(both PRIVATE passes_on hipwright::suppress_noreturn)
target_link_libraries(replaced PRIVATE passes_on)
hipwright_configure(replaced SUPPRESS_WARNINGS none)
hipwright_configure(one_source SUPPRESS_WARNINGS "Anonymous-Types, noreturn")
hipwright_configure(one_source SOURCES noreturn.hip SUPPRESS_WARNINGS none)
"""


@pytest.fixture(scope="module")
def warnings(shared_project):
    for group, source in SOURCES.items():
        shared_project.write(f"{group}.hip", source)
    shared_project.lists(LISTS)
    shared_project.configure("-DCMAKE_BUILD_TYPE=Release")
    return shared_project


@pytest.mark.parametrize("group", SOURCES)
def test_a_group_is_silent_under_werror_and_a_librarys_wall(warnings, group):
    assert WARNINGS[group] in warnings.try_build(f"loud_{group}").text
    assert "warning:" not in warnings.build(f"quiet_{group}").text


def test_linked_groups_add_up_and_the_command_replaces_them(warnings):
    warnings.build("both")
    warnings.build_fails("anonymous", "replaced")


def test_a_source_can_have_its_warnings_back(warnings):
    output = warnings.build_fails(r"noreturn\.hip:1:.*error", "one_source").text
    assert "anonymous_types.hip:1" not in output


@pytest.mark.parametrize("group", ["unroll", "nodiscard", "anonymous_types", "noreturn"])
def test_the_header_silences_only_what_it_encloses(tmp_path, sdk, group):
    body = SOURCES[group].replace("#include <hip/hip_runtime.h>\n", "")
    headers = "#include <hip/hip_runtime.h>\n" if body != SOURCES[group] else ""
    inside = f"namespace inside {{\nHIPWRIGHT_SUPPRESS_BEGIN({group})\n{body}HIPWRIGHT_SUPPRESS_END\n}}\n"
    source = tmp_path / "k.hip"
    source.write_text(f'{headers}#include <hipwright/diagnostics.hpp>\n{inside}#line 1 "outside.hip"\n{body}')
    flags = ["-std=c++17", "-O3", "-Wpedantic", "-Wmissing-noreturn", f"-I{ROOT / 'include'}"]
    flags += [f"--offload-arch={sdk.rdna}", "--cuda-device-only", *([] if headers else ["-nogpuinc"])]
    if sdk.clang_major > 22:
        flags.append("-fno-offload-lto")
    lines = sdk.clang(*flags, "-c", source, "-o", tmp_path / "k.o").stderr.splitlines()
    warned = [line for line in lines if "warning:" in line and WARNINGS[group] in line]
    assert warned and all(line.startswith("outside.hip") for line in warned)


def test_the_header_expands_to_nothing_on_gcc(tmp_path):
    source = tmp_path / "k.cpp"
    source.write_text(
        "#include <hipwright/diagnostics.hpp>\nHIPWRIGHT_SUPPRESS_BEGIN(unroll) x HIPWRIGHT_SUPPRESS_END\n"
    )
    assert run("g++", "-E", "-P", f"-I{ROOT / 'include'}", source).stdout.strip() == "x"


HOST_LISTS = """
enable_language(C)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-Wall -Werror $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Qunused-arguments>)
add_library(mixed OBJECT host.cpp host.c)
hipwright_add_sources(mixed k.hip)
add_library(runtime_only OBJECT host.cpp)
target_link_libraries(runtime_only PRIVATE hipwright::host)
add_library(without_hip OBJECT host.cpp)
add_library(by_command OBJECT host.cpp)
hipwright_configure(by_command SUPPRESS_WARNINGS nodiscard)
add_library(by_link OBJECT host.c)
target_link_libraries(by_link PRIVATE hipwright::suppress_nodiscard)
add_library(by_source OBJECT host.cpp)
hipwright_configure(by_source SOURCES host.cpp SUPPRESS_WARNINGS nodiscard)
"""


@pytest.mark.parametrize("mode", [MODES[0], *(pytest.param(mode, marks=pytest.mark.long) for mode in MODES[1:])])
def test_a_group_reaches_host_sources(tmp_path, sdk, mode):
    project = Project(tmp_path, sdk, mode)
    for name in ("host.cpp", "host.c"):
        project.write(name, "__attribute__((warn_unused_result)) int release(void);\nvoid f(void) { release(); }\n")
    project.write("k.hip", "")
    project.lists(
        NO_HEADERS.replace("COMPILE_LANG_AND_ID:CXX,GNU", "OR:$<COMPILE_LANG_AND_ID:CXX,GNU>,$<COMPILE_LANGUAGE:C>")
        + HOST_LISTS
    )
    project.configure()
    project.build("by_command", "by_link", "by_source")
    project.build_fails("ignoring return value", "mixed")
    project.configure("-DHIPWRIGHT_SUPPRESS_WARNINGS=nodiscard;noreturn;anonymous_types;unroll;unused_arguments")
    project.build("mixed", "runtime_only")
    assert "(host code in C, " in project.explain()
    if mode != "hipcc":
        project.build_fails("ignoring return value", "without_hip")
