"""The decide stage alone: facts go in and actions come out, in a script that needs no compiler."""

import re
from collections import namedtuple

import pytest

from support.process import CMAKE, ROOT, run

pytestmark = pytest.mark.smoke

Action = namedtuple("Action", "reason kind values condition scopes")

DEFAULTS = {
    "sdk": {"version": "6.4.0", "compiler_version": "21", "compiler": "clang++"},
    "directory": {"configurations": "Release", "CMAKE_CXX_COMPILER_ID": "GNU"},
    "usage": {},
    "group": {"management": "full", "selection": "all", "directory": "_HIPWRIGHT_DIRECTORY"},
    "plain": {},
    "own": {},
    "unit": {name: f"_HIPWRIGHT_{name.upper()}" for name in ("sdk", "directory", "usage", "group")}
    | {"mode": "hip_language", "language": "HIP", "backend": "clang", "type": "STATIC_LIBRARY", "target": "k"}
    | {
        "architectures": "gfx1100",
        "unoptimised": "0",
        "has_debug_info": "0",
        "can_launch": "TRUE",
        "configuration_levels": "3",
        "sources": "_HIPWRIGHT_SOURCE_KIND/plain",
    },
}
PRINT = """
set(unit _HIPWRIGHT_UNIT)
_hipwright_decide_unit(${unit})
_hipwright_read(unit causes)
foreach(cause IN LISTS unit_causes)
  _hipwright_read(cause reason actions condition)
  foreach(action IN LISTS cause_actions)
    _hipwright_read(action kind values condition scopes)
    _hipwright_all(condition "${cause_condition}" "${action_condition}")
    string(REPLACE "\\n" " " line "${cause_reason}\t${action_kind}\t${action_values}\t${condition}\t${action_scopes}")
    message(STATUS "${line}")
  endforeach()
endforeach()
"""
TWO_KINDS = {"sources": "_HIPWRIGHT_SOURCE_KIND/plain;_HIPWRIGHT_SOURCE_KIND/own"}


@pytest.fixture
def decide(tmp_path):
    def decide(reason, **records):
        """The actions whose reason matches, for a unit with these facts."""
        handles = {kind: f"SOURCE_KIND/{kind}" for kind in ("plain", "own")}
        writes = [
            f"_hipwright_write(_HIPWRIGHT_{handles.get(record, record.upper())} {field} [==[{value}]==])"
            for record, defaults in DEFAULTS.items()
            for field, value in (defaults | records.get(record, {})).items()
        ]
        script = tmp_path / "decide.cmake"
        script.write_text("\n".join([f'include("{ROOT}/cmake/Hipwright.cmake")', *writes, PRINT]))
        actions = [Action(*line[3:].split("\t")) for line in run(CMAKE, "-P", script).stdout.splitlines()]
        return [action for action in actions if re.search(reason, f"{action.reason} {action.kind}")]

    return decide


def linked(*names, certain=True):
    libraries = ";".join(f"hipwright::{name}" for name in names)
    conditions = {f"condition_hipwright::{name}": "1" for name in names}
    return {"libraries": libraries, "certain": libraries if certain else ""} | conditions


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"group": {"HIPWRIGHT_MATH": "Unsafe"}}, "MATH: unsafe (from the property HIPWRIGHT_MATH)"),
        (
            {"group": {"HIPWRIGHT_MATH": "unsafe"}, "usage": linked("math_strict")},
            "MATH: strict (from the linked hipwright::math_strict)",
        ),
        (
            {"group": {"_HIPWRIGHT_REQUESTS": "MATH=unsafe=first;MATH=cuda_fast=last"}, "usage": linked("math_strict")},
            "MATH: cuda_fast (from last)",
        ),
    ],
)
def test_the_narrowest_request_wins_whole(decide, facts, reason):
    assert [action.reason for action in decide("^MATH", **facts)] == [reason]


def test_an_uncertain_link_and_the_property_exclude_each_other(decide):
    first, second = decide("^MATH", group={"HIPWRIGHT_MATH": "unsafe"}, usage=linked("math_strict", certain=False))
    assert "hipwright::math_strict" in first.condition and second.condition == f"$<NOT:{first.condition}>"


def test_a_sources_own_value_moves_the_targets_onto_the_others(decide):
    own, others = decide(
        "^MATH", group={"HIPWRIGHT_MATH": "unsafe"}, unit=TWO_KINDS, own={"requests": "MATH=strict=here"}
    )
    assert (own.scopes, others.scopes) == ("_HIPWRIGHT_SOURCE_KIND/own", "_HIPWRIGHT_SOURCE_KIND/plain")
    assert "-ffp-contract=off" in own.values and "-funsafe-math-optimizations" in others.values


def test_linked_warning_groups_add_up_and_profiles_do_not(decide):
    assert len(decide("^SUPPRESS.* compile", usage=linked("suppress_unroll", "suppress_noreturn"))) == 2
    (error,) = decide("error$", usage=linked("math_strict", "math_unsafe"))
    assert "a target has one MATH" in error.values


def test_a_target_that_is_left_out_gets_no_variable_and_no_default(decide):
    facts = {"group": {"HIPWRIGHT_MATH": "unsafe", "selection": "left_out"}, "directory": {"HIPWRIGHT_MATH": "unsafe"}}
    assert decide("^(MATH|DEVICE_DEBUG)", unit={"unoptimised": "1"}, **facts) == []


