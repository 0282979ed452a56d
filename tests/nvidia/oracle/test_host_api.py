"""The host API's types, constants and signatures, against NVIDIA's. Every check is generated from NVIDIA's headers."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from clang.cindex import AvailabilityKind, CursorKind, TypeKind

from cuda_api.calls import default_argument
from cuda_api.families import FAMILIES
from cuda_api.headers import Headers, family_of, read_cuda, read_pairs
from cuda_api.reading import declarations, nvidia_include_dirs, parse, parse_as_nvcc
from cuda_api.spelling import declare, field_name, fields, is_nameless, tagged
from support.cuda import WRITTEN
from support.nvcc import run_nvcc
from support.process import run

# We report CUDA 12.0, and the oracle is 12.9.
VERSIONS = re.compile(r"_VERSION$|_VER_")
PRELUDE = """
#include <stddef.h>
#include <stdio.h>
struct Fact { const char* label; long long number; const void* type; };
#define NUMBER(...) {#__VA_ARGS__, (long long)(__VA_ARGS__), 0},
#ifdef __cplusplus
#include <type_traits>
#include <typeinfo>
#include <utility>
template <class T> struct Named {};
#define TYPE(...) {#__VA_ARGS__, 0, &typeid(Named<__VA_ARGS__>)},
#define NAME(type) (type ? ((const std::type_info*)type)->name() : "")
#define CXX(...) __VA_ARGS__
static long long digits(cudaChannelFormatDesc d) { return (((d.x * 100ll + d.y) * 100 + d.z) * 100 + d.w) * 100 + d.f; }
#else
#define TYPE(...)
#define NAME(type) ""
#define CXX(...)
#endif
"""
MAIN = """
int main(void) {
  for (size_t i = 0; i < sizeof facts / sizeof *facts; ++i)
    printf("%s: %lld %s\\n", facts[i].label, facts[i].number, NAME(facts[i].type));
}
"""


@dataclass
class Offer:
    """What our headers declare with this SDK."""

    families: list
    includes: str
    declared: set
    refused: set
    macros: set


@pytest.fixture(scope="module")
def cuda() -> Headers:
    return read_cuda()


@pytest.fixture(scope="module")
def ours(sdk, includes, tmp_path_factory):
    installed = [family for family in FAMILIES if all((sdk.root / "include" / h).exists() for h in family.hip_includes)]
    text = "".join(f"#include <{name}>\n" for family in installed for name in ("cuda_runtime.h", *family.includes))
    unit = parse(text, ["-x", "c++", "-std=c++17", *includes])
    assert not list(unit.diagnostics)
    offer = Offer(installed, text, set(), set(), set())
    for cursor in declarations(unit.cursor):
        for named in [cursor, *(cursor.get_children() if cursor.kind == CursorKind.ENUM_DECL else ())]:
            is_refused = named.kind.is_declaration() and named.availability == AvailabilityKind.NOT_AVAILABLE
            if named.kind == CursorKind.FUNCTION_DECL:
                is_refused |= any("Hipwright:" in child.spelling for child in named.get_children())
            (offer.refused if is_refused else offer.declared).add(named.spelling)
    offer.declared -= offer.refused
    source = tmp_path_factory.mktemp("macros") / "all.cpp"
    source.write_text(text)
    offer.macros = set(re.findall(r"^#define (\w+)", run("g++", *includes, "-dM", "-E", source).stdout, re.MULTILINE))
    return offer


def member_paths(record, prefix=""):
    for field in fields(record):
        name = field_name(field)
        if name and not field.is_bitfield():
            yield prefix + name
        if field.type.get_canonical().kind == TypeKind.RECORD and is_nameless(field.type.get_declaration()):
            yield from member_paths(field.type, f"{prefix}{name}." if name else prefix)


def type_facts(cursor):
    name = cursor.spelling if cursor.kind == CursorKind.TYPEDEF_DECL else tagged(cursor)
    canonical = cursor.type.get_canonical()
    yield f"TYPE({name})"
    if canonical.get_size() <= 0 or canonical.kind == TypeKind.FUNCTIONPROTO:
        return
    yield f"NUMBER(sizeof({name})) NUMBER(__alignof__({name}))"
    if canonical.kind == TypeKind.ENUM:
        yield f"TYPE(std::underlying_type<{name}>::type) TYPE(decltype(+std::declval<{name}>()))"
    elif canonical.kind == TypeKind.RECORD:
        # With its members' types, these decide how a struct is passed.
        yield f"CXX(NUMBER(std::is_trivially_copyable<{name}>::value) NUMBER(std::is_trivial<{name}>::value))"
        for path in member_paths(canonical):
            yield f"NUMBER(offsetof({name}, {path})) TYPE(decltype((({name}*)0)->{path}))"


def function_facts(function):
    parameters = list(function.get_arguments())
    spellings = [declare(parameter.type.spelling, "") for parameter in parameters]
    pointer = f"{function.result_type.spelling} (*)({', '.join(spellings) or 'void'})"
    name = function.spelling
    checks = f"TYPE(decltype(static_cast<{pointer}>({name})))"
    required = [
        p for p, parameter in zip(spellings, parameters, strict=True) if not default_argument(parameter, function)
    ]
    if len(required) < len(parameters):
        checks += f" TYPE(decltype({name}({', '.join(f'std::declval<{p}>()' for p in required)})))"
    in_c = f"NUMBER(__builtin_types_compatible_p(__typeof__(&{name}), {pointer}))"
    if re.search("__half|__nv_bfloat16", pointer):
        in_c = ""
    yield f"#ifdef __cplusplus\n{checks}\n#else\n{in_c}\n#endif"


def facts(cuda, ours):
    for name, cursor in cuda.types.items():
        if name in ours.declared and (family_of(cursor) or name == "dim3") and not is_nameless(cursor):
            yield from type_facts(cursor)
    for name in (*cuda.enumerators, *cuda.macros):
        cursor = cuda.enumerators.get(name) or cuda.macros[name]
        is_offered = name in ours.declared and cuda.resolve(name) not in ours.refused and not VERSIONS.search(name)
        if is_offered and family_of(cursor) and cuda.value(name) is not None and not name.startswith("_"):
            yield f"NUMBER({name}) TYPE(decltype({name}))"
    for name, function in cuda.functions.items():
        if name in ours.declared and family_of(function):
            yield from function_facts(function)
    for source, target in (("dim3", "uint3"), ("uint3", "dim3"), ("int", "dim3"), ("cudaError_t", "CUresult")):
        yield f"CXX(NUMBER(std::is_convertible<{source}, {target}>::value))"
    for element in re.findall(r"cudaCreateChannelDesc<([a-z][ \w]*)>\(void\)", nvidia_text("channel_descriptor.h")):
        if not element.startswith("cuda"):
            yield f"CXX(NUMBER(digits(cudaCreateChannelDesc<{element}>())))"


@pytest.fixture(scope="module")
def program(cuda, ours):
    table = "\n".join(facts(cuda, ours))
    return f"{ours.includes}{PRELUDE}static const struct Fact facts[] = {{\n{table}\n}};{MAIN}"


def nvidia_text(header):
    return (nvidia_include_dirs()[0] / header).read_text()


@pytest.mark.parametrize("language", ["c", "cpp", "cu"])
def test_types_constants_and_signatures_are_nvidias(program, sdk, includes, tmp_path, language):
    source = tmp_path / f"facts.{language}"
    source.write_text(program)
    nvidias = [f"-I{folder}" for folder in nvidia_include_dirs()]
    host = {"c": "gcc", "cpp": "g++"}.get(language)
    libraries = nvidia_include_dirs()[0].parent / "lib"
    if host:
        run(host, "-w", *nvidias, source, "-o", tmp_path / "theirs", libraries / "libcudart_static.a")
        run(host, "-w", *includes, source, "-o", tmp_path / "ours", sdk.library)
    else:
        run_nvcc("-w", *nvidias, f"-L{libraries}", source, "-o", tmp_path / "theirs")
        flags = ("-w", "-std=c++17", "--cuda-host-only", "-include", "cuda_runtime.h")
        sdk.clang(*includes, *flags, f"--offload-arch={sdk.cdna}", "-c", "-x", "hip", source, "-o", tmp_path / "ours.o")
        run("g++", tmp_path / "ours.o", "-o", tmp_path / "ours", sdk.library)
    theirs, our_facts = (run(tmp_path / program).stdout.splitlines() for program in ("theirs", "ours"))
    assert len(theirs) > 3000
    assert [pair for pair in zip(theirs, our_facts, strict=True) if pair[0] != pair[1]] == []


def test_every_function_is_offered_or_refused_with_a_reason(cuda, ours):
    names = {name for name, function in cuda.functions.items() if family_of(function) in ours.families}
    assert len(names) > 1000
    assert names - ours.declared - ours.refused == set()


def test_a_call_that_hipify_pairs_is_offered_or_has_a_reason_of_its_own(cuda, ours, sdk, tmp_path):
    hipify = sdk.root / "bin" / "hipify-perl"
    pairs = read_pairs(hipify)
    # Since April 2026 its table is a hash.
    newer = tmp_path / "hipify-perl"
    newer.write_text(re.sub(r'subst\("(\w+)", "(\w+)", "(\w+)"\);', r"'\1' => ['\2', '\3'],", hipify.read_text()))
    assert pairs["cudaMalloc"] == "hipMalloc" and read_pairs(newer) == pairs

    calls = "".join((WRITTEN / "api" / family.name / "calls.h").read_text() for family in ours.families)
    unpaired = set(re.findall(r"HIPWRIGHT_REFUSE_CALL\((\w+), HIPWRIGHT_NO_COUNTERPART", calls))
    assert {name for name, hip in pairs.items() if cuda.resolve(name) in unpaired and hip in ours.declared} == set()


def test_only_nvidias_macros_rename_an_identifier(cuda, ours):
    spelt_like_cudas = {name for name in ours.macros if re.match(r"(make_)?cu[a-zA-Z]|CU[A-Z_]", name)}
    theirs = "".join(
        path.read_text() for folder in nvidia_include_dirs() for path in [*folder.glob("*.h*"), *folder.glob("crt/*.h")]
    )
    assert "cudaStreamLegacy" in spelt_like_cudas
    assert spelt_like_cudas - set(re.findall(r"#\s*define\s+(\w+)", theirs)) == set()


def overload_calls(ours):
    """A call of each C++ overload of the runtime, with all of its arguments and with those that have no default."""
    kernel = "void(int)"
    for cursor in parse_as_nvcc([]):
        is_overload = cursor.kind == CursorKind.FUNCTION_TEMPLATE or cursor.is_definition()
        if (
            not cursor.location.file.name.endswith("/cuda_runtime.h")
            or not is_overload
            or cursor.spelling not in ours.declared
        ):
            continue
        parameters = [child for child in cursor.get_children() if child.kind == CursorKind.PARM_DECL]
        if not parameters or any(re.search(r"\bU\b", p.type.spelling) for p in parameters):
            continue
        arguments = []
        for parameter in parameters:
            spelling = parameter.type.spelling
            spelling = spelling.replace("ExpTypes...", "int").replace("ActTypes &&...", "short")
            if parameter.spelling in ("func", "entry"):
                spelling = f"std::add_pointer<{kernel}>::type"
            spelling = re.sub(r"\bT\b", "float", spelling).replace("UnaryFunction", "size_t (*)(int)")
            arguments.append((f"any<{spelling}>()", "=" in [token.spelling for token in parameter.get_tokens()]))
        for chosen in {
            tuple(text for text, _ in arguments),
            tuple(text for text, optional in arguments if not optional),
        }:
            yield f"status = {cursor.spelling}({', '.join(chosen)});"


def test_the_runtimes_overloads_take_nvidias_arguments(ours, includes, tmp_path):
    calls = list(overload_calls(ours))
    source = tmp_path / "overloads.cpp"
    head = (
        "#include <cuda_runtime.h>\n#include <type_traits>\ntemplate <class T> T any();\nvoid f(cudaError_t status) {"
    )
    source.write_text("\n".join([head, *calls, "}"]))
    assert len(calls) > 50
    run_nvcc("-w", "-x", "cu", "--cuda", source, "-o", tmp_path / "overloads.ii")
    run("g++", "-fsyntax-only", *includes, source)


def test_an_sdk_is_refused_only_what_it_lacks(sdk, includes, ours, tmp_path):
    """A mistake in a function would have it refused too."""
    folder = next(Path(word, "hipwright_cuda", "api") for word in includes if Path(word, "hipwright_cuda").exists())
    lacking = set(re.findall(r"HIPWRIGHT_LACKS_(\w+)", (folder / "lacks.h").read_text()))
    source = tmp_path / "hips.cpp"
    source.write_text("".join(f"#include <{name}>\n" for family in ours.families for name in family.hip_includes))
    flags = ("-D__HIP_PLATFORM_AMD__", "-DHIPBLAS_V2", "-idirafter", sdk.root / "include")
    known = set(re.findall(r"\w+", run("g++", "-E", "-dD", *flags, source).stdout))
    text = "".join(path.read_text() for path in folder.glob("host/*.h"))
    explained, optional = set(), set(re.findall(r"#ifndef HIPWRIGHT_LACKS_(\w+)", text))
    for name, code in re.findall(r"^#ifdef HIPWRIGHT_LACKS_(\w+)\n[^#]*#else\n((?:.*\n)*?)#endif", text, re.MULTILINE):
        words = set(re.findall(r"\w+", code)) - {name}
        absent = {word for word in words - known if re.match(r"hip(?!wright|_\d)|HIP(?!WRIGHT)", word)}
        if absent or words & lacking or "HIPWRIGHT_AFTER_HIP" in words:
            explained.add(name)
    # The libraries of HIP 5 have other types for data, and hipSOLVER has its own for hipBLAS's enums.
    expected = r"cusolverDn|cublas\w+Ex$|cusparseSpSV_solve|" if sdk.version < (6, 0) else ""
    # Before HIP 7 the driver's memset nodes have a struct of their own.
    expected += r"cuGraph\w+MemsetNode"
    assert {name for name in lacking - explained - optional if not re.match(expected, name)} == set()


def test_the_first_api_of_cublas_is_nvidias(sdk, includes, tmp_path):
    folders = nvidia_include_dirs()
    declared = Headers(["cublas.h"], [f"-I{folder}" for folder in folders], folders).functions.values()
    checks = []
    for function in (function for function in declared if function.location.file.name.endswith("/cublas.h")):
        parameters = ", ".join(parameter.type.spelling for parameter in function.get_arguments())
        checks.append(f"{function.result_type.spelling} (*_{len(checks)})({parameters}) = {function.spelling};")
    assert len(checks) > 150
    (tmp_path / "a.cpp").write_text("\n".join(["#include <cublas.h>", *checks]))
    run("g++", "-fsyntax-only", *includes, tmp_path / "a.cpp")
