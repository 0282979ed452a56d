"""What nvcc accepts and clang refuses. tests/nvidia/oracle/test_leniency.py has nvcc's verdict on the same programs."""

import pytest

from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.leniency import ACCEPTED, HERE, REFUSED, errors_of_each, source_of
from support.process import run

pytestmark = needs_cuda_mode

LISTS = """
set(CMAKE_CUDA_STANDARD 17)
foreach(name IN ITEMS accepted refused warned fast)
  add_library(${name} OBJECT ${name}.cu)
endforeach()
add_executable(meaning meaning.cu)
target_compile_options(warned PRIVATE -Xcompiler=-Wall,-Wextra,-Werror)
target_compile_options(meaning PRIVATE -Xcompiler=-Wfatal-errors)
hipwright_configure(fast PRECOMPILE_HEADERS ON SPLIT_ARCHITECTURES ON REUSE_KERNELS ON)
"""
MEANING = """
#include "include/hipcub/stand_in.hpp"
using namespace hipcub;
int Difference(int a, int b) { return a - b; }
template <class T> struct Unused { int f() { return this->gone; } };
// A template that is read late would find the second.
constexpr int chosen(long) { return 1; }
template <class T> constexpr int early() { return chosen(0); }
constexpr int chosen(int) { return 2; }
static_assert(early<void>() == 1);
__attribute__((noinline)) int last_of(int n) { int dirty[n]; for (int& x : dirty) *(volatile int*)&x = 7; return 0; }
__attribute__((noinline)) int zeros(int n) { int a[n] = {0}; return a[n - 1]; }
struct Made { int x; Made() = default; __device__ Made(int) : x(0x600d) {} __device__ void operator=(int) { x = 1; } };
__global__ void k(int* p) { switch (*p) { case 0: Made made = 2; *p = made.x; break; case 1: *p = 2; } }
int main() {
  int words[4];
  void* p = words;
  p += 12;
  const void* q = p - 8 + 1;
  printf("%d %d", int(q - (void*)words), last_of(50) + Difference(zeros(50), 1));
}
"""
WARNED = """
#define KERNEL __global__ void
KERNEL k(int* p, int n, int unused_in_kernel) { if (threadIdx.x < n) *p = 1; }
class A { int only_clang_warns = 0; };
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory, sdk):
    project = CudaProject(tmp_path_factory.mktemp("leniency") / "with space", sdk)
    project.lists(LISTS)
    for name in ("accepted", "refused", "warned", "fast", "meaning"):
        project.write(f"{name}.cu", "")
    project.configure(*AS_HIP)
    return project


def test_what_nvcc_accepts_builds(project):
    source = source_of(ACCEPTED)[0]
    path = project.write("accepted.cu", source)
    project.build("accepted")
    code = project.device_code("accepted")
    assert "instantiated_by_a_launch<1>" in code.symbols
    assert "shared_constructor" in code.symbols and "0x5eed" not in code.disassembly
    assert path.read_text() == source and "no work to do" in project.build("accepted").stdout


@pytest.mark.long
def test_a_wrong_program_gets_its_own_error_and_no_other(project):
    def compile_source(text):
        project.write("refused.cu", text)
        return project.try_build("refused").stdout

    programs = {"unused_launch": ACCEPTED["unused_launch"]} | {name: text for name, (text, _) in REFUSED.items()}
    errors = errors_of_each(programs, compile_source)
    assert set(errors) == set(REFUSED)
    assert {name: errors[name] for name, (_, words) in REFUSED.items() if words not in errors[name]} == {}


def test_a_launch_from_a_kernel_is_explained(project):
    project.write("refused.cu", "__global__ void inner() {}\n__global__ void outer() { inner<<<1, 1>>>(); }")
    project.build_fails(r"refused\.cu:2 launches a kernel from device code", "refused")


def test_the_edited_program_keeps_its_meaning(project):
    project.write("include/hipcub/stand_in.hpp", "namespace hipcub { struct Difference {}; }")
    project.write("meaning.cu", MEANING)
    project.build("meaning")
    assert run(project.build_dir / "meaning").stdout == "5 -1"
    assert "0x600d" in project.device_code("meaning").disassembly


def test_warnings_are_errors_only_where_gcc_would_give_them(project):
    project.write("warned.cu", WARNED)
    text = project.build("warned").stdout
    assert text.count("warning:") == 1 and "only_clang_warns" in text
    project.write("warned.cu", WARNED + "void f() { int unused_on_host; }")
    project.build_fails("error: unused variable 'unused_on_host'", "warned")


@pytest.mark.long
def test_an_edited_header_leaves_no_stale_kernel_with_the_speed_settings(project):
    header = (
        f"{HERE} HERE inline int n() {{ return VALUE; }}¶template <class T> void f(T t) {{ gone << <1, 1 >> >(t); }}"
    )
    header += '¶__global__ void with_ptx(int* p) { asm("mov.u32 %0, %%laneid;" : "=r"(*p)); }'
    project.write("fast.cu", '#include "fast.cuh"\n__global__ void k(int* p) { *p = n(); }')
    for value in ("0x1234", "0x5678"):
        project.write("fast.cuh", header.replace("¶", "\n").replace("VALUE", value))
        assert "Hipwright" not in project.build("fast").stdout
        assert value in project.device_code("fast", "fast.cu").disassembly
