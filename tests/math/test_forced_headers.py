"""What compiles with plain HIP also compiles with the headers that Hipwright forces in."""

import itertools
import re

import pytest

from support.math_profiles import SOURCES, Profiles
from support.process import ROOT

DETAIL = ROOT / "include/hipwright/detail"
FORCED = [DETAIL / name for name in ("fast_math.hpp", "library_assertions.hpp", "half_declarations.hpp")]
FUNCTIONS = [
    "expf",
    "powf",
    "logf",
    "sincosf",
    "exp10f",
    "__expf",
    "__powf",
    "__tanf",
    "__fdividef",
    "std::powf",
    "std::exp",
    "exp",
    "pow",
]
USES = [
    "auto f = @",
    "auto f = &@",
    "auto& f = @",
    "by_value(@)",
    "forwarded(@)",
    "unary(@)",
    "binary(@)",
    "any(@)",
    "Holder<@> holder",
    "decltype(&@) f",
]
DEVICE_SYNTAX = ("--cuda-device-only", "-fsyntax-only", "-ferror-limit=0")


@pytest.fixture(scope="module")
def profiles(shared_project):
    return Profiles(shared_project, ["default", "cuda_fast"])


def test_every_use_of_a_name_that_plain_hip_accepts_compiles(profiles, sdk, tmp_path):
    statements = [use.replace("@", function) for use in USES for function in FUNCTIONS]
    cases = enumerate(itertools.product(("__host__", "__device__"), statements))
    uses = "\n".join(f"{side} void use{index}() {{ {statement}; }}" for index, (side, statement) in cases)
    lines = re.sub("// The test puts .*", uses, (SOURCES / "other_uses.hip").read_text()).splitlines()
    source = tmp_path / "uses.hip"
    source.write_text("\n".join(lines))

    def refused(value):
        errors = profiles.compile(value, source, *DEVICE_SYNTAX, "-w", check=False).stderr
        places = re.findall(r"^(\S+):(\d+):\d+: (?:fatal )?error", errors, re.MULTILINE)
        assert {file for file, _ in places} == {str(source)}, errors
        return {lines[int(number) - 1] for _, number in places}

    plain = refused("default")
    assert refused("cuda_fast") - plain == set()
    assert not any("own_" in line for line in plain)
    if sdk.clang_major >= 21:
        assert not any("std::transform" in line or "auto f = powf;" in line for line in plain)


def identifiers_in(text):
    """Less those that are reserved for the compiler, and Hipwright's own macros."""
    code = re.sub(r'//.*|"[^"\n]*"|^#\s*include.*|^#\s*\w+', "", text, flags=re.MULTILINE)
    return {name for name in re.findall(r"\b[A-Za-z_]\w*", code) if not re.match("__|_[A-Z]|HIPWRIGHT_", name)}


def text_of(header):
    text = header.read_text()
    return text + "".join(text_of(header.parent / name) for name in re.findall(r'#include "(.*)"', text))


def test_any_identifier_can_be_a_macro(profiles, tmp_path):
    source = tmp_path / "kernel.hip"
    source.write_text("__global__ void kernel(float* __v) { *__v = powf(__v[0], 3) + expf(__v[1]); }\n")
    ours = identifiers_in("".join(map(text_of, FORCED))) - {"defined"} | {"Type", "Integer"}
    assert {"hipwright", "detail", "x"}.isdisjoint(ours) and {"exp10f", "std", "name"} <= ours

    # A name that plain HIP has too cannot be just any macro there. Ours may share only the keywords and the functions.
    preprocessed = profiles.compile("default", source, "--cuda-device-only", "-E", "-P").stdout
    shared = ours & identifiers_in(preprocessed)
    unshared = [f"-D{name}=@" for name in sorted(ours - shared)]
    renamed = ["-Dfdividef=own_fdividef", "-Dx=y"]
    # Each workaround's header compiles only on some SDKs.
    forced = ["-include", FORCED[1] if profiles.sdk.clang_major < 21 else FORCED[2]]
    for value, headers in (("default", []), ("cuda_fast", forced)):
        profiles.compile(value, source, *DEVICE_SYNTAX, *unshared, *renamed, *headers)

    # What is left of the shared names after preprocessing, where the parameters of our macros are gone.
    with_headers = profiles.compile("cuda_fast", source, "--cuda-device-only", "-E", *forced).stdout
    parts = re.split(r'^# \d+ "(.*)".*$', with_headers, flags=re.MULTILINE)
    expanded = "".join(text for file, text in zip(parts[1::2], parts[2::2], strict=True) if str(DETAIL) in file)
    keywords = "bool char class const double enum extern float for if inline int long namespace noexcept return static"
    keywords += " static_cast auto true using void std host device unroll"
    functions = r"(exp|log)(2|10)?f?|(pow|sin|cos|tan|tanh|sincos)f?"
    assert {name for name in identifiers_in(expanded) if not re.fullmatch(functions, name)} <= set(keywords.split())
