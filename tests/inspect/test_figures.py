"""Every figure agrees with what the compiler and LLVM's own tools say."""

import random
import re

import pytest

METADATA_KEYS = {
    "vgprs": "vgpr_count",
    "agprs": "agpr_count",
    "sgprs": "sgpr_count",
    "vgpr_spills": "vgpr_spill_count",
    "sgpr_spills": "sgpr_spill_count",
    "scratch_bytes": "private_segment_fixed_size",
    "lds_bytes": "group_segment_fixed_size",
    "wavefront_size": "wavefront_size",
    "max_workgroup_size": "max_flat_workgroup_size",
}

# The target, its flags, and the first clang of the tested SDKs that can build for it.
TARGETS = [
    ("gfx803", [], 15),
    ("gfx906", [], 15),
    ("gfx908", [], 15),
    ("gfx90a:xnack+", [], 15),
    ("gfx1010", [], 15),
    ("gfx1030", [], 15),
    ("gfx1030", ["-mcumode"], 15),
    ("gfx1030", ["-mwavefrontsize64"], 15),
    ("gfx942", [], 17),
    ("gfx1100", [], 17),
    ("gfx1100", ["-mwavefrontsize64"], 17),
    ("gfx1102", [], 17),
    ("gfx950", [], 21),
    ("gfx1201", [], 21),
    ("gfx11-generic", [], 21),
    ("gfx1250", [], 22),
    ("gfx1170", [], 23),
    ("gfx1310", [], 23),
]


def random_kernels(seed, with_agprs):
    chance = random.Random(seed)
    every_sgpr = ", ".join(f'"s{number}"' for number in range(96))
    lines = [
        '#include "kernels.hip"',
        "typedef int int4_t __attribute__((ext_vector_type(4)));",
        "__global__ void spills_sgprs(int4_t a, int4_t b, int4_t c) {",
        '  asm volatile("" :: "s"(a), "s"(b), "s"(c));',
        f'  asm volatile("" ::: {every_sgpr});',
        '  asm volatile("" :: "s"(a), "s"(b), "s"(c));',
        "}",
    ]
    for index in range(80):
        vgpr = chance.choice([1, 1, chance.randrange(60), chance.randrange(250)])
        clobbers = f'"v{vgpr}", "s{chance.choice([1, 1, chance.randrange(60, 96)])}"'
        if with_agprs and index % 4 == 0:
            clobbers += f', "a{chance.randrange(60)}"'
        threads = chance.choice([32, 64, 96, 128, 192, 256, 320, 448, 768, 1024])
        threads = min(threads, 256) if vgpr > 60 else threads
        attributes = f"amdgpu_flat_work_group_size(1, {threads})"
        if index % 10 == 0:
            attributes += f", amdgpu_waves_per_eu(1, {chance.randrange(2, 8)})"
        body = f'asm volatile("" ::: {clobbers});'
        if words := chance.randrange(chance.choice([1, 1000, 5000, 16000])):
            body += f"__shared__ volatile int tile[{words}]; tile[n] = n;"
        lines.append(f"__global__ __attribute__(({attributes})) void k{index}(int n) {{ {body} }}")
    return "\n".join(lines)


def figures_in(assembly):
    figures = {}
    for entry in re.split(r"\n  - ", assembly.partition("amdhsa.kernels:")[2].partition("\namdhsa.")[0])[1:]:
        values = dict(re.findall(r"^(?:    )?\.(\w+): +(\S+)$", entry, re.MULTILINE))
        figures[values["name"]] = {key: int(values.get(name, 0)) for key, name in METADATA_KEYS.items()}
    comments = r"\.amdhsa_kernel (\S+).*?; Occupancy: (\d+)"
    for symbol, waves in re.findall(comments, assembly, re.DOTALL):
        figures[symbol]["occupancy"] = int(waves)
    return figures


