"""What a CUDA program may name or define for itself under nvcc, although HIP or our headers have the name too."""

import pytest

from support.cuda import needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode


def test_a_projects_own_names_are_its_own(device, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("""
        #define real float
        #define Real double
        #define lanes 32
        #define M 8
        #include <cooperative_groups.h>
        #include <cuComplex.h>
        #include <curand_kernel.h>
        class texture {};
        enum { MASK1 = 1, MASK2, HW_ID };
        __device__ int __lane_id() { return MASK2; }
        __device__ int __smid() { return M; }
        extern "C" __device__ __attribute__((used)) int sum() { return __lane_id() + __smid() + lanes; }
        __device__ real of_hip() { return __lanemask_lt(); }""")
    assert "ret i32 42" in device(source, "-std=c++11", "-emit-llvm")


def test_a_projects_templates_get_the_types_that_cuda_lacks(device, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("""
        template <class T> __device__ char (&__shfl_down_sync(unsigned, const T&, unsigned, int = 32))[99];
        template <class T> __device__ char (&__shfl_xor(T, int, int = 32))[99];
        template <class T> __device__ char (&__match_all_sync(unsigned, T, int*))[99];
        __device__ void f(float3 v) {
          static_assert(sizeof __shfl_down_sync(~0u, v, 1) == 99 && sizeof __shfl_down_sync(~0u, v.x, 1) == 4, "");
          static_assert(sizeof __shfl_xor(v, 1, 8) == 99 && sizeof __shfl_xor(1., 1, 8) == 8, "");
          static_assert(sizeof __match_all_sync(~0u, 1, nullptr) == 99 && sizeof __shfl_up(v, 1) == 12, "");
        }""")
    device(source, "-std=c++11", "-fsyntax-only")


def test_cub_needs_no_more_of_a_vector_than_a_projects_sum(device, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("""
        #include <cub/cub.cuh>
        __host__ __device__ float2 operator+(float2 a, float2 b) { return {a.x + b.x, a.y + b.y}; }
        __global__ void scan(float2* v) { cub::BlockScan<float2, 64>().ExclusiveSum(*v, *v); }
        struct Odd { __device__ bool operator()(int x) const { return x % 2; } };
        void f(void* storage, size_t& bytes, float2* v, int* i) {
          cub::DeviceReduce::Sum(storage, bytes, v, v, 1);
          cub::DeviceScan::ExclusiveSum(storage, bytes, v, 1, 0);
          cub::DevicePartition::If(storage, bytes, i, i, i, i, i, 1, Odd(), Odd());
        }""")
    device(source, "-std=c++17", "-fsyntax-only")


def test_thrusts_device_system_is_cuda(device, sdk, tmp_path):
    if not (sdk.root / "include" / "thrust").exists():
        pytest.skip("rocThrust is not installed")
    source = tmp_path / "a.cu"
    source.write_text("""
        #include <thrust/system/cuda/error.h>
        #include <thrust/detail/type_traits.h>
        #include <thrust/iterator/iterator_traits.h>
        static_assert(THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA);
        static_assert(std::is_same_v<thrust::device_system_tag, thrust::system::hip::tag>);
        const auto& category = thrust::cuda_category();""")
    device(source, "-std=c++17", "-fsyntax-only", "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA")


def test_the_host_api_is_gnu_c90(includes, tmp_path):
    source = tmp_path / "a.c"
    source.write_text("#include <cuda.h>\n#include <cublas_v2.h>\n#include <crt/host_defines.h>\nint texture;\n")
    run("gcc", *includes, "-std=gnu90", "-fsyntax-only", source)
