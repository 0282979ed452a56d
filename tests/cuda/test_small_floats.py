"""Half, bfloat16 and fp8 on each SDK. tests/nvidia/oracle compares their declarations and results with NVIDIA's."""

import re

from support.cuda import needs_cuda_mode

pytestmark = needs_cuda_mode

# The arithmetic that each expression takes, without the instructions' suffixes.
NATIVE = {
    ("half", "a * b + c"): ["v_fma_f16"],
    ("half", "__hfma(-a, b, __habs(c))"): ["v_fma_f16"],
    ("half", "__hadd_rn(__hmul_rn(a, b), c)"): ["v_mul_f16", "v_add_f16"],
    ("half", "__hmul_rn(a, b) - c"): ["v_mul_f16", "v_sub_f16"],
    ("half", "hsqrt(hfloor(a))"): ["v_floor_f16", "v_sqrt_f16"],
    ("half2", "a * b + c"): ["v_pk_fma_f16"],
    ("half2", "__hfma2(__high2half2(a), b, c)"): ["v_pk_fma_f16"],
    ("half2", "__hadd2_rn(a * b, c)"): ["v_pk_mul_f16", "v_pk_add_f16"],
    ("float", "__half2float(__float2half(a * b))"): ["v_mul_f32", "v_cvt_f16_f32", "v_cvt_f32_f16"],
}


def test_half_precision_is_native_and_the_rn_forms_never_fuse(device, tmp_path):
    kernels = [
        f'extern "C" __global__ void case{number}({type_}* p) {{ {type_} a = p[0], b = p[9], c = p[99]; *p = {text}; }}'
        for number, (type_, text) in enumerate(NATIVE)
    ]
    source = tmp_path / "a.cu"
    source.write_text("\n".join(["#include <cuda_fp16.h>", *kernels]))
    bodies = re.findall(
        r"^case\d+:(.*?)s_endpgm", device(source, "-std=c++11", "-ffp-contract=fast"), re.MULTILINE | re.DOTALL
    )
    found = [re.findall(r"\tv_(?!mov)\w+?_f(?:16|32)(?:_f\d+)?", body) for body in bodies]
    assert dict(zip(NATIVE, ([name.strip() for name in names] for names in found), strict=True)) == NATIVE


def test_a_project_may_define_what_an_older_cuda_or_gpu_lacks(device, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("""
        #include <cuda_fp8.h>
        #include <algorithm>
        static __device__ void atomicAdd(__half*, __half) {}
        __device__ __half2 __hmax2(const __half2 a, const __half2) { return a; }
        static __device__ unsigned __hgt2_mask(half2, half2) { return 1; }
        __device__ nv_bfloat162 make_bfloat162(nv_bfloat16 a, nv_bfloat16) { return {a, a}; }
        __device__ float2 __bfloat1622float2(nv_bfloat162) { return {20, 0}; }
        __device__ int operator*(const nv_bfloat162, const nv_bfloat162) { return 300; }
        extern "C" __device__ __attribute__((used)) int theirs() {
          half2 pair(0, 0);
          atomicAdd(&pair.x, 1);
          const auto bfloats = make_bfloat162(4000, 0);
          return __hgt2_mask(pair, pair) + int(__bfloat1622float2(bfloats).x) + bfloats * bfloats + int(bfloats.y) +
                 int(__hmax2(pair, {9, 9}).x);
        }
        void convert(float* from, half* to) { std::transform(from, from + 1, to, __float2half); }""")
    assert "ret i32 4321" in device(source, "-emit-llvm")


def test_hips_half_before_cudas_runtime_is_refused(sdk, includes, tmp_path):
    source = tmp_path / "a.hip"
    source.write_text("#include <hip/hip_fp16.h>\n#include <cuda_fp16.h>\n")
    flags = (*includes, "-U_HIPWRIGHT_CUDA_SOURCE", "--cuda-host-only", "-E", "-o", tmp_path / "a.i")
    result = sdk.clang(*flags, "-x", "hip", source, check=False)
    assert result.status != 0 and "its __half is not CUDA's. Swap the two." in result.text
