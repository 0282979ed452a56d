"""Decides whether the bytes of a type of CUDA's mean the same as a type of HIP's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from clang.cindex import Cursor, CursorKind, Type, TypeKind

from cuda_api.headers import Headers, enumerators
from cuda_api.spelling import field_name, fields

POINTERS = (TypeKind.POINTER, TypeKind.INCOMPLETEARRAY)
REALS = (TypeKind.FLOAT, TypeKind.DOUBLE)
PADDING = re.compile(r"reserved|^_*pad", re.IGNORECASE)


def is_integer(type_: Type) -> bool:
    return bool(TypeKind.BOOL.value <= type_.kind.value <= TypeKind.INT128.value)


def is_opaque(type_: Type) -> bool:
    return bool(type_.kind == TypeKind.VOID or (type_.kind == TypeKind.RECORD and type_.get_size() < 0))


def pointee(type_: Type) -> Type:
    return (type_.get_pointee() if type_.kind == TypeKind.POINTER else type_.element_type).get_canonical()


def members(record: Type) -> dict[str, tuple[int, Type]]:
    """A record's members with their offsets in bits, those of nameless members among them, and without padding."""
    found: dict[str, tuple[int, Type]] = {}
    for field in fields(record):
        offset = field.get_field_offsetof()
        if not field_name(field):
            found |= {name: (offset + inner, type_) for name, (inner, type_) in members(field.type).items()}
        elif not PADDING.search(field.spelling):
            found[field.spelling] = (offset, field.type.get_canonical())
    return found


def is_union(record: Type) -> bool:
    return bool(record.get_declaration().kind == CursorKind.UNION_DECL)


@dataclass
class Sdk:
    """One of AMD's SDKs, seen from CUDA."""

    headers: Headers
    pairs: Mapping[str, str]

    def value(self, cuda_name: str) -> int | None:
        return self.headers.value(self.pairs[cuda_name]) if cuda_name in self.pairs else None

    def type(self, name: str) -> Type | None:
        found = self.headers.types.get(self.headers.resolve(name))
        return found.type.get_canonical() if found and found.type.get_size() >= 0 else None

    @property
    def version(self) -> str:
        return ", ".join(str(self.headers.value(f"HIP_VERSION_{part}")) for part in ("MAJOR", "MINOR"))

    def function(self, name: str) -> Cursor | None:
        return self.headers.functions.get(self.headers.resolve(name))

    def has_same_values(self, enum: Cursor) -> bool:
        return all(self.value(e.spelling) in (None, e.enum_value) for e in enumerators(enum))

    def is_same(self, cuda: Type, hip: Type) -> bool:
        cuda, hip = cuda.get_canonical(), hip.get_canonical()
        if cuda.kind in POINTERS and hip.kind in POINTERS:
            cuda, hip = pointee(cuda), pointee(hip)
            return is_opaque(cuda) or hip.kind == TypeKind.VOID or self.is_same(cuda, hip)
        if cuda.kind == hip.kind == TypeKind.FUNCTIONPROTO:
            ours, theirs = [cuda.get_result(), *cuda.argument_types()], [hip.get_result(), *hip.argument_types()]
            return len(ours) == len(theirs) and all(map(self.is_same, ours, theirs))
        if cuda.get_size() != hip.get_size():
            return False
        if cuda.kind == hip.kind == TypeKind.CONSTANTARRAY:
            return self.is_same(cuda.element_type, hip.element_type)
        if cuda.kind == hip.kind == TypeKind.RECORD:
            return self._has_same_members(cuda, hip)
        # In our headers hipError_t is cudaError_t.
        if cuda.kind == hip.kind == TypeKind.ENUM and hip.get_declaration().spelling == "hipError_t":
            return True
        if cuda.kind == TypeKind.ENUM:
            return (hip.kind == TypeKind.ENUM or is_integer(hip)) and self.has_same_values(cuda.get_declaration())
        # CUDA has integers for device pointers and for some handles.
        if is_integer(cuda):
            return is_integer(hip) or hip.kind in (TypeKind.POINTER, TypeKind.ENUM)
        return bool(cuda.kind == hip.kind or (cuda.kind == TypeKind.POINTER and is_integer(hip)))

    def _has_same_members(self, cuda: Type, hip: Type) -> bool:
        # HIP's complex numbers and halves are classes, and in our headers they are CUDA's own types.
        if cuda.get_declaration().spelling in ("float2", "double2", "__half"):
            return True
        theirs = members(hip)
        for name, (offset, type_) in members(cuda).items():
            if name in theirs and (theirs[name][0] != offset or not self.is_same(type_, theirs[name][1])):
                return False
            if name not in theirs and not is_union(cuda) and not _is_in_nameless_union(cuda, name):
                return False
        return True


def _is_in_nameless_union(record: Type, name: str) -> bool:
    return any(not field_name(field) and name in members(field.type) for field in fields(record))
