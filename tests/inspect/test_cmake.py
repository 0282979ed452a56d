"""hipwright_kernel_report() and hipwright_kernel_budget()."""

import re
import shutil
from pathlib import Path

import pytest

from support.process import ROOT
from support.project import Project

DATA = Path(__file__).parent / "data"
PLAIN = "enable_testing()\nadd_library(k host.cpp)\n"

BUDGETS = f"""
enable_testing()
add_library(objects OBJECT kernels.hip host.cpp)
target_include_directories(objects PRIVATE "{DATA}")
target_compile_options(objects PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:-nogpuinc;-w>")
add_library(kernels STATIC $<TARGET_OBJECTS:objects>)
add_library(user::kernels ALIAS kernels)

hipwright_kernel_report(user::kernels KERNELS "scale<float, *>" "ops::reverse(int*)" SORT LDS_Bytes INSTRUCTIONS)
hipwright_kernel_report(objects FORMAT Markdown ARCHITECTURES "GFX90a,")
hipwright_kernel_budget(kernels EXCLUDE spiller MAX_SPILLS 0 MIN_OCCUPANCY " 8")
hipwright_kernel_budget(objects MAX_SPILLS 0)
hipwright_kernel_budget(kernels NAME family ARCHITECTURES RDNA2 BASELINE family.baseline)
hipwright_kernel_budget(kernels NAME absent-family ARCHITECTURES gfx9* rdna4 MAX_VGPRS 999)
hipwright_kernel_budget(kernels NAME misspelt KERNELS "scale<[a],\\"$HOME\\" `x`" MAX_VGPRS 9)
hipwright_kernel_budget(kernels NAME "no regressions" BASELINE "my baselines/all" TOLERANCE 5% CONFIGURATIONS release)
hipwright_kernel_budget(kernels NAME debug-only BASELINE debug.baseline CONFIGURATIONS Debug)
"""


def write_host_source(project):
    project.write("host.cpp", "int host() { return 0; }\n")


def outcome(project, test, passes):
    result = project.ctest("--no-tests=error", "-R", f"^{test}$")
    assert (result.status == 0) == passes, result.stdout
    return result.stdout


@pytest.fixture(scope="module", params=["Ninja", "Unix Makefiles"])
def built(request, inspect, sdk, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("budgets") / "a folder", sdk)
    project.architecture = "gfx1030;gfx90a"
    project.lists(BUDGETS)
    write_host_source(project)
    shutil.copy(DATA / "kernels.hip", project.source)
    options = ["-DCMAKE_BUILD_TYPE=Release", f"-DHIPWRIGHT_INSPECT_EXECUTABLE={inspect.program}"]
    project.configure(*options, generator=request.param)
    project.configure()
    return project


@pytest.fixture
def refusal(shared_project, inspect):
    def refusal(call, message):
        write_host_source(shared_project)
        shared_project.lists(f"{PLAIN}hipwright_kernel_{call}", enable="")
        shared_project.configure_fails(re.escape(message), f"-DHIPWRIGHT_INSPECT_EXECUTABLE={inspect.program}")

    return refusal


def test_a_report_builds_its_target_and_prints_the_selection(built):
    report = built.build("kernels-kernels").stdout
    assert "VInstr" in report
    names = re.findall(r"^gfx1030 .*\d  +(\D.*)$", report, re.MULTILINE)
    assert names == ["ops::reverse(int*)", "void ops::scale<float, 3>(float*)"]
    markdown = built.build("objects-kernels").stdout
    assert "| `spiller` | gfx90a |" in markdown
    assert "gfx1030" not in markdown
    assert "Kernels of" not in built.build().stdout


def test_limits(built):
    built.build()
    assert "Within budget: 8 kernels" in outcome(built, "kernels-kernel-budget", passes=True)
    assert re.search(r"vgpr_spills .* spiller", outcome(built, "objects-kernel-budget", passes=False))
    assert """'scale<[a],"$HOME" `x`' matches no kernel""" in outcome(built, "misspelt", passes=False)


