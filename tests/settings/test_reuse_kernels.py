"""REUSE_KERNELS in one build folder. The oracle is a target `whole` with the same sources and no setting."""

import os
import random
import re
import shutil

import pytest

from support.binary import code_objects
from support.builds import (
    SMOKE_GENERATORS,
    device_code_by_architecture,
    does_nothing,
    edit,
    not_on_every_sdk,
    passes_reused,
    reuse_report,
    stores,
)
from support.kernels import NO_HEADERS, PRELUDE
from support.layouts import script
from support.project import MODES, Project

LIBRARIES = """
add_library(k OBJECT k.hip)
hipwright_configure(k REUSE_KERNELS ON)
add_library(whole OBJECT EXCLUDE_FROM_ALL k.hip)
"""
HEADER = "#ifdef __gfx90a__\n#define VALUE 2001\n#else\n#define VALUE 1001\n#endif\n"
SOURCE = f"""{PRELUDE}
#include "shared.hpp"
KERNEL store(int* v) {{ asm volatile("s_nop 0"); *v = VALUE; }}
int on_host() {{ return 3001; }}
"""
# Without the source's ID, a plain compile gives the same bytes each time.
REPRODUCIBLE = "-DCMAKE_HIP_FLAGS=-fuse-cuid=none"


def reusing_project(project, body=LIBRARIES, *options, **keywords):
    project.architecture = f"{project.sdk.rdna};gfx90a"
    project.write("shared.hpp", HEADER)
    project.write("k.hip", SOURCE)
    project.lists(NO_HEADERS + body)
    return project.configure("-DCMAKE_BUILD_TYPE=Release", *options, **keywords)


def rebuild(project, name, text):
    """Gives how many device passes were reused."""
    edit(project, name, text)
    project.build()
    return passes_reused(project)


def assert_same_bytes(project):
    project.build("whole")
    assert project.object("k", "k.hip").read_bytes() == project.object("whole", "k.hip").read_bytes()


@pytest.mark.parametrize("generator", SMOKE_GENERATORS)
def test_only_the_kernels_that_changed_are_compiled(project, sdk, generator):
    reusing_project(project, LIBRARIES, REPRODUCIBLE, generator=generator)
    assert "No source has been compiled" in project.build("hipwright-reuse").text
    project.build()
    assert passes_reused(project) == "0 of 2"
    assert_same_bytes(project)

    assert rebuild(project, "shared.hpp", f"struct Unused;\n{HEADER}") == "2 of 2"
    assert reuse_report(project)["host passes reused"] == ("1 of 1" if sdk.clang_major >= 18 else "0 of 1")
    assert_same_bytes(project)
    assert does_nothing(project)

    assert rebuild(project, "k.hip", SOURCE.replace("3001", "3002")) == "2 of 2"
    assert reuse_report(project)["host passes reused"] == "0 of 1"
    assert_same_bytes(project)

    assert rebuild(project, "shared.hpp", HEADER.replace("2001", "2002")) == "1 of 2"
    assert stores(project.device_code("k", architecture="gfx90a"), 2002)
    assert_same_bytes(project)
    assert re.search(r"\d s +1 of 3 \S*/source/k\.hip", project.build("hipwright-reuse").text)


def test_a_compile_that_expects_a_miss_ends_when_it_finds_a_hit(project):
    """After a clean build the launcher starts whole compiles, and a heavy one is still optimising when it is found."""
    reusing_project(project, LIBRARIES, REPRODUCIBLE)
    loops = '_Pragma("unroll") for (int i = 0; i < 700; ++i) v[i] = v[i + 1] / v[i + 2];'
    project.architecture = project.sdk.rdna
    project.configure(f"-DGPU_TARGETS={project.architecture}")
    assert rebuild(project, "k.hip", f"{SOURCE}KERNEL heavy(float* v) {{ {loops} }}") == "0 of 1"
    assert rebuild(project, "shared.hpp", f"\n{HEADER}") == "1 of 1"
    assert_same_bytes(project)
    assert not list(project.build_dir.rglob("*.tmp"))


