"""The projects that build_speed.py builds. Their sources are shaped like an inference engine's."""

import subprocess
from pathlib import Path

from math_commands import ROOT

EMPTY_KERNEL = "#include <hip/hip_runtime.h>\n__global__ void empty() {}\n"

SHARED_HEADER = """
#pragma once
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#define OUTPUT_SCALE 2.0f

struct Tensor { void* data; bool is_half; std::array<int, 4> shape; std::string name; };

inline void check(hipError_t status, const Tensor& tensor) {
  if (status != hipSuccess) std::fprintf(stderr, "%s: %s\\n", tensor.name.c_str(), hipGetErrorString(status));
}

__device__ inline float wavefront_sum(float x) {
  for (int offset = warpSize / 2; offset > 0; offset /= 2) x += __shfl_xor(x, offset);
  return x;
}
"""

# A normalisation of rows with an activation, for two types.
SMALL_SOURCE = """
#include "shared.hpp"

template <class T>
static __global__ void kernel(const T* in, T* out, int width) {
  const T* row = in + blockIdx.x * width;
  float squares = 0;
  for (int i = threadIdx.x; i < width; i += blockDim.x) squares += float(row[i]) * float(row[i]);
  const float scale = rsqrtf(wavefront_sum(squares) / width + NUMBERe-6f);
  for (int i = threadIdx.x; i < width; i += blockDim.x) out[blockIdx.x * width + i] = FUNCTION(float(row[i]) * scale);
}

void operation_NUMBER(const Tensor& in, Tensor& out, hipStream_t stream) {
  const int width = in.shape[0], rows = std::max(in.shape[1], 1);
  if (in.is_half) kernel<<<rows, 32, 0, stream>>>((const __half*)in.data, (__half*)out.data, width);
  else kernel<<<rows, 32, 0, stream>>>((const float*)in.data, (float*)out.data, width);
  check(hipGetLastError(), out);
}
"""
FUNCTIONS = ("expf", "tanhf", "log1pf", "erff", "sinf", "sqrtf")

# Many instances of an unrolled matrix product, which the optimiser spends its time on.
HEAVY_SOURCE = """
#include "shared.hpp"

template <int Rows, int Columns, int Depth>
__global__ void __launch_bounds__(64) product(const __half* a, const __half* b, float* c, int size) {
  __shared__ float left[Depth][8 * Rows], right[Depth][8 * Columns];
  float sums[Rows][Columns] = {};
  const int x = threadIdx.x % 8, y = threadIdx.x / 8;
  for (int start = 0; start < size; start += Depth) {
    for (int i = threadIdx.x; i < Depth * 8 * Rows; i += 64) left[i % Depth][i / Depth] = a[start + i * size];
    for (int i = threadIdx.x; i < Depth * 8 * Columns; i += 64) right[i % Depth][i / Depth] = b[start * size + i];
    __syncthreads();
#pragma unroll
    for (int k = 0; k < Depth; ++k)
#pragma unroll
      for (int i = 0; i < Rows; ++i)
#pragma unroll
        for (int j = 0; j < Columns; ++j) sums[i][j] += left[k][y * Rows + i] * right[k][x * Columns + j];
    __syncthreads();
  }
#pragma unroll
  for (int i = 0; i < Rows * Columns; ++i) c[(y * Rows + i / Columns) * size + x + i] = sums[i / Columns][i % Columns];
}
"""
HEAVY_INSTANCE = "template __global__ void product<{}, {}, {}>(const __half*, const __half*, float*, int);\n"
SHAPES = [(rows, columns, depth) for rows in (2, 4, 8) for columns in (2, 4, 8) for depth in (8, 16, 32)]
HEAVY_HOST = """
void multiply_NUMBER(const Tensor& a, const Tensor& b, Tensor& c, hipStream_t stream) {
  const int blocks = 16;
LAUNCHES  check(hipGetLastError(), c);
}
"""
HEAVY_LAUNCH = """  if (a.shape == std::array<int, 4>{{{0}, {1}, {2}, 1}})
    product<{0}, {1}, {2}><<<blocks, 64, 0, stream>>>((__half*)a.data, (__half*)b.data, (float*)c.data, c.shape[0]);
"""


