"""Parses headers with libclang, whose bindings the roots of scripts/with-sdk have."""

import functools
import os
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from clang import cindex
from clang.cindex import Cursor, CursorKind

SCOPES = (CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL, CursorKind.NAMESPACE)


@functools.cache
def _clang() -> tuple[cindex.Index, str]:
    library = max(Path("/usr/lib").glob("*/libclang-[0-9]*.so.1"))
    cindex.Config.set_library_file(library)
    compiler = library.name.removeprefix("lib").removesuffix(".so.1")
    return cindex.Index.create(), subprocess.check_output([compiler, "-print-resource-dir"], text=True).strip()


def parse(text: str, flags: Sequence[object]) -> cindex.TranslationUnit:
    """Parses a source, with its macros. The flags name its language."""
    index, resources = _clang()
    arguments = [f"-resource-dir={resources}", "--gcc-toolchain=/usr", "-ferror-limit=0", "-w", *map(str, flags)]
    options = cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
    return index.parse("source", arguments, [("source", text)], options)


def declarations(scope: Cursor) -> Iterator[Cursor]:
    """What a translation unit declares, also inside namespaces and extern "C"."""
    for cursor in scope.get_children():
        if cursor.kind in SCOPES:
            yield from declarations(cursor)
        elif cursor.location.file:
            yield cursor


def nvidia_include_dirs() -> list[Path]:
    """The headers of the toolkit and of its libraries, which scripts/test-nvidia installs."""
    prefixes = (os.environ[name] for name in ("HIPWRIGHT_CUDA_PREFIX", "HIPWRIGHT_CUDA_LIBRARY_PREFIX"))
    return [next(Path(prefix).glob("targets/*/include")) for prefix in prefixes]


def parse_as_nvcc(headers: Sequence[str], architecture: int = 900) -> list[Cursor]:
    """The declarations that NVIDIA's headers give the device pass of a CUDA source."""
    folders = nvidia_include_dirs()
    flags = ["-x", "cuda", "-std=c++17", "-nocudainc", "-nocudalib", "--cuda-host-only", "-nobuiltininc"]
    flags += ["-isystem", f"{_clang()[1]}/include", "-D__CUDACC__", "-D__NVCC__", f"-D__CUDA_ARCH__={architecture}"]
    flags += ["-D__CUDACC_VER_MAJOR__=12", "-D__CUDACC_VER_MINOR__=9", "-U__CUDA__", *(f"-I{path}" for path in folders)]
    unit = parse("".join(f"#include <{header}>\n" for header in ("cuda_runtime.h", *headers)), flags)
    prefixes = tuple(map(str, folders))
    return [cursor for cursor in declarations(unit.cursor) if cursor.location.file.name.startswith(prefixes)]


@dataclass(frozen=True)
class Function:
    name: str
    result: str
    parameters: tuple[str, ...]
    on_host: bool
    on_device: bool
    is_template: bool
    header: str

    @property
    def signature(self) -> str:
        return f"{self.result} {self.name}({', '.join(self.parameters)})"


def functions(cursors: Sequence[Cursor]) -> list[Function]:
    """The functions of the global namespace, each overload once, with canonical types."""
    found: dict[tuple[str, tuple[str, ...]], Function] = {}
    for cursor in cursors:
        if cursor.kind not in (CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE):
            continue
        if cursor.semantic_parent.kind not in (CursorKind.TRANSLATION_UNIT, *SCOPES[:2]):
            continue
        kinds = {child.kind for child in cursor.get_children()}
        on_device = CursorKind.CUDADEVICE_ATTR in kinds
        is_template = cursor.kind == CursorKind.FUNCTION_TEMPLATE
        prototype = cursor.type if is_template else cursor.type.get_canonical()
        parameters = tuple(parameter.spelling for parameter in prototype.argument_types())
        on_host = CursorKind.CUDAHOST_ATTR in kinds or not on_device
        result, header = prototype.get_result().spelling, Path(cursor.location.file.name).name
        function = Function(cursor.spelling, result, parameters, on_host, on_device, is_template, header)
        found.setdefault((function.name, parameters), function)
    return list(found.values())
