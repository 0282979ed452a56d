"""Each overload of the functions of memory and of other threads has NVIDIA's type and the right instructions.

Their results need a GPU or the emulator, where scripts/cuda-lanes compares them with the recording.
"""

import functools
import re

import pytest

from support.lanes import recording
from support.lanes.declared import HEADERS, declared, plain
from support.results.running import AS_CUDA
from support.results.values import size_of

RDNA, CDNA = "gfx1100", "gfx942"
SCOPES = {"_block": "workgroup", "": "agent", "_system": "system"}
# For each GPU, the bits of an access that pass the caches of a compute unit, or pass all, or ask not to keep the data.
HINTS = {
    "__ldcg": {RDNA: "glc", CDNA: "sc1"},
    "__ldcv": {RDNA: "glc dlc", CDNA: "sc0 sc1"},
    "__ldcs": {RDNA: "slc", CDNA: "nt"},
    "__ldlu": {RDNA: "slc", CDNA: "nt"},
    "__stcg": {RDNA: "", CDNA: "sc1"},
    "__stwt": {RDNA: "dlc", CDNA: "sc0 sc1"},
    "__stcs": {RDNA: "slc", CDNA: "nt"},
}
WIDTHS = {
    1: "(d16_)?[uib]8|[us]?byte",
    2: "[uib]16|d16_b16|[us]?short",
    4: "b32|dword",
    8: "b64|dwordx2",
    16: "b128|dwordx4",
}
REFUSED = ("__isConstant", "__isGridConstant", "texCubemapGrad", "texCubemapLayeredGrad")
TEXELS = ("float", "unsigned char", "char4", "int2", "float4")


def kernel(number, function, texel=None):
    """Calls the function, with an address of each thread's own and other arguments that the compiler does not know."""
    result, types = function.result, list(function.parameters)
    if texel:
        result, types = "void" if "trait" in result else texel, [re.sub(r"\bT\b", texel, name) for name in types]
    arguments = [f"_{index} + threadIdx.x" if "*" in name else f"_{index}" for index, name in enumerate(types)]
    arguments = [text.split()[0] if "void" in name else text for name, text in zip(types, arguments, strict=True)]
    parameters = [f"{result}* result", *(f"{name} _{index}" for index, name in enumerate(types))]
    call = f"{function.name}{f'<{texel}>' if texel else ''}({', '.join(arguments)})"
    return (
        f'extern "C" __global__ void k{number}({", ".join(parameters)}) {{'
        f'static_assert(std::is_same<decltype({call}), {result}>::value, "");'
        f"{'*result = ' * (result != 'void')}{call}; }}"
    )


@pytest.fixture(scope="module")
def compiled(sdk, includes, tmp_path_factory):
    """Maps each call to its kernel's code: LLVM's, or a GPU's instructions."""
    source = tmp_path_factory.mktemp("lanes") / "calls.cu"

    @functools.cache
    def code_of(calls, architecture, *flags):
        lines = [*(f"#include <{header}>" for header in HEADERS), *(kernel(n, *call) for n, call in enumerate(calls))]
        source.write_text("\n".join(lines))
        code = sdk.assembly(source, *includes, *AS_CUDA, "-O2", *flags, architecture=architecture)
        found = dict(re.findall(r"^(?:define [^\n]*@)?k(\d+)[:(](.*?)^(?:}|\.Lfunc_end)", code, re.M | re.S))
        return {call: found[str(number)] for number, call in enumerate(calls)}

    return code_of


def calls_of(*kinds):
    return tuple((function,) for kind in kinds for function in declared()[kind] if function.name not in REFUSED)


def of_memory(compiled, kind, architecture, *flags):
    code = compiled(calls_of("atomic", "load", "store", "fence", "barrier"), architecture, *flags)
    return {function: code[function,] for function in declared()[kind]}