def test_figures_are_the_compilers_own(inspect, clang):
    seen = []
    for target, flags, first_clang in TARGETS:
        if clang.version < first_clang:
            continue
        source = random_kernels(f"{target}{flags}", target.startswith(("gfx908", "gfx90a", "gfx94")))
        expected = figures_in(clang.assembly(source, target, *flags))
        kernels = inspect.kernels(clang.code_object(source, target, *flags))
        assert len(kernels) == len(expected) == 86
        for kernel in kernels:
            wanted = expected[kernel["symbol"]] | {"architecture": target}
            assert {key: kernel[key] for key in wanted} == wanted, (kernel["name"], flags)
        seen += kernels
    for key in METADATA_KEYS:
        assert len({kernel[key] for kernel in seen}) > 1, f"{key} was put to the test"
    assert {kernel["occupancy_limit"] for kernel in seen} >= {"hardware", "vgprs", "sgprs", "lds", "reserved"}


@pytest.mark.parametrize(
    ("limit", "attribute", "body"),
    [
        ("hardware", "used", ""),
        ("vgprs", "used", 'asm volatile("" ::: "v100");'),
        ("sgprs", "used", 'asm volatile("" ::: "s90");'),
        ("lds", "used", "__shared__ volatile int tile[10000]; tile[n] = n;"),
        ("reserved", "amdgpu_waves_per_eu(1, 2)", ""),
    ],
)
def test_the_limit_on_occupancy_is_named(inspect, clang, limit, attribute, body):
    attributes = f"amdgpu_flat_work_group_size(1, 64), {attribute}"
    source = f"__global__ __attribute__(({attributes})) void k(int n) {{ {body} }}"
    [kernel] = inspect.kernels(clang.code_object(source, "gfx906"))
    assert kernel["occupancy_limit"] == limit
    assert (kernel["occupancy"] == 10) == (limit == "hardware")


def test_an_unknown_processor_keeps_its_other_figures(inspect, clang, tmp_path):
    known = clang.code_object(clang.sample, "gfx1030")
    future = tmp_path / "future.co"
    future.write_bytes(known.read_bytes().replace(b"-gfx1030", b"-gfx9990"))
    for was, kernel in zip(inspect.kernels(known), inspect.kernels(future), strict=True):
        assert (kernel["occupancy"], kernel["vgprs"]) == (None, was["vgprs"])
    inspect.fails(2, "occupancy of gfx9990 is not known", "check", future, "--min-occupancy", 1)
    inspect.fails(3, "cannot disassemble gfx9990", "isa", future, "-k", "filter")


@pytest.mark.parametrize("target", ["gfx90a", "gfx1030"])
def test_disassembly_and_counts_agree_with_objdump(inspect, clang, target):
    code_object = clang.code_object(clang.sample, target)
    for kernel in inspect.kernels(code_object, "--instructions"):
        symbol = kernel["symbol"]
        dump = clang.tool("llvm-objdump", f"--disassemble-symbols={symbol}", code_object)
        expected = re.findall(r"^\t(.*?)\s*//", dump, re.MULTILINE)
        while expected[-1].startswith(("s_nop", "s_code_end")):  # padding after the kernel
            expected.pop()
        [listing] = inspect.json("isa", code_object, "-k", symbol)["kernels"]
        assert [line["text"] for line in listing["disassembly"]] == expected
        assert kernel["instructions"] == len(expected)
        assert kernel["vector_instructions"] == sum(text.startswith("v_") for text in expected)


def test_a_branch_shows_where_it_goes(inspect, clang):
    text = inspect("isa", clang.code_object(clang.sample, "gfx1030"), "-k", "filter").stdout
    assert text.startswith("; filter(float*, int)\n; gfx1030: vgprs=")
    targets = set(re.findall(r"s_cbranch.*; to (\w+)", text))
    assert targets
    assert targets <= set(re.findall(r"^ *(\w+):  ", text, re.MULTILINE))
