"""Sources with different settings do not share an inline or template kernel."""

import re

import pytest

from support.binary import DeviceCode
from support.builds import GENERATORS, does_nothing
from support.kernels import NO_HEADERS, PRELUDE
from support.process import run
from support.project import MODES, Project

CONTROL = "-DHIPWRIGHT_DISABLE_WORKAROUNDS=shared_kernels"
RELOCATABLE = "-DHIPWRIGHT_RELOCATABLE_DEVICE_CODE=ON"

# Each function gives the handle that a launch would use, and is too large to be inlined.
KERNELS = """
#define APART __attribute__((noinline))
template <class T> __attribute__((global)) void decay(T* v) { v[0] = v[1] * v[2] + v[3]; }
static __attribute__((global)) void own(float* v) { *v = 1; }
template <class T> APART const void* inner() { return (const void*)decay<T>; }
template <class T> APART const void* outer() { return inner<T>(); }
inline APART const void* wraps_own() { return (const void*)own; }
inline APART int* counter() { static int count; return inner<float>() ? &count : nullptr; }
struct Base { virtual const void* kernel() = 0; };
template <class T> struct Derived : Base { const void* kernel() override { return inner<T>(); } };
template <class T> __attribute__((global)) void once(T* v) { *v = 2; }
extern template __attribute__((global)) void once(int*);
#define REPORT(name) void name(const void** found) { \\
  Derived<double> derived; \\
  Base* volatile base = &derived; \\
  found[0] = (const void*)decay<float>, found[1] = outer<float>(), found[2] = wraps_own(), found[3] = base->kernel(); \\
  found[4] = counter(), found[5] = (const void*)once<int>; \\
}
"""
MAIN = """
extern "C" int printf(const char*, ...);
void first(const void**), second(const void**);
int main() {
  const void *a[6], *b[6];
  first(a), second(b);
  for (int i = 0; i < 6; ++i) printf(a[i] == b[i] ? "same " : "own ");
}
"""
# The static variable of an inline function and an explicit instantiation remain one.
APART = "own own own own same same "
MERGED = "same " * 6

LISTS = """
foreach(type STATIC SHARED OBJECT)
  add_library(fast_${type} ${type})
  hipwright_add_sources(fast_${type} first.hip)
  hipwright_configure(fast_${type} MATH cuda_fast)
endforeach()
foreach(name sources STATIC SHARED OBJECT alike)
  add_executable(${name} main.cpp)
  hipwright_add_sources(${name} second.hip)
  if(TARGET fast_${name})
    target_link_libraries(${name} PRIVATE fast_${name})
  else()
    hipwright_add_sources(${name} first.hip)
  endif()
endforeach()
hipwright_configure(sources SOURCES first.hip MATH cuda_fast)
hipwright_configure(alike MATH strict)
"""


def two_sources(project, body=LISTS):
    project.write("kernels.hpp", PRELUDE + KERNELS)
    project.write(
        "first.hip", '#include "kernels.hpp"\nREPORT(first)\ntemplate __attribute__((global)) void once(int*);'
    )
    project.write("second.hip", '#include "kernels.hpp"\nREPORT(second)')
    project.write("main.cpp", MAIN)
    project.lists(NO_HEADERS + body)
    return project


def output(project, program):
    project.build(program)
    return run(project.build_dir / program).stdout


@pytest.fixture(scope="module")
def mixed(shared_project):
    two_sources(shared_project).configure("-DCMAKE_BUILD_TYPE=Release")
    return shared_project


@pytest.mark.parametrize("program", ["sources", "STATIC", "SHARED", "OBJECT"])
def test_each_profile_has_its_own_kernels(mixed, program):
    assert output(mixed, program) == APART


def test_a_program_of_one_profile_is_left_alone(mixed):
    assert "VARIANT" not in mixed.command("alike", "first.hip")
    assert output(mixed, "alike") == MERGED


def test_the_linker_merges_them_without_the_workaround(project):
    two_sources(project).configure(CONTROL)
    assert output(project, "sources") == MERGED