def scopes_in(code, instruction):
    """Gives the scope and the ordering of each such instruction of LLVM's."""
    found = re.findall(
        rf'\b(?:{instruction})\b.*?(?:syncscope\("([a-z]+)[-a-z]*"\) )?(monotonic|seq_cst|acq\w+|release)', code
    )
    return [(scope if scope not in ("", "one") else "system", ordering) for scope, ordering in found]


def scope_of(function):
    return SCOPES[re.search("_block$|_system$|$", function.name)[0]]


def test_the_recording_is_of_these_checks_and_they_compile(sdk, includes, tmp_path):
    checks = recording.all_checks()
    assert {check.key for check in checks} == set(recording.read()), "Record them again with scripts/cuda-lanes."
    sdk.assembly(recording.write_program(tmp_path, checks), *includes, *AS_CUDA, "-fsyntax-only", architecture=CDNA)


def test_the_other_functions_have_nvidias_types(sdk, includes, tmp_path):
    calls = calls_of("shuffle", "vote", "match", "reduction", "address", "other")
    lines = [*(f"#include <{header}>" for header in HEADERS), *(kernel(n, *call) for n, call in enumerate(calls))]
    (tmp_path / "a.cu").write_text("\n".join(lines))
    assert len(calls) > 120
    sdk.assembly(tmp_path / "a.cu", *includes, *AS_CUDA, "-fsyntax-only")


