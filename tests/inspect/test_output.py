"""Selection, sorting, diff, and the forms of the output."""

import contextlib
import fcntl
import os
import pty
import re
import struct
import subprocess
import termios

import pytest

SCALE = "void ops::scale<float, 3>(float*)"
HALF_SCALE = "void ops::scale<_Float16, 5>(_Float16*)"
ESCAPE = re.compile(r"\x1b\[\d*[mK]")


@pytest.fixture(scope="module")
def sample(clang):
    return clang.object(clang.sample, targets=["gfx1030", "gfx90a:xnack+"])


def on_terminal(inspect, columns, *arguments, **environment):
    reader, writer = pty.openpty()
    fcntl.ioctl(writer, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    command = [inspect.program, *map(str, arguments)]
    output = b""
    with subprocess.Popen(command, stdout=writer, stderr=writer, env={"TERM": "xterm"} | environment):
        os.close(writer)
        with contextlib.suppress(OSError):  # how a closed terminal ends
            while chunk := os.read(reader, 65536):
                output += chunk
    os.close(reader)
    return output.decode()


def test_json_has_the_promised_keys(inspect, sample):
    document = inspect.json("kernels", sample)
    assert document["schema"] == 1
    promised = {"name", "symbol", "architecture", "vgprs", "agprs", "sgprs", "vgpr_spills"}
    promised |= {"sgpr_spills", "scratch_bytes", "lds_bytes", "wavefront_size", "occupancy"}
    for kernel in document["kernels"]:
        assert promised <= kernel.keys()
        assert "instructions" not in kernel


@pytest.mark.parametrize(
    ("options", "names"),
    [
        (["-k", "scale"], {SCALE, HALF_SCALE}),
        (["-k", "ops::scale"], {SCALE, HALF_SCALE}),
        (["-k", "scale<float,*>"], {SCALE}),
        (["-k", r" scale < float , 3 > (float \*)"], {SCALE}),
        (["-k", SCALE], {SCALE}),
        (["-k", "_ZN3ops5scaleIfLi3EEEvPT_"], {SCALE}),
        (["-k", "_ZN3ops5scale*"], {SCALE, HALF_SCALE}),
        (["-k", r"scale(float\*)"], {SCALE}),
        (["-k", "void scale<float,3>"], {SCALE}),
        (["-k", "void filter"], {"filter(float*, int)"}),
        (["-k", "*3*"], {SCALE}),
        (["-k", "ops::*", "-x", "scale"], {"ops::reverse(int*)"}),
        (["-k", "sp?ller", "-k", "filter"], {"spiller", "filter(float*, int)"}),
    ],
)
def test_patterns(inspect, sample, options, names):
    assert {kernel["name"] for kernel in inspect.kernels(*options, sample)} == names


NESTED = """
namespace outer::ops {
struct Tag;
namespace { __global__ void hidden(Tag*) {} }
const void* keep() { return (const void*)hidden; }
}
template <typename> __global__ void apply() {}
template __global__ void apply<outer::ops::Tag>();
"""


@pytest.mark.parametrize(
    "pattern", ["hidden", "ops::*", "ops::hidden", "outer::ops::hidden", "ops::(anonymous namespace)::hidden"]
)
def test_leading_and_unnamed_namespaces_may_be_left_out(inspect, clang, pattern):
    [kernel] = inspect.kernels(clang.object(NESTED, targets=["gfx1030"]), "-k", pattern)
    assert kernel["name"].startswith("outer::ops::(anonymous namespace)::hidden(")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("gfx90a", {"gfx90a:xnack+"}),
        ("gfx90a:xnack+", {"gfx90a:xnack+"}),
        ("gfx1030|gfx1031", {"gfx1030"}),
        ("GFX10*", {"gfx1030"}),
        (" gfx1030; gfx90a,", {"gfx1030", "gfx90a:xnack+"}),
    ],
)
def test_architectures(inspect, sample, typed, found):
    assert {kernel["architecture"] for kernel in inspect.kernels(sample, "-a", typed)} == found


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["kernels", "-k", "revrese"], "'revrese' matches no kernel.*are:\n  ops::reverse\n"),
        (["kernels", "-k", "scale", "-k", "scal"], "'scal' matches no kernel"),
        (["kernels", "-k", "[a,b]"], r"'\[a,b\]' matches no kernel"),
        (["kernels", "-k", ""], "'' matches no kernel"),
        (["kernels", "-x", "gone"], "'gone' matches no kernel"),
        (["kernels", "-x", "v*"], r"'v\*' matches no kernel"),
        (["kernels", "-x", "*7*"], r"'\*7\*' matches no kernel"),
        (["kernels", "-x", "*"], "leaves out every selected kernel"),
        (["kernels", "-a", "gfx1100"], "'gfx1100'; the architectures are gfx1030, gfx90a:xnack"),
        (["kernels", "--sort", "speed"], "--sort is 'speed'; choose from name,"),
        (["kernels", "--format", "xml"], "--format is 'xml'; choose from table, json, markdown"),
        (["kernels", "--colour"], "not expected: --colour\nRun with --help"),
        (["check", "--max-vgpr", "3"], "--max-vgpr\nDid you mean '--max-vgprs'"),
        (["check", "--max-scratch=0"], "Did you mean '--max-scratch-bytes'"),
        (["kernel"], "Did you mean 'kernels'"),
        (["isa", "-k", "scale"], "2 are selected.*\n    _ZN3ops5scaleIfLi3EEEvPT_"),
        (["diff"], "diff takes two files"),
    ],
)
def test_bad_requests(inspect, sample, arguments, message):
    inspect.fails(2, message, *arguments, sample)


