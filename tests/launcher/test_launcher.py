"""The launcher changes nothing that a user can see. A stand-in for the compiler records what it was given."""

import json
import shlex
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.process import CMAKE, ROOT, cmake_version, run

pytestmark = pytest.mark.smoke

STAND_IN = f"""#!{sys.executable} -S
import json, os, sys
arguments = sys.argv[1:]
if arguments[0].startswith("@"):
    import shlex
    arguments[:1] = shlex.split(open(arguments[0][1:]).read())
json.dump(arguments, open("arguments.json", "w"))
open("k.d", "w").write("k.o: k.hip host.hpp\\nhost.hpp:\\n")
print("k.o hipwright-pass: k.hip \\\\\\n  a\\\\ b;[.hpp")
print(os.environ.get("SAY", ""), end="")
print("a warning", file=sys.stderr)
sys.exit(int(os.environ.get("STATUS", 0)))
"""
FILES = ["-MD", "-MT", "k.o", "-MF", "k.d", "-o", "k.o", "-x", "hip", "-c", "k.hip"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("launcher")
    (folder / "compiler").write_text(STAND_IN)
    (folder / "compiler").chmod(0o755)
    return folder


def launch(folder, *arguments, options=(), **environment):
    compiler = folder / "compiler"
    script = [CMAKE, f"-DCOMPILER={compiler}", *options, "-P", ROOT / "modules/scripts/Compile.cmake", "--"]
    return run(*script, compiler, *arguments, cwd=folder, env=environment, check=False)


def flags_given(folder):
    arguments = json.loads((folder / "arguments.json").read_text())
    return arguments[: arguments.index("hip") - 1]


TEXTS = st.lists(st.text(" ;[]\\\"'$#{}()@=aé\n", max_size=6), max_size=5)


@given(TEXTS)
def test_arguments_arrive_as_they_were(folder, texts):
    flags = ["-DFIRST", *texts, "--version", "-L/lib", "-Wno-dev"]
    assert launch(folder, *flags, *FILES).status == 0
    assert flags_given(folder) == flags


def test_a_macro_named_like_a_keyword_of_execute_process(folder):
    launch(folder, "-D", "TIMEOUT", "-O2", *FILES)
    assert flags_given(folder) == ["-DTIMEOUT", "-O2"]


def test_a_response_file_too_long_for_a_command_line(folder):
    flags = [f'-DNAME{n}="a; b[\\"' for n in range(3000)]
    (folder / "flags.rsp").write_text(" ".join(shlex.quote(flag.replace("\\", "\\\\")) for flag in flags))
    assert launch(folder, "@flags.rsp", *FILES).status == 0
    assert flags_given(folder) == flags


def test_ccache_is_told_of_flags_in_a_response_file(folder):
    (folder / "flags.rsp").write_text("-Xarch_device -DA -O2")
    launch(folder, "@flags.rsp", *FILES, options=["-DCOMPILER_CACHE=ccache"])
    assert flags_given(folder) == ["--ccache-skip", "-Xarch_device", "--ccache-skip", "-DA", "-O2"]


def test_the_compilers_output_is_shown_and_the_rules_are_merged(folder):
    result = launch(folder, *FILES, SAY="a layout; [\n")
    assert (result.stdout, result.stderr) == ("a layout; [\n", "a warning\n")
    assert (folder / "k.d").read_text().replace("\\\n  ", "") == "k.o: k.hip host.hpp a\\ b;[.hpp\n"


def test_a_failure_keeps_its_status(folder):
    result = launch(folder, *FILES, STATUS=3)
    assert result.status == (3 if cmake_version() >= (3, 29) else 1) and "a warning" in result.stderr


def test_another_language_is_left_alone(folder):
    arguments = ["-O2", *FILES[:7], "-c", "k.cpp"]
    assert "hipwright-pass" in launch(folder, *arguments).stdout
    assert json.loads((folder / "arguments.json").read_text()) == arguments


@pytest.mark.parametrize(("no_colour", "flags"), [("", ["-fcolor-diagnostics", "-O2"]), ("1", ["-O2"])])
def test_make_on_a_terminal_keeps_its_colours(folder, no_colour, flags):
    launch(folder, "-O2", *FILES, MAKE_TERMERR="/dev/pts/0", TERM="xterm", NO_COLOR=no_colour)
    assert flags_given(folder) == flags
