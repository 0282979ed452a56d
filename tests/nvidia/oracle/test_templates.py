"""The headers and the names of NVIDIA's Thrust, CUB and libcu++, against those of the CUDA mode."""

import re

from clang.cindex import CursorKind

from cuda_api.reading import nvidia_include_dirs, parse_as_nvcc
from support.cuda import WRITTEN
from support.nvcc import nvccs_gcc
from support.process import run

PRIVATE_HEADERS = r"/(__|detail/|specializations/|kernels/|tuning/)|\.inl$"
# The names of CUB that we leave undeclared, and why.
ABSENT = {
    r"Device(For|Merge|Transform)|CUB_IS_INT128_ENABLED|RadixRankAlgorithm|CUB_DEFINE_\w+_GETTER|\w*PolicyWrapper"
    r"|BlockLoadType|BlockStoreType|ThreadReduce": "It is later than the CUB of CUDA 12.0.",
    r"_\w+|CUB_(DETAIL|TEMP|DEFINE|COMP|PREVENT)_\w+|CUB_COMPILER_DEPRECATION\w*|Internal\w+|(Iterate|Unrolled)\w+"
    r"|Thread\w+Volatile\w+|\w+Cache(Tag)?|EmptyKernel|ArrayWrapper|BinaryOpHasIdxParam": "It is private to CUB.",
    r"\w+BoundScaling|Nominal\w+|ChainedPolicy|KernelConfig|CUB_\w*(SUBSCRIPTION_FACTOR|OVER_PADDING)|CUB_PTX_SMEM_BANKS"
    r"|CUB_USE_COOPERATIVE_GROUPS|BlockRadixRank(EmptyCallback|MatchEarlyCounts)|WarpMatchAlgorithm": (
        "It serves CUB's own kernels and their tuning."
    ),
    r"CUB_(HOST|DEVICE)_COMPILER\w*|CUB_CLANG_VERSION|CUB_CPP_DIALECT": "It is CUB's own test of the compiler.",
}


def include_folder(includes):
    return includes[includes.index("-isystem") + 1]


def nvidias_headers():
    root = nvidia_include_dirs()[0]
    paths = (path for top in ("thrust", "cub", "cuda", "nv") for path in (root / top).rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix() for path in paths}


def test_each_header_is_served_or_says_why_not(includes):
    public = {name for name in nvidias_headers() if not re.search(PRIVATE_HEADERS, name)}
    rows = (line.split() for line in (WRITTEN / "detail" / "template_headers.txt").read_text().splitlines()[1:])
    assert {folder + name for folder, *names in rows for name in names} == public
    of_cudas_system = {name for name in nvidias_headers() if re.fullmatch(r"thrust/system/cuda/.*\.h", name)}
    assert not [name for name in public | of_cudas_system if not (include_folder(includes) / name).exists()]


def test_each_name_of_cub_is_declared_or_absent_for_a_reason(sdk, includes, tmp_path):
    root, checks = nvidia_include_dirs()[0], {}
    for cursor in parse_as_nvcc(["cub/cub.cuh", "cub/util_allocator.cuh"], 610):
        header, name = cursor.location.file.name.removeprefix(f"{root}/"), cursor.spelling
        if not header.startswith("cub/") or re.search(f"{PRIVATE_HEADERS}|/agent/|/dispatch/|vsmem", header):
            continue
        if cursor.kind == CursorKind.MACRO_DEFINITION:
            checks[name] = f"#ifndef {name}\n#error lacks '{name}'\n#endif"
        elif cursor.kind.is_declaration() and name.isidentifier() and cursor.semantic_parent.spelling[:4] == "CUB_":
            checks[name] = f"namespace check {{ using cub::{name}; }}"
    assert len(checks) > 250
    (tmp_path / "a.cu").write_text("\n".join(("#include <cub/cub.cuh>", *checks.values())))
    flags = ("-std=c++17", "-include", "cuda_runtime.h", "--cuda-device-only", f"--offload-arch={sdk.rdna}")
    errors = sdk.clang(
        *includes, *flags, "-fsyntax-only", "-ferror-limit=0", "-x", "hip", tmp_path / "a.cu", check=False
    )
    lacking = set(re.findall(r"error: (?:lacks|no member named) '(\w+)'", errors.stderr))
    assert not sorted(name for name in lacking if not any(re.fullmatch(pattern, name) for pattern in ABSENT))
    assert all(any(re.fullmatch(pattern, name) for name in lacking) for pattern in ABSENT)


def test_thrusts_cuda_system_has_nvidias_names_in_a_cxx_source(includes, tmp_path):
    root = nvidia_include_dirs()[0]
    headers = [f"thrust/system/cuda/{path.name}" for path in sorted((root / "thrust/system/cuda").glob("*.h"))]
    headers.remove("thrust/system/cuda/future.h")
    checks = set()
    for cursor in parse_as_nvcc(headers, 610):
        scopes, scope = [], cursor.lexical_parent
        while scope is not None and scope.kind == CursorKind.NAMESPACE:
            scopes, scope = [scope.spelling] * (scope.spelling[:7] != "THRUST_") + scopes, scope.lexical_parent
        if not re.fullmatch("thrust(::system)?::cuda(::errc)?", space := "::".join(scopes)):
            continue
        is_later_than_cuda_12_0 = re.fullmatch("universal_host_pinned_(allocator|vector)", cursor.spelling)
        if cursor.spelling.isidentifier() and cursor.kind != CursorKind.NAMESPACE_ALIAS and not is_later_than_cuda_12_0:
            checks.add(f"namespace of_{len(scopes)} {{ using {space}::{cursor.spelling}; }}")
    conditions = re.findall(r"(\w+) += (cuda[A-Z]\w+)", (root / "thrust/system/cuda/error.h").read_text())
    checks |= {f"static_assert(int(thrust::cuda::errc::{name}) == int({value}));" for name, value in conditions}
    assert len(checks) > 70
    (tmp_path / "a.cpp").write_text("\n".join((*(f"#include <{header}>" for header in headers), *sorted(checks))))
    run(nvccs_gcc(), "-std=c++17", "-I", root, "-fsyntax-only", tmp_path / "a.cpp")
    run("g++", "-std=c++17", *includes, "-fsyntax-only", tmp_path / "a.cpp")
