"""find_package(ROCmDeviceLibs) and hipwright_add_code_object()."""

import re
import struct

import pytest

from support.binary import DeviceCode, code_objects
from support.kernels import TELLTALE
from support.process import ROOT, run
from support.project import Project

LISTS = f"""
set(example "{ROOT / "examples" / "code_object" / "activations.ll"}")
hipwright_add_code_object(exact SOURCES "${{example}}")
hipwright_add_code_object(flushed SOURCES "${{example}}" MATH cuda_fast)
hipwright_add_code_object(finite SOURCES "${{example}}" MATH default +finite_only)
hipwright_add_code_object(bundle SOURCES "${{example}}" ARCHITECTURES gfx1030 gfx90a:xnack-)
hipwright_add_code_object(mixed SOURCES caller.hip callee.ll MATH cuda_fast COMPILE_OPTIONS -DSCALE=3)
hipwright_add_code_object(wide SOURCES "${{example}}" WAVEFRONT_SIZE 64)
hipwright_add_code_object(inlined SOURCES call.ll)
hipwright_add_code_object(called SOURCES call.ll COMPILE_OPTIONS -mllvm -inline-threshold=-100000)
hipwright_add_code_object(typed_first SOURCES call.ll caller.hip callee.ll COMPILE_OPTIONS -DSCALE=3)
hipwright_add_code_object(undefined SOURCES missing.ll)

find_package(ROCmDeviceLibs REQUIRED)
hipwright_device_libraries(libraries ARCHITECTURE GFX1030 MATH default +finite_only)
file(WRITE "${{CMAKE_BINARY_DIR}}/libraries" "${{libraries}}")
set(found ${{ROCmDeviceLibs_OCML}} ${{ROCmDeviceLibs_OCKL}} ${{ROCmDeviceLibs_CONTROL_LIBRARIES}})
file(WRITE "${{CMAKE_BINARY_DIR}}/found" "${{found}}")
"""
TRIPLE = 'target triple = "amdgcn-amd-amdhsa"\n'
CALL = """
define hidden i32 @square(i32 %x) {
  %y = mul i32 %x, %x
  ret i32 %y
}
define amdgpu_kernel void @k(i32 addrspace(1)* %out, i32 %x) {
  %y = call i32 @square(i32 %x)
  store i32 %y, i32 addrspace(1)* %out
  ret void
}
"""


@pytest.fixture(scope="module")
def objects(shared_project):
    caller = """
        #include <hip/hip_runtime.h>
        #include "name.hpp"
        extern "C" __device__ float twice(float);
        extern "C" __global__ void NAME(float* v) { *v = twice(sinf(*v)) * SCALE; }
    """
    shared_project.write("caller.hip", caller)
    shared_project.write("name.hpp", "#define NAME first")
    shared_project.write(
        "callee.ll", TRIPLE + "define float @twice(float %x) {\n%y = fadd float %x, %x\nret float %y\n}"
    )
    missing = "declare hidden void @nowhere()\ndefine amdgpu_kernel void @k() {\ncall void @nowhere()\nret void\n}"
    shared_project.write("missing.ll", TRIPLE + missing)
    shared_project.write("call.ll", TRIPLE + CALL)
    shared_project.lists(LISTS, enable="")
    shared_project.configure()
    return shared_project


def code(project, name):
    assert "warning" not in project.build(name).text
    return DeviceCode(project.sdk, project.build_dir / f"{name}.hsaco")


def flushes_denormals(project, name):
    """Reads FLOAT_DENORM_MODE_32 from the first kernel descriptor."""
    descriptors = project.build_dir / "descriptors"
    run(project.sdk.tool("llvm-objcopy"), "-Obinary", "-j.rodata", code(project, name).path, descriptors)
    return (struct.unpack_from("<I", descriptors.read_bytes(), 48)[0] >> 16) & 3 == 0


