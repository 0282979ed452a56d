"""A shift by the type's width or more moves every bit out, as on NVIDIA's GPUs."""

import re
import shutil

import pytest

from support.binary import DeviceCode
from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode

# With NVIDIA's meaning the optimiser reduces `oversized` to the constant RESULT.
SOURCE = """
extern "C" __global__ void oversized(unsigned* out, int n) {
  if (n < 32 || n > 1000) return;
  const unsigned long long wide = (~0ull >> 2 * n) + (3ll << 2 * n) + (-9ll >> 2 * n);
  const unsigned sum = 12348 + ((1u << n) - 1) + (0x80000000u >> n) + (-8 >> n) + static_cast<unsigned>(wide);
  *out = sum * sum;
}
extern "C" __global__ void in_range(unsigned* out, int n) { out[threadIdx.x] = (out[0] >> threadIdx.x % 32) << (n & 7); }
int main() {}
"""
RESULT = hex(12345 * 12345)


@pytest.fixture(scope="module")
def project(tmp_path_factory, sdk):
    project = CudaProject(tmp_path_factory.mktemp("shifts"), sdk)
    project.write("a.cu", SOURCE)
    project.lists("""
        foreach(target plain separable cached fast)
          add_executable(${target} a.cu)
        endforeach()
        set_target_properties(separable PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        set_target_properties(cached fast PROPERTIES CUDA_COMPILER_LAUNCHER ccache)
        set_target_properties(fast PROPERTIES HIPWRIGHT_SPLIT_ARCHITECTURES ON HIPWRIGHT_REUSE_KERNELS ON)
    """)
    project.configure(*AS_HIP, "-DCMAKE_BUILD_TYPE=Release")
    return project


def test_only_a_shift_that_may_be_too_far_changes(project, sdk):
    project.build("plain")
    ours = project.device_code("plain")
    run("sh", "-c", f"{project.command('plain')} -o control.o", cwd=project.build_dir)
    control = DeviceCode(sdk, project.build_dir / "control.o")
    assert RESULT in ours.disassembly and RESULT not in control.disassembly
    assert ours.functions["in_range"] == control.functions["in_range"] != []
    assert not list(project.build_dir.glob("CMakeFiles/hipwright/products/*.tmp"))


def test_relocatable_code_shifts_alike(project, sdk):
    project.build("separable")
    assert RESULT in DeviceCode(sdk, project.build_dir / "separable").disassembly


@pytest.mark.long
@pytest.mark.parametrize("target", ["cached", "fast"])
def test_a_cache_stores_that_code_and_hits(project, tmp_path, target):
    env = {"CCACHE_DIR": str(tmp_path)}
    for _ in range(2):
        project.build(target, env=env)
        assert RESULT in project.device_code(target, "a.cu").disassembly
        project.object(target, "a.cu").unlink()
        shutil.rmtree(project.build_dir / "CMakeFiles/hipwright/products")
    statistics = dict(line.split("\t") for line in run("ccache", "--print-stats", env=env).stdout.splitlines())
    assert int(statistics["direct_cache_hit"]) + int(statistics["preprocessed_cache_hit"]) == 1


@pytest.mark.long
def test_an_edit_to_host_code_reuses_that_code(project, tmp_path):
    env = {"CCACHE_DIR": str(tmp_path)}
    for status in range(1, 4):
        project.write("a.cu", SOURCE.replace("main() {}", f"main() {{ return {status}; }}"))
        project.build("fast", env=env)
        assert RESULT in project.device_code("fast", "a.cu").disassembly
        report = project.build("hipwright-reuse").stdout
        assert status == 1 or re.search("device passes reused +1 of 1", report), report
