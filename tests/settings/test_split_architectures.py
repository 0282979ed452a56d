import re

import pytest

from support.binary import DeviceCode, code_objects
from support.builds import (
    GENERATORS,
    SMOKE_GENERATORS,
    announce,
    caches,
    compiler_cache,
    device_code_by_architecture,
    does_nothing,
    edit,
    not_on_every_sdk,
    stores,
    times_parsed,
)
from support.kernels import NO_HEADERS, PRELUDE
from support.layouts import script
from support.process import CMAKE, cmake_version, run
from support.project import MODES, Project

LIBRARY = "add_library(k SHARED k.hip)\nhipwright_configure(k SPLIT_ARCHITECTURES ON)\n"
SOURCE = f"""{PRELUDE}
#ifdef __gfx90a__
#include "only.hpp"
#else
#define VALUE 1001
#endif
#ifdef __HIP_DEVICE_COMPILE__
{announce("device")}#endif
KERNEL store(int* v) {{ *v = VALUE; }}
"""


def split_project(project, body=LIBRARY):
    project.architecture = f"{project.sdk.rdna};gfx90a:xnack+"
    project.write("only.hpp", "#define VALUE 2001\n")
    project.write("k.hip", SOURCE)
    project.lists(NO_HEADERS + body)
    return project


def cdna_code(project, name="libk.so"):
    return DeviceCode(project.sdk, project.build_dir / name, "gfx90a:xnack+")


@pytest.mark.parametrize("generator", SMOKE_GENERATORS)
def test_only_the_passes_that_changed_are_compiled(project, sdk, generator):
    split_project(project).configure(generator=generator)
    result = project.build()
    assert times_parsed(result, "device") == 2
    assert re.search(r"Building HIP object \S*gfx90a", result.text)
    assert does_nothing(project)

    edit(project, "only.hpp", "#define VALUE 2002\n")
    assert times_parsed(project.build(), "device") == 1
    assert stores(cdna_code(project), 2002)

    project.configure(f"-DGPU_TARGETS={project.architecture};gfx906")
    assert times_parsed(project.build(), "device") == 1
    assert set(code_objects(project.build_dir / "libk.so")) == {sdk.rdna, "gfx90a:xnack+", "gfx906"}
    assert does_nothing(project)

    project.configure("-DCMAKE_HIP_FLAGS=-DOTHER")
    assert times_parsed(project.build(), "device") == 3

    project.lists(f"{NO_HEADERS}add_library(k SHARED k.hip)")
    project.build()
    assert stores(cdna_code(project), 2002)


def test_device_code_and_static_variables_are_as_in_one_step(project, sdk):
    project.architecture = f"{sdk.rdna};gfx90a:xnack+"
    source = """
        #include <hip/hip_runtime.h>
        static __device__ float scale;
        static __global__ void k(float* v) { v[threadIdx.x] = expf(v[0]) * scale; }
        void f(float* v) { (void)hipMemcpyToSymbol(HIP_SYMBOL(scale), v, 4); k<<<1, 2>>>(v); }
    """
    project.write("k.hip", source)
    project.lists(f"add_library(whole SHARED k.hip)\n{LIBRARY}")
    project.configure("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON")
    assert "not split" not in project.build().text
    whole, split = (project.build_dir / name for name in ("libwhole.so", "libk.so"))
    assert device_code_by_architecture(sdk, whole) == device_code_by_architecture(sdk, split)

    # The host registers the variable by a name that each code object must have.
    (name,) = set(re.findall(rb"_ZL5scale[\w.]*", run(sdk.tool("llvm-readelf"), "-p.rodata", split).stdout.encode()))
    assert all(name + b"\0" in code for code in code_objects(split).values())


@not_on_every_sdk
def test_a_source_keeps_its_own_flags_and_other_targets_keep_the_source(project):
    body = f"""{LIBRARY}
        add_library(other SHARED k.hip)
        set_property(SOURCE k.hip PROPERTY COMPILE_DEFINITIONS BASE=3000)
        set_property(SOURCE k.hip PROPERTY INCLUDE_DIRECTORIES ${{CMAKE_CURRENT_SOURCE_DIR}}/own)
        target_compile_definitions(k PRIVATE STEP=$<IF:$<CONFIG:Debug>,1,2>)
        target_compile_definitions(other PRIVATE STEP=3)
    """
    split_project(project, body)
    project.write("own/base.hpp", "#define VALUE BASE + STEP\n")
    project.write("only.hpp", "#include <base.hpp>\n")
    project.configure(generator="Ninja Multi-Config")
    for configuration, value in (("Debug", 3001), ("Release", 3002)):
        assert times_parsed(project.build(configuration=configuration), "device") == 4
        assert stores(cdna_code(project, f"{configuration}/libk.so"), value)
        assert stores(cdna_code(project, f"{configuration}/libother.so"), 3003)
        assert does_nothing(project, configuration=configuration)