@pytest.mark.parametrize(
    ("flags", "reused"),
    [("-DUNUSED -Iunused", "2 of 2"), ("-mllvm -amdgpu-sdwa-peephole=0", "0 of 2"), ("-fno-unroll-loops", "0 of 2")],
)
def test_a_flag_counts_unless_the_module_shows_all_that_it_does(project, flags, reused):
    reusing_project(project)
    project.build()
    project.configure(f"-DCMAKE_HIP_FLAGS={flags}")
    project.build()
    assert passes_reused(project) == reused


def test_another_device_library_or_compiler_is_never_missed(project, sdk, tmp_path):
    libraries = shutil.copytree(sdk.bitcode, tmp_path / "bitcode")
    tools = tmp_path / "tools"
    tools.mkdir()
    shutil.copy(sdk.tool("lld"), tools)
    flags = f"--rocm-device-lib-path={libraries} -B{tools}"
    reusing_project(project, f"add_compile_options({flags})\n{LIBRARIES}")
    project.build()
    assert rebuild(project, "k.hip", SOURCE) == "2 of 2"
    # The new driver takes the linker that lies beside it.
    for changed in [libraries / "ocml.bc", tools / "lld"][: 1 if sdk.clang_major >= 23 else 2]:
        with changed.open("ab") as file:
            file.write(bytes(4))
        assert rebuild(project, "k.hip", SOURCE) == "0 of 2"


@not_on_every_sdk
def test_a_file_that_the_assembler_reads_is_never_missed(project):
    reusing_project(project)
    data = project.write("data.bin", "first")
    source = f'{PRELUDE}KERNEL k() {{ asm(".pushsection .rodata\\n.incbin \\"{data}\\"\\n.popsection"); }}'
    rebuild(project, "k.hip", source)
    data.write_text("second")
    rebuild(project, "k.hip", source)
    assert b"second" in code_objects(project.object("k"))["gfx90a"]


@not_on_every_sdk
def test_a_damaged_result_is_compiled_again(project):
    reusing_project(project, LIBRARIES, REPRODUCIBLE)
    project.build()
    first, second = sorted(project.build_dir.rglob("gfx*.result"))
    first.write_bytes(first.read_bytes()[:-900])
    second.write_bytes(second.read_bytes().replace(b"store", b"stone"))
    assert rebuild(project, "k.hip", SOURCE) == "0 of 2"
    assert_same_bytes(project)


@pytest.mark.parametrize("flags", ["-g", "-O0 -g", "-flto", "--offload-compress"])
def test_other_kinds_of_object(project, sdk, flags):
    if flags == "--offload-compress" and sdk.clang_major < 18:
        pytest.skip("this SDK cannot compress")
    reusing_project(project, f"add_compile_options({flags})\n{LIBRARIES}", REPRODUCIBLE)
    project.build()
    assert rebuild(project, "k.hip", SOURCE) == "2 of 2"
    assert_same_bytes(project)
    # Debug information has the lines.
    assert rebuild(project, "k.hip", f"\n{SOURCE}") == ("0 of 2" if "-g" in flags else "2 of 2")
    assert_same_bytes(project)


def test_with_hips_headers_and_every_speed_setting(project, sdk):
    kernel = """
        static __device__ float scale;
        static __global__ void k(float* v) { v[threadIdx.x] = expf(v[0]) * scale; }
        void NAME(float* v) { (void)hipMemcpyToSymbol(HIP_SYMBOL(scale), v, 4); k<<<1, 2>>>(v); }
    """
    project.architecture = f"{sdk.rdna};gfx90a:xnack+"
    # Two sources of one name have one ID, until the launcher makes it unique for the link.
    for folder in "ab":
        project.write(f"{folder}/k.hip", kernel.replace("NAME", folder))
    project.write("shared.hpp", "#include <hip/hip_runtime.h>\n")
    project.lists("""
        add_library(k SHARED a/k.hip b/k.hip)
        hipwright_configure(k REUSE_KERNELS ON SPLIT_ARCHITECTURES ON PRECOMPILE_HEADERS shared.hpp)
        add_library(whole OBJECT a/k.hip)
        target_compile_options(whole PRIVATE -include hip/hip_runtime.h)
    """)
    project.configure("-DCMAKE_BUILD_TYPE=Release")
    project.build()
    assert rebuild(project, "shared.hpp", "#include <hip/hip_runtime.h>\nint unused();\n") == "4 of 4"
    whole = device_code_by_architecture(sdk, project.object("whole"))
    assert device_code_by_architecture(sdk, project.build_dir / "libk.so") == whole
    assert does_nothing(project)


