"""Kernels that compile without HIP's headers, ten times as fast, and whose instructions reveal a setting."""

import re

from support.process import run

NO_HEADERS = 'add_compile_options("$<$<NOT:$<COMPILE_LANG_AND_ID:CXX,GNU>>:-nogpuinc>")\n'

PRELUDE = """
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
#define KERNEL extern "C" __attribute__((global)) void
"""

TELLTALE = (
    PRELUDE
    + """
KERNEL divide(float* v) { v[0] = v[1] / v[2]; }
KERNEL multiply_add(float* v) { v[0] = v[1] * v[2] + v[3]; }
KERNEL cancel(float* v) { v[0] = (v[1] + v[2]) - v[1]; }
"""
)


def math_profile(code):
    """Names the profile that TELLTALE was compiled with."""
    functions = {name: " ".join(body) for name, body in code.functions.items()}
    if not re.search(r"_sub\w*_f32", functions["cancel"]):
        return "unsafe"
    if "v_div_scale" not in functions["divide"]:
        return "cuda_fast"
    return "default" if re.search("fma|mac|mad", functions["multiply_add"]) else "strict"


def is_optimised(code):
    """Unoptimised code keeps every variable in scratch memory."""
    return not re.search(r"private_segment_fixed_size: +[1-9]", code.metadata)


def host_is_optimised(sdk, path):
    """Unoptimised x86 code sets up a frame pointer."""
    return "%rsp, %rbp" not in run(sdk.tool("llvm-objdump"), "-d", path).stdout
