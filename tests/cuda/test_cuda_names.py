"""Names that HIP lacks: what they cost, what HIP gets from them, and where a refused one stops a build."""

import re

import pytest

from support.cuda import PROGRAMS, needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode

# The most vector instructions that each may take.
COSTS = {
    **{"__vadd2(a, b)": 1, "__vmaxs2(a, b)": 1, "__vsadu4(a, b)": 1, "__vsub4(a, b)": 7, "__vsubss4(a, b)": 9},
    **{"__vcmpne4(a, b)": 8, "__byte_perm(a, b, 0x6420)": 1, "__dp4a(int(a & 0xf0f0f0f), int(b), 0)": 2},
}


def test_the_intrinsics_of_inner_loops_are_short(device, tmp_path):
    source = tmp_path / "a.cu"
    head = 'extern "C" __device__ __attribute__((used)) unsigned'
    source.write_text("".join(f"{head} f{n}(unsigned a, unsigned b) {{ return {c}; }}\n" for n, c in enumerate(COSTS)))
    bodies = re.findall(r"^f\d+:(.*?)s_setpc", device(source), re.M | re.S)
    counts = {call: len(re.findall(r"\sv_(?!mov)", body)) for call, body in zip(COSTS, bodies, strict=True)}
    assert {call: count for call, count in counts.items() if not 0 < count <= COSTS[call]} == {}


def test_a_kernel_allocates_from_the_devices_heap(device):
    assert "hidden_heap_v1" in device(
        PROGRAMS / "heap.cu", "-Wall", "-Werror", "-Qunused-arguments", "-mcode-object-version=5"
    )


REFUSED = """#include <cuda.h>
inline CUresult wrapper(CUarrayMapInfo* info) { return cuMemMapArrayAsync(info, 1, 0); }
decltype(&cuTensorMapEncodeTiled) loaded_later;
#ifdef CALLS
CUresult used() { return wrapper(nullptr); }
#elif defined(POINTS)
auto pointer = &cuMemMapArrayAsync;
#endif
int main() {}
"""


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_a_refused_call_stops_the_build_only_where_it_is_used(sdk, includes, tmp_path, compiler):
    (tmp_path / "a.cpp").write_text(REFUSED)
    command = (*(["g++"] if compiler == "gcc" else [sdk.compiler, *sdk.flags]), *includes, "a.cpp")
    run(*command, cwd=tmp_path)
    for use in ("-DCALLS", "-DPOINTS"):
        result = run(*command, use, cwd=tmp_path, check=False)
        assert result.status != 0
        assert re.search("cuMemMapArrayAsync'? is unavailable: Hipwright: HIP has no sparse arrays", result.text)


LAUNCHES = r"""
#include <cuda_runtime.h>
#include <stdio.h>
static hipError_t see(const char* kind, dim3 grid, void** arguments, size_t shared) {
  return printf("%s %u %zu %g\n", kind, grid.x, shared, *(double*)arguments[0]), hipSuccess;
}
hipError_t hipLaunchKernel(const void*, dim3 grid, dim3, void** arguments, size_t shared, hipStream_t) {
  return see("plain", grid, arguments, shared);
}
hipError_t hipLaunchCooperativeKernel(const void*, dim3 grid, dim3, void** arguments, unsigned shared, hipStream_t) {
  return see("cooperative", grid, arguments, shared);
}
hipError_t hipEventRecord(hipEvent_t event, hipStream_t in) {
  return printf("event %td in %td\n", (ptrdiff_t)event, (ptrdiff_t)in), hipSuccess;
}
void kernel(double) {}
int main() {
  cudaLaunchAttribute given[2] = {{cudaLaunchAttributeProgrammaticStreamSerialization}, {cudaLaunchAttributeIgnore}};
  given[0].val.programmaticStreamSerializationAllowed = 1;
  const cudaLaunchConfig_t how = {3, 1, 16, (cudaStream_t)8, given, 2};
  cudaLaunchKernelEx(&how, kernel, 1);
  given[1].id = cudaLaunchAttributeCooperative, given[1].val.cooperative = 1;
  given[0].id = cudaLaunchAttributeLaunchCompletionEvent, given[0].val.launchCompletionEvent.event = (cudaEvent_t)4;
  cudaLaunchKernelEx(&how, kernel, 2.5f);
  given[1].id = cudaLaunchAttributeClusterDimension, given[1].val.clusterDim = {3, 1, 1};
  cudaLaunchKernelEx(&how, kernel, 3);
  puts(cudaGetErrorName(cudaGetLastError()));
}
"""


def test_a_launchs_attributes_are_honoured_or_are_errors(sdk, includes, tmp_path):
    (tmp_path / "a.cpp").write_text(LAUNCHES)
    run("g++", "-std=c++11", *includes, "a.cpp", sdk.library, cwd=tmp_path)
    lines = run("./a.out", cwd=tmp_path).stdout.splitlines()
    assert lines == ["plain 3 16 1", "cooperative 3 16 2.5", "event 4 in 8", "cudaErrorInvalidClusterSize"]
