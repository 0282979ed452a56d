"""The instructions of inline PTX for memory and other threads have a recording, and the right order and scope.

Their results need a GPU or the emulator, where `scripts/cuda-lanes --ptx` compares them. results/ptx.py has the rest.
"""

import re

from support.lanes import recording
from support.ptx import spellings, threads
from support.ptx.launching import Launched
from support.ptx.table import instructions
from support.results.running import AS_CUDA, nvcc

SCOPES = {"cta": "workgroup", "gpu": "agent", "gl": "agent", "sys": ""}


def orders_of(instruction):
    """The orderings that LLVM's code must have, on the access itself or on fences around it."""
    words, opcode = set(instruction.words), instruction.opcode
    if opcode in ("membar", "fence"):
        return {"seq_cst" if "sc" in words or opcode == "membar" else "acq_rel"}
    strong = {"acquire", "release"} if "acq_rel" in words else words & {"acquire", "release"}
    if opcode in ("atom", "red"):
        return strong | {"monotonic"}
    return strong or ({"monotonic"} if "relaxed" in words else None)


def test_each_has_a_recording_and_its_order_and_scope(sdk, includes, tmp_path):
    checks = threads.checks()
    assert {check.key for check in checks} == set(recording.read(recording.PTX_RECORDING)), "Record them again."
    source = recording.write_program(tmp_path, checks)
    # Only the statement is left to order anything.
    source.write_text(source.read_text().replace("__syncthreads();", ""))
    code = Launched(sdk, tmp_path).assembly(source, *includes, *AS_CUDA, "-O1", "-emit-llvm")
    bodies = dict(re.findall(r"^define [^\n]*@_Z\d+check_(\d+)v(.*?)^}", code, re.M | re.S))
    wrong, ordered = [], [instruction for instruction in instructions() if orders_of(instruction)]
    for instruction in ordered:
        (number,) = (number for number, check in enumerate(checks) if f'"{instruction.name} ' in check.code)
        pattern = r'(?:syncscope\("([a-z]*?)-?(?:one-as)?"\) )?\b(monotonic|acquire|release|acq_rel|seq_cst)\b'
        found = re.findall(pattern, re.sub(r'.*"singlethread".*|(?<=monotonic) monotonic', "", bodies[str(number)]))
        scope = next((SCOPES[word] for word in instruction.words if word in SCOPES), "agent")
        # HIP has no sum of floating-point numbers for a block, and a wider scope is as right.
        allowed = {scope, "agent"} if scope == "workgroup" and instruction.types in (["f32"], ["f64"]) else {scope}
        if {order for _, order in found} != orders_of(instruction) or not {reach for reach, _ in found} <= allowed:
            wrong.append((instruction.name, set(found)))
    assert not wrong, wrong
    assert len(ordered) > 100


def test_nvcc_accepts_every_spelling(tmp_path):
    nvcc("-isystem", tmp_path / "system", "-cubin", spellings.write_source(tmp_path), "-o", tmp_path / "a")