def test_help_and_version(inspect):
    assert re.fullmatch(r"hipwright-inspect \d+\.\d+\.\d+\n", inspect("--version").stdout)
    assert "--max-vgpr-spills" in inspect("check", "--help").stdout
    inspect.fails(2, "name a command")


@pytest.mark.parametrize("typed", ["vgprs", "VGPR-Spills", "occupancy", "architecture", "instructions"])
def test_sorting_puts_the_worst_first(inspect, clang, typed):
    key = typed.lower().replace("-", "_")
    values = [kernel[key] for kernel in inspect.kernels(clang.object(clang.sample), "--sort", typed)]
    assert len(set(values)) > 1
    assert values == sorted(values, reverse=key not in ("occupancy", "architecture"))


def test_a_piped_table_is_plain_and_whole(inspect, sample):
    [kernel] = inspect.kernels(sample, "-k", "spiller", "-a", "gfx1030")
    table = inspect("kernels", sample).stdout
    assert not ESCAPE.search(table)
    assert HALF_SCALE in table
    assert table.endswith("10 kernels, 2 with spills.\n")
    headings = table.splitlines()[0].split()
    cells = re.search(r"^gfx1030 .* spiller$", table, re.MULTILINE)[0].split()
    for heading, key in [("VGPR", "vgprs"), ("VSpill", "vgpr_spills"), ("Scratch", "scratch_bytes")]:
        assert cells[headings.index(heading)] == str(kernel[key])


def test_several_inputs_are_told_apart(inspect, sample, tmp_path):
    names = ["a|b.o", f"a{'long' * 20}/k.o"]
    files = [tmp_path / name for name in names]
    for file in files:
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(sample.read_bytes())
    selection = [*files, "-k", "spiller", "-a", "gfx1030"]
    assert re.findall(r"(\S+) +spiller\n", inspect("kernels", *selection).stdout) == names
    assert re.findall(r"\n; in (.*)", inspect("isa", *selection).stdout) == names
    assert "| `a\\|b.o` |\n" in inspect("kernels", *selection, "--format", "markdown").stdout
    assert max(map(len, on_terminal(inspect, 60, "kernels", *selection, NO_COLOR="1").splitlines())) <= 60
    assert "File" not in inspect("kernels", sample).stdout


