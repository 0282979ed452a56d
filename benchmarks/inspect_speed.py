#!/usr/bin/env python3
"""Times `hipwright-inspect kernels --format json` on rocBLAS, beside `llvm-readelf --notes`.

    scripts/with-sdk forky python3 benchmarks/inspect_speed.py

The first run downloads Debian's librocblas4 (280 MB, 3 GB unpacked) into the cache folder.
"""

import argparse
import os
import re
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("HIPWRIGHT_CACHE_DIR", Path.home() / ".cache/hipwright"))
BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
BUNDLE_ALIGNMENT = 4096
LEAST_SPEEDUP = 5
MOST_MEGABYTES = 256


@dataclass(frozen=True)
class Span:
    offset: int
    size: int


@dataclass(frozen=True)
class Bundle:
    whole: Span
    code_objects: list[Span]


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float


def download_library() -> Path:
    folder = CACHE / "downloads/librocblas4"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as work:
            # Private package lists, so that the system is left as it is.
            Path(work, "partial").mkdir()
            apt = ["apt-get", "-q", f"-oDir::State::Lists={work}", f"-oDir::Cache={work}"]
            apt.append("-oAPT::Sandbox::User=root")
            subprocess.run([*apt, "update"], check=True)
            subprocess.run([*apt, "download", "librocblas4"], cwd=work, check=True)
            package = next(Path(work).glob("librocblas4_*.deb"))
            subprocess.run(["dpkg-deb", "--extract", package, f"{work}/tree"], check=True)
            Path(work, "tree").rename(folder)
    return next(folder.glob("usr/lib/*/librocblas.so.*.*"))


def build_inspector() -> Path:
    build = CACHE / "build/inspect-benchmark"
    configure = ["cmake", "-S", str(SOURCE / "tools/inspect"), "-B", str(build)]
    subprocess.run([*configure, "-DCMAKE_BUILD_TYPE=Release"], check=True)
    subprocess.run(["cmake", "--build", build], check=True)
    return build / "hipwright-inspect"


def newest_readelf() -> str:
    versions = sorted(Path("/usr/bin").glob("llvm-readelf-[0-9][0-9]"))
    return shutil.which("llvm-readelf") or (str(versions[-1]) if versions else "llvm-readelf")