@pytest.mark.parametrize("generator", GENERATORS)
@not_on_every_sdk
def test_a_generated_source_in_a_subdirectory(tmp_path, sdk, generator):
    project = split_project(Project(tmp_path / "a, b", sdk), "add_subdirectory(sub)")
    copy = "COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/k.hip made.hip DEPENDS ../k.hip VERBATIM"
    body = f"add_custom_command(OUTPUT made.hip {copy})\n{LIBRARY.replace('k.hip', 'made.hip')}"
    project.write("sub/CMakeLists.txt", f"{body}target_include_directories(k PRIVATE ..)\n")
    project.configure(generator=generator)
    project.build()
    edit(project, "k.hip", SOURCE.replace("= VALUE", "= VALUE + 5"))
    project.build()
    assert stores(cdna_code(project, "sub/libk.so"), 2006)


@pytest.mark.parametrize("mode", MODES[1:])
def test_the_other_compile_modes(tmp_path, sdk, mode):
    body = "add_library(k SHARED)\nhipwright_add_sources(k k.hip)\nhipwright_configure(k SPLIT_ARCHITECTURES ON)"
    project = split_project(Project(tmp_path, sdk, mode), body)
    project.configure()
    project.build()
    edit(project, "only.hpp", "#define VALUE 2002\n")
    assert times_parsed(project.build(), "device") == 1
    assert stores(cdna_code(project), 2002)


def test_with_precompiled_headers(project):
    body = f"{LIBRARY}target_sources(k PRIVATE b.hip)\nhipwright_configure(k PRECOMPILE_HEADERS shared.hpp)"
    project.write("shared.hpp", announce("shared"))
    project.write("b.hip", "int b;\n")
    split_project(project, body).configure()
    assert times_parsed(project.build(), "shared") == 3
    assert stores(cdna_code(project), 2001)


def test_with_compression(project, sdk):
    if sdk.clang_major < 18:
        pytest.skip("this SDK cannot compress")
    split_project(project, f"{LIBRARY}hipwright_configure(k COMPRESS ON)").configure()
    project.build()
    bundle = project.build_dir / "bundle"
    run(sdk.tool("llvm-objcopy"), f"--dump-section=.hip_fatbin={bundle}", project.build_dir / "libk.so")
    assert bundle.read_bytes().startswith(b"CCOB")
    assert "gfx90a:xnack+" in run(sdk.tool("clang-offload-bundler"), "--list", "--type=o", f"--input={bundle}").stdout


@pytest.mark.parametrize("name", caches())
def test_a_compiler_cache_hits_for_each_gpu(project, name):
    split_project(project).configure(f"-DCMAKE_HIP_COMPILER_LAUNCHER={name}")
    # ccache also has the whole object, and is asked for that first.
    whole = int(name == "ccache")
    with compiler_cache(name) as cache:
        project.build(env=cache.env)
        assert cache.counts() == (0, 3 + whole)
        project.build("clean")
        project.build(env=cache.env)
        assert cache.counts() == (1 if whole else 3, 0)
        project.build("clean")
        edit(project, "only.hpp", "#define VALUE 2002\n")
        project.build(env=cache.env)
        assert cache.counts() == (1, 2 + whole)
    assert stores(cdna_code(project), 2002)


@not_on_every_sdk
def test_the_steps_run_in_the_targets_job_pool(project):
    body = (
        f"{LIBRARY}set_property(GLOBAL PROPERTY JOB_POOLS few=1)\nset_property(TARGET k PROPERTY JOB_POOL_COMPILE few)"
    )
    split_project(project, body).configure()
    steps = re.findall(
        r"^build \S+\.o: HIP_COMPILER.*\n((?:  .*\n)+)", (project.build_dir / "build.ninja").read_text(), re.M
    )
    assert len(steps) == 2 and all("pool = few" in step for step in steps)


@not_on_every_sdk
def test_an_error_names_the_users_file(project):
    split_project(project).configure()
    project.write("k.hip", SOURCE + "#ifdef __gfx90a__\n#error stop\n#endif\n")
    project.build_fails(rf"source/k\.hip:{SOURCE.count(chr(10)) + 2}:\d+: error: stop")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("hipwright_configure(k RELOCATABLE_DEVICE_CODE ON)", "relocatable"),
        ("set_property(TARGET k PROPERTY UNITY_BUILD ON)", "unity"),
    ],
)
@not_on_every_sdk
def test_where_it_cannot_apply_it_says_why_and_builds(project, line, reason):
    result = split_project(project, LIBRARY + line).configure()
    assert re.search(rf"k is not split.*{reason}", result.text)
    project.build()
    assert stores(cdna_code(project), 2001)


