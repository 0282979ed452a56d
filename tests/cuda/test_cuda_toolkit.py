"""The toolkit as CMake projects use it: its folder, its libraries, its packages and the headers that it lacks."""

import dataclasses
import json
import re
from pathlib import Path

import pytest

from support.cuda import AS_HIP, CudaProject, needs_cuda_mode, write_headers
from support.process import CMAKE, run

pytestmark = needs_cuda_mode

LISTS = """
find_package(CUDAToolkit REQUIRED COMPONENTS nvrtc OPTIONAL_COMPONENTS nvjpeg)
if(NOT CUDAToolkit_nvrtc_FOUND OR CUDAToolkit_nvjpeg_FOUND OR TARGET CUDA::nppc OR CUDA_cupti_LIBRARY)
  message(FATAL_ERROR "Only a project that insists gets a library with no counterpart.")
endif()
find_package(CUDA REQUIRED)
find_path(found_folder cuda_runtime.h HINTS "$ENV{CUDA_HOME}" PATH_SUFFIXES include NO_DEFAULT_PATH)
foreach(folder "${CUDA_INCLUDE_DIRS}" "${CUDA_TOOLKIT_INCLUDE}" "${CUDA_TOOLKIT_ROOT_DIR}/include" "${found_folder}"
        "${CUDAToolkit_LIBRARY_ROOT}/include" "${CUDAToolkit_BIN_DIR}/../include")
  file(REAL_PATH "${folder}" folder)
  if(NOT folder STREQUAL CUDAToolkit_INCLUDE_DIRS)
    message(FATAL_ERROR "${folder}")
  endif()
endforeach()
find_program(nvcc nvcc REQUIRED)
execute_process(COMMAND "${nvcc}" --version)

find_library(runtime cudart HINTS "${CUDAToolkit_LIBRARY_DIR}" REQUIRED)
add_library(exported STATIC exported.cpp)
target_include_directories(exported PUBLIC "${CUDAToolkit_INCLUDE_DIRS}")
target_include_directories(exported SYSTEM PUBLIC "${CUDA_TOOLKIT_ROOT_DIR}/include")
target_link_directories(exported PUBLIC "${CUDAToolkit_LIBRARY_DIR}")
target_link_libraries(exported PUBLIC "${runtime}" -lnvrtc)
install(TARGETS exported EXPORT exported)
install(EXPORT exported DESTINATION cmake)
export(TARGETS exported NAMESPACE in_build:: FILE in_build.cmake)

add_executable(unused main.cpp)
target_link_libraries(unused exported @TARGETS@ cublasLt -lnvidia-ml nppc_static ${CUDA_nppc_LIBRARY})
add_executable(by_flags main.cpp exported.cpp)
target_compile_options(by_flags PRIVATE "-I${CUDAToolkit_INCLUDE_DIRS}")
target_link_options(by_flags PRIVATE "-L${CUDAToolkit_LIBRARY_DIR}" -Wl,--no-as-needed -lcudart)
"""
EXPORTED = "#include <cuda_runtime.h>\nint version() { int n; return cudaRuntimeGetVersion(&n), n / 1000; }"
MAIN = """
#include <cuda_runtime.h>
#if __has_include(<cuda_fp4.h>)
#include <cuda_fp4.h>
#endif
int version();
int main() { return version(); }
"""


def targets_of_cmakes_module(folder):
    """The libraries that FindCUDAToolkit documents. The tests' SDKs cannot link hipBLAS or hipSOLVER."""
    script = folder / "root.cmake"
    script.write_text('message(STATUS "\\"${CMAKE_ROOT}\\"")')
    module = Path(json.loads(run(CMAKE, "-P", script).stdout[3:])) / "Modules" / "FindCUDAToolkit.cmake"
    names = set(re.findall(r"``(CUDA::\w+)``", module.read_text()))
    assert {"CUDA::cudart", "CUDA::nppc", "CUDA::nvml"} <= names
    return sorted(name for name in names if not re.search("cublas(_static)?$|cusolver|nvgraph|bin2c", name))


@pytest.fixture(scope="module")
def built(tmp_path_factory, sdk):
    folder = tmp_path_factory.mktemp("toolkit")
    project = CudaProject(folder / "with space", sdk)
    project.lists(LISTS.replace("@TARGETS@", " ".join(targets_of_cmakes_module(folder))), languages="CXX")
    project.write("exported.cpp", EXPORTED)
    project.write("main.cpp", MAIN)
    options = (f"-DHIPWRIGHT_ARCHITECTURES={sdk.rdna}", "-DCMAKE_INSTALL_LIBDIR=lib")
    project.result = project.configure(*AS_HIP, *options, env={"CUDA_HOME": "/opt/cuda"})
    project.build()
    return project


@pytest.mark.parametrize("program", ["unused", "by_flags"])
def test_a_program_with_the_toolkits_folders_and_every_library_runs(built, program):
    assert run(built.build_dir / program, check=False).status == 12


def test_the_user_is_told_what_gives_way(built):
    assert "may link nppc, and cannot call it. It has no counterpart" in built.result.text
    assert "the environment's CUDA_HOME gives way" in built.result.text


