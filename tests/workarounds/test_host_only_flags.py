"""The flags of Debian's and Fedora's package builds and of the OpenSSF hardening guide, and their variants."""

import os
import re

import pytest

from support.kernels import PRELUDE
from support.process import ROOT, run
from support.project import WITH_WORKAROUNDS, WITHOUT_WORKAROUNDS, Project

# Both sides have an array on the stack, a call and a loop, which is what these flags act on.
SOURCE = (
    PRELUDE
    + """
#define BODY { int a[40]; for (int j = 0; j < 40; ++j) a[j] = v[j] * j; v[1] = a[v[0]]; }
__attribute__((device, noinline)) void on_device(int* v) BODY
KERNEL k(int* v) { on_device(v); }
thread_local int counter;
int on_host(int* v) { [](int* v) __attribute__((noinline)) BODY (v); return ++counter; }
"""
)
DEBIAN = "-g -O2 -ffile-prefix-map=/a=. -fstack-protector-strong -fstack-clash-protection -Wformat -fcf-protection"
FEDORA = (
    "-O2 -fexceptions -g -grecord-gcc-switches -pipe -Wall -Werror=format-security "
    "-Wp,-U_FORTIFY_SOURCE,-D_FORTIFY_SOURCE=3 "
    "-fstack-protector-strong -m64 -march=x86-64 -mtune=generic -fasynchronous-unwind-tables -fstack-clash-protection "
    "-fcf-protection -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer"
)
OPENSSF = (
    "-O2 -Wformat=2 -Wimplicit-fallthrough -fstrict-flex-arrays=3 -fstack-clash-protection -fstack-protector-strong "
    "-fcf-protection=full -fno-delete-null-pointer-checks -fno-strict-aliasing -fexceptions "
    "-fzero-call-used-regs=used-gpr"
)
VARIANTS = (
    "-fstack-protector-all",
    "-fstack-protector-strong -mstack-protector-guard=global",
    "-fstack-protector-all -mstack-protector-guard-reg=gs -mstack-protector-guard-offset=8",
    "-fno-stack-protector -fstack-protector-strong",
    "-fcf-protection=branch",
    "-fzero-call-used-regs=all",
    "-mfunction-return=thunk-extern",
    "-ftrapv",
    "-fbasic-block-sections=all",
)
PLACES = ("variable", "target", "library", "source")
# These are strings, which reach the launcher like any other flags.
OTHER_PLACES = ("definitions", "compile_flags", "shell")


def sets_of_flags(sdk):
    return (DEBIAN, FEDORA + " -mtls-dialect=gnu2" * (sdk.clang_major >= 19), OPENSSF, *VARIANTS)


def target_with(name, place, flags, language):
    lines = {
        "variable": f'string(APPEND CMAKE_{language}_FLAGS " {flags}")',
        "target": f"target_compile_options({name} PRIVATE {flags})",
        "library": f"add_library({name}_flags INTERFACE)\ntarget_compile_options({name}_flags INTERFACE {flags})\n"
        f"target_link_libraries({name} PRIVATE {name}_flags)",
        "definitions": f"add_definitions({flags})",
        "compile_flags": f'set_property(TARGET {name} PROPERTY COMPILE_FLAGS "{flags}")',
        "shell": f'target_compile_options({name} PRIVATE "SHELL:{flags}")',
        "source": f"set_property(SOURCE ../k.hip APPEND PROPERTY COMPILE_OPTIONS {flags})",
    }
    return f"add_library({name} OBJECT ../k.hip)\n{lines[place]}\n"


def host_code(sdk, path):
    """The instructions, with the symbols that they refer to, of the function that HIP has no part in."""
    listing = run(sdk.tool("llvm-objdump"), "-dr", "--no-leading-addr", "--no-show-raw-insn", path).stdout
    functions = re.findall(r"^\S* ?<_Z+\d*on_host.*>:\n((?:.+\n)+)", listing, re.M)
    assert functions
    return re.findall(r"^\s+([a-z]\w+)|(__stack_chk\w+)", "".join(functions), re.M)


def write_cases(project, cases, language):
    project.write("k.hip", SOURCE)
    for name, (place, flags) in cases.items():
        project.write(f"{name}/CMakeLists.txt", target_with(name, place, flags, language))
    subdirectories = "".join(f"add_subdirectory({name})\n" for name in cases)
    project.lists(f"add_compile_options(-nogpuinc -fPIC -Werror)\n{subdirectories}")