def test_a_flag_that_configure_cannot_see_gives_an_ordinary_compile(project):
    project.write("flags.rsp", "-fgpu-rdc")
    body = f"{LIBRARY}target_compile_options(k PRIVATE @${{CMAKE_CURRENT_SOURCE_DIR}}/flags.rsp)\n"
    split_project(project, body + "target_link_options(k PRIVATE -fgpu-rdc --hip-link)").configure()
    assert times_parsed(project.build(), "device") == 2
    assert stores(cdna_code(project), 2001)


@not_on_every_sdk
def test_a_target_whose_sources_are_copied_builds_unsplit(project, sdk):
    project.write("k.hip", PRELUDE + "KERNEL k(int* v) { *v = 1001; }\n")
    twins = "add_library(k STATIC k.hip)\nadd_library(twin STATIC $<TARGET_PROPERTY:k,SOURCES>)\n"
    project.lists(f"{NO_HEADERS}{twins}hipwright_configure(k SPLIT_ARCHITECTURES ON)")
    assert "k is not split by architecture" in project.configure().text
    project.build()
    assert stores(project.device_code("k"), 1001) and stores(project.device_code("twin"), 1001)


def test_the_source_keeps_its_place_in_the_link_and_the_archive(project):
    project.write("table.hip", "volatile int seed = 41;\nint table = seed + 1;\n")
    project.write("gpu.hip", "int backend() { return 1; }\n")
    project.write("fallback.cpp", "__attribute__((weak)) int backend() { return 0; }\n")
    project.write(
        "main.cpp", "extern int table;\nint backend(), copy = table;\nint main() { return copy + backend(); }"
    )
    body = """
        set(HIPWRIGHT_SPLIT_ARCHITECTURES ON)
        add_library(k gpu.hip fallback.cpp)
        add_executable(app table.hip main.cpp)
        target_link_libraries(app k)
    """
    split_project(project, body).configure()
    project.build()
    assert run(project.build_dir / "app", check=False).status == 43


@not_on_every_sdk
def test_a_helper_step_does_the_work_with_the_sources_own_properties(project):
    split_project(project, f"{LIBRARY}set_property(SOURCE k.hip PROPERTY COMPILE_DEFINITIONS_RELEASE TUNED=3001)")
    project.write("only.hpp", "#define VALUE TUNED\n")
    project.configure("-DCMAKE_BUILD_TYPE=Release")
    (helper,) = re.findall(r"^build (\S+gfx90a\S*\.o):", (project.build_dir / "build.ninja").read_text(), re.M)
    assert times_parsed(project.build(helper), "device") == 1
    assert times_parsed(project.build(), "device") == 1
    assert stores(cdna_code(project), 3001)


@not_on_every_sdk
def test_parallel_steps_compile_each_architecture_once(project):
    split_project(project).configure(f"-DGPU_TARGETS={project.architecture};gfx906;gfx908")
    assert times_parsed(run(CMAKE, "--build", project.build_dir, "--parallel", "4"), "device") == 4
    assert does_nothing(project)


@not_on_every_sdk
def test_object_depends_compiles_every_architecture_again(project):
    body = f"{LIBRARY}set_property(SOURCE k.hip PROPERTY OBJECT_DEPENDS ${{CMAKE_SOURCE_DIR}}/data.bin)"
    project.write("data.bin", "")
    split_project(project, body).configure()
    project.build()
    edit(project, "data.bin", "")
    assert times_parsed(project.build(), "device") == 2


@not_on_every_sdk
def test_a_glob_finds_nothing_new(project):
    split_project(project, "add_library(k SHARED k.hip)").configure()
    before = set(project.build_dir.rglob("*.hip"))
    project.configure("-DHIPWRIGHT_SPLIT_ARCHITECTURES=ON")
    project.build()
    assert set(project.build_dir.rglob("*.hip")) == before


@not_on_every_sdk
def test_a_cxx20_source_is_linted_once_behind_a_launch_rule(tmp_path, sdk):
    """From CMake 3.28 on, it is also scanned for modules."""
    tidy = script(tmp_path / "tidy", f'echo "$*" >> {tmp_path}/tidy.log')
    body = f"""
        cmake_policy(VERSION {"3.28" if cmake_version() >= (3, 28) else "3.24"})
        set(CMAKE_CXX_STANDARD 20)
        set(CMAKE_CXX_CLANG_TIDY {tidy})
        set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE nice)
        add_library(k SHARED)
        hipwright_add_sources(k k.cpp)
        hipwright_configure(k SPLIT_ARCHITECTURES ON)
    """
    project = split_project(Project(tmp_path, sdk, "hip_device"), body)
    project.write("k.cpp", SOURCE)
    project.configure()
    assert times_parsed(project.build(), "device") == 2
    assert (tmp_path / "tidy.log").read_text().count("k.cpp --") == 1
    assert stores(cdna_code(project), 2001) and does_nothing(project)
