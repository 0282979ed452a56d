"""A short, seeded run of each fuzzer, starting from real files."""

import os
import shutil
from pathlib import Path

import pytest

from support import containers
from support.process import run

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(
        os.environ.get("HIPWRIGHT_SUITE", "forky") != "forky",
        reason="the parsers are the same on every SDK, so one fuzzes them",
    ),
]


@pytest.fixture(scope="module")
def fuzz(sdk, build_tool):
    folder = build_tool(
        "fuzz",
        ["hipwright-fuzz-binary", "hipwright-fuzz-baseline"],
        f"-DCMAKE_CXX_COMPILER={sdk.compiler}",
        "-DCMAKE_BUILD_TYPE=Debug",
        "-DCMAKE_CXX_FLAGS_DEBUG=-O1 -gline-tables-only",
        "-DHIPWRIGHT_BUILD_FUZZERS=ON",
    )

    def fuzz(name, corpus, runs):
        seeds = len(list(corpus.iterdir()))
        options = ["-seed=1", f"-runs={runs}", "-timeout=60", f"-artifact_prefix={corpus}/"]
        run(folder / f"hipwright-fuzz-{name}", corpus, *options)
        assert len(list(corpus.iterdir())) > seeds + 50, "the run found new paths"

    return fuzz


def test_built_files(fuzz, clang, tmp_path):
    source = "__global__ void k(int* out) { *out = 1; }"
    one = ["gfx1030"]
    image = clang.code_object(source, "gfx90a").read_bytes()
    plain = containers.bundle(image)
    seeds = [
        image,
        plain,
        containers.compressed(plain, 1, "zlib"),
        containers.compressed(plain, 3, "zstd"),
        containers.offload_binary(image),
        clang.object(source, targets=one).read_bytes(),
        clang.object(source, "--target=x86_64-pc-windows-msvc", targets=one).read_bytes(),
    ]
    for index, seed in enumerate(seeds):
        (tmp_path / f"seed-with-a-long-name-{index}").write_bytes(seed)
    for name, option in [("gnu", "--format=gnu"), ("bsd", "--format=bsd"), ("thin", "--thin")]:
        clang.tool("llvm-ar", "rc", option, tmp_path / name, tmp_path / "seed-with-a-long-name-0")
    fuzz("binary", tmp_path, runs=100_000)


def test_baselines(fuzz, tmp_path):
    shutil.copy(Path(__file__).parent / "data/version1.baseline", tmp_path)
    fuzz("baseline", tmp_path, runs=20_000)
