"""CUB, Thrust and libcu++ in CUDA sources, in C++ sources and for build scripts."""

import re

import pytest

from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode

SEGMENTS = "8, 2, p, p + 1"
# The arguments that follow the temporary storage, in a call of each of hipCUB's classes for a whole device.
DEVICE_CALLS = {
    "DeviceAdjacentDifference": "SubtractLeftCopy(p, p, 8)",
    "DeviceCopy": "Batched(&p, &p, p, 1)",
    "DeviceFor": "ForEachN(p, 8, [] __device__(int&) {})",
    "DeviceHistogram": "HistogramEven(p, p, 3, 0, 8, 8)",
    "DeviceMemcpy": "Batched(&p, &p, p, 1)",
    "DeviceMerge": "MergeKeys(p, 4, p, 4, p)",
    "DeviceMergeSort": "SortKeys(p, 8, std::less<int>())",
    "DevicePartition": "Flagged(p, p, p, p, 8)",
    "DeviceRadixSort": "SortKeys(p, p, 8)",
    "DeviceReduce": "Sum(p, p, 8)",
    "DeviceRunLengthEncode": "Encode(p, p, p, p, 8)",
    "DeviceScan": "ExclusiveSum(p, p, 8)",
    "DeviceSegmentedRadixSort": f"SortPairs(p, p, p, p, {SEGMENTS})",
    "DeviceSegmentedReduce": "Sum(p, p, 2, p, p + 1)",
    "DeviceSegmentedSort": f"SortPairs(p, p, p, p, {SEGMENTS})",
    "DeviceSelect": "Flagged(p, p, p, p, 8)",
    "DeviceSpmv": "CsrMV(p, p, p, p, p, 2, 2, 2)",
    "DeviceTransform": "Transform(p, p, 8, std::negate<int>())",
}


@pytest.fixture
def thrust(sdk):
    if not (sdk.root / "include" / "thrust").exists():
        pytest.skip("rocThrust is not installed")


def with_gcc(includes, folder, text, *flags, check=True):
    (folder / "a.cpp").write_text(text)
    return run("g++", "-std=c++17", *includes, folder / "a.cpp", *flags, check=check)


def run_with_gcc(sdk, includes, folder, text):
    with_gcc(includes, folder, text, sdk.library, "-Wall", "-Wextra", "-Werror", "-o", folder / "a")
    return run(folder / "a", check=False)


def test_each_of_cubs_algorithms_for_a_device_instantiates(sdk, device, tmp_path):
    headers = (sdk.root / "include" / "hipcub" / "backend" / "rocprim" / "device").glob("*.hpp")
    classes = re.findall(r"^(?:struct|class) (Device\w+)", "".join(path.read_text() for path in headers), re.MULTILINE)
    assert "DeviceSegmentedRadixSort" in classes
    calls = "".join(f"(void)cub::{name}::{DEVICE_CALLS[name].replace('(', '(p, bytes, ', 1)};\n" for name in classes)
    (tmp_path / "a.cu").write_text(f"#include <cub/cub.cuh>\nvoid f(int* p, size_t bytes) {{\n{calls}}}")
    device(tmp_path / "a.cu", "-std=c++17", "-fsyntax-only")


def test_a_cxx_source_has_cubs_allocator_and_its_check_of_errors(sdk, includes, tmp_path):
    source = """
        #define CUB_STDERR
        #include <cub/util_allocator.cuh>
        int main() {
          cub::CachingDeviceAllocator allocator(2, 4, 10);
          CubDebugExit(allocator.max_bin_bytes == 1024 ? cudaSuccess : cudaErrorUnknown);
          CubDebugExit(cudaErrorInvalidValue);
        }"""
    result = run_with_gcc(sdk, includes, tmp_path, source)
    assert result.status == 1 and re.fullmatch(r"CUDA error 1 \[.*a.cpp, 7\]: .+\n", result.stderr)