STAND_IN = """
#include <stdio.h>
char rule[1 << 20];
int main() {
  const size_t size = fread(rule, 1, sizeof rule, fopen("rule", "r"));
  FILE* outputs[] = {stdout, stdout, fopen("k.o.host.d", "w")};
  for (FILE* output : outputs) fwrite(rule, 1, size, output);
}
"""


def small_sources(count: int) -> dict[str, str]:
    return {
        f"k{n}.hip": SMALL_SOURCE.replace("NUMBER", str(n + 1)).replace("FUNCTION", FUNCTIONS[n % len(FUNCTIONS)])
        for n in range(count)
    }


def heavy_source() -> dict[str, str]:
    return {"heavy.hip": HEAVY_SOURCE + "".join(HEAVY_INSTANCE.format(*shape) for shape in SHAPES)}


def heavy_sources(count: int) -> dict[str, str]:
    """Each has host code that chooses among its kernels, and all kernels depend on the header's OUTPUT_SCALE."""
    kernel = HEAVY_SOURCE.replace("= sums[i / Columns]", "= OUTPUT_SCALE * NUMBER * sums[i / Columns]")
    launches = "".join(HEAVY_LAUNCH.format(*shape) for shape in SHAPES)
    source = kernel.replace("__global__", "static __global__") + HEAVY_HOST.replace("LAUNCHES", launches)
    return {f"heavy{n}.hip": source.replace("NUMBER", str(n + 1)) for n in range(count)}


def sources_with_many_headers() -> dict[str, str]:
    headers = {f"h{n}.hpp": f"#pragma once\nconstexpr int value_{n} = {n};\n" for n in range(10_000)}
    everything = "#pragma once\n#include <hip/hip_runtime.h>\n" + "".join(f'#include "{name}"\n' for name in headers)
    kernels = {
        f"k{n}.hip": f'#include "all.hpp"\n__global__ void k{n}(int* v) {{ *v = value_{n}; }}\n' for n in range(4)
    }
    return headers | {"all.hpp": everything} | kernels


def stand_in_compile(folder: Path, arguments: int, headers: int) -> list[str]:
    """A command whose compiler only lists the headers, as clang does for the host and two GPUs."""
    inputs = "".join(f" \\\n  /usr/include/c++/16/bits/header_{n}.h" for n in range(headers))
    (folder / "rule").write_text(f"hipwright-pass- k.o: k.hip{inputs}\n")
    subprocess.run(["c++", "-x", "c++", "-o", folder / "clang", "-"], input=STAND_IN, text=True, check=True)
    files = ["-MD", "-MT", "k.o", "-MF", "k.o.d", "-o", "k.o", "-x", "hip", "-c", "k.hip"]
    return [
        str(folder / "clang"),
        "--offload-arch=gfx90a,gfx1100",
        *(f"-DNAME_{n}=1" for n in range(arguments)),
        *files,
    ]


def write_project(folder: Path, sources: dict[str, str], settings: str | None) -> None:
    """Without settings, the project is plain CMake."""
    folder.mkdir()
    for name, text in (sources | {"shared.hpp": SHARED_HEADER}).items():
        (folder / name).write_text(text)
    lines = ["cmake_minimum_required(VERSION 3.24)", "project(benchmark LANGUAGES CXX)"]
    if settings is None:
        lines += ["enable_language(HIP)"]
    else:
        lines += [f'include("{ROOT}/cmake/Hipwright.cmake")', "hipwright_enable_hip()"]
    lines += [f"add_library(kernels STATIC {' '.join(name for name in sources if name.endswith('.hip'))})"]
    if settings:
        lines += [f"hipwright_configure(kernels {settings})"]
    (folder / "CMakeLists.txt").write_text("\n".join(lines) + "\n")
