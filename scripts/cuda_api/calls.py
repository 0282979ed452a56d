"""Writes a function with CUDA's signature that calls HIP's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from clang.cindex import Cursor, Type, TypeKind

from cuda_api.conversions import Conversions, Counterparts, DifferenceError, hip_name, is_same, short_name
from cuda_api.corrections import STUBS, corrections
from cuda_api.headers import enumerators, family_of
from cuda_api.layouts import POINTERS, REALS, Sdk, is_integer, is_opaque, pointee
from cuda_api.spelling import declare

# CUDA's names for a parameter that points to several elements.
SEVERAL = re.compile(r"(List|Array|[Oo]ptions|^desc|^map|^attrs|^dependencyData)$")
# A parameter that is not const is only a result in the functions that match.
GETTERS = re.compile(r"Get|_bufferSize$")

# HIP's function in each SDK that has it. The newest SDK comes first.
Functions = Sequence[tuple[Sdk, Cursor]]


@dataclass
class Body:
    before: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)


def default_argument(parameter: Cursor, function: Cursor) -> str:
    if not any(child.kind.is_expression() for child in parameter.get_children()):
        return ""
    text = " ".join(token.spelling for token in function.get_tokens())
    found = re.search(rf"\b{parameter.spelling} (?:__dv \( (\w+) \)|= (\w+))", text)
    return f" HIPWRIGHT_DEFAULT({found[1] or found[2]})" if found else ""


def write_refusal(function: Cursor, reason: str) -> str:
    declared = [declare(p.type.spelling, "").strip() + default_argument(p, function) for p in function.get_arguments()]
    result = declare(function.result_type.spelling, "").strip()
    return f"HIPWRIGHT_REFUSE_CALL({function.spelling}, {reason}, {result}, ({', '.join(declared) or 'void'}))"


def write_call(name: str, cuda: Cursor, hip: str, counterparts: Functions, conversions: Conversions) -> str:
    """An older SDK whose function differs is made to refuse the call."""
    guard = [f"HIPWRIGHT_AFTER_HIP({version});" for names, version in STUBS.items() if re.fullmatch(names, hip)]
    while True:
        try:
            return _write_call(name, cuda, hip, counterparts, conversions, Body([*guard]))
        except DifferenceError:
            *counterparts, (oldest, _) = counterparts
            if not counterparts:
                raise
            guard.append(f"HIPWRIGHT_AFTER_HIP({oldest.version});")


def _write_call(
    name: str, cuda: Cursor, hip: str, counterparts: Functions, conversions: Conversions, body: Body
) -> str:
    parameters = list(cuda.get_arguments())
    for _, function in counterparts:
        ours, theirs = ([p.spelling.lower() for p in f.get_arguments()] for f in (cuda, function))
        if len(ours) != len(theirs):
            raise DifferenceError(f"{len(ours)} parameters against {len(theirs)}")
        if ours != theirs and sorted(ours) == sorted(theirs):
            raise DifferenceError("the parameters have another order")
    body.before += corrections(cuda.spelling, {p.spelling: f"_{index}" for index, p in enumerate(parameters)})
    for index, parameter in enumerate(parameters):
        types = [(sdk, list(function.get_arguments())[index].type) for sdk, function in counterparts]
        _pass_argument(body, f"_{index}", parameter, types, conversions)

    # A call without a stream works on the default one, and HIP has a second function for the thread's own.
    if counterparts[0][0].function(f"{hip}_spt") and not any(
        "Stream_t" in p.type.spelling for p in counterparts[0][1].get_arguments()
    ):
        hip = f"HIPWRIGHT_ON_DEFAULT_STREAM({hip})"
    call = f"{hip}({', '.join(body.arguments)})"
    result = cuda.result_type
    if result.get_canonical().kind == TypeKind.ENUM:
        converter = conversions.function("to", result, [(sdk, function.result_type) for sdk, function in counterparts])
        call = f"{converter}({call})"
    elif not is_same(result, [(sdk, function.result_type) for sdk, function in counterparts]):
        raise DifferenceError("the result differs")
    statements = [*body.before, f"return {call};"]
    if body.after:
        statements[-1:] = [
            f"const {result.spelling} status = {call};",
            "if (status) return status;",
            *body.after,
            "return status;",
        ]
    declared = [declare(p.type.spelling, f"_{index}") + default_argument(p, cuda) for index, p in enumerate(parameters)]
    return (
        f"static inline {declare(result.spelling, name)}({', '.join(declared) or 'void'}) {{ {' '.join(statements)} }}"
    )


def _pass_argument(
    body: Body, name: str, parameter: Cursor, counterparts: Counterparts, conversions: Conversions
) -> None:
    cuda, hip = parameter.type.get_canonical(), counterparts[0][1].get_canonical()
    hook = f"hipwright_from_{parameter.type.spelling.removeprefix('const ')}"
    numbers = [is_integer(t) or t.kind in REALS for t in (cuda, *(t.get_canonical() for _, t in counterparts))]
    if (check := hook.replace("_from_", "_check_")) in conversions.by_hand.defined:
        body.before.append(f"if ({check}({name})) return {check}({name});")
    if hook in conversions.by_hand.defined and cuda.kind != TypeKind.RECORD:
        body.arguments.append(f"{hook}({name})")
    elif all(numbers) or cuda.kind == TypeKind.ENUM and is_integer(hip) and is_same(cuda, counterparts):
        body.arguments.append(name)
    elif cuda.kind == TypeKind.ENUM:
        body.arguments.append(f"{_enum_cast(counterparts)}{conversions.function('from', cuda, counterparts)}({name})")
    elif _is_shared(cuda):
        body.arguments.append(name)
    elif cuda.kind == hip.kind == TypeKind.RECORD:
        body.before.append(f"{hip_name(hip)} hip{name};")
        if is_same(cuda, counterparts):
            body.before.append(f"HIPWRIGHT_SAME_SIZE(hip{name}, {name}); memcpy(&hip{name}, &{name}, sizeof {name});")
            body.arguments.append(f"hip{name}")
        else:
            body.arguments.append(f"*{conversions.function('from', cuda, counterparts)}(&hip{name}, &{name})")
    elif is_same(cuda, counterparts) and not _is_converted_by_hand(cuda, conversions):
        _pass_pointer(body, name, parameter.type, counterparts)
    elif cuda.kind in POINTERS and all(t.get_canonical().kind in POINTERS for _, t in counterparts):
        if SEVERAL.search(parameter.spelling):
            raise DifferenceError(f"the elements of {parameter.spelling} differ")
        if not pointee(cuda).is_const_qualified() and not GETTERS.search(parameter.semantic_parent.spelling):
            raise DifferenceError(f"{parameter.spelling} differs, and is both read and written")
        targets = [(sdk, pointee(type_.get_canonical())) for sdk, type_ in counterparts]
        _pass_converted(body, name, pointee(cuda), targets, conversions)
    else:
        raise DifferenceError(f"{parameter.spelling} is a {cuda.spelling} against a {hip.spelling}")


def _enum_cast(counterparts: Counterparts) -> str:
    """An old hipSOLVER has enums of its own with hipBLAS's values. In a new one their names stand for hipBLAS's."""
    newest, oldest = (counterparts[end][1].get_canonical().get_declaration() for end in (0, -1))
    is_copy = {e.enum_value for e in enumerators(oldest)} <= {e.enum_value for e in enumerators(newest)}
    return f"({counterparts[-1][1].spelling})" if is_copy and oldest.spelling != newest.spelling else ""


def _is_converted_by_hand(type_: Type, conversions: Conversions) -> bool:
    is_input = type_.kind == TypeKind.POINTER and type_.get_pointee().is_const_qualified()
    return bool(is_input and f"hipwright_from_{short_name(type_.get_pointee())}" in conversions.by_hand.defined)


def _pass_pointer(body: Body, name: str, spelt: Type, counterparts: Counterparts) -> None:
    """Passes a pointer to what means the same in HIP."""
    cuda, hip = spelt.get_canonical(), counterparts[0][1].get_canonical()
    # Types such as int64_t and long long are one on this system, and may be two on another.
    is_certain = "long" not in cuda.spelling or spelt.spelling == counterparts[0][1].spelling
    if is_certain and all(_plain(t.get_canonical()) == _plain(cuda) for _, t in counterparts):
        body.arguments.append(name)
        return
    if cuda.kind in POINTERS and hip.kind in POINTERS:
        ours, theirs = pointee(cuda), pointee(hip)
        if ours.kind == TypeKind.RECORD and not (is_opaque(ours) or is_opaque(theirs) or _is_shared(ours)):
            body.before.append(f"HIPWRIGHT_SAME_SIZE({hip_name(theirs)}, *{name});")
    is_void = all(t.get_canonical().spelling.endswith(("void *", "void *const")) for _, t in counterparts)
    body.arguments.append(f"(void*){name}" if is_void else f"HIPWRIGHT_POINTER({name})")


def _is_shared(type_: Type) -> bool:
    """Whether HIP's headers get this struct from ours, as they do dim3 and the vectors."""
    return bool(type_.kind == TypeKind.RECORD and not family_of(type_.get_declaration()))


