"""Turns device code, as the AMDGPU back end sees it just before selecting instructions, into CPU code."""

import re
import textwrap

# Past this pass an approximate division or square root has become the intrinsic that it will be.
STOP_BEFORE_INSTRUCTIONS = ("-mllvm", "-stop-after=amdgpu-codegenprepare")


def retarget(output, clang_major):
    """Keeps the functions, drops all that is particular to the GPU, and calls units.cpp for its instructions."""
    module = textwrap.dedent(output.removeprefix("--- |\n").split("\n...\n")[0])
    units = {"llvm.sin.f32": "sin", "llvm.cos.f32": "cos", "llvm.exp2.f32": "exp2", "llvm.log2.f32": "log"}
    if clang_major < 18:
        units["llvm.sqrt.f32"] = "sqrt"

    def rename(match):
        intrinsic = match.group(1)
        if intrinsic.startswith("llvm.amdgcn."):
            return "@unit_" + "_".join(re.sub(r"\.[fi]32", "", intrinsic).split(".")[2:])
        return f"@unit_{units[intrinsic]}" if intrinsic in units else match.group()

    module = re.sub(r"@(llvm\.[\w.]+)", rename, module)
    module = re.sub(r" #\d+|, ![\w.]+ !\d+|\b(internal|hidden|protected) ", "", module)
    definitions = re.findall(r"^define .*?^}", module, re.MULTILINE | re.DOTALL)
    declarations = {
        re.search(r"@[\w.]+", line).group(): line for line in re.findall(r"^declare .*", module, re.MULTILINE)
    }
    return "\n".join([*definitions, *declarations.values()])