def test_thrusts_types_pass_between_cxx_and_cuda_sources(thrust, sdk, includes, tmp_path):
    (tmp_path / "shared.h").write_text("""
        #include <thrust/device_vector.h>
        #include <thrust/system/cuda/detail/util.h>
        #include <thrust/system/cuda/execution_policy.h>
        static_assert(THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA);
        bool is_on(thrust::cuda::pointer<int>*, thrust::device_system_tag, thrust::device_vector<int>*, cudaStream_t);
        """)
    (tmp_path / "a.cu").write_text("""
        #include <thrust/system/cuda/pointer.h>
        #include "shared.h"
        static_assert(THRUST_DEVICE_COMPILER == THRUST_DEVICE_COMPILER_NVCC);
        using thrust::system::cuda::tag;
        bool is_on(thrust::cuda::pointer<int>*, tag, thrust::device_vector<int>*, cudaStream_t s) {
          auto policy = thrust::cuda::par_nosync.on(s);
          return thrust::cuda_cub::stream(policy) == s;
        }""")
    flags = ("-std=c++17", "-include", "cuda_runtime.h", "--cuda-host-only", f"--offload-arch={sdk.rdna}", "-fPIC")
    sdk.clang(*includes, *flags, "-c", "-x", "hip", tmp_path / "a.cu", "-o", tmp_path / "a.o")
    source = """
        #include <thrust/system/cuda/pointer.h>
        #include "shared.h"
        int main() {
          puts(thrust::system_error(cudaErrorInvalidPitchValue, thrust::cuda_category()).what());
          return !is_on(nullptr, {}, nullptr, cudaStreamPerThread);
        }"""
    with_gcc(includes, tmp_path, source, tmp_path / "a.o", sdk.library, "-o", tmp_path / "a")
    assert run(tmp_path / "a").stdout.startswith("cudaErrorInvalidPitchValue: ")


@pytest.mark.parametrize("system", ["CUDA", "CPP"])
def test_a_cxx_source_runs_the_devices_algorithms_only_on_a_system_for_the_host(thrust, includes, tmp_path, system):
    source = """
        #include <thrust/execution_policy.h>
        #include <thrust/for_each.h>
        void f(int* p) { thrust::for_each(thrust::device, p, p + 1, [](int& x) { ++x; }); }"""
    flags = ["-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP"] * (system == "CPP")
    result = with_gcc(includes, tmp_path, source, "-fsyntax-only", *flags, check=False)
    assert "unimplemented for this system" in result.text if system == "CUDA" else result.status == 0


@pytest.mark.parametrize(("header", "macro"), [("thrust/version.h", "THRUST"), ("cub/version.cuh", "CUB")])
def test_a_build_script_reads_the_version_that_the_compiler_sees(thrust, includes, tmp_path, header, macro):
    text = (includes[includes.index("-isystem") + 1] / header).read_text()
    (version,) = re.findall(rf"#define {macro}_VERSION (\d+)", text)
    assert with_gcc(includes, tmp_path, f"#include <{header}>\n{macro}_VERSION", "-E").stdout.split()[-1] == version


def test_nvml_reports_hips_driver_and_refuses_devices(sdk, includes, tmp_path):
    source = """
        #include <nvml.h>
        int main() {
          char text[NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE];
          if (nvmlSystemGetDriverVersion(text, 3) != NVML_ERROR_INSUFFICIENT_SIZE) return 1;
          if (nvmlSystemGetDriverVersion(text, sizeof text) != NVML_SUCCESS) return 1;
          int count;
          printf("%s %d", text, (nvmlInit() == NVML_SUCCESS) == (cudaGetDeviceCount(&count) == cudaSuccess));
        }"""
    assert run_with_gcc(sdk, includes, tmp_path, source).stdout == "HIP {}.{} 1".format(*sdk.version)
    refused = with_gcc(includes, tmp_path, "#include <nvml.h>\nnvmlDevice_t device;", "-fsyntax-only", check=False)
    assert re.search("nvmlDevice_t.* is unavailable: Hipwright: .*AMD SMI", refused.text)