def test_ir_is_linked_with_ocml_into_a_loadable_object(objects, sdk):
    exact = code(objects, "exact")
    assert set(exact.functions) == {"gelu_ocml", "gelu_polynomial", "integer_power"}
    assert any(name.startswith("v_exp_f32") for name in exact.functions["gelu_ocml"])
    assert sdk.rdna in exact.metadata and " U " not in exact.symbols
    assert "DYN" in run(sdk.tool("llvm-readelf"), "-h", exact.path).stdout


def test_math_selects_the_denormal_mode_and_the_control_libraries(objects):
    assert flushes_denormals(objects, "flushed") and not flushes_denormals(objects, "exact")
    exact, finite = (code(objects, name).functions["gelu_ocml"] for name in ("exact", "finite"))
    assert len(finite) <= len(exact)
    libraries = (objects.build_dir / "libraries").read_text().split(";")
    names = {path.rsplit("/")[-1] for path in libraries}
    assert {"ocml.bc", "oclc_finite_only_on.bc", "oclc_isa_version_1030.bc", "oclc_wavefrontsize64_off.bc"} <= names
    assert set(libraries) <= set((objects.build_dir / "found").read_text().split(";"))


def test_several_architectures_make_a_bundle(objects):
    objects.build("bundle")
    path = objects.build_dir / "bundle.hsaco"
    assert sorted(code_objects(path)) == ["gfx1030", "gfx90a:xnack-"]
    assert re.search("amdhsa.target.*gfx90a:xnack-", DeviceCode(objects.sdk, path, "gfx90a:xnack-").metadata)


def test_hip_calls_ir_and_follows_its_headers(objects):
    kernel = code(objects, "mixed").functions["first"]
    assert any(name.startswith("v_sin_f32") for name in kernel)
    objects.write("name.hpp", "#define NAME second")
    assert "second" in code(objects, "mixed").functions


def test_ir_is_not_bound_by_the_wavefront_size_of_the_headers(objects):
    assert re.search("wavefront_size: +64", code(objects, "wide").metadata)


def test_llvm_options_reach_the_code_generator(objects):
    assert "s_swappc" in code(objects, "called").disassembly
    assert "s_swappc" not in code(objects, "inlined").disassembly


def test_ir_with_typed_pointers_links(objects, sdk):
    assert "k" in code(objects, "inlined").functions and "k" in code(objects, "typed_first").functions
    inputs = (objects.source / "call.ll", sdk.bitcode / "ocml.bc")
    by_hand = run(sdk.tool("llvm-link"), *inputs, "-o", objects.build_dir / "by_hand.bc", check=False)
    assert ("Opaque pointers are only supported" in by_hand.stderr) == (sdk.clang_major == 15)


def test_a_second_build_in_a_folder_with_a_space_does_nothing(tmp_path, sdk):
    project = Project(tmp_path / "two words", sdk)
    project.write("k.hip", TELLTALE)
    project.lists("hipwright_add_code_object(k SOURCES k.hip COMPILE_OPTIONS -nogpuinc)", enable="")
    project.configure()
    project.build()
    assert "no work to do" in project.build().text


def test_a_missing_function_fails_the_build(objects):
    objects.build_fails("undefined.*nowhere", "undefined")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hipwright_add_code_object(k)", "needs SOURCES"),
        ("hipwright_add_code_object(k SOURCES k.ll DEVICE_DEBUG full)", "'DEVICE_DEBUG' in SOURCES of k is neither"),
        ("hipwright_add_code_object(k SOURCES k.ll MATH quick)", "'quick' in MATH of k"),
        ("hipwright_add_code_object(k SOURCES k.ll ARCHITECTURES gfx10300)", "'gfx10300'"),
        ("hipwright_device_libraries(out ARCHITECTURE rdna1)", "stands for gfx1010.*Name one"),
    ],
)
def test_bad_arguments(project, line, message):
    project.lists(line, enable="")
    project.configure_fails(message)
