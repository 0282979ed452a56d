"""The corrections of the runtime and the driver that need no GPU. support/behaviours.py compares the rest by hand."""

import pytest

from support import behaviours
from support.cuda import needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode

# As in HIP before version 7, each call overwrites the last error. The calls print what they get.
MOCK = r"""
#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>
#include <cstdio>
#include <tuple>
#include <utility>
#include <vector>
static thread_local hipError_t last;
static std::vector<std::tuple<dim3, dim3, size_t, hipStream_t>> pushed;
extern "C" {
hipError_t hipGetLastError() { return std::exchange(last, hipSuccess); }
hipError_t hipPeekAtLastError() { return last; }
hipError_t hipGetDeviceCount(int* count) { return *count = 1, last = hipSuccess; }
hipError_t hipGetDeviceProperties(hipDeviceProp_t* is, int) { return *is = {}, is->warpSize = 32, last = hipSuccess; }
hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t, int) { return *value = 1, last = hipSuccess; }
hipError_t hipSetDevice(int device) { return last = device ? hipErrorInvalidDevice : hipSuccess; }
hipError_t hipDeviceSynchronize() { return last = hipSuccess; }
hipError_t hipCtxSynchronize() { return last = hipErrorNotSupported; }
hipError_t hipDeviceSetLimit(hipLimit_t, size_t) { return last = hipErrorUnsupportedLimit; }
hipError_t hipStreamQuery(hipStream_t in) { return printf("query %td\n", (ptrdiff_t)in), last = hipErrorNotReady; }
hipError_t hipMemset(void*, int, size_t) { return puts("set on the legacy stream"), last = hipSuccess; }
hipError_t hipMemset_spt(void*, int, size_t) { return puts("set on the thread's stream"), last = hipSuccess; }
hipError_t hipArrayGetInfo(hipChannelFormatDesc* format, hipExtent* extent, unsigned*, hipArray_t) {
  return *format = {32, 0, 0, 0, hipChannelFormatKindFloat}, *extent = {8, 4, 0}, last = hipSuccess;
}
hipError_t hipMemcpy2DToArray(hipArray_t, size_t x, size_t y, const void* from, size_t, size_t width, size_t height,
                              hipMemcpyKind) {
  return printf("%zu x %zu from %td to %zu, %zu\n", width, height, (ptrdiff_t)from, x, y), last = hipSuccess;
}
hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared, hipStream_t stream) {
  return pushed.emplace_back(grid, block, shared, stream), last = hipSuccess;
}
hipError_t __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* shared, hipStream_t* stream) {
  return std::tie(*grid, *block, *shared, *stream) = pushed.back(), pushed.pop_back(), last = hipSuccess;
}
hipError_t hipLaunchKernel(const void*, dim3 grid, dim3 block, void**, size_t, hipStream_t stream) {
  if (size_t{grid.x} * block.x >> 32) return last = hipErrorInvalidConfiguration;
  if (block.x > 1024) return last = hipErrorInvalidValue;
  if (block.x > 64) return last = hipErrorLaunchFailure;
  return printf("launch %td\n", (ptrdiff_t)stream), last = hipSuccess;
}
hipError_t hipModuleLaunchKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                                 hipStream_t, void**, void** extra) {
  for (int i = 0; i < 5; ++i) printf("%td%c", (ptrdiff_t)extra[i], i < 4 ? ' ' : '\n');
  return last = hipSuccess;
}
void** __hipRegisterFatBinary(const void*) { return nullptr; }
void __hipRegisterFunction() {}
void __hipUnregisterFatBinary() {}
}
"""

STREAMS = """
  cudaStreamQuery(0), cudaStreamQuery(cudaStreamLegacy), cuStreamQuery(0), cudaMemset(0, 0, 0);"""