@pytest.mark.parametrize("mode", ["hip_language", "hip_device"])
def test_the_host_gets_each_flag_and_the_device_code_is_unchanged(tmp_path, sdk, mode):
    project = Project(tmp_path, sdk, mode)
    language = "HIP" if mode == "hip_language" else "CXX"
    # The three whole sets come from every place, and the variants from each in turn.
    cases = {
        f"{place}{number}": (place, flags)
        for number, flags in enumerate(sets_of_flags(sdk))
        for index, place in enumerate(PLACES)
        if (place == "variable" if language == "CXX" else number < 3 or number % 4 == index)
    }
    if language == "HIP":
        cases |= {place: (place, OPENSSF) for place in OTHER_PLACES}
    # Debug information, frame pointers and the language's own rules may change device code. No other flag may.
    meanings = {
        name: " ".join(re.findall(r"-g |-fno-(?:strict|delete|omit)\S+", flags)) for name, (_, flags) in cases.items()
    }
    references = {flags: f"reference{number}" for number, flags in enumerate(set(meanings.values()))}
    write_cases(project, cases | {name: ("target", f"-DNONE {flags}") for flags, name in references.items()}, language)
    project.configure(f"-DCMAKE_{language}_FLAGS=-O2")
    project.build()

    for name, (place, flags) in cases.items():
        expected = project.device_code(references[meanings[name]]).disassembly
        assert project.device_code(name).disassembly == expected, (place, flags)
        alone = tmp_path / "alone.o"
        host_pass = ("--cuda-host-only", "-nogpuinc", "-nogpulib", "-w", "-O2", "-fPIC", "-c")
        sdk.clang(*host_pass, *flags.split(), "-x", "hip", project.source / "k.hip", "-o", alone)
        assert host_code(sdk, project.object(name)) == host_code(sdk, alone), (place, flags)


def test_without_the_workaround_the_device_pass_fails(project, sdk):
    faults = {"-fzero-call-used-regs=all": "unsupported option", "-mstack-protector-guard=global": "unsupported option"}
    if sdk.clang_major < 18:
        faults["-fstack-protector-strong"] = "error in backend|Cannot select"
    write_cases(project, {f"k{number}": ("target", flag) for number, flag in enumerate(faults)}, "HIP")
    project.configure(WITHOUT_WORKAROUNDS, "-DCMAKE_HIP_FLAGS=-O2")
    for number, message in enumerate(faults.values()):
        project.build_fails(message, f"k{number}")
    notice = project.configure(WITH_WORKAROUNDS, "-DHIPWRIGHT_LAUNCHER=OFF").text
    assert "does not apply to k0, because HIPWRIGHT_LAUNCHER is off. The device pass gets -fzero-call" in notice


def test_plain_cxx_keeps_its_flags_and_a_profile_links(tmp_path, sdk):
    project = Project(tmp_path, sdk, "hip_device")
    project.write("k.hip", SOURCE)
    project.write("main.cpp", "int main() {}")
    project.lists(
        "add_library(k OBJECT k.hip)\ntarget_compile_options(k PRIVATE -nogpuinc)\nadd_executable(app main.cpp)"
    )
    flags = "-DCMAKE_CXX_FLAGS=-Werror -fcf-protection --coverage"
    project.configure(flags)
    project.build()
    assert "gcov" not in project.device_code("k").symbols
    run(project.build_dir / "app")
    assert "endbr64" in run(sdk.tool("llvm-objdump"), "-d", project.object("app")).stdout
    assert list(project.build_dir.rglob("main.cpp.gcda"))


@pytest.mark.skipif(os.environ.get("HIPWRIGHT_SUITE") != "forky", reason="only forky's root has clang-tidy")
def test_cmakes_clang_tidy_accepts_a_flag_that_only_the_launcher_marks(tmp_path, sdk):
    project = Project(tmp_path, sdk, "hip_device")
    write_cases(project, {"k": ("target", "-fzero-call-used-regs=all")}, "CXX")
    project.write("k.hip", SOURCE + "int* nothing = 0;")
    tidy = f"-DCMAKE_CXX_CLANG_TIDY={sdk.tool('clang-tidy')};--checks=-*,modernize-use-nullptr"
    project.configure(tidy)
    assert "modernize-use-nullptr" in project.build().text
    project.configure(WITHOUT_WORKAROUNDS)
    project.build_fails("unsupported option.*clang-diagnostic-error")


@pytest.mark.long
@pytest.mark.parametrize("route", ["cache", "environment"])
def test_hipcc_passes_cmakes_checks_with_a_flag_for_the_host(tmp_path, sdk, route):
    project = Project(tmp_path, sdk, "hipcc", fresh=True)
    project.write("k.cpp", SOURCE)
    body = "find_package(Threads REQUIRED)\nadd_library(k SHARED k.cpp)\ntarget_compile_options(k PRIVATE -nogpuinc)"
    project.lists(body, enable="", head="cmake_minimum_required(VERSION 3.18)\nproject(app CXX)\n")
    flags = "-O2 -fcf-protection"
    options, env = [f"-DCMAKE_CXX_FLAGS={flags}"], None
    if route == "environment":
        project.mode_options = list
        options, env = [], {"CXX": sdk.root / "bin/hipcc", "CXXFLAGS": flags}
    project.configure(f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake/HipwrightInject.cmake'}", *options, env=env)
    command = project.command("k")
    project.configure()
    project.build()
    assert "endbr64" in run(sdk.tool("llvm-objdump"), "-d", project.object("k")).stdout
    assert project.command("k") == command and project.cache()["CMAKE_CXX_FLAGS"] == flags