@pytest.mark.long
@pytest.mark.parametrize(
    ("mode", "generator", "option"),
    [
        ("hip_device", "Unix Makefiles", "-DCMAKE_BUILD_TYPE=Debug"),
        ("hipcc", "Ninja", "-DHIPWRIGHT_SPLIT_ARCHITECTURES=ON"),
        ("hip_language", "Ninja", "-DCMAKE_HIP_FLAGS=-flto -O2"),
        ("hip_language", "Ninja", "-DHIPWRIGHT_PRECOMPILE_HEADERS=ON"),
    ],
)
def test_in_other_builds(tmp_path, sdk, mode, generator, option):
    project = two_sources(Project(tmp_path, sdk, mode), LISTS.replace("STATIC SHARED OBJECT", "STATIC"))
    project.configure(option, generator=generator)
    assert output(project, "sources") == output(project, "STATIC") == APART
    project.build()
    assert does_nothing(project)


def test_each_list_of_architectures_has_its_own_kernels(project):
    two_sources(project, LISTS.replace("MATH cuda_fast", "ARCHITECTURES gfx90a")).configure()
    assert output(project, "STATIC") == output(project, "sources") == APART


def test_the_names_in_a_windows_object(project, sdk):
    body = """
        add_library(k OBJECT first.hip second.hip)
        target_compile_options(k PRIVATE --target=x86_64-pc-windows-msvc -nogpulib -O1)
        hipwright_configure(k SOURCES first.hip MATH strict)
    """
    two_sources(project, body).configure()
    project.build()
    first, second = (
        set(re.findall(r" [A-TV-Z] (\S+)", run(sdk.tool("llvm-nm"), project.object("k", name)).stdout))
        for name in ("first.hip", "second.hip")
    )
    assert any("decay" in name for name in first)
    assert not [name for name in first & second if re.search(r"decay|inner|outer|wraps_own|\?_7\?\$Derived", name)]
    assert any("?count@" in name for name in first & second)


DEVICE_CODE = """
template <class T> __attribute__((device, noinline)) T ratio(T a, T b) { return a / b; }
template <class T> __attribute__((global)) void twice(T* v) { *v += *v; }
#define REPORT(name) KERNEL name##_kernel(float* v) { *v = ratio(v[1], v[2]); } \\
  void name(const void** found) { for (int i = 0; i < 6; ++i) found[i] = (const void*)twice<TYPE>; }
"""


def divisions(project, program):
    """For each copy of the device function, whether it divides exactly."""
    project.build(program)
    functions = DeviceCode(project.sdk, project.build_dir / program).functions
    return sorted("v_div_scale_f32" in body for name, body in functions.items() if "ratio" in name)


@pytest.mark.parametrize("generator", [GENERATORS[0], pytest.param("Unix Makefiles", marks=pytest.mark.long)])
def test_relocatable_code_keeps_functions_apart_and_stops_for_a_kernel(project, sdk, generator):
    two_sources(project)
    project.write("first.hip", '#include "kernels.hpp"\nREPORT(first)')
    project.write("kernels.hpp", f"{PRELUDE}#define TYPE float{DEVICE_CODE}")
    project.configure(RELOCATABLE, "-DCMAKE_BUILD_TYPE=RelWithDebInfo", generator=generator)
    message = r" is compiled with MATH=cuda_fast .*first.hip, and with MATH=default .*second.hip.*static"
    if sdk.clang_major > 22:
        project.build_fails(rf"_Z5ratioIf\w+{message}", "STATIC")
        return
    project.build_fails(rf"_Z5twiceIf\w+{message}", "STATIC")
    project.write("kernels.hpp", f"{PRELUDE}#define TYPE int{DEVICE_CODE}")
    assert divisions(project, "STATIC") == [False, True]
    project.configure(CONTROL)
    assert len(divisions(project, "STATIC")) == 1


@pytest.mark.long
@pytest.mark.parametrize("mode", MODES)
def test_relocatable_code_names_the_kernel(tmp_path, sdk, mode):
    project = two_sources(Project(tmp_path, sdk, mode))
    project.configure(RELOCATABLE)
    project.build_fails("_Z5decay.* is compiled with MATH=", "sources")
    project.configure(CONTROL)
    assert output(project, "sources") == MERGED