IN_C = f"""#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cuda.h>
void fail_in_c(void) {{ cudaSetDevice(1); }}
void use_streams_in_c(void) {{{STREAMS} }}
"""
IN_LIBRARY = """#include <cuda_runtime.h>
__attribute__((visibility("default"))) int ask_the_library() { return cudaGetLastError(); }
"""
IN_CUDA = f"""#include <cuda.h>
#include <cstdio>
#include <thread>
extern "C" void fail_in_c(), use_streams_in_c();
int ask_the_library();
__global__ void __launch_bounds__(64) kernel(int = 0) {{}}
#define AFTER(what, ...) __VA_ARGS__; printf(what ": %d\\n", cudaGetLastError())
int launch_badly() {{ return kernel<<<1, 128>>>(), 0; }}
int main() {{
  hipSetDevice(1), hipDeviceSynchronize();
  printf("plain HIP: %d %d\\n", hipGetLastError(), hipCtxSynchronize());
  AFTER("a failure inside a library of HIP's", hipSetDevice(1));
  AFTER("a success after a failure", cudaSetDevice(1), cudaDeviceSynchronize());
  AFTER("asking again");
  AFTER("too many threads", kernel<<<1, 4096>>>(); cudaDeviceSynchronize());
  AFTER("too deep a block", kernel<<<1, dim3(1, 1, 65)>>>());
  AFTER("beyond the launch bounds", kernel<<<1, 128>>>(); kernel<<<1, 1>>>());
  AFTER("a launch in an argument", kernel<<<1, 1, 0, cudaStreamLegacy>>>(launch_badly()));
  AFTER("the driver", printf("%d\\n", cuCtxSynchronize()); cuCtxSetLimit(CU_LIMIT_MAX_L2_FETCH_GRANULARITY, 32));
  AFTER("a failure of the driver's", printf("%d\\n", cuDriverGetVersion(nullptr)));
  AFTER("another thread", std::thread(fail_in_c).join());
  printf("in one expression: %d\\n", (kernel<<<0, 1>>>(), cudaGetLastError()));
  printf("from C to a shared library: %d\\n", (fail_in_c(), ask_the_library()));
  AFTER("not ready",{STREAMS} use_streams_in_c());
  AFTER("bytes across rows", cudaMemcpyToArray(nullptr, 8, 0, (void*)100, 92, cudaMemcpyHostToDevice));
  int in_hip = -1, in_cuda = -1;
  hipDeviceGetAttribute(&in_hip, hipDeviceAttributeVirtualMemoryManagementSupported, 0);
  cuDeviceGetAttribute(&in_cuda, CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, 0);
  printf("virtual memory: %d %d\\n", in_hip, in_cuda);
  void* extra[] = {{CU_LAUNCH_PARAM_BUFFER_SIZE, (void*)20, CU_LAUNCH_PARAM_BUFFER_POINTER, (void*)10,
                   CU_LAUNCH_PARAM_END}};
  return cuLaunchKernel(nullptr, 1, 1, 1, 1, 1, 1, 0, nullptr, nullptr, extra);
}}
"""
EXPECTED = """\
plain HIP: 0 801
a failure inside a library of HIP's: 0
a success after a failure: 101
asking again: 0
too many threads: 9
too deep a block: 9
launch 0
beyond the launch bounds: 1
launch 0
a launch in an argument: 1
0
the driver: 0
1
a failure of the driver's: 0
another thread: 0
in one expression: 9
from C to a shared library: 101
query 0
query 0
query 0
set on the legacy stream
query 2
query 0
query 2
set on the thread's stream
not ready: 0
24 x 1 from 100 to 8, 0
32 x 2 from 124 to 0, 1
4 x 1 from 188 to 0, 3
bytes across rows: 0
virtual memory: 1 0
1 10 2 20 3
"""


def compile_cuda(sdk, includes, source, *flags):
    language = ("-x", "hip", "-std=c++17", f"--offload-arch={sdk.cdna}", "-include", "cuda_runtime.h")
    sdk.clang(*includes, *language, *flags, "-fPIC", "-c", source, "-o", source.with_suffix(".o"))
    return source.with_suffix(".o")


def test_errors_streams_and_arguments_follow_cudas_rules_on_a_mock_of_hip(sdk, includes, tmp_path):
    for name, text in {"mock.cpp": MOCK, "in.c": IN_C, "library.cpp": IN_LIBRARY, "main.cu": IN_CUDA}.items():
        (tmp_path / name).write_text(text)
    compile_cuda(sdk, includes, tmp_path / "main.cu")
    run("gcc", *includes, "-O1", "-c", "in.c", cwd=tmp_path)
    shared = ("-shared", "-fPIC", "-idirafter", sdk.root / "include")
    run("g++", *shared, "mock.cpp", "-o", "mock.so", cwd=tmp_path)
    run("g++", *shared, *includes, "-fvisibility=hidden", "library.cpp", "-o", "library.so", cwd=tmp_path)
    run("g++", "main.o", "in.o", "./library.so", "./mock.so", sdk.library, "-pthread", "-o", "app", cwd=tmp_path)
    assert run("./app", cwd=tmp_path).stdout == EXPECTED


@pytest.fixture(scope="module")
def program(tmp_path_factory, sdk, includes):
    """It calls every function that we offer, so it links only if HIP's library has all that they need."""
    source = tmp_path_factory.mktemp("behaviours") / "behaviours.cu"
    source.write_text(behaviours.source())
    run("g++", compile_cuda(sdk, includes, source, "-w"), sdk.library, "-pthread", "-o", source.with_suffix(""))
    return source.with_suffix("")


@pytest.mark.parametrize("scenario", ["error_names", "no_device"])
def test_hips_runtime_behaves_as_nvidias_did(program, scenario):
    assert behaviours.differences(scenario, behaviours.play([program], scenario)) == []
