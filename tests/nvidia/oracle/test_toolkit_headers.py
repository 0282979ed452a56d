"""No header of NVIDIA's toolkit is merely missing. test_templates.py sees to the folders of the template libraries."""

import os
import re
from pathlib import Path

from support.process import run

PREFIXES = ("HIPWRIGHT_CUDA_PREFIX", "HIPWRIGHT_CUDA_LIBRARY_PREFIX", "HIPWRIGHT_NVTX_PREFIX")


def test_each_header_is_read_or_says_what_to_do(includes, tmp_path):
    folders = [next(Path(os.environ[prefix]).glob("targets/*/include")) for prefix in PREFIXES]
    names = {str(path.relative_to(folder)) for folder in folders for path in folder.rglob("*") if path.is_file()}
    # That one needs OpenGL's headers.
    names = sorted(name for name in names - {"cuda_gl_interop.h"} if not re.match("(cub|thrust|cuda|nv)/", name))
    assert {"cuda_runtime.h", "cublasXt.h"} <= set(names)
    source = tmp_path / "all.cpp"
    source.write_text("".join(f"#include <{name}>\n" for name in names))
    result = run("g++", *includes, "-M", source, check=False)
    errors = re.findall("error: (.*)", result.stderr)
    assert len(errors) > 50 and [error for error in errors if "Hipwright: " not in error] == []
