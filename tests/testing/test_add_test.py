import json
import re

import pytest

from support.gpus import fake_gpus
from support.layouts import script
from support.process import cmake_version
from support.project import HEAD

# Holds its GPUs for a moment, and notes them with the times.
WORK = """#!/bin/sh
start=$(date +%s%N)
sleep 0.5
echo "$1 $HIP_VISIBLE_DEVICES $start $(date +%s%N)" >> "$(dirname "$0")/log"
"""
LISTS = r"""
enable_testing()
set(work "${CMAKE_CURRENT_SOURCE_DIR}/work")
foreach(name whole_1 whole_2 whole_3)
  hipwright_add_test(NAME ${name} COMMAND "${work}" ${name})
endforeach()
foreach(name half_1 half_2)
  hipwright_add_test(NAME ${name} COMMAND "${work}" ${name} PERCENT 50)
endforeach()
hipwright_add_test(NAME pair COMMAND "${work}" pair GPUS 2 PERCENT 10)
hipwright_add_test(NAME three COMMAND "${work}" three GPUS 3)
hipwright_add_test(NAME fails COMMAND later -c "exit 3")
add_executable(later IMPORTED)
set_property(TARGET later PROPERTY IMPORTED_LOCATION /bin/sh)
hipwright_add_test(NAME release_only COMMAND true CONFIGURATIONS Release)
hipwright_add_test(NAME words COMMAND printf "<%s>" "a;b" "" "two words" [[${x} "q" \]] -L --help -E)
hipwright_add_test(NAME capitals COMMAND printf "<%s>" TIMEOUT "" [[a "b" \]] OUTPUT_FILE :c)
"""


@pytest.fixture(scope="module")
def tests(shared_project):
    shared_project.write("work", WORK).chmod(0o755)
    shared_project.lists(LISTS)
    shared_project.two_gpus = fake_gpus(shared_project.source, *[shared_project.architecture] * 2)
    shared_project.configure()
    return shared_project


def runs(project, pattern, *options, **environment):
    log = project.source / "log"
    log.unlink(missing_ok=True)
    result = project.ctest("-j4", "-R", pattern, *options, env=project.two_gpus | environment)
    assert result.status == 0, result.text
    return [(gpus, int(start), int(end)) for _, gpus, start, end in map(str.split, log.read_text().splitlines())]


def test_without_a_gpu_every_test_skips_with_the_reason(tests):
    result = tests.ctest()
    assert result.status == 0 and result.text.count("(Skipped)") == 10
    assert "skipped, because it needs 2 AMD GPU(s) and this machine has 0" in result.text


@pytest.mark.smoke
def test_a_whole_gpu_serves_one_test_at_a_time(tests):
    found = runs(tests, "whole")
    assert {gpus for gpus, _, _ in found} == {"0", "1"} and len(found) == 3
    for gpu in "01":
        times = sorted((start, end) for gpus, start, end in found if gpus == gpu)
        assert all(earlier[1] <= later[0] for earlier, later in zip(times, times[1:], strict=False))


def test_shares_are_ctest_resources_and_keep_to_the_visible_gpus(tests):
    assert [gpus for gpus, _, _ in runs(tests, "half", HIP_VISIBLE_DEVICES="1")] == ["1", "1"]
    listing = json.loads(tests.ctest("--show-only=json-v1", "-R", "half_1", env=tests.two_gpus).stdout)
    (groups,) = [entry["value"] for entry in listing["tests"][0]["properties"] if entry["name"] == "RESOURCE_GROUPS"]
    assert groups[0]["requirements"][0] == {".type": "gpus", "slots": 50}


def test_several_gpus_are_distinct_and_too_many_skip(tests):
    assert [sorted(gpus.split(",")) for gpus, _, _ in runs(tests, "pair")] == [["0", "1"]]
    result = tests.ctest("-R", "three", env=tests.two_gpus)
    assert result.status == 0 and "needs 3 AMD GPU(s) and this machine has 2" in result.text


def test_the_users_own_resource_file_wins(tests):
    spec = {"version": {"major": 1, "minor": 0}, "local": [{"gpus": [{"id": "7", "slots": 100}]}]}
    file = tests.write("gpus.json", json.dumps(spec))
    assert runs(tests, "whole_1", "--resource-spec-file", file)[0][0] == "7"


@pytest.mark.smoke
def test_the_command_gets_its_words_and_its_failure_counts(tests):
    expected = '<a;b><><two words><${x} "q" \\><-L><--help><-E>'
    assert expected in tests.ctest("-R", "words", env=tests.two_gpus).stdout
    assert '<TIMEOUT><><a "b" \\><OUTPUT_FILE><:c>' in tests.ctest("-R", "capitals", env=tests.two_gpus).stdout
    assert re.search(r'":/bin/sh".*fails \(Failed\)', tests.ctest("-R", "fails", env=tests.two_gpus).text)
    assert "release_only" in tests.ctest("-C", "Release", "-N").text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("NAME t", "needs NAME and COMMAND"),
        ("t true", "does not know the argument 't true'"),
        ("NAME t COMMAND true GPUS none", "GPUS of the test t is 'none'. Give a whole number"),
        ("NAME t COMMAND true PERCENT 150", "PERCENT of the test t is '150'.*from 1 to 100"),
    ],
)
def test_bad_arguments(project, arguments, message):
    project.lists(f"hipwright_add_test({arguments})", enable="")
    project.configure_fails(message)


LAUNCHERS = """
enable_testing()
add_executable(program IMPORTED)
set_target_properties(program PROPERTIES IMPORTED_LOCATION /bin/program CROSSCOMPILING_EMULATOR "printf;(%s);cross")
set(CMAKE_TEST_LAUNCHER printf <%s> "" "two words" "$<1:$<TARGET_FILE_NAME:built>>")
add_executable(built main.cpp)
set_property(TARGET built PROPERTY CROSSCOMPILING_EMULATOR printf [%s] cross)
foreach(command program built $<TARGET_FILE:built> echo)
  string(MAKE_C_IDENTIFIER ${command} name)
  add_test(NAME plain_${name} COMMAND ${command} last)
  hipwright_add_test(NAME ours_${name} COMMAND ${command} last)
endforeach()
"""


@pytest.mark.smoke
@pytest.mark.parametrize(("policies", "cross"), [("3.24", False), ("3.24...4.0", False), ("3.24...4.0", True)])
def test_launchers_apply_as_under_add_test(project, policies, cross):
    project.write("main.cpp", "int main() {}")
    # An empty word is a warning until its policy is set.
    body = LAUNCHERS.replace(' ""', "") if policies == "3.24" else LAUNCHERS
    project.lists(f"set(CMAKE_CROSSCOMPILING {cross})\n{body}", enable="", head=HEAD.replace("3.24", policies))
    project.configure("-Wno-author" if cmake_version() >= (4, 4) else "-Wno-dev")
    script(project.build_dir / "built", 'echo "direct $1"')

    def outputs(pattern):
        text = project.ctest("-R", pattern, env=fake_gpus(project.source, project.architecture)).stdout
        return re.findall(r"^\d+: (?!Test command)(.*last.*)", text, re.M)

    plain = outputs("plain")
    assert outputs("ours") == plain and any("cross" in line or "two words" in line for line in plain)
