"""FindCUDA's commands, in projects that never enable the CUDA language."""

import re
import shlex
import struct

import pytest

from support.binary import DeviceCode, code_objects
from support.cuda import AS_HIP, CudaProject, needs_cuda_mode
from support.process import run

pytestmark = needs_cuda_mode

LISTS = """
function(find_cuda)
  find_package(CUDA 9.0 REQUIRED)
  set(CUDA_LIBRARIES ${CUDA_LIBRARIES} PARENT_SCOPE)
endfunction()
find_cuda()
set(CMAKE_CUDA_FLAGS -DOF_THE_LANGUAGE)
set(CMAKE_CXX_FLAGS "-DHOST=1,2 -include stddef.h")
set(CMAKE_CXX_FLAGS_DEBUG -DHOST_DEBUG)
add_definitions(-DOF_THE_DIRECTORY -fipa-pta)
add_subdirectory(library)
add_subdirectory(app)
"""
LIBRARY = """
cuda_include_directories(headers /usr/include)
include_directories(SYSTEM /usr/include)
list(APPEND CUDA_NVCC_FLAGS "-gencode arch=compute_50,code=sm_50 -DAT_THE_CALL")
set(CUDA_NVCC_FLAGS_DEBUG -DOF_DEBUG)
set(CUDA_NVCC_FLAGS_RELEASE -DOF_RELEASE)
set(CUDA_LINK_LIBRARIES_KEYWORD PRIVATE)
cuda_add_library(first STATIC twice.cu OPTIONS -DNAME=first DEBUG -DDEBUG_OPTION RELEASE -DRELEASE_OPTION)
target_link_libraries(first PRIVATE m)
target_compile_definitions(first PRIVATE OF_THE_TARGET)
target_compile_options(first PRIVATE -fipa-pta -DAN_OPTION)
cuda_add_library(with_libraries STATIC EXCLUDE_FROM_ALL twice.cu)
cuda_add_cublas_to_target(with_libraries)
cuda_add_cufft_to_target(with_libraries)
get_target_property(links with_libraries LINK_LIBRARIES)
if(NOT links STREQUAL "${CUDA_LIBRARIES};${CUDA_cublas_LIBRARY};${CUDA_cufft_LIBRARY}" OR NOT CUDA_cufft_LIBRARY)
  message(FATAL_ERROR "${links}")
endif()

set(CUDA_PROPAGATE_HOST_FLAGS OFF)
set(CUDA_NVCC_FLAGS --use_fast_math)
cuda_compile(objects twice.cu SHARED OPTIONS -DNAME=second)
set_source_files_properties(${objects} PROPERTIES EXTERNAL_OBJECT TRUE)
add_library(second SHARED ${objects} twice.cu only_listed.cu)
set(CUDA_NVCC_FLAGS -DTOO_LATE)

set(CUDA_SEPARABLE_COMPILATION ON)
add_custom_command(OUTPUT made.cpp COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/made.in made.cpp)
set(made ${CMAKE_CURRENT_BINARY_DIR}/made.cpp)
set_source_files_properties(${made} PROPERTIES CUDA_SOURCE_PROPERTY_FORMAT OBJ)
cuda_add_library(third ${made} caller.cu)
cuda_build_clean_target()
"""
TWICE = """
#include <value.h>
#define JOIN(a, b) a##b
#define KERNEL(name) JOIN(name, _kernel)
extern "C" __global__ void KERNEL(NAME)(float* v) { v[0] = v[1] / v[2]; }
int NAME() { return KERNEL(NAME) << <1, 1 >> > (nullptr), VALUE; }
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory, sdk):
    project = CudaProject(tmp_path_factory.mktemp("findcuda") / "with space", sdk)
    project.lists(LISTS, languages="CXX")
    project.write("library/CMakeLists.txt", LIBRARY)
    project.write("library/headers/value.h", "#define VALUE 3\n")
    project.write("library/twice.cu", TWICE)
    project.write("library/only_listed.cu", "#error FindCUDA was not asked to compile this\n")
    project.write("library/made.in", "__device__ float scale(float x) { return 1234.5f * x; }")
    project.write(
        "library/caller.cu",
        '__device__ float scale(float);\n__global__ void call(float* v) { *v = scale(*v); }\n#include "launch.h"',
    )
    project.write("library/launch.h", "int third() { return call << <1, 1 >> > (nullptr), 1; }")
    project.write("app/CMakeLists.txt", "add_executable(app main.cpp)\ntarget_link_libraries(app first second third)")
    project.write(
        "app/main.cpp", "int first(), second(), third();\nint main() { return first() + second() + third(); }"
    )
    project.configure(*AS_HIP, warning="only_listed.cu in second is not compiled")
    project.build()
    return project


def macros(project, target):
    words = shlex.split(project.command(target, "twice.cu"))
    return {word[2:] for word in words if word.startswith("-D") and "HIPWRIGHT" not in word}


def test_the_program_links_and_runs(built, sdk):
    program = built.build_dir / "app" / "app"
    assert run(program, check=False).status == 7
    assert list(code_objects(program)) == [sdk.rdna]


def test_each_call_has_the_flags_that_findcuda_would_give_nvcc(built):
    everywhere = {"OF_THE_DIRECTORY", "OF_DEBUG"}
    own = {"NAME=first", "HOST=1,2", "HOST_DEBUG", "AT_THE_CALL", "DEBUG_OPTION", "OF_THE_TARGET"}
    assert macros(built, "first") == everywhere | own
    assert macros(built, "second") == everywhere | {"NAME=second", "second_EXPORTS"}


def test_a_calls_flags_choose_its_math(built, sdk):
    fast = DeviceCode(sdk, built.build_dir / "library" / "libsecond.so").disassembly
    assert "v_rcp_f32" in fast and "v_div_scale" not in fast
    assert "v_div_scale" in DeviceCode(sdk, built.object("first", "twice.cu")).disassembly


def test_separable_code_is_linked_in_a_directory_without_cuda(built):
    assert struct.pack("<f", 1234.5) in (built.build_dir / "app" / "app").read_bytes()


def test_only_a_changed_header_builds_again(built):
    built.configure(warning="only_listed.cu")
    assert "no work to do" in built.build().stdout
    built.write("library/headers/value.h", "#define VALUE 4\n")
    assert len(re.findall("Building CUDA", built.build("first").stdout)) == 1
