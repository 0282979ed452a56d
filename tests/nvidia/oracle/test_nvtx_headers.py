"""NVTX's types, constants and signatures, and what its classes make, against NVIDIA's."""

import os
import re
from pathlib import Path

from clang.cindex import CursorKind

from cuda_api.headers import Headers
from cuda_api.reading import nvidia_include_dirs
from support import nvtx
from support.process import run

HEADERS = [f"nvtx3/nvToolsExt{part}.h" for part in ("", "Cuda", "CudaRt", "Sync")]
# These serve NVIDIA's own build of the library.
INNER = r"NVTX_(VERSIONED|IMPL|DYNAMIC|EXPORT|SET_NAME|API|DECLSPEC|INLINE|RESOURCE_MAKE)"


def facts(theirs):
    for cursor in theirs.cursors:
        name = cursor.spelling
        if "nvtxDetail" in cursor.location.file.name:
            continue
        if cursor.kind == CursorKind.FUNCTION_DECL or name in theirs.macros and name.startswith("nvtx"):
            yield f"TYPE(decltype(&{name}))"
        elif cursor.kind == CursorKind.TYPEDEF_DECL:
            yield f"TYPE({name}*)"
            for field in cursor.type.get_canonical().get_fields():
                yield f"NUMBER(offsetof({name}, {field.spelling})) TYPE(decltype({name}::{field.spelling}))"
        elif cursor.kind == CursorKind.ENUM_DECL:
            yield from (f"NUMBER({child.spelling})" for child in cursor.get_children())
        elif name in theirs.macros and name.startswith("NVTX_") and not re.match(INNER, name):
            yield f"NUMBER({name})"


def test_nvtx_is_nvidias(sdk, includes, tmp_path):
    folder = next(Path(os.environ["HIPWRIGHT_NVTX_PREFIX"]).glob("targets/*/include"))
    nvidias = [f"-I{path}" for path in (folder, *nvidia_include_dirs())]
    lines = [
        *(f"#include <{name}>" for name in ("typeinfo", *HEADERS)),
        nvtx.PROGRAM,
        '#define NUMBER(...) printf("%s %lld\\n", #__VA_ARGS__, (long long)(__VA_ARGS__));',
        '#define TYPE(...) printf("%s %s\\n", #__VA_ARGS__, typeid(__VA_ARGS__).name());',
        "const int printed = [] {",
        *facts(Headers(HEADERS, [*nvidias, "-w"], [folder])),
        "return 0; }();",
    ]
    (tmp_path / "a.cpp").write_text("\n".join(lines))
    outputs = []
    for flags in (nvidias, [*includes, sdk.library]):
        run("g++", "-w", "a.cpp", *flags, "-ldl", cwd=tmp_path)
        outputs.append(run("./a.out", cwd=tmp_path).stdout)
    assert outputs[0].count("\n") > 200 and outputs[0].endswith(nvtx.OUTPUT)
    assert outputs[1].splitlines() == outputs[0].splitlines()