def test_atomics_are_relaxed_and_have_their_scope(compiled):
    wrong = []
    for function, code in of_memory(compiled, "atomic", CDNA, "-emit-llvm").items():
        found, wanted = set(scopes_in(code, "atomicrmw|cmpxchg")), {(scope_of(function), "monotonic")}
        # HIP has no sum of floating-point numbers for a block, and a wider scope is as right.
        if re.match(r"(float|double) atomicAdd_block", function.signature):
            found -= wanted
            wanted = {("agent", "monotonic")}
        if found != wanted:
            wrong.append(f"{function.signature}: {found}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("architecture", [RDNA, CDNA])
def test_atomics_have_their_width_and_can_cross_pci_express(compiled, architecture):
    wrong = []
    for function, code in of_memory(compiled, "atomic", architecture).items():
        found = re.findall(r"_atomic_([a-z]+)(\w*) (.*)", code)
        is_wide, is_for_system = size_of(function.result) == 8, scope_of(function) == "system"
        if not found or not all(
            bool(re.search("64|x2", suffix)) == is_wide
            and (not is_for_system or operation in ("add", "swap", "cmpswap"))
            and (architecture == RDNA or ("sc1" in operands) == is_for_system)
            for operation, suffix, operands in found
        ):
            wrong.append(f"{function.signature}: {found}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("architecture", [RDNA, CDNA])
@pytest.mark.parametrize("kind", ["load", "store"])
def test_an_access_is_one_instruction_with_its_hint(compiled, kind, architecture):
    wrong, functions = [], of_memory(compiled, kind, architecture)
    for function, code in functions.items():
        found = re.findall(rf"(?:global|flat)_{kind}_(\w+) (.*)", code)
        hints = set(HINTS.get(function.name, {}).get(architecture, "").split())
        width = WIDTHS[size_of(plain(function.parameters[0]))]
        if len(found) != 1 or not re.fullmatch(width, found[0][0]) or not hints <= set(found[0][1].split()):
            wrong.append(f"{function.signature}: {found}")
    assert len(functions) > 130 and not wrong, "\n".join(wrong)


def test_fences_and_barriers_order_memory(compiled):
    for function, code in of_memory(compiled, "fence", CDNA, "-emit-llvm").items():
        assert scopes_in(code, "fence") == [(scope_of(function), "seq_cst")], function.name
    for function, code in of_memory(compiled, "barrier", CDNA, "-emit-llvm").items():
        scope = "wavefront" if function.name == "__syncwarp" else "workgroup"
        between = (
            rf'fence syncscope\("{scope}"\) (release|seq_cst)\n.*barrier.*\n *fence syncscope\("{scope}"\) (acq|seq)'
        )
        assert len(re.findall(between, code)) == code.count("barrier") > 0, function.name
    invalidations = {
        RDNA: {"agent": "buffer_gl1_inv", "system": "buffer_gl1_inv", "workgroup": "buffer_gl0_inv"},
        CDNA: {"agent": "buffer_inv sc1", "system": "buffer_inv sc0 sc1", "workgroup": "s_waitcnt|s_endpgm"},
    }
    for architecture, instructions in invalidations.items():
        for function, code in of_memory(compiled, "fence", architecture).items():
            assert re.search(instructions[scope_of(function)], code), function.name


def image_instructions(name):
    """Gives the operations and the shape that a function's name calls for."""
    shape = "CUBE" if "Cubemap" in name else re.search(r"\dD", name)[0] + "_ARRAY" * ("Layered" in name)
    operations = {"fetch": "load_format", "gather": "gather4_lz", "Lod": "sample_l", "Grad": "sample_d"}
    operations |= {"read": "load", "write": "store", "": "sample(_lz)?"}
    operation = next(operation for end, operation in operations.items() if name.endswith(end))
    return rf"buffer_{operation}" if name == "tex1Dfetch" else rf"image_{operation} .*dim:SQ_RSRC_IMG_{shape}\b"


def test_textures_and_surfaces_use_the_instruction_of_their_shape(compiled):
    calls = calls_of("texture", "surface")
    calls = tuple((function, TEXELS[number % len(TEXELS)]) for number, (function,) in enumerate(calls))
    wrong = []
    for (function, _), code in compiled(calls, RDNA).items():
        found = re.findall(r"^\t((?:image_|buffer_load).*)", code, re.M)
        if not found or not all(re.match(image_instructions(function.name), line) for line in found):
            wrong.append(f"{function.signature}: {found}")
    assert len(calls) > 60 and not wrong, "\n".join(wrong)


def test_a_gather_takes_the_channel_that_it_names(sdk, includes, tmp_path):
    (tmp_path / "a.cu").write_text("""
        template <int Channel> __global__ void gather(float4* out, cudaTextureObject_t texture) {
          *out = tex2Dgather<float4>(texture, 1, 2, Channel);
        }
        void (*kernels[])(float4*, cudaTextureObject_t) = {gather<0>, gather<1>, gather<2>, gather<3>};
        __global__ void of_hip(float* out, hipTextureObject_t object, texture_of_hip<float, 2> reference) {
          *out = tex2D<float>(object, 1, 2) + tex2D(reference, 1, 2);
        }""")
    code = sdk.assembly(tmp_path / "a.cu", *includes, *AS_CUDA, "-O2", architecture=RDNA)
    found = re.findall(r"^_Z6gatherILi(\d)\w+:.*?image_gather4.*?dmask:0x(\d)", code, re.M | re.S)
    assert dict(found) == {"0": "1", "1": "2", "2": "4", "3": "8"} and code.count("image_sample") == 2


@pytest.mark.parametrize(
    ("architecture", "lacking"), [(RDNA, "$"), ("gfx90a", r"tex\w+(Lod|Grad|gather)"), (CDNA, "tex|surf")]
)
def test_what_a_gpu_cannot_do_is_refused_by_name(sdk, includes, tmp_path, architecture, lacking):
    functions = {function.name: function for kind in ("texture", "surface", "address") for function in declared()[kind]}
    lines = [kernel(n, one, "float" if one.is_template else None) for n, one in enumerate(functions.values())]
    (tmp_path / "a.cu").write_text("\n".join(lines))
    flags = (f"--offload-arch={architecture}", "--cuda-device-only", "-fsyntax-only", "-ferror-limit=0", "-x", "hip")
    errors = re.findall("error: (.*)", sdk.clang(*includes, *AS_CUDA, *flags, tmp_path / "a.cu", check=False).stderr)
    refused = {re.sub(r"'(\w+).*' is unavailable: Hipwright: .*", r"\1", error) for error in errors}
    assert refused == {name for name in functions if name in REFUSED or re.match(lacking, name)}
