"""CUDA's headers. The programs check themselves on a GPU or the emulator; here they are only compiled."""

import re

import pytest

from support.cuda import AS_HIP, PROGRAMS, WRITTEN, CudaProject, needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode


@pytest.mark.parametrize("name", ["language", "numbers"])
def test_the_programs_compile_without_a_warning(device, name):
    flags = ("-std=c++17", "-Wall", "-Wextra", "-Wshadow", "-Wno-missing-field-initializers", "-Wno-unused-function")
    assert ".wavefront_size: 64" in device(PROGRAMS / f"{name}.cu", *flags, "-Werror", "-Qunused-arguments")


STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Wundef", "-Wcast-qual", "-Wunused-macros")


@pytest.mark.parametrize("language", ["c", "c++", "hip"])
def test_our_headers_raise_none_of_the_users_warnings(sdk, includes, tmp_path, language):
    """A project that adds CUDAToolkit_INCLUDE_DIRS itself has them as ordinary folders, not as system ones."""
    headers = ["cuda_runtime.h", "cuda.h", "cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h", "cuComplex.h", "cublas_v2.h"]
    headers += ["math_constants.h", "vector_types.h"]
    headers += ["cooperative_groups.h", "cooperative_groups/scan.h", "curand_kernel.h"] * (language == "hip")
    source = tmp_path / "source"
    source.write_text("".join(f"#include <{header}>\n" for header in headers) + "extern cudaError_t status;\n")
    flags = [*("-I" if word == "-isystem" else word for word in includes), "-Werror", "-fsyntax-only", "-x", language]
    if language == "hip":
        clangs = ("-Weverything", "-Wno-c++98-compat", "-Qunused-arguments", f"--offload-arch={sdk.cdna}")
        sdk.clang(*clangs, "-std=c++17", "-include", "cuda_runtime.h", *flags, source)
    else:
        run("gcc", *STRICT, "-Wstrict-prototypes" if language == "c" else "-Wold-style-cast", *flags, source)


