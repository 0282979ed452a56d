"""Vectors, complex numbers, small floats and the constants are NVIDIA's: in C, in GCC's C++ and in a CUDA source."""

import itertools
import re
from pathlib import Path

import numpy as np
import pytest
from clang.cindex import CursorKind

from cuda_api.reading import declarations, functions, nvidia_include_dirs, parse
from support import number_types
from support.number_types import HEADERS, METHODS, classes, nvidias, of_these_headers, public_members
from support.process import run
from support.results.calls import LETTERS, Topic, functions_source
from support.results.comparing import Expected, differences
from support.results.running import AS_CUDA, SHARED, evaluate, nvcc, on_our_host

INCLUDES = "".join(f"#include <{header}>\n" for header in ("cuda_runtime.h", *HEADERS))
FUNCTIONS = (CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE)
# One template serves every type, so these have no declaration of their own. The test calls them instead.
FOR_ANY_TYPE = r"__(shfl|ld|st)"
SCALARS = ["bool", "float", "double", "long double", "char", "signed char", "unsigned char"]
SCALARS += [f"{sign}{name}" for name in ("short", "int", "long", "long long") for sign in ("", "unsigned ")]
TRAITS = ["is_trivial", "is_trivially_copyable", "is_standard_layout", "is_aggregate", "is_nothrow_move_constructible"]


def their_includes():
    return [f"-I{nvidia_include_dirs()[0]}"]


def describe_function(cursor):
    kinds = {child.kind for child in cursor.get_children()}
    # clang only works out whether a defaulted function throws once it is used.
    words = [cursor.type.get_canonical().spelling.removesuffix(" noexcept")]
    words += ["device"] * (CursorKind.CUDADEVICE_ATTR in kinds) + ["host"] * (CursorKind.CUDAHOST_ATTR in kinds)
    if cursor.kind in METHODS:
        words += ["explicit"] * cursor.is_explicit_method() + ["default"] * cursor.is_default_method()
    return " ".join(words)


def describe(cursors):
    """Gives a name and a description for all that the cursors declare."""
    found = set()
    for cursor in cursors:
        if cursor.kind in FUNCTIONS and cursor.semantic_parent.spelling == "rocprim":
            continue  # A program's own code does not find it there.
        if cursor.kind in FUNCTIONS and cursor.semantic_parent.kind != CursorKind.STRUCT_DECL:
            found.add((cursor.spelling, describe_function(cursor)))
        elif cursor.kind in (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL):
            found.add((cursor.spelling, f"is {cursor.underlying_typedef_type.get_canonical().spelling}"))
        elif cursor.kind == CursorKind.ENUM_DECL:
            found |= {(value.spelling, f"= {value.enum_value}") for value in cursor.get_children()}
        elif cursor.kind == CursorKind.MACRO_DEFINITION and re.match(r"CUDART_|\w+_EXIST__$", cursor.spelling):
            found.add((cursor.spelling, "is a macro"))
    for name, definition in classes(cursors).items():
        found |= {
            (name, f"{member.spelling} {describe_function(member)}") for member in public_members(definition, METHODS)
        }
        fields = public_members(definition, [CursorKind.FIELD_DECL])
        found |= {(name, f"{field.spelling} {field.type.get_canonical().spelling}") for field in fields}
    return found


def parse_cleanly(text, flags):
    unit = parse(text, flags)
    assert not list(unit.diagnostics), "\n".join(map(str, unit.diagnostics))
    return list(declarations(unit.cursor))


def assert_same(theirs, our_cursors):
    """We may have more names than NVIDIA, but under its names exactly what it has."""
    names = {name for name, _ in describe(nvidias())} - {"atomicAdd", "__hadd"}
    ours = describe([cursor for cursor in our_cursors if "/CMakeFiles/hipwright/cuda/" in cursor.location.file.name])
    missing = {pair for pair in describe(theirs) - ours if not re.match(FOR_ANY_TYPE, pair[0])}
    surplus = {pair for pair in ours - describe(theirs) if pair[0] in names and not re.match(FOR_ANY_TYPE, pair[0])}
    assert not missing and not surplus, f"Missing: {sorted(missing)}\nSurplus: {sorted(surplus)}"


