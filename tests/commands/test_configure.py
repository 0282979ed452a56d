"""hipwright_configure(), the variables, the properties and the hipwright:: targets."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.kernels import NO_HEADERS, TELLTALE, math_profile
from support.process import CMAKE, ROOT, cmake_version, run
from support.project import Project

PRECEDENCE = """
add_library(plain OBJECT a.hip)
set(HIPWRIGHT_MATH cuda_fast CACHE STRING "")
add_library(by_cache OBJECT a.hip)
set(HIPWRIGHT_MATH strict)
add_library(by_variable OBJECT a.hip)
add_library(by_property OBJECT a.hip)
set_property(TARGET by_property PROPERTY HIPWRIGHT_MATH Unsafe)
add_library(by_link OBJECT a.hip)
target_link_libraries(by_link PUBLIC hipwright::math_cuda_fast)
add_library(by_default_link OBJECT a.hip)
target_link_libraries(by_default_link PRIVATE hipwright::math_default)
add_library(by_command OBJECT a.hip)
target_link_libraries(by_command PRIVATE hipwright::math_cuda_fast)
hipwright_configure(by_command MATH default)
add_library(last_call OBJECT a.hip)
add_library(my::alias ALIAS last_call)
hipwright_configure(last_call MATH unsafe)
hipwright_configure(my::alias math "CUDA-FAST")
hipwright_configure(last_call SUPPRESS_WARNINGS unroll)

add_library(inherits OBJECT a.hip)
target_link_libraries(inherits PRIVATE by_link)
add_library(inherits_nothing OBJECT a.hip)
target_link_libraries(inherits_nothing PRIVATE by_command)
add_library(condition_holds OBJECT a.hip)
target_link_libraries(condition_holds PRIVATE "$<BUILD_INTERFACE:$<$<CONFIG:Release>:hipwright::math_unsafe>>")
add_library(condition_fails OBJECT a.hip)
target_link_libraries(condition_fails PRIVATE "$<$<CONFIG:Debug>:hipwright::math_unsafe>")

add_library(by_computed_link OBJECT a.hip)
target_link_libraries(by_computed_link PRIVATE "$<TARGET_PROPERTY:by_link,INTERFACE_LINK_LIBRARIES>")
foreach(profile default unsafe)
  add_subdirectory(twice twice_${profile})
endforeach()

add_library(generated OBJECT)
hipwright_add_sources(generated later.hip)
hipwright_configure(generated SOURCES later.hip MATH unsafe)
add_custom_command(OUTPUT later.hip COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/a.hip later.hip)

add_library(shared_sources INTERFACE)
target_sources(shared_sources INTERFACE d.hip)
add_library(by_source OBJECT a.hip b.hip "$<$<CONFIG:Release>:c.hip>")
target_link_libraries(by_source PRIVATE shared_sources)
hipwright_configure(by_source SOURCES ./a.hip MATH default)
hipwright_configure(by_source MATH unsafe)

