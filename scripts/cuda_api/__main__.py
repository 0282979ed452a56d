"""Writes the generated files of include/hipwright/cuda/api. scripts/write-cuda-api starts this."""

import argparse
import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from clang.cindex import Cursor

from cuda_api.by_hand import ByHand
from cuda_api.calls import write_call, write_refusal
from cuda_api.compositions import write_composition
from cuda_api.constants import NO_COUNTERPART, Constants
from cuda_api.conversions import Conversions, DifferenceError, short_name
from cuda_api.corrections import AS_RUNTIME
from cuda_api.decisions import PAIRS, REFUSED
from cuda_api.delegation import write_delegation
from cuda_api.errors import write_texts
from cuda_api.families import FAMILIES, Family
from cuda_api.headers import Headers, enumerators, family_of, read_cuda, read_hip, read_pairs
from cuda_api.layouts import Sdk
from cuda_api.legacy_blas import write_legacy_blas
from cuda_api.types import chosen, names, reach, write_types

FOLDER = Path(__file__).resolve().parents[2] / "include" / "hipwright" / "cuda" / "api"


def write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(["// Written by scripts/write-cuda-api.", "// clang-format off", *lines, ""]))


def call_or_refusal(function: Cursor, aliases: Sequence[str], sdks: Sequence[Sdk], conversions: Conversions) -> str:
    name = function.spelling
    own_name = conversions.by_hand.name_of_generated(name)
    if not own_name:
        return ""
    for alias in aliases:
        if alias in REFUSED:
            return write_refusal(function, f'"{REFUSED[alias]}"')
    reason = NO_COUNTERPART
    paired = [sdks[0].pairs[alias] for alias in aliases if alias in sdks[0].pairs]
    # Only hipBLAS 2 has names with this suffix, and HIPBLAS_V2 leads the plain ones to them.
    for hip in [re.sub(r"^(hipblas.*)_v2", r"\1", hip) for hip in paired]:
        counterparts = [(sdk, found) for sdk in sdks if (found := sdk.function(hip))]
        try:
            if counterparts:
                return write_call(own_name, function, hip, counterparts, conversions)
        except DifferenceError as difference:
            reason = f'"{hip} is not the same: {difference}"'
    return write_refusal(function, reason)


def of_family(texts: Mapping[str, str], cuda: Headers, family: Family) -> Iterator[str]:
    for name, text in texts.items():
        if text and family_of(cuda.functions[name]) == family:
            yield f"#ifdef __cplusplus\n{text}\n#endif" if re.search("__half|__nv_bfloat16", text) else text


def convert_for_hand(cuda: Headers, sdks: Sequence[Sdk], conversions: Conversions) -> None:
    """Writes the conversions that only functions by hand call."""
    for cuda_name, cursor in cuda.types.items():
        counterparts = [(sdk, found) for sdk in sdks if (found := sdk.type(sdk.pairs.get(cuda_name, "")))]
        for direction in ("from", "to"):
            name = f"{direction}_{short_name(cursor.type)}"
            if counterparts and {f"hipwright_{name}", f"hipwright_plain_{name}"} & conversions.by_hand.words:
                with contextlib.suppress(DifferenceError):
                    conversions.function(direction, cursor.type, counterparts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("roots", type=Path, nargs="+", help="the SDKs, the newest first, which also has HIPIFY")
    roots = parser.parse_args().roots
    cuda, by_hand = read_cuda(), ByHand(FOLDER)
    pairs = read_pairs(roots[0] / "bin" / "hipify-perl") | PAIRS
    sdks = [Sdk(read_hip(root / "include"), pairs) for root in roots]
    conversions = Conversions(sdks, by_hand)
    aliases: dict[str, list[str]] = {}
    for macro in cuda.macros:
        aliases.setdefault(cuda.resolve(macro), []).append(macro)

    functions = {name: function for name, function in cuda.functions.items() if family_of(function)}
    composed = {name: write_composition(function) for name, function in functions.items()}
    calls = {
        name: "" if composed[name] else call_or_refusal(f, [name, *aliases.get(name, [])], sdks, conversions)
        for name, f in functions.items()
    }
    for driver, runtime in AS_RUNTIME.items():
        calls[cuda.resolve(driver)] = write_delegation(functions[cuda.resolve(driver)], functions[runtime])
    convert_for_hand(cuda, sdks, conversions)
    for family, enum in zip(FAMILIES, ("cudaError", "cudaError_enum"), strict=False):
        name = f"hipwright_{family.name}_error_text"
        conversions.written[name] = (family, write_texts(name, cuda.types[enum]))

    passed_on = [f.type for n, f in functions.items() if not (composed[n] or calls[n].startswith("HIPWRIGHT_REFUSE"))]
    named = [cursor.type for cursor in cuda.types.values() if any(n in pairs for n in names(cursor))]
    types = list(chosen(cuda))
    declared = {*functions, *(name for cursor in types for name in names(cursor))}
    constants = Constants(cuda, sdks, conversions, by_hand, reach(passed_on + named))
    for family in FAMILIES:
        folder = FOLDER / family.name
        write(
            folder / "types.h", [*write_types(types, family, constants.attribute), *constants.macros(family, declared)]
        )
        write(folder / "conversions.h", [text for owner, text in conversions.written.values() if owner == family])
        write(folder / "calls.h", of_family(calls, cuda, family))
        if lines := list(of_family(composed, cuda, family)):
            write(folder / "compositions.h", lines)
    write(FOLDER / "cublas" / "legacy.h", write_legacy_blas(cuda))
    errors = [f"  {e.spelling} = {e.enum_value}, \\" for e in enumerators(cuda.types["cudaError"])]
    write(FOLDER / "runtime" / "errors.h", ["#define HIPWRIGHT_CUDA_ERRORS \\", *errors, "  hipErrorTbd = 1054"])


main()