def _plain(type_: Type) -> str:
    """The spelling of a canonical type, where HIP's vectors are CUDA's."""
    return re.sub(r"HIP_vector_type<(\w+), 2>", r"\g<1>2", type_.spelling).removesuffix("const")


def _pass_converted(body: Body, name: str, cuda: Type, counterparts: Counterparts, conversions: Conversions) -> None:
    """Passes a pointer to a copy in HIP's form. What is not const is a result."""
    hip, is_input = counterparts[0][1], cuda.is_const_qualified()
    copy = f"hip{name}"
    if is_integer(cuda) and all(is_integer(t) for _, t in counterparts) and not is_input:
        spelling = "size_t" if hip.kind == TypeKind.ULONG else hip.spelling
        body.before.append(f"{spelling} {copy} = 0;")
        body.after.append(f"if ({name}) *{name} = {copy};")
    elif cuda.kind == TypeKind.ENUM and not is_input:
        body.before.append(f"{hip_name(hip)} {copy};")
        body.after.append(f"if ({name}) *{name} = {conversions.function('to', cuda, counterparts)}({copy});")
    elif cuda.kind == TypeKind.RECORD and is_input:
        body.before.append(f"{hip_name(hip)} {copy};")
        body.arguments.append(f"{conversions.function('from', cuda, counterparts)}(&{copy}, {name})")
        return
    elif cuda.kind == TypeKind.RECORD:
        body.before.append(f"{hip_name(hip)} {copy}; memset((void*)&{copy}, 0, sizeof {copy});")
        body.after.append(f"if ({name}) {conversions.function('to', cuda, counterparts)}({name}, &{copy});")
    else:
        raise DifferenceError(f"a pointer to {cuda.spelling} against one to {hip.spelling}")
    body.arguments.append(f"{name} ? &{copy} : 0")
