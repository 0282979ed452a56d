"""What one set of headers declares, by name: NVIDIA's, or those of one of AMD's SDKs."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from clang.cindex import Cursor, CursorKind, StorageClass

from cuda_api.families import FAMILIES, FAMILY_OF_FILE, HIP_MACROS, Family
from cuda_api.reading import declarations, nvidia_include_dirs, parse

TYPES = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL, CursorKind.ENUM_DECL, CursorKind.TYPEDEF_DECL)
CAST = re.compile(r"\( ?[A-Za-z_][\w *]*\)(?= ?[-(\d])")
INTEGER = re.compile(r"\b(0[xX][0-9a-fA-F]+|\d+)[uUlL]*\b")


class Headers:
    def __init__(self, includes: Iterable[str], flags: Sequence[object], folders: Sequence[Path]) -> None:
        text = "".join(f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in includes)
        self.unit = parse(text, ["-x", "c++", "-std=c++17", *flags])
        errors = [str(diagnostic) for diagnostic in self.unit.diagnostics]
        if errors:
            raise SystemExit("\n".join(errors[:10]))
        prefixes = tuple(map(str, folders))
        self.cursors = [c for c in declarations(self.unit.cursor) if c.location.file.name.startswith(prefixes)]
        self.functions: dict[str, Cursor] = {}
        self.enumerators: dict[str, Cursor] = {}
        self.macros: dict[str, Cursor] = {}
        self.types: dict[str, Cursor] = {}
        for cursor in self.cursors:
            if cursor.kind in TYPES:
                self.types[cursor.spelling] = cursor
            if cursor.kind == CursorKind.FUNCTION_DECL and not _is_overload(cursor):
                self.functions.setdefault(cursor.spelling, cursor)
            elif cursor.kind == CursorKind.ENUM_DECL:
                self.enumerators |= {child.spelling: child for child in enumerators(cursor)}
            elif cursor.kind == CursorKind.MACRO_DEFINITION:
                self.macros[cursor.spelling] = cursor

    def body(self, macro: str) -> str:
        """The text of a macro, or nothing if it has parameters or is not defined."""
        if macro not in self.macros:
            return ""
        text, end = "", 0
        for token in self.macros[macro].get_tokens():
            if token.kind.name != "COMMENT":
                text += " " * (token.extent.start.offset > end) + token.spelling
                end = token.extent.end.offset
        return "" if text.strip().startswith(f"{macro}(") else text.strip().removeprefix(macro).strip()

    def resolve(self, name: str) -> str:
        """Follows the macros that stand for another name."""
        body = self.body(name)
        alias = re.fullmatch(r"(?:__\w+\()?([A-Za-z_]\w*)\)?", body)
        return self.resolve(alias[1]) if alias and alias[1] != name else name

    def value(self, name: str) -> int | None:
        """The value of an enumerator, or of a macro for a number."""
        name = self.resolve(name)
        if name in self.enumerators:
            return int(self.enumerators[name].enum_value)
        text = INTEGER.sub(lambda number: str(int(number[1], 0)), CAST.sub("", self.body(name)))
        number = re.fullmatch(r"[( ]*(-?\d+)(?: ?<< ?(\d+))?[) ]*", text)
        return int(number[1]) << int(number[2] or 0) if number else None


def _is_overload(function: Cursor) -> bool:
    return bool(function.is_definition() or function.storage_class == StorageClass.STATIC)


def enumerators(enum: Cursor) -> list[Cursor]:
    return [child for child in enum.get_children() if child.kind == CursorKind.ENUM_CONSTANT_DECL]


def family_of(cursor: Cursor) -> Family | None:
    return FAMILY_OF_FILE.get(Path(cursor.location.file.name).name) if cursor.location.file else None


def read_cuda() -> Headers:
    folders = nvidia_include_dirs()
    includes = [name for family in FAMILIES for name in family.includes]
    return Headers(includes, [f"-I{folder}" for folder in folders], folders)


def read_hip(include_dir: Path) -> Headers:
    """Reads an SDK's headers, with those of its libraries that are installed."""
    includes = [name for family in FAMILIES for name in family.hip_includes if (include_dir / name).exists()]
    # The folder also holds another system's C library, which must stay unseen.
    with tempfile.TemporaryDirectory() as folder:
        for library in (*include_dir.glob("hip*"), *include_dir.glob("roc*")):
            shutil.copytree(library, Path(folder, library.name))
        return Headers(includes, [f"-I{folder}", *(f"-D{macro}" for macro in HIP_MACROS)], [Path(folder)])


def read_pairs(hipify: Path) -> dict[str, str]:
    """HIPIFY's pairs of names. In each layout of its script they are the first two quoted words of a line."""
    line = r"""^[^"'#\n]*["'](\w+)["'][^"'\n]+["']([a-z_]*(?:hip|HIP|Hip)\w*)["']"""
    return dict(reversed(re.findall(line, hipify.read_text(), re.MULTILINE)))