def selecting_macros():
    """The macros that NVIDIA's headers test, and leave to the user."""
    text = "".join(Path(name).read_text() for name in {cursor.location.file.name for cursor in nvidias()})
    return sorted(set(re.findall(r"defined[ (]*(\w*CUDA_(?:NO_|\w+_DISABLE_)\w+)", text)))


def forwarding(function):
    names = LETTERS[: len(function.parameters)]
    parameters = ", ".join(f"{type_} {name}" for type_, name in zip(function.parameters, names, strict=True))
    call = f"{function.name}({', '.join(names)})"
    return f"__device__ {function.result} use{function.name}({parameters}) {{ return {call}; }}\n"


def test_a_cuda_source_gets_nvidias_declarations(sdk, includes):
    uses = [forwarding(function) for function in functions(nvidias()) if re.match(FOR_ANY_TYPE, function.name)]
    assert uses
    flags = ["-x", "hip", "--cuda-host-only", *sdk.flags, *includes, *AS_CUDA]
    assert_same(nvidias(), parse_cleanly(INCLUDES + "".join(uses), flags))


# Each macro is on in another set of the runs, so that one which selects the wrong thing shows.
@pytest.mark.parametrize(("language", "bit"), [("c", 0), *(("c++", bit) for bit in (0, 1, 2, 4, 8))])
def test_host_code_gets_nvidias_declarations_under_each_selecting_macro(includes, language, bit):
    macros = selecting_macros()
    assert "__CUDA_NO_HALF_OPERATORS__" in macros and len(macros) < 16
    flags = ["-x", language, *(f"-D{macro}" for number, macro in enumerate(macros, 1) if number & bit)]
    theirs = of_these_headers(parse_cleanly(INCLUDES, [*flags, *their_includes()]))
    assert_same(theirs, parse_cleanly(INCLUDES, [*flags, *includes]))


def facts_of(types, is_c):
    """Gives constant expressions about the types."""
    for name, definition in types.items():
        yield from (f"sizeof({name})", f"__alignof__({name})")
        fields = public_members(definition, [CursorKind.FIELD_DECL])
        yield from (f"offsetof({name}, {field.spelling})" for field in fields)
    if is_c:
        return
    yield from (f"std::{trait}<{name}>::value" for name in types for trait in TRAITS)
    small = [name for name in types if name.startswith("__")]
    others = [*SCALARS, "float2", "float4", "double2", *small, "volatile __half&", "volatile __half2&"]
    for one, other in itertools.product(small, others):
        for to, source in ((one, other), (other, one)):
            yield from (f"__is_constructible({to}, {source})", f"__is_convertible({source}, {to})")
            yield f"__is_assignable({to.rstrip('&')}&, {source})"
    literals = [name for name, definition in number_types.constants().items() if "_as_" not in definition]
    yield from (f"std::is_same<decltype({name}), {real}>::value" for name in literals for real in ("float", "double"))


def facts_source(types, is_c):
    """Declares the tags ahead. Defines print_facts(), and for each type a function that takes and returns it."""
    lines = [f"struct {name};" for name in types if not name.endswith("_raw")]
    lines += [INCLUDES, "#include <stddef.h>", "#include <stdio.h>", "" if is_c else "#include <type_traits>"]
    for name in types:
        lines.append(f"{name} echo_{name}(int before, {name} value, float after) {{")
        lines.append(f'  printf("{name} between %d and %g\\n", before, after); return value; }}')
    lines.append("static const struct { const char* text; int value; } facts[] = {")
    lines += [f'  {{"{fact}", (int){fact}}},' for fact in dict.fromkeys(facts_of(types, is_c))]
    lines += ["};", "void print_facts(void) {", "  for (size_t i = 0; i < sizeof facts / sizeof *facts; ++i)"]
    return "\n".join([*lines, '    printf("%s %d\\n", facts[i].text, facts[i].value);', "}"])


