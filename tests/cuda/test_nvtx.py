"""What ROCTx gets from NVTX."""

import ctypes.util

from support import nvtx
from support.cuda import needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode

MOCK = r"""
#include <stdio.h>
void roctxMarkA(const char* text) { printf("mark %s\n", text); }
int roctxRangePushA(const char* text) { return printf("push %s\n", text); }
int roctxRangePop(void) { return puts("pop"); }
unsigned long roctxRangeStartA(const char* text) { return printf("start %s\n", text); }
void roctxRangeStop(unsigned long range) { printf("stop %lu\n", range); }
"""
RECEIVED = [
    *("push plain", "mark wide \u00e9\u674e\U0001f600", "pop", "mark ", "start in a domain", "stop 18"),
    *("push traced", "pop", "push always", "pop", "push string", "pop", "start moved", "stop 12"),
    *("mark registered", "start by a handle", "stop 18"),
]
IN_C = """#include <nvToolsExt.h>
int main(void) { return nvtxRangePushA("outer"), nvtxRangePushA("inner") + 10; }
"""
STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Werror")


def test_a_program_links_nothing_and_its_ranges_reach_roctx(includes, tmp_path):
    (tmp_path / "a.cpp").write_text(nvtx.PROGRAM)
    (tmp_path / "mock.c").write_text(MOCK)
    run("gcc", "-shared", "-fPIC", "mock.c", "-o", "mock.so", cwd=tmp_path)
    run("g++", "-std=c++11", *STRICT, *includes, "a.cpp", cwd=tmp_path)
    assert run("./a.out", cwd=tmp_path).stdout == nvtx.OUTPUT
    traced = run("./a.out", cwd=tmp_path, env={"LD_PRELOAD": "./mock.so"})
    assert traced.stdout.splitlines() == [*RECEIVED, nvtx.OUTPUT.strip()]


def test_the_installed_roctx_counts_the_depth_unless_nvtx_is_disabled(includes, tmp_path):
    (tmp_path / "a.c").write_text(IN_C)
    untracked = -2
    for flags, depth in (
        ((), 1 if ctypes.util.find_library("roctx64") else untracked),
        (["-DNVTX_DISABLE"], untracked),
    ):
        run("gcc", "-std=c99", *STRICT, *flags, *includes, "a.c", cwd=tmp_path)
        assert run("./a.out", cwd=tmp_path, check=False).status == depth + 10
