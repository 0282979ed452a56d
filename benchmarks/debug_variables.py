"""How many of the example kernels' variables a debugger can see, under each DEVICE_DEBUG mode and ggml's -O2.

Run it where there is an SDK: scripts/with-sdk forky python3 benchmarks/debug_variables.py
"""

import json
import tempfile
from pathlib import Path

from math_commands import ROOT, run

SOURCES = ("examples/attention/softmax.hip", "examples/attention/rope.hip", "tests/cases/debug_block_vote.hip")
CASES = {
    "full": "hipwright_configure(full DEVICE_DEBUG full)",
    "safe": "hipwright_configure(safe DEVICE_DEBUG safe)",
    "O2": "target_compile_options(O2 PRIVATE -O2)",
}
PROJECT = f"""\
cmake_minimum_required(VERSION 3.24)
project(benchmark LANGUAGES NONE)
include("{ROOT}/cmake/Hipwright.cmake")
hipwright_enable_hip()
file(WRITE "${{CMAKE_BINARY_DIR}}/tool_dir" "${{ROCmSDK_TOOL_DIR}}")
add_compile_options(--cuda-device-only --no-gpu-bundle-output)
"""


def main() -> None:
    sources = " ".join(f'"{ROOT / source}"' for source in SOURCES)
    targets = "".join(f"add_library({name} OBJECT {sources})\n{line}\n" for name, line in CASES.items())
    with tempfile.TemporaryDirectory() as scratch:
        build = Path(scratch, "build")
        Path(scratch, "CMakeLists.txt").write_text(PROJECT + targets)
        run(["cmake", "-GNinja", "-S", scratch, "-B", build, "-DCMAKE_BUILD_TYPE=Debug", "-DGPU_TARGETS=gfx1100"])
        run(["cmake", "--build", build])
        dwarfdump = Path((build / "tool_dir").read_text(), "llvm-dwarfdump")

        print("| device code | variables | with a location | their scope covered |\n|---|---|---|---|")
        for name in CASES:
            objects = (build / "CMakeFiles" / f"{name}.dir").rglob("*.o")
            reports = [json.loads(run([dwarfdump, "--statistics", path])) for path in objects]
            totals = [
                sum(report[key] for report in reports)
                for key in (
                    "#source variables",
                    "#source variables with location",
                    "sum_all_variables(#bytes in parent scope)",
                    "sum_all_variables(#bytes in parent scope covered by DW_AT_location)",
                )
            ]
            print(f"| {name} | {totals[0]} | {totals[1] / totals[0]:.0%} | {totals[3] / totals[2]:.0%} |")


if __name__ == "__main__":
    main()
