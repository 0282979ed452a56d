"""What the launcher changes between clang's front end and its optimiser: shifts, and the host's view of constants."""

import re
import shutil

import pytest

from support.binary import DeviceCode
from support.constants import CONSTANTS, PRINTED
from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode

# With NVIDIA's meaning the optimiser reduces `oversized` to the constant RESULT.
SHIFTS = """
extern "C" __global__ void oversized(unsigned* out, int n) {
  if (n < 32 || n > 1000) return;
  const unsigned long long wide = (~0ull >> 2 * n) + (3ll << 2 * n) + (-9ll >> 2 * n);
  const unsigned sum = 12348 + ((1u << n) - 1) + (0x80000000u >> n) + (-8 >> n) + static_cast<unsigned>(wide);
  *out = sum * sum;
}
extern "C" __global__ void in_range(unsigned* out, int n) { *out = (*out >> threadIdx.x % 32) << (n & 7); }
"""
SOURCE = SHIFTS + CONSTANTS
RESULT = hex(12345 * 12345)


def printed(project, program):
    return run(project.build_dir / program).stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory, sdk):
    project = CudaProject(tmp_path_factory.mktemp("stand-in"), sdk)
    project.write("a.cu", SOURCE)
    project.write("lacking.cu", "#ifndef __CUDA_ARCH__\n__device__ const int t[] = {1};\nauto p = t;\n#endif")
    project.lists("""
        foreach(target plain separable cached fast)
          add_executable(${target} a.cu)
        endforeach()
        add_library(lacking OBJECT EXCLUDE_FROM_ALL lacking.cu)
        set_target_properties(separable PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        set_target_properties(cached fast PROPERTIES CUDA_COMPILER_LAUNCHER ccache)
        set_target_properties(fast PROPERTIES HIPWRIGHT_SPLIT_ARCHITECTURES ON HIPWRIGHT_REUSE_KERNELS ON)
        set_target_properties(fast PROPERTIES HIPWRIGHT_PRECOMPILE_HEADERS ON)
    """)
    project.configure(*AS_HIP, "-DCMAKE_BUILD_TYPE=Release")
    return project


def test_shifts_and_constants_have_nvccs_meaning(project, sdk):
    project.build("plain")
    ours = project.device_code("plain")
    run("sh", "-c", f"{project.command('plain')} -o control.o", cwd=project.build_dir)
    control = DeviceCode(sdk, project.build_dir / "control.o")
    assert RESULT in ours.disassembly and RESULT not in control.disassembly
    assert ours.functions["in_range"] == control.functions["in_range"] != []
    assert printed(project, "plain") == PRINTED
    run("g++", "control.o", "-o", "control", f"-L{sdk.root}/lib", "-lamdhip64", cwd=project.build_dir)
    assert run(project.build_dir / "control", check=False).stdout != PRINTED
    assert not list(project.build_dir.glob("CMakeFiles/hipwright/products/*.tmp"))


def test_relocatable_code_has_it_too(project, sdk):
    project.build("separable")
    assert RESULT in DeviceCode(sdk, project.build_dir / "separable").disassembly
    assert printed(project, "separable") == PRINTED


def test_a_constant_that_the_device_lacks_is_refused(project):
    project.build_fails("host code uses the device's constant _ZL1t, which the device pass does not define", "lacking")


@pytest.mark.long
@pytest.mark.parametrize("target", ["cached", "fast"])
def test_a_cache_stores_that_code_and_hits(project, tmp_path, target):
    env = {"CCACHE_DIR": str(tmp_path)}
    for _ in range(2):
        run("ccache", "--zero-stats", env=env)
        project.build(target, env=env)
        assert RESULT in project.device_code(target, "a.cu").disassembly
        assert printed(project, target) == PRINTED
        project.object(target, "a.cu").unlink()
        shutil.rmtree(project.build_dir / "CMakeFiles/hipwright/products")
    statistics = dict(line.split("\t") for line in run("ccache", "--print-stats", env=env).stdout.splitlines())
    assert int(statistics["direct_cache_hit"]) + int(statistics["preprocessed_cache_hit"]) > 0
    assert statistics["cache_miss"] == "0"


@pytest.mark.long
def test_a_rebuild_has_an_edited_constant_and_reuses_unchanged_kernels(project, tmp_path):
    def rebuild(text):
        project.write("a.cu", text)
        project.build("fast", env={"CCACHE_DIR": str(tmp_path)})
        assert RESULT in project.device_code("fast", "a.cu").disassembly

    rebuild(SOURCE.replace("{{1}, {2}}", "{{1}, {3}}"))
    assert printed(project, "fast").split() == [*PRINTED.split()[:-1], "3"]
    # clang orders those constants by chance, and a new order is a miss.
    for status in (0, 1):
        rebuild(SHIFTS + f"int main() {{ return {status}; }}")
    assert re.search("device passes reused +1 of 1", project.build("hipwright-reuse").stdout)