@pytest.mark.parametrize("columns", [30, 60, 80, 100, 200])
def test_tables_fit_the_terminal(inspect, sample, columns):
    for command in (["kernels"], ["check", "--max-spills", "0"]):
        output = on_terminal(inspect, columns, *command, sample)
        assert "\x1b[31m" in output
        assert "spiller" in output
        assert max(map(len, ESCAPE.sub("", output).splitlines())) <= columns


def test_colour_can_be_refused(inspect, sample):
    assert "\x1b" not in on_terminal(inspect, 80, "kernels", sample, NO_COLOR="1")
    assert "\x1b" not in on_terminal(inspect, 80, "kernels", sample, TERM="dumb")


def test_long_work_shows_progress_only_on_a_terminal(inspect, sample):
    copies = 50
    while "% reading" not in (output := on_terminal(inspect, 200, "kernels", "--instructions", *[sample] * copies)):
        copies *= 2
        assert copies < 20000
    assert re.search(r"\r\x1b\[K(\x1b\[1m)?Arch", output), "the progress line is erased"
    assert inspect("kernels", "--instructions", *[sample] * copies).stderr == ""


def test_odd_names_stay_text(inspect, clang, tmp_path):
    built = clang.code_object('extern "C" __global__ void abcdefgh() {}', "gfx1030")
    odd = tmp_path / "odd.co"
    odd.write_bytes(built.read_bytes().replace(b"abcdefgh", b'a|`"\n\x1b\xffz'))
    assert inspect.kernels(odd)[0]["symbol"] == 'a|`"\n\x1b\ufffdz'
    rows = inspect("kernels", odd, "--format", "markdown").stdout.splitlines()
    assert rows[2].startswith('| `` a\\|`"\\x0a\\x1b\ufffdz `` | gfx1030 |')
    inspect("check", odd, "--baseline", tmp_path / "odd.baseline", "--update")
    assert inspect.json("check", odd, "--baseline", tmp_path / "odd.baseline")["added"] == []


def test_a_full_disk_is_an_error(inspect, sample):
    with open("/dev/full", "w") as full:
        command = [inspect.program, "kernels", sample]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, check=False)
    assert result.returncode == 3
    assert b"cannot write the whole output" in result.stderr


def test_diff_puts_the_largest_change_first(inspect, clang):
    before = clang.object(clang.sample, targets=["gfx1030"])
    flags = ["-DTILE=4096", "-DLIVE_VALUES=12", "-DEXTRA_PARAMETER", "-DWITHOUT_SPILLER"]
    after = clang.object(clang.sample, *flags, targets=["gfx1030"])
    document = inspect.json("diff", before, after)
    assert [(change["name"], change["status"]) for change in document["changes"]] == [
        ("ops::reverse(int*)", "changed"),
        ("filter(float*, int, bool)", "changed"),
        ("spiller", "removed"),
    ]
    assert document["changes"][1]["before"]["name"] == "filter(float*, int)"
    assert document["unchanged"] == 2
    assert inspect.json("diff", after, before)["changes"][2]["status"] == "added"
    markdown = inspect("diff", before, after, "--format", "Markdown").stdout
    assert re.search(r"^\| `ops::reverse\(int\*\)` .* \*\*1024 -> 16384\*\* \|", markdown, re.MULTILINE)
    assert inspect("diff", before, before).stdout.startswith("0 changed, 0 added, 0 removed, 5 with")


def test_diff_shows_what_a_flag_did(inspect, clang):
    source = "__global__ void divide(float* x) { x[0] /= x[1]; }"
    exact = clang.object(source, targets=["gfx1030"])
    fast = clang.object(source, "-ffast-math", targets=["gfx1030"])
    [change] = inspect.json("diff", exact, fast, "--instructions")["changes"]
    assert change["after"]["vector_instructions"] < change["before"]["vector_instructions"]
