"""A link of relocatable device code is repeated when an input changes, and only then."""

import pytest

from support.builds import GENERATORS, does_nothing, edit, not_on_every_sdk
from support.kernels import NO_HEADERS, PRELUDE
from support.process import cmake_version, run
from support.project import Project

pytestmark = pytest.mark.skipif(cmake_version() < (3, 27), reason="the linker writes no depfile")

PROGRAMS = """
add_library(kernels STATIC kernel.hip)
add_executable(app main.cpp)
target_link_libraries(app PRIVATE kernels)
add_library(own SHARED kernel.hip)
"""
RELOCATABLE = "-DHIPWRIGHT_RELOCATABLE_DEVICE_CODE=ON"


def programs(folder, sdk, more=""):
    project = Project(folder, sdk)
    project.write("kernel.hip", PRELUDE + "KERNEL fill(int* v) { *v = 1; }\nvoid launch() {}")
    project.write("main.cpp", "void launch();\nint main() { launch(); }")
    project.lists(NO_HEADERS + PROGRAMS + more)
    return project


@pytest.mark.parametrize("generator", GENERATORS)
def test_a_second_build_does_nothing(tmp_path, sdk, generator):
    project = programs(tmp_path / "a folder", sdk)
    project.configure(RELOCATABLE, generator=generator)
    project.build()
    assert does_nothing(project)

    control = programs(tmp_path / "control", sdk)
    control.configure(RELOCATABLE, "-DHIPWRIGHT_DISABLE_WORKAROUNDS=link_dependencies", generator=generator)
    control.build()
    assert control.build().text.count("Linking") == 2


@not_on_every_sdk
@pytest.mark.parametrize(("generator", "linker"), [("Ninja", "bfd"), ("Ninja", "lld"), ("Unix Makefiles", "bfd")])
@pytest.mark.long
def test_an_input_that_only_the_linker_knows_still_counts(tmp_path, sdk, generator, linker):
    options = f'target_link_options(app PRIVATE -fuse-ld={linker} -L "${{CMAKE_SOURCE_DIR}}" -lstatus)'
    project = programs(tmp_path / "a folder", sdk, options)
    project.write("libstatus.a", "status = 1;")
    project.configure(RELOCATABLE, generator=generator)
    project.build()
    assert does_nothing(project)
    edit(project, "libstatus.a", "status = 0x42;")
    project.build("app")
    assert "42 A status" in run("nm", project.build_dir / "app").stdout

    edit(project, "libstatus.a", "INPUT(-lmissing)")
    project.build_fails("find (library )?-lmissing", "app")


@not_on_every_sdk
@pytest.mark.parametrize("start", ["$<$<BOOL:1>:env> WORD=a", " WORD='a;b'", "export WORD=a &&", "export WORD=a;"])
@pytest.mark.long
def test_the_projects_own_launcher_still_runs(tmp_path, sdk, start):
    rule = start + " sh ${CMAKE_SOURCE_DIR}/announce.sh"
    project = programs(tmp_path, sdk, f'set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "{rule}")')
    project.write("announce.sh", 'echo "the word is $WORD"; exec "$@"')
    project.configure(RELOCATABLE)
    assert "the word is a" in project.build().text.split("Linking")[-1]
    assert does_nothing(project)


@not_on_every_sdk
@pytest.mark.long
def test_a_program_whose_relocatable_code_is_imported(tmp_path, sdk):
    library = programs(tmp_path / "library", sdk, "export(TARGETS kernels NAMESPACE other:: FILE kernels.cmake)")
    library.configure(RELOCATABLE)
    library.build("kernels")
    project = Project(tmp_path, sdk)
    body = f"add_executable(app {library.source}/main.cpp)\ntarget_link_libraries(app other::kernels)"
    project.lists(f"include({library.build_dir}/kernels.cmake)\n{body}")
    project.configure()
    project.build()
    assert does_nothing(project)
