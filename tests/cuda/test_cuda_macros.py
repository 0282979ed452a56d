"""AMD's platform macros are hidden from a CUDA project's own code, and from nothing else."""

import re

import pytest

from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.process import ROOT

pytestmark = needs_cuda_mode

# What a CUDA source sees of AMD's, and why.
VISIBLE = {
    r"__HIP__": "It is the documented way to tell.",
    r"__HIP_MEMORY_SCOPE_\w+": "It is an argument of clang's builtins.",
    r"__HIP_(API|ATOMIC|DEFINE|HAS_GET|SURFACE|TEXTURE|USE_NATIVE)_\w+": "It is private to HIP.",
}
AMDS = r"__(HIP|HCC|AMD|amdgcn|gfx|GFX|HAS_F|HAS_L)\w*|HIP_VERSION\w*|FP_FAST_FMAF?"


def macros(text):
    return dict(re.findall(r"^#define (\w+)\S* ?(.*)", text, re.MULTILINE))


def amds(text):
    names = [name for name in macros(text) if re.fullmatch(AMDS, name)]
    return {name for name in names if not any(re.fullmatch(pattern, name) for pattern in VISIBLE)}


@pytest.mark.parametrize("side", ["host", "device"])
def test_they_are_hidden_from_a_cuda_source_and_have_their_values_in_the_sdk(sdk, includes, tmp_path, side):
    def preprocess(text, *flags):
        (tmp_path / "a.cu").write_text(text)
        options = (f"--offload-arch={sdk.cdna}:xnack+", f"--cuda-{side}-only", "-munsafe-fp-atomics", "-w", "-E")
        return sdk.clang(*options, *flags, "-o", "-", "-x", "hip", tmp_path / "a.cu").stdout

    as_cuda = (*includes, "-include", "cuda_runtime.h")
    assert amds(preprocess("#include <hip/hip_runtime.h>\n#include <hip/hip_ext.h>", *as_cuda, "-dM")) == set()

    names = amds(preprocess("#include <hip/hip_runtime.h>", "-dM")) - {"FP_FAST_FMA", "FP_FAST_FMAF"}
    assert {"__AMDGCN__", "__HIPCC__", "HIP_VERSION"} <= names
    uses = "".join(f'value "{name}" {name}\n' for name in sorted(names))
    as_hip, in_sdk = (
        {name: value.strip("()") for name, value in re.findall(r'^value "(\w+)" ?(.*)', text, re.MULTILINE)}
        for text in (
            preprocess(f"#include <hip/hip_runtime.h>\n{uses}"),
            preprocess(f'#include "{ROOT}/include/hipwright/cuda/detail/enter_sdk.h"\n{uses}', *as_cuda),
        )
    )
    for name, value in as_hip.items():
        assert in_sdk[name] in {value, value or "1", f"__hipwright{name}"}, name


HIDDEN = """
#if defined(__HIP_PLATFORM_AMD__) || defined(HIP_VERSION) || defined(__HIPCC__) || defined(__HIP_DEVICE_COMPILE__)
#error "One of AMD's macros is visible."
#endif
"""
KEPT = """
#if !defined(__HIP_PLATFORM_AMD__) || !defined(HIP_VERSION) || defined(__NVCC__)
#error "This source has chosen HIP."
#endif
"""
LIKE_EIGEN = """
template <class T> auto angle(T z) { using ::arg; return arg(z); }
namespace Eigen {
namespace half_impl { struct base {}; }
struct half : half_impl::base {};
namespace half_impl {
#ifdef __CUDA_ARCH__
__device__
#endif
inline half operator+(const half& a, const half&) { return a; }
}
inline half twice(half x) { return x + x; }
}
"""
KERNELS = f"""
#include <algorithm>
#include <cassert>
#include <complex>
#include <memory>
#include <Eigen/Core>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <hipwright/diagnostics.hpp>
#include <hipwright/math.hpp>
#include <hipwright/wavefront.hpp>
{HIDDEN}
static_assert(__NVCC__ && __CUDA_ARCH_LIST__ == 610, "");
HIPWRIGHT_SUPPRESS_BEGIN(nodiscard)
[[nodiscard]] int unheeded();
void ignore() {{ unheeded(); angle(std::complex<float>()); }}
HIPWRIGHT_SUPPRESS_END
__noinline__ __device__ float larger(float x) {{ return std::max(x, std::norm(std::complex<float>(x, x))); }}
extern "C" __global__ void checks(float* v) {{
#ifdef __CUDA_ARCH__
  static_assert(hipwright::wavefront_size() == 32, "");
#endif
  assert(v);
  *v = larger(*v);
}}
extern "C" __global__ void by_profile(float* v) {{ *v = sinf(*v); }}
extern "C" __global__ void by_call(float* v) {{ *v = hipwright::fast::cos(*v); }}
"""


def test_each_language_of_a_project_has_its_own_macros(tmp_path, sdk):
    project = CudaProject(tmp_path, sdk)
    project.write("a.cu", KERNELS)
    project.write("b.cu", HIDDEN)
    project.write("Eigen/Core", LIKE_EIGEN)
    project.write("host.c", f"{HIDDEN}#include <cuda_runtime.h>\n#include <cuda.h>\n{HIDDEN}")
    project.write(
        "host.cpp",
        f"#include <hip/hip_runtime_api.h>\n#include <cuda_fp16.h>\n{HIDDEN}"
        "#include <hip/hip_version.h>\n#include <cuComplex.h>\nint version = HIP_VERSION;",
    )
    project.write("port.cpp", f"#include <cuda_runtime.h>\n{KEPT}")
    project.lists(
        """
        find_package(CUDAToolkit REQUIRED)
        add_library(kernels OBJECT a.cu b.cu)
        target_compile_options(kernels PRIVATE --use_fast_math -Werror -std=c++17)
        target_link_libraries(kernels PRIVATE hipwright::headers hipwright::host)
        target_include_directories(kernels PRIVATE .)
        hipwright_configure(kernels PRECOMPILE_HEADERS ON)
        add_library(host OBJECT host.c host.cpp)
        target_link_libraries(host PRIVATE CUDA::cudart)
        add_library(port OBJECT port.cpp)
        target_link_libraries(port PRIVATE CUDA::cudart hipwright::host)
        """,
        "C CXX CUDA",
    )
    project.configure(*AS_HIP)
    assert "precompiled" not in project.build().text
    code = project.device_code("kernels", "a.cu").functions
    assert "v_sin_f32" in " ".join(code["by_profile"]) and code["by_profile"].index("s_endpgm") < 20
    assert "v_cos_f32" in " ".join(code["by_call"]) and code["by_call"].index("s_endpgm") < 20


def test_a_project_may_define_single_letters(device, tmp_path):
    """NVIDIA's headers leave it all but T and U."""
    (tmp_path / "a.cu").write_text('#include <cuda_bf16.h>\nstatic_assert(B + F == 2, "");')
    device(tmp_path / "a.cu", "-fsyntax-only", *(f"-D{letter}=1" for letter in "ABCDEFGHIJKLMNOPQRSVWXYZ"))