add_subdirectory(sub)
hipwright_configure(from_parent SOURCES sub/e.hip MATH cuda_fast)
set(HIPWRIGHT_MATH unsafe)
"""

SUBDIRECTORY = """
add_library(imported INTERFACE IMPORTED)
set_property(TARGET imported PROPERTY INTERFACE_LINK_LIBRARIES hipwright::math_unsafe)
add_library(by_hidden_import OBJECT e.hip)
target_link_libraries(by_hidden_import PRIVATE imported)
add_library(from_parent OBJECT e.hip)
"""


@pytest.fixture(scope="module")
def precedence(shared_project):
    for name in ("a", "b", "c", "d", "sub/e"):
        shared_project.write(f"{name}.hip", TELLTALE)
    shared_project.write("sub/CMakeLists.txt", SUBDIRECTORY)
    twice = "add_library(as_${profile} OBJECT ../a.hip)\nhipwright_configure(as_${profile} MATH ${profile})"
    shared_project.write("twice/CMakeLists.txt", twice)
    shared_project.lists(NO_HEADERS + PRECEDENCE)
    shared_project.configure("-DCMAKE_BUILD_TYPE=Release")
    shared_project.build()
    return shared_project


@pytest.mark.parametrize(
    ("target", "source", "profile"),
    [
        ("plain", "a", "default"),
        ("by_variable", "a", "strict"),
        ("by_property", "a", "unsafe"),
        ("by_cache", "a", "cuda_fast"),
        ("by_computed_link", "a", "cuda_fast"),
        ("as_default", "a", "default"),
        ("as_unsafe", "a", "unsafe"),
        ("generated", "later", "unsafe"),
        ("by_link", "a", "cuda_fast"),
        ("by_default_link", "a", "default"),
        ("by_command", "a", "default"),
        ("last_call", "a", "cuda_fast"),
        ("inherits", "a", "cuda_fast"),
        ("inherits_nothing", "a", "strict"),
        ("condition_holds", "a", "unsafe"),
        ("condition_fails", "a", "strict"),
        ("by_source", "a", "default"),
        ("by_source", "b", "unsafe"),
        ("by_source", "c", "unsafe"),
        ("by_source", "d", "unsafe"),
        ("by_hidden_import", "e", "unsafe"),
        ("from_parent", "e", "cuda_fast"),
    ],
)
@pytest.mark.smoke
def test_the_narrowest_setting_wins(precedence, target, source, profile):
    assert math_profile(precedence.device_code(target, f"{source}.hip")) == profile


@pytest.mark.parametrize(
    ("target", "line"),
    [
        ("plain", r"MATH: default \(from the default\)"),
        ("plain", r"ARCHITECTURES: gfx\d+ \(from GPU_TARGETS\)"),
        ("plain", r"DEVICE_DEBUG: safe \(from the default\)\n.* would be unoptimised: -Xarch_device --optimize=1"),
        ("by_variable", r"MATH: strict \(from the \w+ HIPWRIGHT_MATH\)\n +-Xarch_device -ffp-contract=off"),
        ("by_property", r"MATH: unsafe \(from the property HIPWRIGHT_MATH\)"),
        ("inherits", r"MATH: cuda_fast \(from the linked hipwright::math_cuda_fast\)\n.*-fgpu-flush-denormals"),
        ("condition_fails", r"MATH: strict"),
        ("by_source", r"MATH of a.hip: default \(from hipwright_configure\(\) in CMakeLists.txt\)"),
    ],
)
@pytest.mark.smoke
def test_explain_gives_value_origin_and_flags(precedence, target, line):
    section = re.search(rf"^(\w+, )*{target}[, ].*\n(  .*\n)+", precedence.explain(), re.M).group()
    assert re.search(line, section) and section.count("MATH:") == 1


@pytest.mark.smoke
def test_each_configuration_of_a_multi_config_build_has_its_own(project):
    project.write("a.hip", TELLTALE)
    link = 'target_link_libraries(k PRIVATE "$<$<CONFIG:Release>:hipwright::math_cuda_fast>")'
    project.lists(f"{NO_HEADERS}add_library(k OBJECT a.hip)\n{link}")
    project.configure("-DHIPWRIGHT_MATH=strict", generator="Ninja Multi-Config")
    for configuration, profile in (("Debug", "strict"), ("Release", "cuda_fast")):
        project.build(configuration=configuration)
        assert math_profile(project.device_code("k", configuration=configuration)) == profile
        assert f"MATH: {profile}" in project.explain(configuration=configuration)


def test_a_changed_variable_rebuilds_with_makefiles_in_a_folder_with_spaces(tmp_path, sdk):
    project = Project(tmp_path / "two words", sdk)
    project.write("a.hip", TELLTALE)
    project.lists(f"{NO_HEADERS}add_library(k OBJECT a.hip)")
    for profile in ("cuda_fast", "strict"):
        project.configure(f"-DHIPWRIGHT_MATH={profile}", generator="Unix Makefiles")
        project.build()
        assert math_profile(project.device_code("k")) == profile
    assert "no build type" in project.explain()


def test_settings_reach_neither_cxx_sources_nor_an_export(project):
    project.write("a.hip", TELLTALE)
    project.write("host.cpp", "int host() { return 1; }")
    project.lists("""
        add_library(k STATIC a.hip host.cpp)
        target_link_libraries(k PRIVATE "$<BUILD_INTERFACE:hipwright::suppress_unroll>")
        hipwright_configure(k MATH unsafe DEVICE_DEBUG full)
        install(TARGETS k EXPORT k)
        install(EXPORT k DESTINATION lib)
    """)
    project.configure()
    assert "-Xarch_device" in project.command("k", "a.hip")
    assert not re.search("-Xarch|-Wno|mllvm|_HIPWRIGHT_MARK", project.command("k", "host.cpp"))
    (export,) = project.build_dir.glob("CMakeFiles/Export/*/k.cmake")
    assert "hipwright" not in export.read_text().lower().replace(str(project.build_dir).lower(), "")


def test_an_exported_target_passes_its_profile_on(tmp_path, sdk):
    library = Project(tmp_path / "library", sdk)
    library.write("kernelsConfig.cmake", "find_package(Hipwright REQUIRED)\ninclude(${CMAKE_CURRENT_LIST_DIR}/k.cmake)")
    library.lists("""
        add_library(kernels INTERFACE)
        target_link_libraries(kernels INTERFACE hipwright::math_cuda_fast)
        install(TARGETS kernels EXPORT k)
        install(EXPORT k DESTINATION cmake NAMESPACE lib::)
        install(FILES kernelsConfig.cmake DESTINATION cmake)
    """)
    library.configure()
    run(CMAKE, "--install", library.build_dir, "--prefix", tmp_path / "prefix")

    user = Project(tmp_path / "user", sdk)
    user.write("a.hip", TELLTALE)
    user.lists(f"{NO_HEADERS}find_package(kernels)\nadd_library(k OBJECT a.hip)\ntarget_link_libraries(k lib::kernels)")
    user.configure(f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}")
    user.build()
    assert math_profile(user.device_code("k")) == "cuda_fast"


def test_a_project_that_enabled_hip_by_itself(project, sdk):
    project.write("a.hip", TELLTALE)
    body = f"{NO_HEADERS}add_library(k OBJECT a.hip)\nadd_library(untouched OBJECT a.hip)\n"
    project.lists(body + "hipwright_configure(k MATH unsafe ARCHITECTURES gfx90a)", enable="enable_language(HIP)")
    project.configure("-DCMAKE_HIP_ARCHITECTURES=gfx1030", f"-DCMAKE_HIP_FLAGS={' '.join(sdk.flags)}")
    project.build("k")
    assert math_profile(project.device_code("k", architecture="gfx90a")) == "unsafe"
    assert "-Xarch" not in project.command("untouched")


def test_the_runtime_serves_gcc_without_enabling_hip(project):
    project.write("main.cpp", "#include <hip/hip_runtime_api.h>\nint main() { return !hipGetErrorName(hipSuccess); }")
    project.lists("add_executable(app main.cpp)\ntarget_link_libraries(app hipwright::host)", enable="")
    project.configure()
    project.build()
    run(project.build_dir / "app")
    project.configure_fails("app links hipwright::host.*'/nowhere'", "-DROCmSDK_ROOT=/nowhere")


TARGETS = """
add_library(k OBJECT a.hip a.hpp)
add_library(only_headers INTERFACE)
add_library(foreign STATIC IMPORTED)
add_library(fast INTERFACE)
target_link_libraries(fast INTERFACE hipwright::math_cuda_fast)
"""


@pytest.fixture(scope="module")
def scratch(tmp_path_factory, sdk):
    project = Project(tmp_path_factory.mktemp("scratch"), sdk)
    for name in ("a.hip", "a.hpp", "b.hip", "b_Release.hip", "host.cpp"):
        project.write(name, "")
    return project


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hipwright_configure(nothing MATH strict)", "'nothing', which is not a target"),
        ("hipwright_configure(only_headers MATH strict)", "an interface target.*hipwright::math_cuda_fast"),
        ("hipwright_configure(foreign MATH strict)", "an imported target"),
        ("hipwright_configure(k)", "names no setting"),
        ("hipwright_configure(k strict)", "does not know the argument 'strict'"),
        ("hipwright_configure(k MATH strict SUPRESS_WARNINGS unroll)", "Did you mean 'SUPPRESS_WARNINGS'"),
        ("hipwright_configure(k DEVICE_DEBUG ON)", "is not a debug mode. Choose from"),
        ("hipwright_configure(k MATH)", "got no value for MATH"),
        ('hipwright_configure(k MATH "")', "got no value for MATH"),
        ("hipwright_configure(k MATH strict MATH unsafe)", "names MATH twice"),
        ("hipwright_configure(k MATH cuda_fsat)", "'cuda_fsat' in MATH of k is not a math profile.*'cuda_fast'"),
        ("hipwright_configure(k MATH +ftz)", "starts with the switch '.ftz'.*default .ftz"),
        ("hipwright_configure(k MATH default +fzt)", "'fzt' in MATH of k is not a math switch.*'ftz'"),
        ("hipwright_configure(k MATH $<IF:1,strict,unsafe>)", "a generator expression"),
        ("hipwright_configure(k DEVICE_DEBUG safe full)", "'safe full'.*Choose from: safe, full, off"),
        ("hipwright_configure(k SUPPRESS_WARNINGS unrol)", "'unrol'.*Did you mean 'unroll'"),
        ("hipwright_configure(k SUPPRESS_WARNINGS none unroll)", "'none' contradicts"),
        ("hipwright_configure(k COMPRESS of)", "'of' in COMPRESS of k is not a boolean"),
        ("hipwright_configure(k WAVEFRONT_SIZE 16)", "'16'.*Choose from: 32, 64"),
        ("hipwright_configure(k SOURCES a.hip DEVICE_DEBUG off)", "DEVICE_DEBUG holds for a whole target"),
        ("hipwright_configure(k SOURCES a.hip MATH strict SOURCES b.hip COMPRESS on)", "SOURCES once and first"),
        ("hipwright_configure(k MATH strict SOURCES a.hip SUPPRESS_WARNINGS unroll)", "SOURCES once and first"),
        ("hipwright_configure(k SOURCES b.hip MATH strict)", "b.hip, in SOURCES.*is not a source of that target"),
        ("hipwright_configure(k SOURCES a.hpp MATH strict)", "a.hpp, in SOURCES.*is not compiled as HIP"),
        ("set_property(TARGET k PROPERTY HIPWRIGHT_MATH fast)", "'fast' in the property HIPWRIGHT_MATH of k"),
        ("target_link_libraries(k hipwright::debug_full hipwright::debug_off)", "has one DEVICE_DEBUG"),
        ("target_link_libraries(k fast hipwright::math_strict)", "math_strict and hipwright::math_cuda_fast.*one MATH"),
        (
            "add_library(s a.hip)\ntarget_link_libraries(s fast $<$<CONFIG:Release>:hipwright::math_strict>)",
            "HIPWRIGHT_LINK_ONLY_ONE_MATH_TARGET.*does not agree",
        ),
        (
            "target_sources(k PRIVATE b_$<CONFIG>.hip)\nhipwright_configure(k MATH unsafe)\n"
            "hipwright_configure(k SOURCES a.hip MATH strict)",
            "a generator expression computes 'b_..CONFIG..hip'",
        ),
        ("hipwright_add_sources(k PRIVATE b.hip)", "'PRIVATE' in hipwright_add_sources.k. is not a file name"),
    ],
)
@pytest.mark.smoke
def test_bad_input_names_the_value_and_the_fix(scratch, line, message):
    scratch.lists(TARGETS + line)
    scratch.configure_fails(message, "-DCMAKE_BUILD_TYPE=Release")


def test_a_bad_variable_stops_the_configure_and_a_good_one_follows(scratch):
    scratch.lists(TARGETS)
    scratch.configure_fails("'quick' in HIPWRIGHT_MATH is not a math profile", "-DHIPWRIGHT_MATH=quick")
    scratch.configure("-DHIPWRIGHT_MATH=")


def test_a_setting_with_nothing_to_act_on_is_reported(scratch):
    scratch.lists("add_library(host OBJECT host.cpp)\nhipwright_configure(host MATH cuda_fast)")
    scratch.configure_fails("no effect on host, which has no HIP or CUDA source")


def test_the_users_own_fast_math_gets_a_notice(scratch):
    scratch.lists(TARGETS + "target_compile_options(k PRIVATE -ffast-math)")
    assert "k compiles HIP with your own -ffast-math, which no MATH profile undoes" in scratch.configure().text
    scratch.lists(TARGETS + "target_compile_options(k PRIVATE $<$<COMPILE_LANGUAGE:C,CXX>:-ffast-math>)")
    assert "-ffast-math" not in scratch.configure().text


def test_hip_sources_above_the_directory_that_enabled_hip(scratch):
    scratch.write("sub/CMakeLists.txt", "hipwright_enable_hip()")
    scratch.lists("add_subdirectory(sub)\nadd_library(k a.hip)", enable="")
    scratch.configure_fails("k has HIP sources, but HIP is enabled only in another directory")


@pytest.mark.skipif(cmake_version() < (3, 25), reason="block() is new in CMake 3.25")
def test_hip_enabled_inside_a_block(scratch):
    scratch.lists("add_library(k a.hip)", enable="block()\nhipwright_enable_hip()\nendblock()")
    scratch.configure_fails(r"k has HIP sources, but HIP is enabled only .* inside a block\(\)")


def parse(folder, keyword, text):
    script = folder / "parse.cmake"
    script.write_text(
        f'include("{ROOT}/cmake/Hipwright.cmake")\n'
        f'_hipwright_parse_setting(value {keyword} "$ENV{{TEXT}}" the-test)\nmessage(STATUS "${{value}}")\n'
    )
    return run(CMAKE, "-P", script, env={"TEXT": text}, check=False)


@given(
    st.lists(st.sampled_from(["+ftz", "-ftz", "-approx_trig", "+fast_atomics"]), max_size=4),
    st.text(" ,;\t\r\n", min_size=1, max_size=3),
    st.sampled_from([str.upper, str.lower, str.title]),
)
def test_spelling_never_changes_a_value(tmp_path, switches, separator, case):
    words = ["cuda_fast", *switches]
    assert parse(tmp_path, "MATH", separator + case(separator.join(words))).stdout == f"-- {' '.join(words)}\n"


@settings(max_examples=40)
@given(st.sampled_from(["MATH", "SUPPRESS_WARNINGS", "COMPRESS"]), st.text("ab+-$<>{}[]\\\"';,@#()*. ", max_size=8))
def test_any_other_text_gets_our_own_error(tmp_path, keyword, text):
    result = parse(tmp_path, keyword, "z" + text)
    assert result.status != 0 and "Hipwright:" in result.text and "the-test" in result.text
