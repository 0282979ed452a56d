"""Writes the functions of <cublas.h>, which have no handle, take letters and scalars, and give a result or nothing."""

from collections.abc import Iterator

from clang.cindex import Cursor, TypeKind

from cuda_api.headers import Headers
from cuda_api.reading import nvidia_include_dirs
from cuda_api.spelling import declare

# include/hipwright/cuda/toolkit/cublas.h has these.
BY_HAND = {
    f"cublas{name}" for name in ("Init", "Shutdown", "GetError", "GetVersion", "Alloc", "Free", "SetKernelStream")
}
LETTERS = {"cublasOperation_t": "NTC", "cublasFillMode_t": "LU", "cublasDiagType_t": "NU", "cublasSideMode_t": "LR"}


def _write_function(old: Cursor, new: Cursor) -> str:
    given, wanted = [p.type for p in old.get_arguments()], [p.type for p in new.get_arguments()][1:]
    arguments = ["hipwright_cublas_handle()"]
    for index, (ours, theirs) in enumerate(zip(given, wanted, strict=False)):
        if theirs.spelling in LETTERS:
            arguments.append(f'({theirs.spelling})hipwright_cublas_letter("{LETTERS[theirs.spelling]}", _{index})')
        else:
            arguments.append("&" * (theirs.kind == TypeKind.POINTER != ours.kind) + f"_{index}")
    result, before, after = old.result_type.spelling, "", ""
    if result != "void":
        arguments.append("&result")
        before, after = f"{result} result; memset(&result, 0, sizeof result); ", " return result;"
    elif old.spelling.endswith("trmm"):
        # The product takes the place of the second matrix.
        arguments += arguments[-2:]
    declared = ", ".join(declare(type_.spelling, f"_{index}") for index, type_ in enumerate(given))
    call = f"hipwright_cublas_note({new.spelling}({', '.join(arguments)}));"
    return f"static inline {result} {old.spelling}({declared}) {{ {before}{call}{after} }}"


def write_legacy_blas(cuda: Headers) -> Iterator[str]:
    folders = nvidia_include_dirs()
    legacy = Headers(["cublas.h"], [f"-I{folder}" for folder in folders], folders)
    for name, function in legacy.functions.items():
        if function.location.file.name.endswith("/cublas.h") and name not in BY_HAND:
            new = cuda.functions[f"{name}_v2"]
            parameters = ", ".join(parameter.type.spelling for parameter in function.get_arguments())
            yield from (
                f"#undef {name}",
                f"#ifndef HIPWRIGHT_LACKS_{new.spelling}",
                _write_function(function, new),
                "#else",
                f"HIPWRIGHT_REFUSE_CALL({name}, HIPWRIGHT_NOT_IN_SDK, {function.result_type.spelling}, ({parameters}))",
                "#endif",
            )
