"""What a kernel gets from CUDA: its clock, its registers, its shared memory and images, and its own names."""

import re

import pytest

from support.cuda import needs_cuda_mode
from support.lanes import collectives, program

pytestmark = needs_cuda_mode

KERNELS = """
template <int A, int B> struct Product { static constexpr int value = A * B; };
template <int Threads, int Blocks>
__global__ void __launch_bounds__(Product<Threads, 1>::value, Product<1, Blocks>::value, 2) bounded() {}
template __global__ void bounded<32, 8>();
template __global__ void bounded<256, 2>();
template __global__ void bounded<96, 0>();
extern "C" __global__ void __launch_bounds__(0) __maxnreg__(32) unbounded() {}

extern "C" __global__ void __launch_bounds__(64, 16) crowded(int i) { volatile __shared__ int all[9000]; all[i] = 1; }

extern "C" __global__ void timed(long long* times) { times[0] = clock64(), times[1] = clock(); }

extern __shared__ char dynamic_bytes[];
template <class T> __device__ T* dynamic() { extern __shared__ T values[]; return values; }
extern "C" __global__ void with_static(int i) { volatile __shared__ char flags[3]; flags[i] = dynamic_bytes[i]; }
extern "C" __global__ void in_a_template(int i) { volatile __shared__ int flag; flag = dynamic<short>()[i]; }
extern "C" __global__ void only_dynamic(int i) { dynamic_bytes[i] = 1; }
"""


@pytest.fixture
def kernels(sdk, includes, tmp_path):
    def code_for(architecture, *flags):
        if not sdk.can_build(architecture):
            pytest.skip(f"The SDK has no {architecture}")
        (tmp_path / "a.cu").write_text(KERNELS)
        flags = (*includes, "-include", "cuda_runtime.h", "-O2", "-Werror", "-Qunused-arguments", *flags)
        return sdk.assembly(tmp_path / "a.cu", *flags, architecture=architecture)

    return code_for


@pytest.mark.parametrize(
    ("architecture", "counter"),
    [("gfx90a", "s_memtime"), ("gfx1030", "s_memtime"), ("gfx1100", "GET_REALTIME"), ("gfx1201", "SHADER_CYCLES_HI")],
)
def test_the_clock_has_64_bits_and_dynamic_shared_memory_starts_at_a_multiple_of_16(kernels, architecture, counter):
    code = kernels(architecture)
    assert code.count(counter) >= 2 and not re.search(r"SHADER_CYCLES\b", code)
    sizes = dict(re.findall(r"amdhsa_kernel (\w+)\s+\.amdhsa_group_segment_fixed_size (\d+)", code))
    assert [sizes[name] for name in ("with_static", "in_a_template", "only_dynamic", "timed")] == ["16", "16", "0", "0"]


@pytest.mark.parametrize(("architecture", "wavefronts"), [("gfx1030", "4"), ("gfx90a", "2")])
def test_the_second_launch_bound_counts_blocks(kernels, architecture, wavefronts):
    code = kernels(architecture, "-emit-llvm", "-Xclang", "-disable-llvm-passes")
    found = {}
    for name, group in re.findall(r"amdgpu_kernel void @(\w*bounded\w*)\(.*#(\d+)", code):
        attributes = dict(re.findall(r'"amdgpu-([-a-z]+)"="([^"]*)"', re.search(f"attributes #{group} = .*", code)[0]))
        found[*re.findall(r"Li(\d+)", name),] = (attributes["flat-work-group-size"], attributes.get("waves-per-eu"))
    assert found == {
        ("32", "8"): ("1,32", "2"),
        ("256", "2"): ("1,256", wavefronts),
        ("96", "0"): ("1,96", None),
        (): ("1,1024", None),
    }