def test_a_family_selects_the_members_that_are_built(built):
    built.build("family-update")
    assert "Within budget: 5 kernels" in outcome(built, "family", passes=True)
    assert "no kernel is built for 'gfx1200|gfx1201'" in outcome(built, "absent-family", passes=False)


def test_a_baseline_from_its_first_update_to_a_regression(built):
    built.build()
    hint = f'cmake --build "{built.build_dir}" --target no-regressions-update'
    assert hint in outcome(built, "no regressions", passes=False)
    built.build("hipwright-update-baselines")
    assert "lds_bytes=1024" in (built.source / "my baselines/all").read_text()
    outcome(built, "no regressions", passes=True)

    built.write("kernels.hip", "#define TILE 512\n" + (DATA / "kernels.hip").read_text())
    built.build()
    assert re.search(r"2048 +1075 +baseline +ops::reverse", outcome(built, "no regressions", passes=False))
    built.build("no-regressions-update")
    outcome(built, "no regressions", passes=True)

    baseline = built.source / "my baselines/all"
    baseline.write_text(re.sub(r"  gfx90a .*\n", "", baseline.read_text()))
    report = outcome(built, "no regressions", passes=False)
    assert "Not compared: 5 kernels for gfx90a" in report and hint in report

    assert not (built.source / "debug.baseline").exists()
    assert "debug-only (Disabled)" in built.ctest("-N").stdout


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("budget(nothing MAX_SPILLS 0)", "'nothing', which is not a target"),
        ("budget(k)", "has nothing to check"),
        ("budget(k MAX_VGPR 9)", "does not know the argument 'MAX_VGPR 9'"),
        (
            "budget(k MAX_SPILLS 0 CONFIGURATIONS Release MAX_VGPR 0)",
            "no keyword 'MAX_VGPR'. Did you mean 'MAX_VGPRS'?",
        ),
        ("budget(k MAX_SPILLS 0 KERNELS a BASELNE b)", "no keyword 'BASELNE'. Did you mean 'BASELINE'?"),
        ("budget(k MAX_SPILLS 0 EXCLUDE a MAX_SCRATCH 0)", "'MAX_SCRATCH 0' would be part of EXCLUDE"),
        ("budget(k MAX_SPILLS 0 CONFIGURATIONS Release max_vgprs 0)", "has no keyword 'max_vgprs'"),
        ("budget(k MAX_SPILLS 0 CONFIGURATIONS Relase)", "this project knows. Did you mean 'release'?"),
        ("budget(k MAX_SPILLS 0 CONFIGURATIONS ,)", "is ',', which names no build type"),
        ("budget(k MAX_VGPRS 0 MAX_VGPRS 100)", "names MAX_VGPRS twice"),
        ("budget(k MAX_VGPRS)", "no value for MAX_VGPRS"),
        ('budget(k MAX_VGPRS "" MAX_SPILLS 0)', "an empty value after 'MAX_VGPRS'"),
        ("budget(k MAX_LDS_BYTES 64K)", "MAX_LDS_BYTES of hipwright_kernel_budget() is '64K'"),
        ("budget(k MAX_SPILLS 0 TOLERANCE 5)", "Add BASELINE"),
        ('budget(k KERNELS "f[abi*" MAX_SPILLS 0)', "the pattern 'f[abi*'"),
        ("budget(k MAX_SPILLS 0)\nhipwright_kernel_budget(k MAX_VGPRS 9)", "Give it another NAME"),
        ("budget(k BASELINE b)\nhipwright_kernel_budget(k NAME n BASELINE ./b)", "a file of its own"),
        ("report(k SORT vgpr)", "Did you mean 'vgprs'?"),
        ("report(k SORT name SORT vgprs)", "names SORT twice"),
        ("report(k ARCHITECTURES gfx90a INSTRUCTION)", "no keyword 'INSTRUCTION'. Did you mean 'INSTRUCTIONS'?"),
        ("report(k ARCHITECTURES rdan3)", "is not the name of a GPU or family. Did you mean 'rdna3'?"),
        ("report(k ARCHITECTURES rdna3 -gfx1103)", "is an exclusion, which this command does not take"),
        ("report(k ARCHITECTURES amdgcnspirv)", "has no machine code to inspect"),
        ("report(k FORMAT xml)", "'xml' in FORMAT"),
        ('report(k KERNELS "$<CONFIG>")', "has a generator expression"),
        ("report(k)\nhipwright_kernel_report(k)", "'k-kernels', which exists"),
    ],
)
def test_bad_calls(refusal, call, message):
    refusal(call, message)