def find_bundles(library: Path, readelf: str) -> list[Bundle]:
    """Reads the bundles without the inspector, so that the peer's input does not depend on it."""
    sections = subprocess.check_output([readelf, "--sections", library], text=True)
    row = re.search(r"\.hip_fatbin +PROGBITS +\w+ (\w+) (\w+)", sections)
    if row is None:
        sys.exit(f"{library} has no .hip_fatbin section.")
    offset = int(row[1], 16)
    end = offset + int(row[2], 16)
    bundles = []
    with library.open("rb") as file:
        while offset < end:
            file.seek(offset)
            if file.read(len(BUNDLE_MAGIC)) != BUNDLE_MAGIC:
                sys.exit(f"{library} has no uncompressed bundle at offset {offset}.")
            entries = []
            for _ in range(struct.unpack("<Q", file.read(8))[0]):
                start, size, id_size = struct.unpack("<3Q", file.read(24))
                if not file.read(id_size).startswith(b"host-"):
                    entries.append(Span(offset + start, size))
            size = max(entry.offset + entry.size for entry in entries) - offset
            bundles.append(Bundle(Span(offset, size), entries))
            offset += (size // BUNDLE_ALIGNMENT + 1) * BUNDLE_ALIGNMENT
    return bundles


def extract(library: Path, spans: list[Span], destination: Path) -> str:
    with library.open("rb") as source, destination.open("wb") as target:
        for span in spans:
            os.sendfile(target.fileno(), source.fileno(), span.offset, span.size)
    return str(destination)


def run_together(commands: list[list[str]]) -> Cost:
    discard = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    children = [os.posix_spawnp(c[0], c, os.environ, file_actions=discard) for c in commands]
    results = [os.wait4(child, 0) for child in children]
    wall = time.perf_counter() - start
    if any(status != 0 for _, status, _ in results):
        sys.exit(f"{commands[0][0]} failed.")
    cpu = sum(usage.ru_utime + usage.ru_stime for _, _, usage in results)
    return Cost(wall, cpu, sum(usage.ru_maxrss for _, _, usage in results) * 1024 / 1e6)


def measure(cases: dict[str, list[list[str]]], runs: int) -> dict[str, Cost]:
    """Takes turns, so that a change in the machine's load falls on every case."""
    rounds = [{name: run_together(case) for name, case in cases.items()} for _ in range(runs)]
    return {
        name: Cost(
            statistics.median(costs[name].wall for costs in rounds),
            statistics.median(costs[name].cpu for costs in rounds),
            max(costs[name].megabytes for costs in rounds),
        )
        for name in cases
    }


def count_lines(command: list[str], marker: bytes) -> int:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        return sum(marker in line for line in process.stdout)


def compare_with_peer(ours: list[str], peer: list[str], files: list[str], runs: int) -> bool:
    # Counting also brings both inputs into the page cache.
    kernels = count_lines(ours, b'"symbol":')
    if kernels != count_lines(peer + files, b" .symbol: "):
        sys.exit("The two programs disagree about the number of kernels.")
    print(f"{len(files)} code objects, {kernels} kernels; the median of {runs} runs\n")

    costs = measure(
        {
            "hipwright-inspect": [ours],
            "llvm-readelf, one process": [peer + files],
            "llvm-readelf, two processes": [peer + files[::2], peer + files[1::2]],
        },
        runs,
    )
    own = costs["hipwright-inspect"]
    print("| Program | Wall (s) | CPU (s) | Peak resident (MB) | Wall, relative |")
    print("|:--|--:|--:|--:|--:|")
    for name, cost in costs.items():
        ratio = cost.wall / own.wall
        print(f"| {name} | {cost.wall:.2f} | {cost.cpu:.2f} | {cost.megabytes:.0f} | {ratio:.1f} |")
    speedup = costs["llvm-readelf, one process"].wall / own.wall
    return speedup >= LEAST_SPEEDUP and own.megabytes <= MOST_MEGABYTES


def show_scaling(inspect: list[str], parts: list[str], runs: int) -> None:
    print("\n| Input (MB) | Kernels | CPU (s) | CPU a kernel (us) |\n|--:|--:|--:|--:|")
    for part, cost in measure({part: [[*inspect, part]] for part in parts}, runs).items():
        kernels = count_lines([*inspect, part], b'"symbol":')
        size = Path(part).stat().st_size / 1e6
        print(f"| {size:.0f} | {kernels} | {cost.cpu:.2f} | {cost.cpu / kernels * 1e6:.1f} |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--inspect", type=Path, help="the program; built in Release if not given")
    parser.add_argument("--library", type=Path, help="librocblas.so; downloaded if not given")
    parser.add_argument("--readelf", default=newest_readelf())
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()

    inspect = [str(options.inspect or build_inspector()), "kernels", "--format", "json"]
    library = options.library or download_library()
    bundles = find_bundles(library, options.readelf)
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as work:
        spans = [span for bundle in bundles for span in bundle.code_objects]
        files = [extract(library, [span], Path(work, f"{span.offset}.co")) for span in spans]
        peer = [options.readelf, "--notes"]
        is_met = compare_with_peer([*inspect, str(library)], peer, files, options.runs)
        parts = [
            extract(library, [bundle.whole for bundle in bundles[::step]], Path(work, f"{step}")) for step in (8, 4, 2)
        ]
        show_scaling(inspect, parts, options.runs)
    print(f"\n{LEAST_SPEEDUP} times as fast in {MOST_MEGABYTES} MB: {'met' if is_met else 'MISSED'}")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