def test_nvcc_gets_line_tables_only_where_it_has_no_debug_information(decide):
    unit = {"backend": "nvcc", "mode": "cuda", "can_launch": "", "unoptimised": "$<CONFIG:Debug>"}
    group = {"HIPWRIGHT_DEVICE_DEBUG": "full", "HIPWRIGHT_LINE_INFO": "on"}
    actions = [(action.values, action.condition) for action in decide("^(DEVICE|LINE)", unit=unit, group=group)]
    assert actions == [("-G", "$<CONFIG:Debug>"), ("-lineinfo", "$<NOT:$<CONFIG:Debug>>")]


@pytest.mark.parametrize(("profile", "is_refused"), [("", False), ("cuda_fast", False), ("strict", True)])
def test_nvccs_own_fast_math_cannot_defeat_a_named_profile(decide, profile, is_refused):
    unit = {"backend": "nvcc", "mode": "cuda", "can_launch": "", "options": "--use_fast_math"}
    errors = decide("error$", unit=unit, group={"HIPWRIGHT_MATH": profile})
    assert any("would defeat MATH strict" in error.values for error in errors) == is_refused == bool(errors)


def test_nvcc_gets_no_line_tables_beside_a_linked_or_a_sources_own_debug_flag(decide):
    unit = {"backend": "nvcc", "mode": "cuda", "can_launch": ""}
    usage = linked("debug_full", certain=False)
    full, lines = decide(
        "^(DEVICE.*full|LINE).* compile",
        unit=unit | {"unoptimised": "1"},
        usage=usage,
        group={"HIPWRIGHT_LINE_INFO": "on"},
    )
    assert (full.values, lines.condition) == ("-G", f"$<NOT:{full.condition}>")

    group = {"HIPWRIGHT_DEVICE_DEBUG": "full", "HIPWRIGHT_LINE_INFO": "on"}
    for facts in (
        {"unit": unit | TWO_KINDS | {"unoptimised_sources": "_HIPWRIGHT_SOURCE_KIND/own"}},
        {"unit": unit | TWO_KINDS, "own": {"nvcc_debug_flags": "-G"}},
    ):
        scopes = [action.scopes for action in decide("^LINE", group=group, **facts) if action.condition != "0"]
        assert scopes == ["_HIPWRIGHT_SOURCE_KIND/plain"]


@pytest.mark.parametrize(
    ("hip", "clang", "outcome"),
    [
        ("6.1.2", "18", "needs clang 18 and HIP 6.2"),
        ("6.2.0", "17", "needs clang 18 and HIP 6.2"),
        ("6.2.0", "18", "^--offload-compress$"),
        ("6.4.3", "22", "format that the runtime of HIP 6.4.3 cannot read"),
        ("7.2.4", "22", "^--offload-compress$"),
    ],
)
def test_compression_needs_a_runtime_that_reads_it(decide, hip, clang, outcome):
    (action,) = decide("^COMPRESS", group={"HIPWRIGHT_COMPRESS": "on"}, sdk={"version": hip, "compiler_version": clang})
    assert re.search(outcome, action.values)


@pytest.mark.parametrize(("clang", "archives"), [("15", True), ("17", False)])
def test_only_clang_15_has_archives_named_on_the_link(decide, clang, archives):
    actions = decide("final_link$", group={"HIPWRIGHT_RELOCATABLE_DEVICE_CODE": "on"}, sdk={"compiler_version": clang})
    assert actions[0].values == "-fgpu-rdc;--hip-link;--offload-arch=gfx1100"
    assert any("<ARCHIVE>" in action.values for action in actions) == archives


def test_nvcc_says_what_it_cannot_express(decide):
    (notice,) = decide(
        "notice$", group={"HIPWRIGHT_MATH": "default +finite_only"}, unit={"backend": "nvcc", "mode": "cuda"}
    )
    assert "nvcc cannot express finite_only" in notice.values


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("half_declarations", {"sdk": {"version": "7.2.4", "compiler_version": "23"}}),
        (
            "library_assertions",
            {"sdk": {"compiler_version": "17"}, "unit": {"library_assertion_flags": "-D_GLIBCXX_DEBUG"}},
        ),
        ("relocatable_code_with_lto", {"unit": {"uses_lto": "TRUE", "relocatable_flags": "-fgpu-rdc"}}),
        ("sanitizers", {"unit": {"sanitizer_flags": "-fsanitize=address"}}),
    ],
)
def test_a_workaround_needs_its_facts_and_can_be_left_out(decide, name, facts):
    reason = f"^workaround {name}:.* compile$"
    assert decide(reason, **facts) and not decide(reason)
    for value in (name.upper(), "all"):
        assert not decide(reason, **facts, directory={"HIPWRIGHT_DISABLE_WORKAROUNDS": value})


def test_cuda_under_clang_is_refused_only_with_a_setting(decide):
    unit = {"mode": "cuda", "language": "CUDA"}
    assert decide("", unit=unit) == []
    (action,) = decide("", unit=unit, group={"HIPWRIGHT_MATH": "strict"})
    assert action.kind == "error" and re.search("MATH is 'strict' for .* need nvcc", action.values)


def test_msvc_gets_its_own_flags_for_a_warning_group(decide):
    records = {"directory": {"CMAKE_CXX_COMPILER_ID": "MSVC"}, "group": {"HIPWRIGHT_SUPPRESS_WARNINGS": "nodiscard"}}
    (action,) = decide("", unit={"backend": "host", "language": "CXX", "mode": ""}, **records)
    assert action.values == "/wd4834"
