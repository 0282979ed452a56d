"""CMake takes its CUDA compiler from a description that is already in the build folder."""

from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.internals import MARKS, names_the_change

pytestmark = MARKS


@needs_cuda_mode
def test_cuda_is_compiled_for_amd_gpus_unless_cmake_passes_over_the_description(tmp_path, sdk):
    project = CudaProject(tmp_path, sdk)
    project.write("k.cu", 'extern "C" __global__ void fill(int* x) { x[threadIdx.x] = 1; }')
    project.lists("add_library(k OBJECT k.cu)")
    assert "compiler identification" not in project.configure(*AS_HIP).stdout
    project.build()
    assert f"amdgcn-amd-amdhsa--{sdk.rdna}".encode() in project.object("k").read_bytes()

    # This leaves what a CMake would that found a compiler by itself.
    project.lists("set_property(GLOBAL PROPERTY _HIPWRIGHT_CUDA_RULES_READ)\nadd_library(k OBJECT k.cu)")
    project.configure_fails(names_the_change("CompilerDescription"))
