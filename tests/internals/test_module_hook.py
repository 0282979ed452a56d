"""CMake sets a variable again when an included module ends."""

from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.internals import MARKS
from support.process import run

pytestmark = MARKS


@needs_cuda_mode
def test_cmakes_findcuda_may_be_included_and_each_configuration_has_its_flags(tmp_path, sdk):
    project = CudaProject(tmp_path, sdk)
    project.write("a.cu", "__global__ void a() {}\nint main() { return VALUE; }")
    project.lists(
        """
        if(POLICY CMP0146)
          cmake_policy(SET CMP0146 OLD)
        endif()
        include(FindCUDA)
        cuda_add_executable(a a.cu OPTIONS DEBUG -DVALUE=1 RELEASE -DVALUE=2)
        message(STATUS "module path: <${CMAKE_MODULE_PATH}>")
        """,
        languages="CXX",
    )
    assert "module path: <>" in project.configure(*AS_HIP, "-Wno-deprecated", generator="Ninja Multi-Config").text
    run("ninja", "-C", project.build_dir, "-f", "build-Release.ninja")
    assert run(project.build_dir / "Release" / "a", check=False).status == 2
