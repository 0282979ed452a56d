"""What NVIDIA's headers declare for vectors, complex numbers and small floats, and the calls that try it all."""

import functools
import itertools
import re
from dataclasses import replace
from pathlib import Path

from clang.cindex import AccessSpecifier, CursorKind

from cuda_api.reading import functions, parse_as_nvcc
from support.results.calls import LETTERS, Call, calls_of
from support.results.values import TYPES, size_of

HEADERS = ("cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h", "cuComplex.h", "math_constants.h")
FILES = r"(cuda_(fp16|bf16|fp8)|cuComplex|math_constants|vector_(types|functions))\.h(pp)?"
INTERNAL = r"__(\w*_)?internal|__float_simpl|dim3$"
METHODS = (CursorKind.CONSTRUCTOR, CursorKind.CXX_METHOD, CursorKind.CONVERSION_FUNCTION)
CHOICES = {
    "__nv_saturation_t": ("__NV_NOSAT", "__NV_SATFINITE"),
    "__nv_fp8_interpretation_t": ("__NV_E4M3", "__NV_E5M2"),
    "cudaRoundMode": ("cudaRoundZero", "cudaRoundPosInf"),
}


def of_these_headers(cursors):
    return [
        cursor
        for cursor in cursors
        if re.fullmatch(FILES, Path(cursor.location.file.name).name) and not re.match(INTERNAL, cursor.spelling)
    ]


@functools.cache
def nvidias():
    return of_these_headers(parse_as_nvcc(HEADERS))


def classes(cursors):
    """Maps the name of each struct to its definition."""
    found = [cursor for cursor in cursors if cursor.kind == CursorKind.STRUCT_DECL and cursor.is_definition()]
    return {cursor.type.spelling.removeprefix("struct "): cursor for cursor in found}


def public_members(definition, kinds):
    members = definition.get_children()
    return [member for member in members if member.kind in kinds and member.access_specifier == AccessSpecifier.PUBLIC]


def constants():
    """Maps each constant to its definition."""
    macros = [cursor for cursor in nvidias() if cursor.kind == CursorKind.MACRO_DEFINITION]
    return {
        macro.spelling: " ".join(token.spelling for token in macro.get_tokens())
        for macro in macros
        if macro.spelling.startswith("CUDART_")
    }


def _of_functions():
    for function in functions(nvidias()):
        sides = {"on_host": function.on_host, "on_device": function.on_device}
        if (sign := function.name.removeprefix("operator")) != function.name:
            operands = tuple(name for name in function.parameters if name != "int")
            expression = (
                f"a {sign} b" if len(operands) == 2 else f"a{sign}" if "int" in function.parameters else f"{sign}a"
            )
            yield Call(expression, operands, function.result, **sides)
        elif choices := [CHOICES[name] for name in function.parameters if name in CHOICES]:
            for chosen in itertools.product(*choices):
                yield Call(
                    f"{function.name}(a, {', '.join(chosen)})", function.parameters[:1], function.result, **sides
                )
        elif not re.match("__shfl|__st|atomic", function.name):
            # With no name, a call is compared whether or not we seem to offer it.
            yield from (replace(call, name="") for call in calls_of([function]))


def _of_members():
    for name, definition in classes(nvidias()).items():
        for member in public_members(definition, METHODS):
            prototype = member.type.get_canonical()
            parameters = [parameter.spelling for parameter in prototype.argument_types()]
            if "volatile" in prototype.spelling or "&&" in prototype.spelling:
                continue
            if member.kind == CursorKind.CONVERSION_FUNCTION:
                result = prototype.get_result().spelling
                yield Call(f"a.operator {result}()", (name,), result, on_host=True)
            elif member.spelling == "operator=":
                yield Call(f"{name}() = a", tuple(parameters), name, on_host=True)
            elif parameters:
                yield Call(f"{name}({', '.join(LETTERS[: len(parameters)])})", tuple(parameters), name, on_host=True)


def _of_constants():
    types = {"F": "float", "FP16": "__half", "BF16": "__nv_bfloat16"}
    for name, definition in constants().items():
        result = types.get(name.rpartition("_")[2], "double")
        on_host = not re.search("_as_(float|double)", definition)
        yield Call(name, ("bool",), result, on_host=on_host, seeded_rows=8)


def _with_enough_rows(call):
    """One argument of 16 bits gets every value. Only rare operands show a second rounding of a sum or a quotient."""
    is_narrow = len(call.inputs) == 1 and size_of(call.inputs[0]) == 2
    return replace(call, seeded_rows=2**16) if is_narrow or re.match(r"__h(fma|div)\(", call.key) else call


@functools.cache
def calls():
    found = {call.key: call for call in (*_of_functions(), *_of_members(), *_of_constants())}.values()
    assert all({*call.inputs, *call.outputs.values()} <= set(TYPES) for call in found)
    return list(map(_with_enough_rows, found))