def results_of(device, tmp_path, head, expressions):
    """Has the optimiser work out each expression. A trap gives None."""
    lines = [
        f'extern "C" __device__ __attribute__((used)) long long case{n}() {{ return {text}; }}'
        for n, text in enumerate(expressions)
    ]
    (tmp_path / "a.cu").write_text("\n".join([head, *lines]))
    code = device(tmp_path / "a.cu", "-std=c++14", "-O3", "-mllvm", "-inline-threshold=9999", "-emit-llvm")
    found = re.findall(r"@case\d+\(\).*\n(?:.*:\n)?\s*(?:ret i64 (-?\d+)|.*llvm\.trap)", code)
    return dict(zip(expressions, (int(value) % 2**64 if value else None for value in found), strict=True))


OWN_FUNCTIONS = """
__device__ float atomicMax(float*, float) { return 1; }
__device__ double atomicMin(double*, float) { return 2; }
template <class T> __device__ T atomicExch(T*, T) { return 3; }
__device__ size_t atomicAdd(size_t*, size_t) { return 4; }
__device__ unsigned __reduce_add_sync(unsigned, unsigned) { return 5; }
template <class T> __device__ T __ldg(const T* source) { return T{__ldg(&source->x) + 1}; }
struct Counter { __device__ int atomicAdd_block() { return 7; } __device__ int atomicAdd() { return 0; } };
constexpr int3 five = {5};
"""
OF_OWN_FUNCTIONS = {
    "atomicMax((float*)0, 1.)": 1,
    "atomicMin((double*)0, 1.)": 2,
    "atomicExch((double*)0, 1.)": 3,
    "atomicAdd((size_t*)0, 1)": 4,
    "__reduce_add_sync(0u, 0u)": 5,
    "[] { int3 value = five; return __ldg(&value).x; }()": 6,
    "Counter().atomicAdd_block()": 7,
    "sizeof atomicSub((double*)0, 1) + sizeof atomicCAS_system((float*)0, 1, 2)": 12,
}


def test_a_project_may_define_the_overloads_that_only_hip_has(device, tmp_path):
    assert results_of(device, tmp_path, OWN_FUNCTIONS, OF_OWN_FUNCTIONS) == OF_OWN_FUNCTIONS


