"""A precompiled header means what its text means. Each case is one that clang's precompiled headers get wrong."""

import re

import pytest

from support.builds import announce, compiler_cache, device_code_by_architecture, edit, stores, times_parsed
from support.kernels import NO_HEADERS, PRELUDE
from support.layouts import script
from support.process import run

pytestmark = pytest.mark.long

LAUNCH = """
extern "C" int __hipPushCallConfiguration(dim3, dim3, unsigned long = 0, void* = 0);
#define DEVICE __attribute__((device))
template <class F> __attribute__((global)) void apply(F f, int* v) { *v = f(); }
"""
# HIP 7 defines it so.
WARP_SIZE = "inline DEVICE const struct { DEVICE operator int() const { return 32; } } warpSize{};"
KERNELS_OF_UNNAMED_TYPES = """
template <class T> __attribute__((global)) void size(T*, int* v) { *v = sizeof(T); }
static struct { char a[101]; } one;
static struct { char a[202]; } two;
void go(dim3 g) { size<<<g, g>>>(&one, nullptr); size<<<g, g>>>(&two, nullptr); }
"""
# For each: the header, the source, and whether the header can still be precompiled.
CASES = {
    "late overload": (
        """struct Half {};
        template <class T> DEVICE int path(T) { return 1001; }
        template <class T> __attribute__((global)) void kernel(T t, int* v) { *v = path(t); }
        inline void run(dim3 g) { kernel<<<g, g>>>(Half(), nullptr); }""",
        "DEVICE inline int path(Half) { return 2002; }\nvoid go(dim3 g) { run(g); }",
        True,
    ),
    "lambda": (
        "static auto one = [] DEVICE() { return 1001; };",
        """static auto two = [] DEVICE() { return 2002; };
        void go(dim3 g) { apply<<<g, g>>>(one, nullptr); apply<<<g, g>>>(two, nullptr); }""",
        None,
    ),
    "device variable": (
        "static __attribute__((constant)) int gain = 1001;\ninline const void* address() { return &gain; }",
        "KERNEL k(int* v) { *v = gain; }\nconst void* host() { return address(); }",
        False,
    ),
    "visibility": ("#pragma GCC visibility push(hidden)", "int secret() { return 1; }", False),
    "section": ('#pragma clang section data="own"', "int placed = 1;", False),
    "pushed macro": (
        '#define VALUE 1001\n#pragma push_macro("VALUE")\n#undef VALUE\n#define VALUE 2002',
        '#pragma pop_macro("VALUE")\nKERNEL k(int* v) { *v = VALUE; }',
        False,
    ),
    "macro pushed by an operator": (
        '#define VALUE 1001\n_Pragma("push_macro(\\"VALUE\\")")\n#undef VALUE\n#define VALUE 2002',
        '#pragma pop_macro("VALUE")\nKERNEL k(int* v) { *v = VALUE; }',
        False,
    ),
    "unnamed types": (
        """static struct { char a[101]; } first;
        static struct { char a[303]; } third;
        template <class T> __attribute__((global)) void size(T*, int* v) { *v = sizeof(T); }
        inline void run(dim3 g) { size<<<g, g>>>(&third, nullptr); }""",
        """static struct { char a[202]; } second;
        void go(dim3 g) { size<<<g, g>>>(&second, nullptr); size<<<g, g>>>(&first, nullptr); run(g); }""",
        False,
    ),
    "warp size": (WARP_SIZE, KERNELS_OF_UNNAMED_TYPES, True),
    "warp size that text does not number": (
        "static struct { int lanes; } warpSize;",
        KERNELS_OF_UNNAMED_TYPES,
        False,
    ),
    "function of an unnamed type": (
        "enum { first };\nDEVICE inline void take(decltype(first)) {}",
        KERNELS_OF_UNNAMED_TYPES,
        False,
    ),
    "new name": ("#pragma redefine_extname old renamed", 'extern "C" int old();\nint f() { return old(); }', False),
    "base file": ("inline int size() { return sizeof __BASE_FILE__; }", "int f() { return size(); }", False),
    "packing and counter": (
        "#pragma pack(1)\nenum { first = __COUNTER__ };",
        "struct S { char c; int i; };\nKERNEL k(int* v) { *v = 1000 * sizeof(S) + __COUNTER__; }",
        True,
    ),
}
TWINS = """
add_library(text OBJECT a.hip)
add_library(precompiled OBJECT a.hip b.hip)
hipwright_configure(precompiled PRECOMPILE_HEADERS ON)
"""


def twins(project, header, source, *options):
    project.write("forced.hpp", f"{PRELUDE}{LAUNCH}{announce('forced')}{header}\n")
    project.write("a.hip", f"{source}\nKERNEL anchor() {{}}\n")
    project.write("b.hip", "")
    flags = 'include_directories(first second)\nadd_compile_options("--include=${CMAKE_SOURCE_DIR}/forced.hpp")'
    project.lists(f"{NO_HEADERS}{flags}{TWINS}")
    project.configure("-DCMAKE_BUILD_TYPE=Release", *options)
    return project


def meaning(project, target):
    path = project.object(target, "a.hip")
    host = run(project.sdk.tool("llvm-objdump"), "--syms", "--disassemble", path).stdout
    host = sorted(re.sub(r"\S*/a\.hip\.o|_[0-9a-f]{12,16}\b", "", host).splitlines())
    return host, device_code_by_architecture(project.sdk, path)