@pytest.mark.parametrize("mode", MODES[1:])
def test_the_other_compile_modes(tmp_path, sdk, mode):
    project = Project(tmp_path, sdk, mode)
    reusing_project(project, "add_library(k SHARED)\nhipwright_add_sources(k k.hip)", "-DHIPWRIGHT_REUSE_KERNELS=ON")
    project.build()
    assert rebuild(project, "shared.hpp", HEADER.replace("2001", "2002")) == "1 of 2"
    assert stores(project.device_code("k", architecture="gfx90a"), 2002)


@not_on_every_sdk
def test_a_launcher_of_the_users_sees_the_compiles_and_its_flags_count(project, tmp_path):
    launcher = script(tmp_path / "launcher", 'echo "running $*" >&2; exec "$@"')
    reusing_project(project, LIBRARIES, f"-DCMAKE_HIP_COMPILER_LAUNCHER={launcher}")
    project.build()
    assert rebuild(project, "k.hip", SOURCE) == "2 of 2"
    script(launcher, 'exec "$@" -fno-unroll-loops')
    assert rebuild(project, "k.hip", SOURCE) == "0 of 2"


@not_on_every_sdk
def test_where_it_cannot_apply_it_says_why_and_builds(project):
    result = reusing_project(project, f"{LIBRARIES}hipwright_configure(k RELOCATABLE_DEVICE_CODE ON)")
    assert "k does not reuse kernels, because the link generates the machine code" in result.text
    project.build()
    project.lists(f"{NO_HEADERS}{LIBRARIES}target_compile_options(k PRIVATE -save-temps)")
    assert "k.hip cannot reuse its kernels, because it is compiled with -save-temps" in project.build().text
    assert stores(project.device_code("k", "k.hip", architecture="gfx90a"), 2001)
    assert reuse_report(project)["compiled in one piece"] == "1"


def unrollable(name):
    return f"""KERNEL {name}(int* v, int n) {{
#pragma unroll
  for (int i = 0; i < n; ++i) {{ if (v[i] > 3) break; v[i] = i; __builtin_amdgcn_s_barrier(); }}
}}
"""


def messages(result):
    """What the compiler printed. The order of the passes is the driver's own affair."""
    return sorted(line for line in result.stdout.splitlines() if not re.match(r"\[|ninja|FAILED|/\S*launcher ", line))


def test_a_warning_of_the_back_end_is_shown_again_where_its_kernel_now_is(project):
    reusing_project(project)
    source = f"{PRELUDE}#warning of the front end\n{unrollable('first')}"
    rebuild(project, "k.hip", source)
    edit(project, "k.hip", "\n" * 100 + source)
    result = project.build()
    assert re.search(r"k\.hip:106:8: warning: loop not unrolled", result.text)
    assert passes_reused(project) == "2 of 2"
    assert messages(result) == messages(project.build("whole"))


@not_on_every_sdk
def test_a_remark_is_shown_again(project):
    reusing_project(project, f"add_compile_options(-Rpass-analysis=kernel-resource-usage)\n{LIBRARIES}")
    project.build()
    edit(project, "k.hip", f"{SOURCE}int unused();\n")
    result = project.build()
    assert "Function Name: store" in result.text and passes_reused(project) == "2 of 2"
    assert messages(result) == messages(project.build("whole"))