def test_the_built_in_variables_convert_as_in_cuda(device, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("""
        __device__ uint3 as_uint3(dim3 size) { return size; }
        extern "C" __global__ void direct(unsigned* out) { dim3 place(blockIdx); *out = place.y; }
        extern "C" __global__ void copied(unsigned* out) { dim3 place = threadIdx; *out = as_uint3(place).z; }""")
    code = device(source, "-std=c++11", "-emit-llvm")
    read = re.findall(r"call .*@llvm\.amdgcn\.(work\w+\.id\.\w)", code)
    assert read == ["workgroup.id.y", "workitem.id.z"]


def test_a_type_that_names_a_call_is_the_same_in_every_source(sdk, includes, tmp_path):
    shared = (
        "#include <cuda_runtime.h>\ntemplate <cudaError_t (*)(void*)> struct Deleter {};\nint use(Deleter<cudaFree>)"
    )
    (tmp_path / "a.cpp").write_text(f"{shared} {{ return 7; }}")
    (tmp_path / "b.cpp").write_text(f"{shared};\nint main() {{ return use({{}}); }}")
    run("g++", *includes, "a.cpp", "b.cpp", sdk.library, cwd=tmp_path)
    assert run("./a.out", cwd=tmp_path, check=False).status == 7


def test_a_refused_name_is_an_error_with_its_reason(includes, tmp_path):
    source = tmp_path / "a.c"
    source.write_text(
        "#include <cuda.h>\nint f(void) { return cuCtxCreate_v3(0, 0, 0, 0, 0) + cuMemMapArrayAsync(0, 0, 0); }"
    )
    text = run("gcc", *includes, "-fsyntax-only", source, check=False, env={"LC_ALL": "C"}).text
    assert "'cuCtxCreate_v3' is unavailable: Hipwright: it has no counterpart on AMD GPUs" in text
    assert "'cuMemMapArrayAsync' is unavailable: Hipwright: HIP has no sparse arrays" in text


def test_cubs_warps_have_32_lanes_and_rocprims_have_64(sdk, device, tmp_path):
    if not (sdk.root / "include" / "thrust").exists():
        pytest.skip("Debian experimental has no rocThrust for HIP 7")
    source = tmp_path / "libraries.cu"
    source.write_text(
        f'#include "{PROGRAMS / "libraries.cu"}"\n'
        "static_assert(std::is_same_v<cub::WarpExchange<int, 2>, hipcub::WarpExchange_of_hip<int, 2, 32>>);\n"
        "static_assert(HIPCUB_DEVICE_WARP_THREADS == 64 && CUB_PTX_WARP_THREADS == 32);\n"
    )
    device(source, "-std=c++17", "-fsyntax-only", "-Werror=deprecated-declarations")


def test_a_projects_own_detail_folder_hides_none_of_ours(sdk, includes, tmp_path):
    project = tmp_path / "project"
    for folder in (project / "detail", project / "cuda" / "detail"):
        folder.mkdir(parents=True)
        for header in (WRITTEN / "detail").glob("*.h"):
            (folder / header.name).write_text("#error the project's header was read\n")
    source = tmp_path / "a.cu"
    headers = ["cooperative_groups.h", "cuda_bf16.h", "cub/cub.cuh"]
    if (sdk.root / "include" / "thrust").exists():
        headers.append("thrust/execution_policy.h")
    source.write_text("".join(f"#include <{header}>\n" for header in headers))
    sdk.assembly(source, "-std=c++17", "-M", "-I", project, "-I", project / "cuda", *includes)


def test_our_detail_folder_hides_none_of_a_projects(tmp_path, sdk):
    project = CudaProject(tmp_path, sdk)
    project.lists(
        """
        find_package(CUDAToolkit REQUIRED)
        add_library(theirs INTERFACE IMPORTED)
        target_include_directories(theirs INTERFACE "${CMAKE_SOURCE_DIR}/library")
        add_library(app OBJECT app.cpp app.cu)
        target_link_libraries(app PRIVATE CUDA::cudart theirs)""",
        "CXX CUDA",
    )
    names = [header.stem for header in (WRITTEN / "detail").glob("*.h")]
    for name in names:
        project.write(f"library/detail/{name}.h", f"struct their_{name};\n")
    for source in ("app.cpp", "app.cu"):
        project.write(source, "".join(f"#include <detail/{name}.h>\nusing ::their_{name};\n" for name in names))
    project.configure(*AS_HIP)
    project.build()


def test_no_name_stays_set_aside(device, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("#include <cuda_bf16.h>\n#include <cub/cub.cuh>\n")
    lists = "".join(path.read_text() for path in (WRITTEN / "detail" / "replaced").rglob("*.txt"))
    set_aside = set(re.sub("#.*", "", lists).split())
    macros = set(re.findall(r"^#define (\w+)", device(source, "-std=c++17", "-E", "-dM"), re.MULTILINE))
    assert {"__popc", "__shfl", "WarpScan"} <= set_aside and "__CUDACC__" in macros
    assert not set_aside & macros


@pytest.mark.parametrize("first", ["hip/hip_fp16.h", "rocprim/config.hpp", "hip/amd_detail/amd_hip_bf16.h"])
def test_the_sdks_half_header_may_come_before_or_after_ours(device, tmp_path, first):
    source = tmp_path / "a.cu"
    source.write_text(f"""
        #include <{first}>
        #include <cuda_bf16.h>
        #include <hip/hip_fp16.h>
        __device__ int (*count)(unsigned) = __popc;
        extern "C" __device__ __attribute__((used)) int sum() {{
          return __half2int_rn(__hadd(__float2half(1), __float2half(.5f))) + __hadd(INT_MAX, INT_MAX) % 10;
        }}""")
    assert "ret i32 9" in device(source, "-std=c++17", "-emit-llvm")


def test_hips_own_functions_take_and_give_plain_vectors(device, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("""
        struct short2;
        #include <hip/hip_complex.h>
        extern "C" __global__ void dot(short2* p, float2* z) { z->x = amd_mixed_dot(p[0], p[1], hipCabsf(*z), false); }
        #if __has_include(<rocrand/rocrand_kernel.h>)
        #include <rocrand/rocrand_kernel.h>
        __global__ void draw(uint4* p, rocrand_state_philox4x32_10* s) { *p = rocrand4(s); p->x = rocrand(s); }
        #endif
        static_assert(std::is_aggregate_v<uint4>);""")
    assert "v_dot2" in device(source, "-std=c++17")


def test_code_that_does_not_get_our_functions_keeps_hips(sdk, includes, tmp_path):
    source = tmp_path / "a.cu"
    source.write_text("#include <hip/hip_runtime.h>\n__device__ float f(float x) { return __saturatef(min(x, 1)); }")
    sdk.assembly(source, *includes, "-fsyntax-only")


# With the hardware's three cross-lane operations replaced by macros, the optimiser works out what lane 42 of a 64-wide
# wavefront gets: a shuffle gives the lane that it read, and every vote is the same 64 bits.
AS_LANE_42 = (
    "-D__builtin_amdgcn_mbcnt_hi(...)=42u",
    "-D__builtin_amdgcn_ds_bpermute(address,value)=((address)/4)",
    "-D__builtin_amdgcn_ballot_w64(...)=0x0000a5f0ffffffffull",
    "-D__builtin_amdgcn_uicmp(...)=0x0000a5f0ffffffffull",
)
IN_LANE_42 = {
    "warpSize": 32,
    "__shfl_sync(~0u, 0, 3)": 35,
    "__shfl_sync(~0u, 0, 3, 8)": 43,
    "__shfl_up_sync(~0u, 0, 11)": 42,
    "__shfl_down_sync(~0u, 0, 21)": 63,
    "__shfl_xor_sync(~0u, 0, 48)": 58,
    "__shfl_sync(~0u, 0, 35, 64)": 35,
    "sizeof __shfl_sync(~0u, 'a', 0) * sizeof tile.shfl('a', 0)": 4,
    "cg::inclusive_scan(tile, 7, [](int later, int) { return later; })": 7,
    "cg::inclusive_scan(tile, 7, [](int, int earlier) { return earlier; })": 40,
    "__activemask()": 0xA5F0,
    "__ballot_sync(0xff, 1)": 0xF0,
    "__any_sync(0xf, 1)": 0,
    "tile.thread_rank()": 2,
    "tile.ballot(1)": 0xA5,
    "cg::coalesced_threads().thread_rank()": 5,
    "max(-1, 1u) / 2 == 0x7fffffff": 1,
    # These are the same in every lane.
    "__saturatef(NAN) == 0 && saturate(2.f) == 1": 1,
    "__float2int_rn(3e9f)": 0x7FFFFFFF,
    "__float2uint_rz(-1.5f) + __float2int_ru(NAN)": 0,
    "__double2ll_rd(-1e19) == LLONG_MIN && __double2ull_ru(2e19) == ULLONG_MAX": 1,
    "__half2int_rn(__float2half(1.5f))": 2,
    "__popc(1) - 2 < 0 && __ffs(1u) - 2 < 0 && __ffsll(size_t{8}) == 4 && sizeof rsqrt(1.f) == 4": 1,
    "__half2int_rn(__int2half_ru(2049))": 2050,
    "__hne(__float2half(NAN), __float2half(1)) + __high2float(__hgt2(bfloats, bfloats))": 0,
}


def test_the_upper_half_of_a_wavefront_is_a_warp_of_its_own(device, tmp_path):
    lines = ["#include <cooperative_groups/scan.h>", "#include <cuda_bf16.h>", "namespace cg = cooperative_groups;"]
    for number, expression in enumerate(IN_LANE_42):
        tile = "auto tile = cg::tiled_partition<8>(cg::this_thread_block()); auto bfloats = __float2bfloat162_rn(1);"
        lines.append(
            f'extern "C" __device__ __attribute__((used)) int case{number}() {{ {tile} return {expression}; }}'
        )
    source = tmp_path / "lane.cu"
    source.write_text("\n".join(lines))
    # C++11 is the oldest that nvcc's users may choose.
    code = device(source, "-std=c++11", "-emit-llvm", *AS_LANE_42)
    results = [int(value) for value in re.findall(r"@case\d+\(\)[^}]*ret i32 (\d+)", code)]
    assert dict(zip(IN_LANE_42, results, strict=True)) == IN_LANE_42


@pytest.mark.parametrize("group", ["coalesced_threads()", "tiled_partition<32>(this_thread_block())"])
def test_a_group_may_shuffle_what_only_its_leader_set(device, tmp_path, group):
    source = tmp_path / "leader.cu"
    source.write_text(f"""
        #include <cooperative_groups.h>
        using namespace cooperative_groups;
        __global__ void leader(int* values) {{
          auto group = {group};
          int first;
          if (group.thread_rank() == 0) first = atomicAdd(values, 1);
          values[1 + threadIdx.x] = group.shfl(first, 0);
        }}""")
    before_the_atomic, found, _ = device(source, "-emit-llvm").partition("atomicrmw")
    assert found and "br i1" in before_the_atomic


@pytest.mark.parametrize(
    ("compiler", "name", "text"),
    [
        ("gcc", "host.c", "#include <cuda.h>\n#include <cuda_runtime_api.h>\nstruct cudaDeviceProp properties;"),
        (
            "g++",
            "host.cpp",
            "#include <cuda.h>\n#include <cuda_bf16.h>\n#include <cuComplex.h>\n#include <vector_types.h>\n"
            "#include <cooperative_groups.h>\nhalf h;\ncuFloatComplex z = make_cuFloatComplex(1, 2);\nfloat4 v = {};",
        ),
    ],
)
def test_gcc_compiles_host_code(includes, tmp_path, compiler, name, text):
    source = tmp_path / name
    source.write_text(f"{text}\nvoid f(void** p) {{ cudaMalloc(p, 4); cuInit(0); }}\n")
    run(compiler, *includes, "-Wall", "-Wextra", "-Werror", "-c", source, "-o", tmp_path / "host.o")
    assert {"hipMalloc", "hipInit"} <= set(run("nm", tmp_path / "host.o").stdout.split())


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("mma.h", "<mma.h> has no counterpart on AMD GPUs.*rocWMMA"),
        ("cuda/std/type_traits", r"part of libcu\+\+.*libhipcxx"),
        ("cub/cub.cuh", "only a CUDA or HIP source can include it"),
        ("cusolverDn.h", "cuSOLVER needs ROCm's hipsolver.*libhipsolver-dev"),
    ],
)
def test_a_header_that_cannot_work_says_what_to_do(includes, sdk, tmp_path, header, message):
    if header == "cusolverDn.h" and (sdk.root / "include" / "hipsolver").exists():
        pytest.skip("hipSOLVER is installed")
    source = tmp_path / "a.cpp"
    source.write_text(f"#include <{header}>\n")
    result = run("g++", *includes, "-E", source, "-o", tmp_path / "a.i", check=False)
    assert result.status != 0 and re.search(message, result.text)
