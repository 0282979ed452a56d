"""The launcher's C++ unit tests and its fuzzer, both under sanitizers."""

import os
import re
from pathlib import Path

import pytest

from support.process import ROOT, run

SOURCES = Path(__file__).with_name("unit")
FLAGS = ["-std=c++17", f"-I{ROOT}/modules/launcher", "-Wall", "-Wextra", "-Wshadow", "-Wconversion", "-Werror"]
CHECKS = ["-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
SEEDS = [
    b"-O2 -Xarch_gfx906 -DA --offload-arch=gfx90a:xnack+,gfx906 -MD -MT o -MF d -o o -x hip -c s",
    b'\xef\xbb\xbf-DA="b \\" c" \'d e\' C:\\f\\ ""\r\n',
    "-DA=é".encode("utf-16"),
    b"mark: a\\ b $$c \\#d \\\r\n C:\\e\r\n\r\na\\ b:\r\n",
    b'namespace a { k << <1, 2 >> > (R"x()x", \'"\'); } // c\n#if __CUDA_ARCH__ > 800 /* d */',
    b"{ .reg .pred p<2>; L: @!p0 ld.u32 {%0, _}|p1, [%0 + -%1], %0.b1; ld.pred %0, [p0], (0f1 << 1.e-2); bra L; }",
    b'"a.b\\x20;" R"(c)" \n#if A\n: "=r"(x) "l"(y)\n#else\n::: "memory"\n#endif\n); A volatile("" : "r"(z))',
    b"\x1b[1m<inline asm>:1:2: warning: a\n  1 | b\n1 warning generated.\n#pragma GCC diagnostic error -Wpass-failed\n",
    b'define @k() {\n  %3 = lshr exact i32 %1, %2, !dbg !4\n  %"a b" = ashr i64 %1, 64\n',
    b'define @_Z1k() {!srcloc !3\n}\n!1 = !{i32 1, !"ThinLTO", i32 0}\n!2 = !{!"EnableSplitLTOUnit"}\n!3 = !{i64 1}\n',
]


def test_units(tmp_path):
    run("g++", *FLAGS, *CHECKS, "-fsanitize=address,undefined", SOURCES / "tests.cpp", "-o", tmp_path / "tests")
    assert re.fullmatch(r"(\d\d+) of \1 checks passed\n", run(tmp_path / "tests", cwd=tmp_path).stdout)


@pytest.mark.long
@pytest.mark.skipif(
    os.environ.get("HIPWRIGHT_SUITE", "forky") != "forky", reason="the parsers are the same on every SDK"
)
def test_fuzzing(tmp_path, sdk):
    fuzzer = tmp_path / "fuzz"
    run(sdk.compiler, *FLAGS, *CHECKS, "-fsanitize=fuzzer,address,undefined", SOURCES / "fuzz.cpp", "-o", fuzzer)
    corpus = tmp_path / "corpus"
    corpus.mkdir()
    for index, seed in enumerate(SEEDS):
        (corpus / str(index)).write_bytes(seed)
    runs = os.environ.get("HIPWRIGHT_FUZZ_RUNS", "20000")
    run(fuzzer, corpus, "-seed=1", f"-runs={runs}", "-max_len=200", "-timeout=10", cwd=corpus)
    assert len(list(corpus.iterdir())) > len(SEEDS) + 100, "the run found new paths"
