"""The lint that holds the modules to the architecture's rules, and the same check of fields while CMake runs."""

import shutil
import sys

import pytest

from support.process import CMAKE, ROOT, run

pytestmark = pytest.mark.long

LINT = ROOT / "scripts" / "lint-cmake-structure.py"
# A module, a line for a new function in it, and what the lint says of that line.
FAULTS = [
    ("plan/Pass", "_hipwright_cuda_version(v)", "plan/Pass may not use cuda/Record"),
    ("toolchain/Windows", "_hipwright_get(k _HIPWRIGHT_SETTINGS keywords)", "may not use plan/Settings"),
    ("support/Values", "_hipwright_on(load _hipwright_pass)", "support/Values may not use plan/Pass"),
    ("doctor/Runtime", "_hipwright_find_emulator(e a b c)", "doctor/Runtime may not use testing/Emulator"),
    ("workarounds/OpenMP", "_hipwright_math_switches(s default)", "may not use settings/Math"),
    ("settings/Compress", "_hipwright_math_switches(s default)", "may not use settings/Math"),
    ("plan/collect/Flags", "_hipwright_act(a b)", "may not use plan/decide/Actions"),
    ("plan/decide/Checks", "_hipwright_include(cuda/Cuda)", "may not include cuda/Cuda"),
    ("commands/AddSources", "_hipwright_misspelt()", "calls _hipwright_misspelt(), which nothing defines"),
    ("workarounds/Ccache", "execute_process(COMMAND ccache)", "runs a program"),
    ("plan/collect/Usage", "set_property(TARGET t PROPERTY A b)", "writes to a target or source"),
    ("plan/apply/LinkFlags", "get_target_property(a t TYPE)", "reads CMake's state"),
    ("toolchain/sdk/Gcc", "variable_watch(A)", "relies on undocumented CMake"),
    ("workarounds/GccLto", "_hipwright_read(unit architecture)", "'architecture' is not a declared field of UNIT"),
    ("workarounds/FinalLink", "_hipwright_read(unit_sdk uses_lto)", "'uses_lto' is not a declared field of SDK"),
    ("plan/apply/Messages", "_hipwright_write(_HIPWRIGHT_BUILD group_ a)", "'group_' is not a declared field of BUILD"),
    ("plan/collect/Groups", "get_property(_hipwright_a GLOBAL PROPERTY ${usage}.option)", "'option' is not a declared"),
    ("settings/LineInfo", "_hipwright_act(c compiel -g)", "needs _hipwright_apply_compiel()"),
    ("settings/Math", "_hipwright_setting(NEW BOOLEAN)", "needs _hipwright_decide_new()"),
    ("workarounds/Sanitizers", "_hipwright_workaround(new link)", "needs _hipwright_new_for_link()"),
    ("workarounds/RuntimePath", "_hipwright_act(u compile -g REASN a)", "REASN is not a keyword"),
    ("settings/WavefrontSize", "_hipwright_on(decide_units f)", "'decide_units' is not a declared field of HOOKS"),
]


@pytest.fixture
def modules(tmp_path):
    return shutil.copytree(ROOT / "modules", tmp_path / "modules", ignore=shutil.ignore_patterns("launcher"))


def lint(modules, *options):
    return run(sys.executable, LINT, *options, modules, check=False)


def test_each_broken_rule_is_reported_at_its_line(modules):
    expected = []
    for module, line, message in FAULTS:
        path = modules / f"{module}.cmake"
        text = path.read_text()
        path.write_text(f"{text}function(added)\n{line}\nendfunction()\n")
        expected.append((f"{path}:{len(text.splitlines()) + 2}: ", message))
    result = lint(modules)
    lines = result.stdout.splitlines()
    assert result.status == 1
    assert [pair for pair in expected if not any(line.startswith(pair[0]) and pair[1] in line for line in lines)] == []


def test_wrong_includes_are_reported_and_fixed(modules):
    path = modules / "workarounds/OpenMP.cmake"
    text = path.read_text()
    path.write_text(text.replace("plan/decide/Actions", "plan/Conditions"))
    assert lint(modules).stdout.splitlines() == [
        f"{path}:1: uses plan/decide/Actions, and does not include it",
        f"{path}:1: includes plan/Conditions, and does not use it",
    ]
    assert lint(modules, "--fix").status == 0 and path.read_text() == text


def test_a_workaround_that_nothing_loads_is_reported(modules):
    (modules / "workarounds/New.cmake").write_text("# New.\n")
    assert "New.cmake:1: is not named in Load.cmake" in lint(modules).stdout


def test_modules_that_need_each_other_are_reported(modules):
    with open(modules / "plan/collect/Flags.cmake", "a") as module:
        module.write("function(added)\n_hipwright_collect_usage(u a b)\nendfunction()\n")
    assert "these include each other" in lint(modules, "--fix").stdout


def test_each_module_of_internals_has_a_test_named_after_it():
    modules = {path.stem.lower() for path in (ROOT / "modules/internals").glob("*.cmake")} - {"checks"}
    assert modules == {path.stem[5:].replace("_", "") for path in (ROOT / "tests/internals").glob("test_*.py")}


@pytest.mark.parametrize(
    "access",
    [
        "_hipwright_read(sdk ${field})",
        "_hipwright_get(value ${sdk} ${field})",
        "_hipwright_write(${sdk} ${field} a)",
        "_hipwright_append(${sdk} ${field} a)",
    ],
)
def test_a_computed_field_is_checked_while_cmake_runs(tmp_path, access):
    script = tmp_path / "script.cmake"
    script.write_text(f'include("{ROOT}/cmake/Hipwright.cmake")\n_hipwright_record(sdk SDK)\n{access}\n')
    run(CMAKE, "-Dfield=version", "-P", script)
    result = run(CMAKE, "-Dfield=verison", "-P", script, check=False)
    assert result.status != 0 and "has no field 'verison'" in result.text