def test_nvcc_only_tells_its_version(built):
    assert "release 12.0, V12.0.0" in built.result.text
    result = run(built.cache()["nvcc"], "-c", "a.cu", check=False)
    assert result.status != 0 and "runs 'nvcc -c a.cu'" in result.text


def test_the_consumer_of_an_export_gets_its_own_toolkit(built, tmp_path, sdk):
    run(CMAKE, "--install", built.build_dir, "--prefix", tmp_path / "prefix")
    export = tmp_path / "prefix" / "cmake" / "exported.cmake"
    assert str(built.build_dir) not in export.read_text()
    project = CudaProject(tmp_path, sdk)
    project.write("main.cpp", MAIN)
    project.lists(
        f"""
        include({export})
        add_executable(app main.cpp)
        target_link_libraries(app exported)
        include("{built.build_dir}/in_build.cmake")
        add_executable(other main.cpp)
        target_link_libraries(other in_build::exported)
        """,
        "CXX",
    )
    project.configure(*AS_HIP)
    assert str(built.build_dir) not in project.command("other")
    project.build("app")
    assert run(project.build_dir / "app", check=False).status == 12


def test_the_folder_alone_reaches_an_sdk_that_no_compiler_searches(tmp_path, sdk):
    root = tmp_path / "rocm"
    (root / "include").mkdir(parents=True)
    (root / "include" / "hip").symlink_to(sdk.root / "include" / "hip")
    folder = write_headers(tmp_path, dataclasses.replace(sdk, root=root))[2]
    (tmp_path / "a.c").write_text("#include <cuda.h>\n")
    read = run("gcc", "-I", folder, "-M", tmp_path / "a.c").stdout
    assert f"{root}/include/hip/hip_runtime_api.h" in read and "/usr/include/hip/" not in read


def test_a_refusal_gives_way_to_the_projects_own_header_and_not_to_nvidias(includes, tmp_path):
    (tmp_path / "a.c").write_text("#include <npp.h>\n")
    (tmp_path / "npp.h").write_text("int own;\n")
    command = ("gcc", *includes, "-isystem", tmp_path, "-E", tmp_path / "a.c")
    assert "int own;" in run(*command).stdout
    (tmp_path / "cuda_runtime_api.h").write_text("")
    assert "<npp.h> has no counterpart on AMD GPUs" in run(*command, check=False).stderr


PACKAGES = """
include(FindCUDAToolkit)
find_package(Thrust 1.16 REQUIRED CONFIG HINTS ${CUDAToolkit_LIBRARY_DIR}/cmake NO_DEFAULT_PATH)
find_package(CCCL REQUIRED)
find_package(CUB REQUIRED)
thrust_create_target(serial DEVICE CPP)
thrust_create_target(chosen FROM_OPTIONS DEVICE_OPTION SYSTEM IGNORE_DEPRECATED_CPP_11)
message(STATUS "Thrust ${THRUST_VERSION_MAJOR}, CUB ${CUB_VERSION}, system ${SYSTEM}, <${CMAKE_MODULE_PATH}>")
add_library(with_templates OBJECT EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(with_templates serial chosen CUB::CUB CCCL::CCCL libcudacxx::libcudacxx)

set(CMAKE_CXX_FLAGS "-fopenmp -Wl,--defsym=from_the_flags=0")
set(CMAKE_CXX_FLAGS_DEBUG "--coverage -fsanitize=address")
add_executable(app main.cpp k.cu)
set_target_properties(app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
add_library(separable STATIC other.cu other.cpp)
set_target_properties(separable PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
target_link_libraries(app CUDA::cudart separable)
target_include_directories(app PRIVATE vendor/cub-1.16 vendor/cubes)
"""


@pytest.fixture(scope="module")
def with_language(tmp_path_factory, sdk):
    project = CudaProject(tmp_path_factory.mktemp("packages"), sdk)
    project.lists(PACKAGES, languages="CXX CUDA")
    project.write("k.cu", "__global__ void k() {}")
    project.write("other.cu", "")
    project.write("other.cpp", "")
    project.write("vendor/cub-1.16/cub/cub.cuh", "")
    project.write("main.cpp", "#include <omp.h>\nint main() { return omp_get_thread_num() + 5; }")
    project.result = project.configure(*AS_HIP, "-DCMAKE_BUILD_TYPE=Debug")
    return project


def test_the_packages_of_the_template_libraries_give_their_targets(with_language):
    assert re.search(r"Thrust \d, CUB 2\.0\.1\.0, system CUDA", with_language.result.text)
    command = with_language.command("with_templates")
    assert "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP" in command and "cuda/include" in command


def test_a_projects_copy_of_nvidias_templates_gives_way(with_language):
    assert "vendor/cub-1.16 gives way to ROCm's" in with_language.result.text
    command = with_language.command("app", "k.cu")
    assert "cub-1.16" not in command and "vendor/cubes" in command


def test_the_module_path_stays_the_projects(with_language):
    assert "CUDA, <>" in with_language.result.text


def test_the_cxx_flags_reach_a_link_that_clang_takes_over(with_language):
    with_language.build()
    program = with_language.build_dir / "app"
    assert run(program, check=False, env={"ASAN_OPTIONS": "detect_leaks=0"}).status == 5
    assert list(with_language.build_dir.rglob("main.cpp.gcda")) and "from_the_flags" in run("nm", program).stdout
