"""The commands of scripts/cuda-results."""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from support.cuda import write_headers
from support.process import run
from support.ptx.launching import Launched
from support.results.calls import load_topic, read_outputs, topic_names, write_program
from support.results.comparing import Expected, differences, read_recording, write_recording
from support.results.running import AS_CUDA, nvcc, offered_calls, on_the_model
from support.sdk import find_sdk


def compare(options, topic, recorded_calls, folder):
    sdk = find_sdk()
    includes = write_headers(folder, sdk)
    calls = [
        call for call in offered_calls(topic, sdk, includes) if call.on_device and re.match(options.only, call.key)
    ]
    if options.command == "model":
        results = on_the_model(folder, topic, calls, sdk, includes, options.architecture)
    else:
        source = write_program(folder, topic, calls, options.rows)
        flags = (*includes, *AS_CUDA, "-O3", *topic.clang_flags, f"--offload-arch={options.architecture or sdk.rdna}")
        if sdk.clang_major == 21:
            # As modules/workarounds/RegisterHalves.cmake does.
            flags += ("-Xarch_device", "-Wp,-target-feature,-real-true16")
        run(*filter(None, [options.emulator]), Launched(sdk, folder).program(source, *flags), cwd=folder)
        results = read_outputs(folder, calls, options.rows)
    if options.outputs:
        expected = {call: Expected(rows) for call, rows in read_outputs(options.outputs, recorded_calls).items()}
    else:
        expected = read_recording(options.topic, calls)
    lines = differences(folder, topic, results, expected)
    print(*lines, f"{len(lines)} of {len(calls)} calls differ, in {sum(map(len, results.values()))} rows.", sep="\n")
    return bool(lines)


def main():
    parser = argparse.ArgumentParser(prog="scripts/cuda-results")
    parser.add_argument("command", choices=["build", "record", "model", "run"])
    parser.add_argument("topic", choices=topic_names())
    parser.add_argument("folder", type=Path, nargs="?", help="the program's, or one that keeps the generated files")
    parser.add_argument("--architecture")
    parser.add_argument("--emulator", type=lambda path: Path(path).absolute())
    parser.add_argument("--rows", type=int)
    parser.add_argument("--only", default="")
    parser.add_argument("--outputs", type=Path)
    options = parser.parse_args()
    if options.command in ("build", "record") and not options.folder:
        parser.error(f"{options.command} needs a folder")
    topic = load_topic(options.topic)
    calls = [call for call in topic.calls if call.on_device]
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.folder or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        if options.command == "build":
            nvcc(*topic.nvcc_flags, write_program(folder, topic, calls), "-o", folder / "program")
        elif options.command == "record":
            write_recording(options.topic, topic, read_outputs(folder, calls))
        else:
            sys.exit(compare(options, topic, calls, folder))


main()
