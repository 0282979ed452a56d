"""What a property or a signal does to a program under add_test(), it does under hipwright_add_test()."""

import re
import subprocess

import pytest

from support.gpus import fake_gpus
from support.layouts import NO_LANGUAGE, script, write
from support.process import CTEST, cmake_version
from support.project import Project

# Each gives a command and its properties.
CASES = {
    "status": ('sh -c "exit 3"', "WILL_FAIL OFF"),
    "will_fail": ('sh -c "exit 3"', "WILL_FAIL $<1:ON>"),
    "skip_code": ('sh -c "exit 77"', "SKIP_RETURN_CODE 77"),
    "skip_pattern": ("echo mine", "SKIP_REGULAR_EXPRESSION mine"),
    "whole_output": ('sh -c "echo a; echo b >&2; echo c; exit 1"', r'PASS_REGULAR_EXPRESSION "^a\nb\nc\n$"'),
    "crash": ('sh -c "kill -SEGV $$"', "WILL_FAIL ON"),
    "late_crash": ('sh -c "echo good; kill -ABRT $$"', "PASS_REGULAR_EXPRESSION good"),
    "input": ("cat", "PASS_REGULAR_EXPRESSION typed"),
    "words": (
        r"""printf <%s> "" TIMEOUT "it's" "a;b" "[" "a\nb" "$x `y` \\" * -- -P""",
        "WILL_FAIL OFF",
    ),
    "in_folder": ("local", 'WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"'),
    "own_path": ("printenv PATH", "ENVIRONMENT PATH=/nowhere"),
    "own_libraries": ("/bin/sh -c [[echo $LD_LIBRARY_PATH]]", 'ENVIRONMENT "LD_LIBRARY_PATH=${CMAKE_SOURCE_DIR}/lib"'),
    "odd_names": ("printenv a.b", '''ENVIRONMENT "a.b=it's"'''),
    "own_gpu": ("printenv HIP_VISIBLE_DEVICES", "ENVIRONMENT HIP_VISIBLE_DEVICES=1"),
    "timeout": ("sleep 30", "TIMEOUT 0.5"),
}
SIGNAL = """sh -c [[trap 'sleep 0.2; echo tidied; kill $!; exit' USR1; sleep 30 & echo ready; wait]]"""
if cmake_version() >= (3, 27):
    timeout = 'TIMEOUT 60 TIMEOUT_AFTER_MATCH "0.1;ready" TIMEOUT_SIGNAL_NAME SIGUSR1 TIMEOUT_SIGNAL_GRACE_PERIOD 20'
    CASES["signal"] = (SIGNAL, timeout)
# None of these may turn a program that did not run into a pass.
VERDICTS = [
    "WILL_FAIL ON",
    "WILL_FAIL $<0:ON>",
    "PASS_REGULAR_EXPRESSION .",
    "WILL_FAIL ON PASS_REGULAR_EXPRESSION absent",
    "WILL_FAIL ON FAIL_REGULAR_EXPRESSION .",
    "SKIP_RETURN_CODE 1",
]


@pytest.fixture(scope="module")
def app(tmp_path_factory, sdk):
    app = Project(tmp_path_factory.mktemp("properties"), sdk, fresh=True)
    script(app.source / "local", "echo local")
    write(app.source / "text", "")
    # CMake needs this library, and a shell does not.
    write(app.source / "lib" / "libstdc++.so.6", "broken")
    lines = ["enable_testing()"]
    for name, (command, properties) in CASES.items():
        lines += [f"add_test(NAME plain_{name} COMMAND {command})"]
        lines += [f"hipwright_add_test(NAME ours_{name} COMMAND {command} PERCENT 1)"]
        lines += [f"set_tests_properties(plain_{name} ours_{name} PROPERTIES {properties})"]
    for number, properties in enumerate(VERDICTS):
        for name, program in (("missing", "no-such-program"), ("text", "${CMAKE_SOURCE_DIR}/text")):
            lines += [f"hipwright_add_test(NAME {name}_{number} COMMAND {program})"]
            lines += [f"set_tests_properties({name}_{number} PROPERTIES {properties})"]
    app.lists("\n".join(lines), enable="", head=NO_LANGUAGE)
    app.configure()
    app.gpus = fake_gpus(app.source, app.architecture, app.architecture)
    return app


def verdicts(text):
    return dict(re.findall(r"Test +#\d+: (\w+) \.+[ *]*(.*?) +[\d.]+ sec", text))


@pytest.mark.smoke
def test_each_gives_the_verdict_and_the_output_of_a_plain_test(app):
    def results(kind):
        command = [CTEST, "--test-dir", app.build_dir, "-j4", "-R", f"^{kind}_"]
        text = subprocess.run(command, input="typed", env=app.gpus, capture_output=True, text=True).stdout
        log = (app.build_dir / "Testing/Temporary/LastTest.log").read_text()
        outputs = dict(re.findall(r'"(\w+)" start time[^\n]*\nOutput:\n-+\n(.*?)<end of output>', log, re.S))
        return {name: (verdicts(text)[f"{kind}_{name}"], outputs[f"{kind}_{name}"]) for name in CASES}

    plain = results("plain")
    assert results("ours") == plain
    assert plain["input"][0] == "Passed" and "SegFault" in plain["crash"][0] and plain["odd_names"][1] == "it's\n"
    assert "signal" not in CASES or plain["signal"] == ("Timeout (SIGUSR1)", "ready\ntidied\n")


def test_a_program_that_did_not_run_never_passes(app):
    for pattern, environment, reason in (
        ("missing", app.gpus, "its program no-such-program was not found"),
        ("text", app.gpus, "text is not executable"),
        ("missing", {"HIPWRIGHT_TESTS_MUST_RUN": "1"}, "HIPWRIGHT_TESTS_MUST_RUN makes that a failure"),
    ):
        result = app.ctest("-R", pattern, env=environment)
        assert f"{len(VERDICTS)} tests failed out of {len(VERDICTS)}" in result.text and reason in result.text
    assert set(verdicts(app.ctest("-R", "missing|skip_pattern", "-E", "plain").stdout).values()) == {"Skipped"}
