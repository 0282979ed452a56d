"""Evaluates calls on the CPU: as host code, or as device code on the model of an AMD GPU."""

import ctypes
import re

import numpy as np
from clang.cindex import AvailabilityKind, CursorKind

from cuda_api.reading import declarations, parse
from support.nvcc import run_nvcc
from support.process import ROOT, run, shared_folder
from support.ptx.launching import Launched
from support.results.calls import functions_source
from support.retarget import STOP_BEFORE_INSTRUCTIONS, retarget

MODEL = ROOT / "tests" / "math" / "model"
# What the CUDA mode gives every compile.
AS_CUDA = ("-std=c++17", "-include", "cuda_runtime.h")
SHARED = ("-fPIC", "-shared", "-Wl,--no-undefined")


def nvcc(*arguments):
    return run_nvcc("-std=c++17", "-arch=sm_90", "--expt-relaxed-constexpr", "-w", *arguments)


def callable_declarations(sdk, includes, headers):
    """The declarations of functions and macros that a CUDA source sees, the refused ones among them."""
    flags = ["-x", "hip", "--cuda-host-only", *sdk.flags, *includes, *AS_CUDA]
    unit = parse("".join(f"#include <{header}>\n" for header in headers), flags)
    kinds = (CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE, CursorKind.MACRO_DEFINITION)
    found = [cursor for cursor in declarations(unit.cursor) if cursor.kind in kinds]
    # glibc has an inner name, such as __tanhf, for each of its functions.
    return [cursor for cursor in found if "/bits/mathcalls" not in cursor.location.file.name]


def offered_names(sdk, includes, headers=()):
    """The functions and macros that a CUDA source can use."""
    found = callable_declarations(sdk, includes, headers)
    return {cursor.spelling for cursor in found if cursor.availability != AvailabilityKind.NOT_AVAILABLE}


def offered_calls(topic, sdk, includes):
    names = offered_names(sdk, includes, topic.headers)
    return [call for call in topic.calls if not call.name or call.name in names]


def _units():
    sources = [MODEL / "units.cpp", MODEL / "library_units.cpp"]

    def build(folder):
        run("g++", "-std=c++17", "-O1", "-Wall", "-Wextra", "-Werror", *SHARED, *sources, "-o", folder / "units.so")

    return shared_folder("units", build, sources) / "units.so"


def evaluate(library, calls, flushes=False):
    functions, each_row, results = ctypes.CDLL(str(library)), ctypes.CDLL(str(_units())).each_row, {}
    for number, call in enumerate(calls):
        inputs = call.input_bytes()
        outputs = results[call] = np.zeros((len(inputs), call.output_size), np.uint8)
        tables = [word for table in (inputs, outputs) for word in (ctypes.c_void_p(table.ctypes.data), table.shape[1])]
        each_row(functions[f"call_{number}"], *tables, len(inputs), flushes)
    return results


def _for_the_cpu(module, clang_major):
    """Does for any device code what retarget() does for the fast functions."""
    module = re.sub(r",? addrspace\(\d\)| immarg", "", module).replace("addrspacecast", "bitcast")
    module = re.sub(r'(tail )?call [^"\n]* asm (sideeffect )?"", "=[vs],0"\(([^)]*)\)( #\d+)?', r"freeze \3", module)
    # The CPU's own instructions may leave a product unfused, round a half twice, or take either zero for the smaller.
    module = module.replace("@llvm.fmuladd.", "@llvm.fma.")
    module = re.sub(r"@llvm\.(canonicalize\.f32|fma\.(v2)?f16|m(in|ax)num\.(v2)?f\d+)\b", r"@llvm.amdgcn.\1", module)
    # Unlike the bare units, these two handle denormals.
    module = re.sub(r"@llvm\.(exp2|log2)\.f32", r"@\1f", module)
    data = re.findall(r"^ *(%\S+ = type .*|@\S+ = .*\bconstant .*)", module, re.MULTILINE)
    data = [re.sub(r"= .*?\bconstant ", "= private constant ", line).replace(", comdat", "") for line in data]
    return "\n".join([*data, retarget(re.sub(r" comdat(?= )", "", module), clang_major)])


def on_the_model(folder, topic, calls, sdk, includes, architecture=None):
    """Maps each call to its results, as bytes by row."""
    source, module, library = (folder / f"model.{suffix}" for suffix in ("cu", "ll", "so"))
    source.write_text(functions_source(topic, calls, "__device__ __attribute__((used))"))
    flags = (*includes, *AS_CUDA, "-O3", *topic.clang_flags, *STOP_BEFORE_INSTRUCTIONS)
    compiler = Launched(sdk, folder) if topic.needs_launcher else sdk
    module.write_text(_for_the_cpu(compiler.assembly(source, *flags, architecture=architecture), sdk.clang_major))
    run(sdk.tool("llc"), "-O0", "--relocation-model=pic", "--filetype=obj", module, "-o", folder / "model.o")
    run("g++", *SHARED, "-Wl,-Bsymbolic", folder / "model.o", _units(), "-o", library)
    return evaluate(library, calls, flushes="-fgpu-flush-denormals-to-zero" in topic.clang_flags)


def on_our_host(folder, topic, calls, sdk, includes):
    source, library = folder / "ours.cu", folder / "ours.so"
    source.write_text(functions_source(topic, calls, ""))
    flags = (*includes, *AS_CUDA, "--cuda-host-only", "-fPIC", "-c", "-x", "hip")
    sdk.clang(*flags, source, "-o", folder / "ours.o")
    run("g++", *SHARED, folder / "ours.o", "-o", library)
    return evaluate(library, calls)


def on_nvccs_host(folder, topic, calls):
    source, library = folder / "nvccs.cu", folder / "nvccs.so"
    source.write_text(functions_source(topic, calls, ""))
    nvcc("-shared", "-Xcompiler=-fPIC", source, "-o", library)
    return evaluate(library, calls)
