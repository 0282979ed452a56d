"""Each workaround's outcome, with the flag that it contradicts coming from every place that CMake allows."""

import pytest

from support.binary import DeviceCode, code_objects
from support.kernels import NO_HEADERS, PRELUDE, TELLTALE, math_profile
from support.process import CMAKE, ROOT, run
from support.project import WITH_WORKAROUNDS, WITHOUT_WORKAROUNDS, Project

PLACES = ("variable", "build_type", "definitions", "compile_flags", "target", "library", "source", "source_flags")


def in_each_place(project, body, language, source, flags):
    """Adds a directory for each place, whose target is named after it."""
    for place in PLACES:
        options = f'"$<$<COMPILE_LANGUAGE:{language}>:{flags.replace(" ", ";")}>"'
        line = {
            "variable": f'string(APPEND CMAKE_{language}_FLAGS " {flags}")',
            "build_type": f'string(APPEND CMAKE_{language}_FLAGS_RELEASE " {flags}")',
            "definitions": f"add_definitions({flags})",
            "compile_flags": f'set_property(TARGET {place} PROPERTY COMPILE_FLAGS "{flags}")',
            "target": f"target_compile_options({place} PRIVATE {options})",
            "library": f"add_library(flags INTERFACE IMPORTED)\ntarget_compile_options(flags INTERFACE {options})\n"
            f"target_link_libraries({place} PRIVATE flags)",
            "source": f"set_property(SOURCE ../{source} PROPERTY COMPILE_OPTIONS {flags})",
            "source_flags": f'set_property(SOURCE ../{source} PROPERTY COMPILE_FLAGS "{flags}")',
        }[place]
        project.write(f"{place}/CMakeLists.txt", f"{body.replace('@', place)}\n{line}\n")
    project.lists(NO_HEADERS + "".join(f"add_subdirectory({place})\n" for place in PLACES))


@pytest.mark.parametrize("flags", ["-flto=auto -fno-fat-lto-objects", "-flto -ffat-lto-objects -fno-fat-lto-objects"])
@pytest.mark.long
def test_a_module_keeps_its_entry_point_beside_slim_objects(project, sdk, flags):
    project.write("k.hip", TELLTALE)
    project.write("entry.cpp", 'extern "C" int plugin_entry() { return 7; }')
    body = "add_library(@_k STATIC ../k.hip)\nadd_library(@ MODULE ../entry.cpp)\ntarget_link_libraries(@ PRIVATE @_k)"
    in_each_place(project, body, "CXX", "entry.cpp", flags)
    for option, expected in ((WITHOUT_WORKAROUNDS, []), (WITH_WORKAROUNDS, list(PLACES))):
        project.configure(option, "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_POSITION_INDEPENDENT_CODE=ON")
        project.build()
        modules = {place: project.build_dir / place / f"lib{place}.so" for place in PLACES}
        symbols = {
            place: run(sdk.tool("llvm-nm"), "--defined-only", "-D", path).stdout for place, path in modules.items()
        }
        assert [place for place in PLACES if "plugin_entry" in symbols[place]] == expected


def test_relocatable_code_links_beside_link_time_optimisation(project, sdk):
    project.write(
        "k.hip", PRELUDE + "KERNEL ask(int* v) { *v = 1; }\nconst void* kernel() { return (const void*)ask; }"
    )
    project.write("main.cpp", "const void* kernel();\nint main() { return !kernel(); }")
    body = "add_library(@ STATIC ../k.hip)\nadd_executable(@_app ../main.cpp)\ntarget_link_libraries(@_app PRIVATE @)"
    in_each_place(project, body, "HIP", "k.hip", "-flto")
    project.configure("-DCMAKE_BUILD_TYPE=Release", "-DHIPWRIGHT_RELOCATABLE_DEVICE_CODE=ON")
    project.build()
    for place in PLACES:
        assert "ask" in DeviceCode(sdk, project.build_dir / place / f"{place}_app", sdk.rdna).functions, place
    if sdk.clang_major == 21:
        project.configure(WITHOUT_WORKAROUNDS)
        project.build_fails("undefined reference", "source_app")