# The layout of libhipcxx 2.2, and the ways in which it depends on the compiler's macros.
LIBHIPCXX = {
    "hip/std/version": "",
    "cuda/barrier": "",
    "cuda/stream_ref": "",
    "cuda/atomic": """
        #include <cuda/std/detail/__config>
        #include <nv/target>
        #if defined(__NVCC__) || defined(__CUDA_ARCH__) || !defined(__HIP_PLATFORM_AMD__)
        #error The library took its branches for NVIDIA.
        #endif
        constexpr bool library_has_ptx = NV_PROVIDES_SM_60;
        constexpr int library_tick = _LIBCUDACXX_HIP_TSC_NANOSECONDS_PER_CYCLE;""",
    "cuda/std/detail/__config": "#define _LIBCUDACXX_CUDA_API_VERSION 2002000\n",
    "cuda/std/version": """
        #pragma once
        #define _LIBCUDACXX_BEGIN_NAMESPACE_STD namespace cuda { namespace std { inline namespace __4 {
        #define _LIBCUDACXX_END_NAMESPACE_STD }}}""",
    "cuda/std/functional": """
        #include <cuda/std/version>
        _LIBCUDACXX_BEGIN_NAMESPACE_STD
        struct identity {
          template <class T> constexpr T&& operator()(T&& value) const { return static_cast<T&&>(value); }
        };
        _LIBCUDACXX_END_NAMESPACE_STD""",
    "nv/target": "#pragma once\n#define NV_ANY_TARGET 1\n#define NV_NO_TARGET 0\n#define NV_PROVIDES_SM_60 0\n",
}


def test_libcudacxx_is_libhipcxx_once_that_is_installed(sdk, tmp_path):
    project = CudaProject(tmp_path, sdk)
    project.lists("add_library(app OBJECT app.cu)\nadd_library(refused OBJECT refused.cu)")
    project.write(
        "app.cu",
        """
        #include <nv/target>
        #include <cuda/atomic>
        #if defined(__HIP_PLATFORM_AMD__) || !defined(__NVCC__)
        #error The library's macros stayed.
        #endif
        #ifdef __CUDA_ARCH__
        static_assert(NV_PROVIDES_SM_60 && NV_IS_EXACTLY_SM_61 && !NV_PROVIDES_SM_70, "");
        #else
        static_assert(!NV_PROVIDES_SM_60, "");
        #endif
        static_assert(!library_has_ptx && library_tick == 10, "");
        #if __has_include(<thrust/rocthrust_version.hpp>)
        #include <thrust/iterator/transform_iterator.h>
        #include <cuda/std/functional>
        int first(int* values) { return *thrust::make_transform_iterator(values, cuda::std::identity()); }
        #endif""",
    )
    project.write("refused.cu", "#include <cuda/barrier>\n#include <cuda/stream_ref>\n#include <cuda/functional>\n")
    options = (*AS_HIP, f"-DCMAKE_PREFIX_PATH={tmp_path / 'libhipcxx'}", f"-DHIPWRIGHT_ARCHITECTURES={sdk.rdna}")
    project.configure(*options)
    project.build_fails("<cuda/atomic> is part of libcu.*libhipcxx", "app")

    for name, text in LIBHIPCXX.items():
        header = tmp_path / "libhipcxx" / "include" / name
        header.parent.mkdir(parents=True, exist_ok=True)
        header.write_text(text)
    project.configure(*options)
    project.build("app")
    errors = project.try_build("refused").text
    assert re.search("<cuda/barrier> has no counterpart[^<]*__syncthreads", errors)
    assert re.search(r"<cuda/stream_ref> has no counterpart[^<]*wait\(\) does not wait", errors)
    assert re.search("<cuda/functional> has no counterpart[^<]*the installed libhipcxx lacks", errors)


def test_cub_has_the_limits_of_bfloat16(device, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("""
        #include <cub/cub.cuh>
        extern "C" __device__ __attribute__((used)) int bits() {
          using Limits = cub::FpLimits<__nv_bfloat16>;
          return __bfloat16_as_ushort(Limits::Max()) << 16 | __bfloat16_as_ushort(Limits::Lowest());
        }""")
    assert f"ret i32 {0x7F7F_FF7F}" in device(source, "-std=c++17", "-emit-llvm")