# In place of AMD's image functions: two layers of 4 by 3 pixels, whose bytes are 64 z + 16 y + x + 1. A handle says the
# format.
IMAGES = """
using namespace hipwright_cuda::images;
enum : unsigned long long { rgba8 = 0x8b0, r8 = 0x1b0, rg16 = 0x390, halves = 0x3e0, normalized = 0x820 };
#define MODEL(Result, name, ...) \\
  extern "C" __device__ inline __attribute__((used)) Result __ockl_image_##name(Descriptor image, ##__VA_ARGS__)
MODEL(int, width_2D) { return 4; }
MODEL(int, height_2D) { return 3; }
MODEL(int, array_size_2Da) { return 2; }
MODEL(int, channel_order_2D) { return (size_t)image >> 8; }
MODEL(int, channel_data_type_2D) { return (size_t)image >> 4 & 15; }
MODEL(Floats4, load_2Da, Ints4 at) {
  const size_t format = (size_t)image;
  const int first = 64 * at.z + 16 * at.y + (format == r8 ? 1 : 4) * at.x + 1;
  Ints4 words = {first, first + 1, first + 2, first + 3};
  if (format == normalized) return __builtin_convertvector(words, Floats4) / 255.f;
  if (format == r8) words = Ints4{first, 0, 0, 1};
  if (format == rg16 || format == halves) words = Ints4{words.x + 256 * words.y, words.z + 256 * words.w, 0, 1};
  const auto real = [](short bits) { return float(__builtin_bit_cast(_Float16, bits)); };
  return format == halves ? Floats4{real(words.x), real(words.y), 0, 1} : __builtin_bit_cast(Floats4, words);
}
MODEL(Floats4, load_2D, Ints2 at) { return __ockl_image_load_2Da(image, Ints4{at.x, at.y, 0, 0}); }
MODEL(Floats4, sample_2D, Descriptor, Floats2 at) { return __ockl_image_load_2D(image, Ints2{int(at.x), int(at.y)}); }
template <class T> __device__ unsigned long long bits(T value) {
  unsigned long long word = 0;
  return __builtin_memcpy(&word, &value, sizeof value), word;
}
__device__ bool keeps(Handle surface, unsigned pixel) {
  const Format format(surface.image);
  return format.bytes_of(format.words_of(pixel)) == pixel;
}
"""
# An NVIDIA H200 gave these for such surfaces, and stopped the kernel where there is no value.
OF_IMAGES = {
    "bits(surf2Dread<uchar4>(rgba8, 4, 1))": 0x18171615,
    "surf2Dread<unsigned>(rgba8, 4, 1)": 0x18171615,
    "bits(surf2Dread<uint2>(rgba8, 8, 1))": 0x201F1E1D1C1B1A19,
    "surf2Dread<unsigned char>(rgba8, 6, 1)": 0x17,
    "surf2Dread<short>(rgba8, 6, 1)": 0x1817,
    "surf2Dread<unsigned>(r8, 0, 2)": 0x24232221,
    "surf2Dread<unsigned>(rg16, 4, 1)": 0x18171615,
    "bits(surf2Dread<ushort2>(halves, 4, 1))": 0x18171615,
    "surf2Dread<unsigned>(rgba8, 16, 1, cudaBoundaryModeZero)": 0,
    "surf2Dread<unsigned>(rgba8, -4, 1, cudaBoundaryModeZero)": 0,
    "surf2Dread<unsigned>(rgba8, 16, 7, cudaBoundaryModeClamp)": 0x302F2E2D,
    "surf2Dread<unsigned>(rgba8, -4, -1, cudaBoundaryModeClamp)": 0x04030201,
    "bits(surf2Dread<uint2>(rgba8, 16, 1, cudaBoundaryModeClamp))": 0x201F1E1D1C1B1A19,
    "surf2Dread<unsigned char>(rgba8, 99, 1, cudaBoundaryModeClamp)": 0x20,
    "surf2DLayeredread<unsigned>(rgba8, 4, 1, 1)": 0x58575655,
    "surf2DLayeredread<unsigned>(rgba8, 4, 1, 5, cudaBoundaryModeClamp)": 0x58575655,
    "surf2DLayeredread<unsigned>(rgba8, 4, 1, -1, cudaBoundaryModeClamp)": 0x58575655,
    "surf2DLayeredread<unsigned>(rgba8, 4, 1, 5, cudaBoundaryModeZero)": 0,
    "surf2Dread<unsigned>(rgba8, 16, 1)": None,
    "surf2Dread<unsigned>(rgba8, 2, 1, cudaBoundaryModeZero)": None,
    "surf2DLayeredread<unsigned>(rgba8, 4, 1, 5)": None,
    "bits(tex2D<uchar4>(r8, 1, 1))": 0x12,
    "bits(tex2D<short4>(rg16, 1, 1))": 0x18171615,
}
# A write is the inverse of a read.
OF_FORMATS = {f"keeps({name}, 0xa1b2c3d4)": 1 for name in ("rgba8", "rg16", "halves", "normalized")}
OF_FORMATS["surf2Dread<unsigned>(normalized, 4, 1)"] = 0x18171615


def test_surfaces_move_bytes_and_have_boundary_modes(device, tmp_path):
    assert results_of(device, tmp_path, IMAGES, OF_IMAGES | OF_FORMATS) == OF_IMAGES | OF_FORMATS


def test_groups_and_cub_compile_with_this_sdk(device, tmp_path):
    checks = [check for check in (*collectives.groups(), *collectives.cub()) if check.row_length != 128]
    (tmp_path / "a.cu").write_text(program.source(checks, collectives.HEADERS, lambda _: [(0, 0)]))
    device(tmp_path / "a.cu", "-std=c++17", "-fsyntax-only", "-Werror=deprecated-declarations")