def test_a_sanitizer_builds_under_werror(project, sdk):
    project.write("k.hip", TELLTALE + "int add(int a) { return a + 2147483647; }")
    in_each_place(
        project, "add_compile_options(-Werror)\nadd_library(@ OBJECT ../k.hip)", "HIP", "k.hip", "-fsanitize=undefined"
    )
    project.configure("-DCMAKE_BUILD_TYPE=Release")
    project.build()
    for place in PLACES:
        assert "__ubsan_handle" in run(sdk.tool("llvm-nm"), project.object(place)).stdout, place


def test_library_assertions_compile_in_a_kernel(project, sdk):
    if sdk.clang_major >= 21:
        pytest.skip("this clang has its own handler")
    project.add_cases("std_array.hip")
    body = "set_property(DIRECTORY PROPERTY COMPILE_OPTIONS --cuda-device-only)\nadd_library(@ OBJECT ../std_array.hip)"
    in_each_place(project, body, "HIP", "std_array.hip", "-D_GLIBCXX_ASSERTIONS")
    project.configure("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_HIP_STANDARD=17")
    project.build()
    assert all(project.object(place).stat().st_size for place in PLACES)


@pytest.mark.parametrize("flags", ["-xhip", "-x hip"])
def test_a_profile_reaches_cxx_that_a_flag_makes_hip(tmp_path, sdk, flags):
    """The shape of Kokkos."""
    project = Project(tmp_path, sdk, "hip_device")
    project.write("k.cpp", TELLTALE)
    project.write("host.cpp", "int host() { return 0; }")
    body = "add_library(@ OBJECT ../k.cpp)\nadd_library(@_host OBJECT ../host.cpp)"
    in_each_place(project, body, "CXX", "k.cpp", f"{flags} --offload-arch={sdk.rdna} -nogpuinc")
    subdirectories = "".join(f"add_subdirectory({place})\n" for place in PLACES)
    project.lists(subdirectories, enable="", head="cmake_minimum_required(VERSION 3.24)\nproject(app CXX)\n")
    project.architecture = None
    inject = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={ROOT / 'cmake' / 'HipwrightInject.cmake'}"
    project.configure(inject, "-DCMAKE_BUILD_TYPE=Release", "-DHIPWRIGHT_MATH=unsafe")
    project.build(*PLACES)
    for place in PLACES:
        assert math_profile(project.device_code(place)) == "unsafe", place
        assert list(code_objects(project.object(place))) == [sdk.rdna], place
    assert "-Xarch" not in project.command("target_host")


def test_an_exported_archive_of_hip_sources_serves_gcc(tmp_path, sdk):
    library = Project(tmp_path / "library", sdk, "hip_device")
    library.write("k.cu", TELLTALE + "const void* kernel() { return (const void*)divide; }")
    library.lists(f"""{NO_HEADERS}
        add_library(k STATIC)
        hipwright_add_sources(k k.cu)
        install(TARGETS k EXPORT k)
        install(EXPORT k FILE kConfig.cmake DESTINATION cmake)
    """)
    library.configure()
    library.build()
    run(CMAKE, "--install", library.build_dir, "--prefix", tmp_path / "prefix")

    user = Project(tmp_path / "user", sdk)
    user.write("main.cpp", "const void* kernel();\nint main() { return !kernel(); }")
    body = "find_package(hip REQUIRED)\nfind_package(k)\nadd_executable(app main.cpp)\ntarget_link_libraries(app k)"
    user.lists(body, enable="", head="cmake_minimum_required(VERSION 3.24)\nproject(app CXX)\n")
    result = user.try_configure(f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}")
    assert result.status == 0, result.text
    user.build()
    run(user.build_dir / "app")

    # The control: what the export held when it named hip::device.
    export = tmp_path / "prefix" / "cmake" / "kConfig.cmake"
    export.write_text(export.read_text().replace("hip::host", "hip::device"))
    assert user.try_configure().status == 0
    user.build_fails("unrecognized command.line option")
