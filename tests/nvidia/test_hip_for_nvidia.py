"""MATH on HIP sources that nvcc compiles."""

import pytest

from support.math_profiles import SOURCES
from support.nvcc import nvcc_options
from support.project import Project

TARGETS = """
add_library(kernels {ops} {calls})
target_link_libraries(kernels PRIVATE hipwright::math_cuda_fast hipwright::headers)
hipwright_configure(kernels SOURCES {calls} MATH strict)
"""


@pytest.fixture(scope="module")
def configured(tmp_path_factory, sdk):
    project = Project(tmp_path_factory.mktemp("hip"), sdk, fresh=True)
    project.architecture = None
    calls = project.write("calls.hip", f'#include <hip/hip_runtime.h>\n#include "{SOURCES / "single_calls.hip"}"\n')
    project.lists(TARGETS.format(ops=SOURCES / "math_ops.hip", calls=calls))
    # The headers get a root of their own: the C library beside them in /usr is not that of nvcc's GCC.
    root = project.source / "rocm"
    (root / "include").mkdir(parents=True)
    (root / "include" / "hip").symlink_to(sdk.root / "include" / "hip")
    # Uncompressed, the PTX in an object is plain text.
    options = ["-DCMAKE_HIP_PLATFORM=nvidia", "-DCMAKE_HIP_FLAGS=--no-compress", f"-DROCmSDK_ROOT={root}"]
    project.configure(*options, *nvcc_options("HIP"))
    project.build()
    return project


def test_cuda_fast_approximates_floats_only(configured):
    ptx = configured.object("kernels", "math_ops.hip").read_bytes()
    for instruction in (b"div.approx.ftz.f32", b"ex2.approx.ftz.f32", b"tanh.approx.f32", b"div.rn.f64"):
        assert instruction in ptx
    assert b"div.rn.ftz.f32" not in ptx


def test_a_source_keeps_its_own_profile_and_can_use_the_math_header(configured):
    ptx = configured.object("kernels", "calls.hip").read_bytes()
    assert b"div.rn.f32" in ptx
    assert b"mul.rn.f32" in ptx
    assert b"div.approx.ftz.f32" not in ptx
