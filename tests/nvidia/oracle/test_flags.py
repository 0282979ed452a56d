"""The translation of nvcc's flags, against what nvcc hands to the host compiler and what its --help lists."""

import re
import shlex

from support.cuda import run_script
from support.nvcc import cuda_program, run_nvcc
from support.process import run

MACROS = ["A=1,B=2", "A,B,", "A=1, B", r"A=1\,2", 'A="x,y",B', r'A="x\,y"', r"A=\"x\"", r"A=x\y", r"A=x\\y", "A=x y,B"]
PATHS = ["a", "a,b", "a b,c", '"a,b"']
HOST_FLAGS = [
    "-Wall,-g",
    "-Wall -g",
    ",-Wall,,-g",
    "-include,a.h",
    "-DA=1,-DB",
    r"-DA=1\,2",
    r"-DA=\\\"x\\\"",
    "-DA='x y'",
]
VALUES = {
    ("-D", "--define-macro"): MACROS,
    ("-U", "--undefine-macro"): ["A", "A,B"],
    ("-I", "--include-path"): PATHS,
    ("-isystem", "--system-include"): PATHS[:3],
    ("-include", "--pre-include"): PATHS[:3],
    ("-Xcompiler", "--compiler-options"): HOST_FLAGS,
    ("-l", "--library", "-L", "--library-path"): ["a,b"],
}
COMMANDS = [
    arguments
    for names, values in VALUES.items()
    for name in names
    for value in values
    for arguments in ([name, value], [f"{name}={value}"], [name + value])
    if len(name) == 2 or arguments != [name + value]
]
# What CMake itself gives to nvcc, and what clang spells alike.
PASSED_ON = (
    r"-([EMohVgw]|MM|MM?D|M[FPT]|m64|Wreorder|Werror|Wno-deprecated-declarations)"
    r"|--(preprocess|generate-.*dependenc.*|dependency-(output|target-name)|output-file|help|version)"
)


def joined(words):
    """Each option together with its value."""
    return re.sub(r"(^|\n)(-[DUI]|-isystem|-include)\n", r"\1\2", "\n".join(words)).splitlines()


def as_nvcc(source, arguments):
    steps = run_nvcc("-arch=sm_80", *arguments, "--dryrun", "-E", source).stderr
    return joined(shlex.split(next(step for step in steps.splitlines() if " -E " in step)))


def test_each_value_is_read_as_by_nvcc(tmp_path):
    source = tmp_path / "a.cu"
    source.touch()
    plain = as_nvcc(source, [])
    lines = []
    for number, arguments in enumerate(COMMANDS):
        lines.append(f'_hipwright_translate_command_line(out [==[{shlex.join(arguments)}]==] "" "")')
        lines.append(f'file(WRITE {number}.txt "${{out}}")')
    result = run_script(tmp_path, "cuda/decide/Translate", "\n".join(lines))
    assert result.status == 0, result.stderr
    ours, theirs = {}, {}
    for number, arguments in enumerate(COMMANDS):
        ours[shlex.join(arguments)] = joined(shlex.split((tmp_path / f"{number}.txt").read_text()))
        theirs[shlex.join(arguments)] = [word for word in as_nvcc(source, arguments) if word not in plain]
    assert {typed: (ours[typed], theirs[typed]) for typed in ours if ours[typed] != theirs[typed]} == {}


def test_the_table_has_every_flag_of_nvccs(tmp_path):
    script = '_hipwright_get(spellings _HIPWRIGHT_NVCC_FLAGS spellings)\nfile(WRITE out.txt "${spellings}")'
    assert run_script(tmp_path, "cuda/decide/NvccFlags", script).status == 0
    headings = re.findall(r"^(--[-\w]+).*\((-[-\w]+)\)\s*$", run(cuda_program("nvcc"), "--help").stdout, re.MULTILINE)
    assert len(headings) > 100
    spellings = {spelling for heading in headings for spelling in heading}
    unknown = spellings - set((tmp_path / "out.txt").read_text().split(";"))
    assert [spelling for spelling in unknown if not re.fullmatch(PASSED_ON, spelling)] == []
