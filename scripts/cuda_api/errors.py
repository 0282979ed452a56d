"""Writes the names of CUDA's errors, and descriptions that are made from them."""

import re

from clang.cindex import Cursor

from cuda_api.headers import enumerators

# Programs and their users look for these words.
DESCRIPTIONS = {0: "no error", 1: "invalid argument", 2: "out of memory", 999: "unknown error"}


def _description(error: Cursor) -> str:
    words = re.findall("[A-Z][a-z]+|[A-Z]+(?![a-z])", re.sub("^cudaError|^CUDA_ERROR_", "", error.spelling))
    return DESCRIPTIONS.get(error.enum_value, " ".join(words).lower())


def write_texts(name: str, enum: Cursor) -> str:
    """A function that gives an error's name, with its description after the name's end."""
    cases = " ".join(f'case {e.enum_value}: return "{e.spelling}\\0{_description(e)}";' for e in enumerators(enum))
    head = f"static inline HIPWRIGHT_ALSO_IN_KERNELS const char* {name}(int error)"
    return f"{head} {{ switch (error) {{ {cases} default: return 0; }} }}"
