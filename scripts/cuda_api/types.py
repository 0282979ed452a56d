"""Writes the definitions of CUDA's types."""

from collections.abc import Callable, Iterable, Iterator

from clang.cindex import Cursor, CursorKind, Type, TypeKind

from cuda_api.families import Family
from cuda_api.headers import TYPES, Headers, enumerators, family_of
from cuda_api.spelling import KEYWORDS, declare, define, fields, has_tag, tagged


def reach(types: Iterable[Type]) -> set[str]:
    """The declarations that these types need, by libclang's names for them."""
    reached: set[str] = set()
    left = list(types)
    while left:
        type_ = left.pop()
        declaration = type_.get_declaration()
        if type_.kind == TypeKind.POINTER:
            left.append(type_.get_pointee())
        elif type_.kind in (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY):
            left.append(type_.element_type)
        elif declaration.kind not in TYPES:
            if type_.get_canonical().kind == TypeKind.FUNCTIONPROTO:
                left += [type_.get_result(), *type_.argument_types()]
        elif family_of(declaration) and declaration.get_usr() not in reached:
            reached.add(declaration.get_usr())
            if declaration.kind == CursorKind.TYPEDEF_DECL:
                left.append(declaration.underlying_typedef_type)
            elif declaration.kind != CursorKind.ENUM_DECL and declaration.type.get_size() >= 0:
                left += [field.type for field in fields(declaration.type)]
    return reached


def chosen(cuda: Headers) -> Iterator[Cursor]:
    """The declarations to write, in CUDA's order."""
    seen: set[tuple[str, bool]] = set()
    for cursor in cuda.cursors:
        if cursor.kind not in TYPES or not family_of(cursor):
            continue
        key = (cursor.get_usr(), cursor.is_definition())
        if key not in seen:
            seen.add(key)
            yield cursor


def names(declaration: Cursor) -> list[str]:
    return [declaration.spelling, *(enumerator.spelling for enumerator in enumerators(declaration))]


def write_types(declarations: Iterable[Cursor], family: Family, attribute: Callable[[Cursor], str]) -> Iterator[str]:
    for cursor in declarations:
        # HIP's header defines this one for us.
        if family_of(cursor) != family or cursor.get_usr() == "c:@E@cudaError":
            continue
        if cursor.kind == CursorKind.TYPEDEF_DECL:
            named = cursor.underlying_typedef_type.get_declaration()
            if named.kind in KEYWORDS and not has_tag(named):
                yield f"typedef {define(named, attribute)} {cursor.spelling};"
            else:
                yield f"typedef {declare(cursor.underlying_typedef_type.spelling, cursor.spelling)};"
        elif has_tag(cursor):
            yield f"{define(cursor, attribute) if cursor.is_definition() else tagged(cursor)};"