@pytest.mark.parametrize("seed", range(int(os.environ.get("HIPWRIGHT_REBUILD_SEEDS", "1"))))
def test_warnings_obey_pragmas_through_seeded_edits(project, sdk, seed):
    """No edit changes the module, so only the launcher's look at lines and pragmas keeps the messages right."""
    chosen = random.Random(f"{sdk.clang_major} {seed}")
    reusing_project(project, LIBRARIES, f"-DGPU_TARGETS={sdk.rdna}", "-DCMAKE_HIP_FLAGS=-fcolor-diagnostics")
    project.write(
        "shared.hpp", '#define PRAGMA(x) _Pragma(#x)\n#define UNROLL(x) PRAGMA(clang diagnostic x "-Wpass-failed")'
    )
    actions = ["UNROLL(ignored)", "UNROLL(warning)", "UNROLL(error)", "PRAGMA(clang diagnostic push) UNROLL(ignored)"]
    fillers = ["", "", "\n\n", "struct Unused;", "#warning here", "PRAGMA(clang diagnostic pop)", *actions]
    gaps = [""] * 4
    for _ in range(14):
        gaps[chosen.randrange(4)] = chosen.choice(fillers)
        kernels = "".join(f"{gap}\n{unrollable(name)}" for gap, name in zip(gaps, "abc", strict=False))
        edit(project, "k.hip", f'{PRELUDE}#include "shared.hpp"\n{kernels}{gaps[3]}\n')
        ours, plain = project.try_build("k"), project.try_build("whole")
        assert (ours.status, messages(ours)) == (plain.status, messages(plain)), gaps


@not_on_every_sdk
def test_werror_fails_a_kernel_that_was_stored_with_its_warning(project):
    reusing_project(project)
    rebuild(project, "k.hip", PRELUDE + unrollable("first"))
    project.configure("-DCMAKE_COMPILE_WARNING_AS_ERROR=ON")
    for _ in range(2):
        project.build_fails(r"k\.hip:5:8: error: loop not unrolled")


CALLS = f"""{PRELUDE}
__attribute__((device, noinline, warning("slow"))) void slow(int* v) {{ *v = 1; }}
KERNEL k(int* v) {{
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wattribute-warning"
  slow(v);
  FIRST
  slow(v + 1);
  SECOND
}}
"""
POP = '_Pragma("clang diagnostic pop")'
BRANCHES = f"{PRELUDE}#if CHOICE\n{unrollable('a')}#else\n{unrollable('a')}#endif\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (CALLS.replace("FIRST", "").replace("SECOND", POP), CALLS.replace("FIRST", POP).replace("SECOND", "")),
        (BRANCHES.replace("CHOICE", "1"), BRANCHES.replace("CHOICE", "0")),
        (f"{PRELUDE}\n{unrollable('a')}", f"{PRELUDE}#line 2\n{unrollable('a')}"),
    ],
    ids=["pragma between calls", "other branch", "line directive"],
)
@not_on_every_sdk
def test_an_edit_that_changes_only_a_warning(project, before, after):
    reusing_project(project, LIBRARIES, f"-DGPU_TARGETS={project.sdk.rdna}")
    rebuild(project, "k.hip", before)
    edit(project, "k.hip", after)
    result = project.build()
    assert "warning: " in result.text and messages(result) == messages(project.build("whole"))


@not_on_every_sdk
def test_a_file_that_the_linker_writes_is_always_there(project):
    reusing_project(project, LIBRARIES, f"-DGPU_TARGETS={project.sdk.rdna}")
    project.lists(f"{NO_HEADERS}{LIBRARIES}target_compile_options(k PRIVATE -Xoffload-linker -Map=map.txt)")
    for _ in range(2):
        edit(project, "k.hip", SOURCE)
        assert "because clang gets -Xoffload-linker -Map=map.txt" in project.build().text
        (project.build_dir / "map.txt").unlink()
