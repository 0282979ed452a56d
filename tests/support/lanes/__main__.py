"""The commands of scripts/cuda-lanes."""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from support.cuda import write_headers
from support.lanes import recording
from support.process import run
from support.ptx import threads
from support.ptx.launching import Launched
from support.results.running import AS_CUDA, nvcc
from support.sdk import find_sdk


def compare(options, checks, recorded, folder):
    sdk = find_sdk()
    checks = [check for check in checks if re.search(options.only, check.key)]
    flags = (*write_headers(folder, sdk), *AS_CUDA, "-O3", f"--offload-arch={options.architecture or sdk.rdna}")
    if sdk.clang_major == 21:
        # As modules/workarounds/RegisterHalves.cmake does.
        flags += ("-Xarch_device", "-Wp,-target-feature,-real-true16")
    source = recording.write_program(folder, checks)
    digests = run(*filter(None, [options.emulator]), Launched(sdk, folder).program(source, *flags)).stdout.split()
    wrong = [check.key for check, digest in zip(checks, digests, strict=True) if recorded.get(check.key) != digest]
    print(*wrong, f"{len(wrong)} of {len(checks)} checks differ.", sep="\n")
    return bool(wrong)


def main():
    parser = argparse.ArgumentParser(prog="scripts/cuda-lanes")
    parser.add_argument("command", choices=["build", "record", "run"])
    parser.add_argument("folder", type=Path, nargs="?", help="the program's, or one that keeps the generated files")
    parser.add_argument("--architecture")
    parser.add_argument("--emulator", type=lambda path: Path(path).absolute())
    parser.add_argument("--only", default="")
    parser.add_argument("--ptx", action="store_true")
    options = parser.parse_args()
    checks = threads.checks() if options.ptx else recording.all_checks()
    path = recording.PTX_RECORDING if options.ptx else recording.RECORDING
    if options.command != "run" and not options.folder:
        parser.error(f"{options.command} needs a folder")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.folder or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        if options.command == "build":
            nvcc(recording.write_program(folder, checks), "-o", folder / "program")
        elif options.command == "record":
            recording.write(checks, (folder / "outputs").read_text().split(), path)
        else:
            sys.exit(compare(options, checks, recording.read(path), folder))


main()