def caller_source(types):
    """Prints the facts, and the bytes that come back from each echo."""
    lines = [INCLUDES, "#include <stdio.h>", "#include <string.h>", "void print_facts(void);"]
    lines += [f"{name} echo_{name}(int, {name}, float);" for name in types]
    lines.append("int main(void) { print_facts();")
    for name in types:
        lines.append(f'{{ {name} sent; memcpy((void*)&sent, "abcdefghijklmnopqrstuvwxyz012345", sizeof sent);')
        lines.append(f'{name} back = echo_{name}(7, sent, 9); printf("%.*s\\n", (int)sizeof back, (char*)&back); }}')
    return "\n".join([*lines, "}"])


@pytest.mark.parametrize("language", ["c", "cpp", "cu"])
def test_code_built_on_nvidias_headers_can_pass_each_type_to_ours(sdk, includes, tmp_path, language):
    """The C++ functions are found by their mangled names, which hold the tags."""
    is_c = language == "c"
    types = {
        name: cursor for name, cursor in classes(nvidias()).items() if not is_c or not re.match("__.*(?<!_raw)$", name)
    }
    gcc = ("gcc", "-std=c99") if is_c else ("g++", "-std=c++17")
    source, caller = tmp_path / f"facts.{language}", tmp_path / f"caller.{'c' if is_c else 'cpp'}"
    source.write_text(facts_source(types, is_c))
    caller.write_text(caller_source(types))
    run(*gcc, *their_includes(), "-c", caller, "-o", "caller.o", cwd=tmp_path)
    if language == "cu":
        nvcc(source, tmp_path / "caller.o", "-o", tmp_path / "theirs")
        sdk.clang(
            *includes, *AS_CUDA, "--cuda-host-only", "-fPIC", "-c", "-x", "hip", source, "-o", tmp_path / "ours.o"
        )
    else:
        run(*gcc, *their_includes(), source, "caller.o", "-o", "theirs", cwd=tmp_path)
        run(*gcc, *includes, "-c", source, "-o", "ours.o", cwd=tmp_path)
    run(*gcc, "ours.o", "caller.o", "-o", "ours", cwd=tmp_path)
    theirs, ours = (run(tmp_path / program).stdout.splitlines() for program in ("theirs", "ours"))
    assert "float4 between 7 and 9" in theirs and "abcdefghijklmnop" in theirs
    assert [(line, expected) for line, expected in zip(ours, theirs, strict=True) if line != expected] == []


def test_the_host_gets_nvidias_bits_even_for_a_nan(sdk, includes, tmp_path):
    calls = [call for call in number_types.calls() if call.on_host]
    topic = Topic(calls, headers=("cuda_runtime.h", *HEADERS))
    source = tmp_path / "calls.cpp"
    source.write_text(functions_source(topic, calls, ""))

    def by_gcc(name, flags):
        run("g++", "-std=c++11", *flags, *SHARED, source, "-o", tmp_path / name)
        return evaluate(tmp_path / name, calls)

    theirs = by_gcc("theirs.so", their_includes())
    for ours in (by_gcc("gcc.so", includes), on_our_host(tmp_path, topic, calls, sdk, includes)):
        lines = differences(tmp_path, topic, ours, {call: Expected(rows) for call, rows in theirs.items()})
        assert not lines, "\n".join(lines)
        # Which NaN comes of float arithmetic is up to the compiler.
        compared = [call for call in calls if not re.match("cuC|cuComplex", call.key)]
        assert [call.key for call in compared if not np.array_equal(ours[call], theirs[call])] == []
