#!/usr/bin/env python3
"""The CPU time to compile one small kernel as CUDA, beside the same kernel as HIP. Run it where there is an SDK."""

import argparse
import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from math_commands import ROOT, children_cpu_seconds

KERNEL = """
__global__ void scale(float* values, float factor, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) values[i] *= factor;
}
void launch(float* values, int count) { scale<<<(count + 255) / 256, 256>>>(values, 2, count); }
"""
LISTS = """
cmake_minimum_required(VERSION 3.24)
project(kernel LANGUAGES CUDA HIP)
add_library(kernels OBJECT kernel.cu kernel.hip)
"""


def cpu_seconds(command: str, folder: str) -> float:
    before = children_cpu_seconds()
    subprocess.run(command, shell=True, cwd=folder, check=True)
    return children_cpu_seconds() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "CMakeLists.txt").write_text(LISTS)
        (folder / "kernel.cu").write_text(KERNEL)
        (folder / "kernel.hip").write_text(f"#include <hip/hip_runtime.h>\n{KERNEL}")
        options = [f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT}/cmake/HipwrightInject.cmake", "-DGPU_TARGETS=gfx1100"]
        options += ["-DHIPWRIGHT_CUDA_AS_HIP=ON", "-DCMAKE_BUILD_TYPE=Release"]
        subprocess.run(["cmake", "-GNinja", "-S", folder, "-B", folder / "build", *options], check=True)
        build = str(folder / "build")
        # Unlike compile_commands.json, Ninja's list has the launcher.
        listed = subprocess.run(["ninja", "-t", "compdb"], cwd=build, check=True, capture_output=True).stdout
        commands = {Path(entry["file"]).name: entry["command"] for entry in json.loads(listed) if entry["command"]}
        times: dict[str, list[float]] = {"kernel.cu": [], "kernel.hip": []}
        for _ in range(runs):
            for source, seconds in times.items():
                seconds.append(cpu_seconds(commands[source], build))
    cuda, hip = (statistics.median(seconds) for seconds in times.values())
    print(f"CUDA {cuda:.2f} s, HIP {hip:.2f} s: {cuda / hip:.2f} times")


if __name__ == "__main__":
    main()