def test_a_code_object(project, inspect):
    project.write("fill.hip", 'extern "C" __attribute__((global)) void fill(int* out) { *out = 1; }')
    body = """
        enable_testing()
        hipwright_add_code_object(module SOURCES fill.hip COMPILE_OPTIONS -nogpuinc)
        hipwright_kernel_report(module)
        hipwright_kernel_budget(module BASELINE baseline)
    """
    project.lists(body, enable="")
    project.configure(f"-DHIPWRIGHT_INSPECT_EXECUTABLE={inspect.program}")
    assert re.search(r"^gfx.* fill$", project.build("module-kernels").stdout, re.MULTILINE)
    project.build("hipwright-update-baselines")
    assert "Within budget: 1 kernel." in outcome(project, "module-kernel-budget", passes=True)


def test_a_budget_says_when_its_configurations_disable_it(project, inspect):
    write_host_source(project)
    budget = "hipwright_kernel_budget(k KERNELS SCALE MAX_SPILLS 0 CONFIGURATIONS Profile)"
    project.lists(PLAIN + budget, enable="")
    unknown = "'profile' in CONFIGURATIONS .* is not a build type .* define CMAKE_CXX_FLAGS_PROFILE"
    project.configure_fails(unknown, f"-DHIPWRIGHT_INSPECT_EXECUTABLE={inspect.program}")
    notice = "The test 'k-kernel-budget' is disabled: it is for profile, and CMAKE_BUILD_TYPE is ''."
    project.lists(f"{PLAIN}set(CMAKE_CXX_FLAGS_PROFILE [[]])\n{budget}", enable="")
    assert notice in project.configure().stdout
    assert "disabled" not in project.configure("-DCMAKE_BUILD_TYPE=Profile").stdout


def test_the_sort_keys_are_the_inspectors(refusal, inspect):
    keys = inspect.fails(2, "choose from", "kernels", "--sort", "x", "file").split("from ")[1]
    refusal("report(k SORT x)", f": {keys.strip()}.")


def test_finding_the_inspector(project, inspect, tmp_path):
    def program():
        return Path(re.search(r'"([^"]*)" "check"', (project.build_dir / "CTestTestfile.cmake").read_text())[1])

    package = tmp_path / "prefix/share/hipwright"
    for folder in ("cmake", "modules"):
        shutil.copytree(ROOT / folder, package / folder)
    write_host_source(project)
    body = PLAIN + "hipwright_kernel_budget(k MAX_SPILLS 0)"
    project.lists(body, enable="")
    project.configure_fails("cmake -S <hipwright>/tools/inspect", f"-DHipwright_DIR={package}/cmake")
    project.configure_fails("is '/gone', which is not", "-DHIPWRIGHT_INSPECT_EXECUTABLE=/gone")

    (tmp_path / "prefix/bin").mkdir()
    installed = shutil.copy(inspect.program, tmp_path / "prefix/bin/hipwright-inspect")
    project.configure("-UHIPWRIGHT_INSPECT_EXECUTABLE")
    assert program() == installed

    project.write("main.cpp", "int main() {}\n")
    project.lists("add_executable(hipwright-inspect EXCLUDE_FROM_ALL main.cpp)\n" + body, enable="")
    project.configure()
    project.build()
    assert program() == project.build_dir / "hipwright-inspect"
    assert program().exists()
