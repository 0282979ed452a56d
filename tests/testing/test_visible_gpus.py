"""Which of the machine's GPUs a test ends up on. The program works that out by the runtime's rules."""

import json
import os
import re

import pytest

from support.gpus import fake_gpus
from support.layouts import NO_LANGUAGE, script
from support.project import Project

pytestmark = pytest.mark.skipif(os.environ.get("HIPWRIGHT_SUITE") == "bookworm", reason="two other SDKs are enough")

UUIDS = [f"GPU-{digit * 16}" for digit in "abcd"]
RUNTIME = f"""
gpus="{" ".join(f"{number}:{uuid}" for number, uuid in enumerate(UUIDS))}"
keep() {{
  kept=
  for word in $(echo "$1" | tr , ' '); do
    position=0
    for gpu in $gpus; do
      case $word in GPU-*) case $gpu in *:$word*) kept="$kept $gpu";; esac;; $position) kept="$kept $gpu";; esac
      position=$((position + 1))
    done
  done
  gpus=$kept
}}
[ -z "${{ROCR_VISIBLE_DEVICES+set}}" ] || keep "$ROCR_VISIBLE_DEVICES"
ordinals=${{HIP_VISIBLE_DEVICES-${{CUDA_VISIBLE_DEVICES-unset}}}}
[ "$ordinals" = unset ] || keep "$ordinals"
echo "<$1 got$(echo "$gpus" | sed 's/:[^ ]*//g')>"
"""
LISTS = """
enable_testing()
set(runtime "${CMAKE_CURRENT_SOURCE_DIR}/runtime")
foreach(number RANGE 1 4)
  hipwright_add_test(NAME any_${number} COMMAND "${runtime}" any)
endforeach()
add_test(NAME control COMMAND "${runtime}" control)

add_executable(narrow IMPORTED)
set_target_properties(narrow PROPERTIES IMPORTED_LOCATION "${runtime}" HIP_ARCHITECTURES gfx1030)
hipwright_add_test(NAME narrow COMMAND $<TARGET_FILE:narrow> narrow)
"""
ALIKE = ["gfx1100"] * 4
MIXED = ["gfx1036", "gfx1100", "gfx1030", "gfx1036"]


@pytest.fixture(scope="module")
def app(tmp_path_factory, sdk):
    app = Project(tmp_path_factory.mktemp("visible"), sdk, fresh=True)
    app.architecture = "gfx1100;gfx1030"
    script(app.source / "runtime", RUNTIME)
    app.lists(LISTS, enable="", head=NO_LANGUAGE)
    app.configure()
    return app


def run_tests(app, gpus, pattern, rocminfo=True, **variables):
    machine = fake_gpus(app.source, *gpus)
    agents = "".join(f"echo '  Uuid:   {uuid}'\n" for uuid in ["CPU-XX", *UUIDS] if rocminfo)
    script(app.source / "fake-gpus" / "rocminfo", agents)
    result = app.ctest("-j4", "-R", pattern, env=machine | variables)
    assert result.status == 0, result.text
    return result.text


def got(text, name):
    return {gpus.strip() for gpus in re.findall(rf"<{name} got([^>]*)>", text)}


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"ROCR_VISIBLE_DEVICES": "2"}, "2"),
        ({"CUDA_VISIBLE_DEVICES": "3"}, "3"),
        ({"HIP_VISIBLE_DEVICES": "1", "CUDA_VISIBLE_DEVICES": "3"}, "1"),
        ({"ROCR_VISIBLE_DEVICES": "3, 1,2", "HIP_VISIBLE_DEVICES": "2,0"}, "2 3"),
        ({"HIP_VISIBLE_DEVICES": UUIDS[2]}, "2"),
        ({"HIP_VISIBLE_DEVICES": "GPU-dddd,0"}, "3 0"),
        ({"ROCR_VISIBLE_DEVICES": f"{UUIDS[3]},{UUIDS[1]}", "CUDA_VISIBLE_DEVICES": UUIDS[1]}, "1"),
    ],
    ids=str,
)
def test_tests_share_out_the_gpus_that_a_plain_test_sees(app, variables, expected):
    for rocminfo in (True, False) if "GPU-" in str(variables) else (True,):
        text = run_tests(app, ALIKE, "any|control", rocminfo, **variables)
        assert got(text, "control") == {expected}
        assert got(text, "any") == set(expected.split()) and "Skipped" not in text


@pytest.mark.parametrize("value", ["", "-1", "7,0", "GPU-eeee"])
@pytest.mark.parametrize("name", ["HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"])
def test_a_variable_that_hides_every_gpu_is_named(app, name, value):
    text = run_tests(app, ALIKE, "any_1", **{name: value})
    assert f"this machine has 0 under {name}='{value}'" in text and "(Skipped)" in text


@pytest.mark.smoke
def test_only_gpus_that_were_built_for_are_given_out(app):
    text = run_tests(app, MIXED, "any|control|narrow")
    assert (got(text, "control"), got(text, "any"), got(text, "narrow")) == ({"0 1 2 3"}, {"1", "2"}, {"2"})
    assert got(run_tests(app, MIXED, "any", ROCR_VISIBLE_DEVICES=f"{UUIDS[3]},{UUIDS[1]}"), "any") == {"1"}

    text = run_tests(app, MIXED, "narrow", HIP_VISIBLE_DEVICES="0,1")
    assert "has 0 that it was built for (built: gfx1030, present: gfx1036 gfx1100)" in text


def test_a_test_that_suits_only_some_gpus_finds_none_of_them_busy(app):
    listing = app.ctest("--show-only=json-v1", "-R", "any_1|narrow", env=fake_gpus(app.source, *MIXED)).stdout
    properties = [entry for test in json.loads(listing)["tests"] for entry in test["properties"]]
    assert [len(entry["value"]) for entry in properties if entry["name"] == "RESOURCE_GROUPS"] == [1, 2]


def test_a_gpu_that_is_told_to_pass_for_another_is_usable(app):
    assert "(Skipped)" in run_tests(app, ["gfx1031"], "narrow")
    assert got(run_tests(app, ["gfx1031"], "narrow", HSA_OVERRIDE_GFX_VERSION="10.3.0"), "narrow") == {"0"}


def test_the_lists_are_those_that_the_build_ended_up_with(project):
    script(project.source / "runtime", RUNTIME)
    project.write("kernel.hip", "")
    project.lists(
        """
        enable_testing()
        hipwright_add_test(NAME loader COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/runtime" loader)
        add_library(plugin MODULE kernel.hip)
        hipwright_configure(plugin ARCHITECTURES gfx906)
        hipwright_add_code_object(module SOURCES kernel.hip ARCHITECTURES gfx908)
        """
    )
    gpus = ["gfx1036", "gfx906", "gfx90a"]
    project.architecture = None
    project.configure("-DHIPWRIGHT_ARCHITECTURES=native,-gfx1036,-gfx906", env=fake_gpus(project.source, *gpus))
    assert got(run_tests(project, gpus, "loader"), "loader") == {"2"}
    assert got(run_tests(project, gpus[:2], "loader"), "loader") == {"1"}
    assert got(run_tests(project, ["gfx1036", "gfx908"], "loader"), "loader") == {"1"}
    assert "(Skipped)" in run_tests(project, gpus[:1], "loader")
