"""Writes a function of the driver's that calls the runtime's."""

from clang.cindex import Cursor, TypeKind

from cuda_api.layouts import is_opaque, pointee
from cuda_api.spelling import declare


def write_delegation(driver: Cursor, runtime: Cursor) -> str:
    """The two have structs of one layout, which are copied because C forbids reading one as the other."""
    declared = [declare(p.type.spelling, f"_{index}") for index, p in enumerate(driver.get_arguments())]
    arguments, before, after = [], [], []
    # Some of the driver's functions end with a context, which the runtime's lack.
    for index, theirs in enumerate(runtime.get_arguments()):
        name, copy, type_ = f"_{index}", f"copy_{index}", theirs.type.get_canonical()
        if type_.kind != TypeKind.POINTER or pointee(type_).kind != TypeKind.RECORD or is_opaque(pointee(type_)):
            arguments.append(f"({theirs.type.spelling}){name}")
            continue
        before.append(f"{theirs.type.get_pointee().spelling.removeprefix('const ')} {copy};")
        before.append(f"HIPWRIGHT_SAME_SIZE({copy}, *{name}); if ({name}) memcpy(&{copy}, {name}, sizeof {copy});")
        arguments.append(f"{name} ? &{copy} : 0")
        if not type_.get_pointee().is_const_qualified():
            after.append(f"if ({name}) memcpy({name}, &{copy}, sizeof {copy});")
    statements = [
        *before,
        "const int last = hipwright_cuda_thread.last_error;",
        f"const cudaError_t status = {runtime.spelling}({', '.join(arguments)});",
        *after,
        "return hipwright_as_driver(status, last);",
    ]
    return f"static inline CUresult {driver.spelling}({', '.join(declared) or 'void'}) {{ {' '.join(statements)} }}"
