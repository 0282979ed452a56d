"""A CUDA kernel for RDNA 3 reads both halves of a pair of 16-bit numbers."""

import re

import pytest

from support.binary import DeviceCode
from support.cuda import AS_HIP, CudaProject

KERNEL = """
#include <cuda_bf16.h>
__global__ void larger(__nv_bfloat162* pairs) {
  pairs += 2 * threadIdx.x;
  pairs[0] = __hmax2_nan(pairs[0], pairs[1]);
}
"""


def test_all_four_numbers_of_two_pairs_become_floats(tmp_path, sdk):
    if sdk.clang_major != 21:
        pytest.skip("Only clang 21 has the fault")
    project = CudaProject(tmp_path, sdk)
    project.architecture = "gfx1100"
    project.write("a.cu", KERNEL)
    project.lists("add_library(pairs OBJECT a.cu)")

    def widened(*options):
        project.configure(*AS_HIP, "-DCMAKE_BUILD_TYPE=Release", *options)
        project.build()
        code = DeviceCode(sdk, project.object("pairs", "a.cu")).disassembly
        return len(re.findall(r"lshlrev_b32\w* v\d+, 16,|and_b32\w* v\d+, 0xffff0000,", code))

    assert widened() == 4
    assert widened("-DHIPWRIGHT_DISABLE_WORKAROUNDS=register_halves") == 2