@pytest.mark.parametrize("name", CASES)
def test_the_code_is_that_of_the_text(project, name):
    header, source, is_precompiled = CASES[name]
    twins(project, header, source).build("text")
    result = project.build("precompiled")
    assert meaning(project, "precompiled") == meaning(project, "text")
    if is_precompiled is not None:
        assert ("the headers are not precompiled" not in result.text) == is_precompiled
        assert (times_parsed(result, "forced") == 2) == is_precompiled


def test_clang_alone_numbers_types_differently_after_a_precompiled_warp_size(project, sdk):
    header = project.write("forced.hpp", PRELUDE + LAUNCH + WARP_SIZE)
    precompiled = project.source / "forced.precompiled"
    command = [sdk.tool("clang++"), "-std=c++17", "-nogpuinc", "-nogpulib", "--cuda-device-only", "-include", header]
    command += [f"--offload-arch={sdk.rdna}", "--no-gpu-bundle-output", "-S", "-x", "hip"]
    run(*command, "-Xclang", "-emit-pch", "-o", precompiled, project.write("b.hip", ""))
    command += ["-o", "-", project.write("a.hip", KERNELS_OF_UNNAMED_TYPES)]
    assert "sizeI3$_0" not in run(*command).stdout
    assert "sizeI3$_0" in run(*command, f"-Wp,-include-pch,{precompiled}").stdout


def test_an_embedded_file(project, sdk):
    if sdk.clang_major < 19:
        pytest.skip("this clang has no #embed")
    project.write("data.txt", "A")
    twins(
        project, 'DEVICE inline int data() { return 1000 +\n#embed "data.txt"\n; }', "KERNEL k(int* v) { *v = data(); }"
    )
    assert "uses #embed" in project.build("precompiled").text
    assert stores(project.device_code("precompiled", "a.hip"), 1065)


def test_a_file_that_the_header_only_tests_for(project):
    header = "#if __has_include(<sub/local.hpp>)\n#define VALUE 1001\n#else\n#define VALUE 2002\n#endif"
    local = project.write("first/sub/local.hpp", "")
    twins(project, header, "KERNEL k(int* v) { *v = VALUE; }").build("precompiled")
    local.unlink()
    project.build("precompiled")
    assert stores(project.device_code("precompiled", "a.hip"), 2002)
    local.touch()
    project.object("precompiled", "a.hip").unlink()
    project.build("precompiled")
    assert stores(project.device_code("precompiled", "a.hip"), 1001)


def test_a_newly_hidden_header_does_not_poison_the_cache(project):
    project.write("second/value.hpp", "#define VALUE 1001\n")
    twins(project, "#include <value.hpp>", "", "-DCMAKE_HIP_COMPILER_LAUNCHER=ccache")
    with compiler_cache("ccache") as cache:
        project.build("precompiled", env=cache.env)
        project.write("first/value.hpp", "#define VALUE 2002\n")
        edit(project, "a.hip", "KERNEL k(int* v) { *v = VALUE; }")
        for _ in range(2):
            project.build("precompiled", env=cache.env)
            assert stores(project.device_code("precompiled", "a.hip"), 2002)
            project.build("clean")


def test_clangs_header_outlasts_an_edit_but_not_a_file_that_hides_one_of_its_own(project):
    project.write("a.hip", "KERNEL k(int* v) { *v = value; }")
    project.write("b.hip", "")
    flags = 'include_directories(first)\nadd_compile_options("--include=${CMAKE_SOURCE_DIR}/forced.hpp")'
    project.lists(flags + TWINS)
    project.configure("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_HIP_STANDARD=14")

    def bases_after_edit(added, expected):
        header = f"#ifndef HIDDEN\n#define HIDDEN 0\n#endif\nenum {{ value = HIDDEN + {added} }};\n"
        edit(project, "forced.hpp", PRELUDE + header)
        assert "Hipwright" not in project.build("precompiled").text
        assert stores(project.device_code("precompiled", "a.hip"), expected)
        return {path.stat().st_mtime_ns for path in project.build_dir.rglob("*.base")}

    first = bases_after_edit(1001, 1001)
    assert len(first) == 2 and bases_after_edit(1002, 1002) == first
    project.write("first/cmath", "#include_next <cmath>\n#define HIDDEN 1000\n")
    assert bases_after_edit(1003, 2003).isdisjoint(first)


def test_another_compiler_behind_a_script(project, tmp_path):
    outer = script(tmp_path / "outer", f'exec {tmp_path}/inner "$@"')
    twins(project, "enum { value = VALUE };", "", f"-DCMAKE_HIP_COMPILER_LAUNCHER={outer}")
    for value in (1001, 2002):
        script(tmp_path / "inner", f'exec "$@" -DVALUE={value}')
        edit(project, "a.hip", "KERNEL k(int* v) { *v = value; }")
        assert times_parsed(project.build("precompiled"), "forced") == 2
        assert stores(project.device_code("precompiled", "a.hip"), value)


@pytest.mark.parametrize("pattern", ['*" -c "*', "*/a.hip"])
def test_a_launcher_that_adds_a_flag_to_some_commands(project, tmp_path, pattern):
    launcher = script(tmp_path / "launcher", f'case "$*" in {pattern}) exec "$@" -DCHECKED;; esac; exec "$@"')
    header = "#ifdef CHECKED\nenum { value = 1001 };\n#else\nenum { value = 2002 };\n#endif"
    twins(project, header, "KERNEL k(int* v) { *v = value; }", f"-DCMAKE_HIP_COMPILER_LAUNCHER={launcher}")
    assert ("a launcher gives it flags of its own" in project.build("precompiled").text) == ("a.hip" in pattern)
    assert stores(project.device_code("precompiled", "a.hip"), 1001)
