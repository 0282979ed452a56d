"""All the checks, and the digests that an NVIDIA GPU gave for them."""

import lzma

from support.lanes import collectives, declared
from support.lanes.program import source
from support.process import ROOT
from support.results.values import SCALARS, arguments

RECORDING = ROOT / "tests" / "nvidia" / "oracle" / "lanes.xz"
PTX_RECORDING = RECORDING.with_stem("ptx_lanes")


def all_checks():
    return [*declared.checks(), *collectives.groups(), *collectives.cub()]


def _values_of(type_):
    """Six rounds of 96 threads see every row. Types that are only moved get the bits of integers."""
    scalar = type_ if type_ in SCALARS else "long long"
    first, second = (bits[:576, 0].tolist() for bits in arguments((scalar, scalar), 576)[1])
    return zip(first, second, strict=True)


def write_program(folder, checks):
    uses_cub = any("cub::" in check.code or "CUB_" in check.code for check in checks)
    headers = [header for header in (*declared.HEADERS, *collectives.HEADERS) if uses_cub or "cub" not in header]
    (folder / "program.cu").write_text(source(checks, headers, _values_of))
    return folder / "program.cu"


def write(checks, digests, path=RECORDING):
    lines = [f"{check.key}\t{digest}\n" for check, digest in zip(checks, digests, strict=True)]
    path.write_bytes(lzma.compress("".join(lines).encode(), preset=9 | lzma.PRESET_EXTREME))


def read(path=RECORDING):
    return dict(line.split("\t") for line in lzma.decompress(path.read_bytes()).decode().splitlines())
