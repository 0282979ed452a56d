"""Spells types and declarations so that C and C++ both take them."""

import re
from collections.abc import Callable

from clang.cindex import Cursor, CursorKind, Type, TypeKind

from cuda_api.headers import enumerators

KEYWORDS = {CursorKind.STRUCT_DECL: "struct", CursorKind.UNION_DECL: "union", CursorKind.ENUM_DECL: "enum"}


def has_tag(declaration: Cursor) -> bool:
    return not re.search(r"@[SUE][Aa]@[^@]*$", declaration.get_usr()) and not is_nameless(declaration)


def is_nameless(declaration: Cursor) -> bool:
    return bool(re.search(r"\((unnamed|anonymous)", declaration.spelling))


def tagged(declaration: Cursor) -> str:
    """The name of a struct, union or enum, as C needs it."""
    return f"{KEYWORDS[declaration.kind]} {declaration.spelling}" if has_tag(declaration) else str(declaration.spelling)


def declare(spelling: str, name: str) -> str:
    """Puts a name into a type, which for arrays and functions is not at its end."""
    spelling = re.sub(r" ?(\*+)", r"\1", spelling).replace("*const", "* const").replace("*__restrict", "*")
    place = re.search(r"(?<=\(\*)|\[|$", spelling) if "(*" not in spelling else re.search(r"(?<=\(\*)", spelling)
    assert place
    return f"{spelling[: place.start()]} {name}{spelling[place.start() :]}".replace("(* ", " (*")


def element(type_: Type) -> Type:
    type_ = type_.get_canonical()
    return element(type_.element_type) if type_.kind == TypeKind.CONSTANTARRAY else type_


def fields(type_: Type) -> list[Cursor]:
    return list(type_.get_canonical().get_fields())


def field_name(field: Cursor) -> str:
    return "" if is_nameless(field) else str(field.spelling)


def define(declaration: Cursor, attribute: Callable[[Cursor], str], indent: str = "") -> str:
    """The definition of a struct, union or enum, without its semicolon. `attribute` may mark an enumerator."""
    inner = indent + "  "
    if declaration.kind == CursorKind.ENUM_DECL:
        members = [f"{e.spelling}{attribute(e)} = {e.enum_value}" for e in enumerators(declaration)]
        body = f",\n{inner}".join(members)
    else:
        body = f"\n{inner}".join(_define_field(field, attribute, inner) for field in fields(declaration.type))
    tag = f" {declaration.spelling}" if has_tag(declaration) else ""
    natural = max((field.type.get_align() for field in fields(declaration.type)), default=None)
    if declaration.kind != CursorKind.ENUM_DECL and natural and declaration.type.get_align() > natural:
        tag = f" HIPWRIGHT_ALIGNED({declaration.type.get_align()}){tag}"
    return f"{KEYWORDS[declaration.kind]}{tag} {{\n{inner}{body}\n{indent}}}"


def _define_field(field: Cursor, attribute: Callable[[Cursor], str], indent: str) -> str:
    own = element(field.type).get_declaration()
    if own.kind in KEYWORDS and own.lexical_parent.kind in KEYWORDS:
        extents = "".join(re.findall(r"\[\d+\]", field.type.spelling))
        return f"{define(own, attribute, indent)} {field_name(field)}{extents}".rstrip() + ";"
    width = f" : {field.get_bitfield_width()}" if field.is_bitfield() else ""
    return f"{declare(field.type.spelling, field.spelling)}{width};"
