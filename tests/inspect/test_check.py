"""Limits and baselines."""

import difflib
import json
import re
import shlex
from pathlib import Path

import pytest

from support.process import run

FROZEN = Path(__file__).parent / "data/version1.baseline"


@pytest.fixture(scope="module")
def sample(clang):
    return clang.object(clang.sample)


@pytest.fixture
def baseline(inspect, sample, tmp_path):
    path = tmp_path / "new folder" / "kernels.baseline"
    inspect("check", sample, "--baseline", path, "--update")
    return path


def broken_rules(document):
    return {(item["name"], item["figure"], item["rule"]) for item in document["violations"]}


@pytest.mark.parametrize("key", ["vgprs", "sgprs", "vgpr_spills", "scratch_bytes", "lds_bytes", "occupancy"])
def test_a_limit_holds_at_the_worst_value_and_fails_past_it(inspect, sample, key):
    worst = inspect.kernels(sample, "--sort", key)[0]
    option, step = ("--min-occupancy", 1) if key == "occupancy" else (f"--max-{key}", -1)
    option = option.replace("_", "-")
    assert inspect.json("check", sample, option, worst[key])["passed"]
    document = inspect.json("check", sample, option, worst[key] + step, status=1)
    assert (worst["name"], key, "limit") in broken_rules(document)
    assert {item["value"] for item in document["violations"]} == {worst[key]}


def test_the_report_names_the_kernel_that_spills(inspect, sample):
    table = inspect("check", sample, "--max-spills", 0, status=1).stdout
    assert re.search(r"gfx1030 +vgpr_spills +\d+ +0 +limit +spiller\n", table)
    assert "Over budget: 2 of 10 kernels." in table
    inspect("check", sample, "--max-spills", 0, "-x", "spiller")
    inspect("check", sample, "--max-vgpr-spills", 999, "--max-spills", 0)


def test_a_dynamic_stack_cannot_meet_a_limit_on_scratch(inspect, clang):
    source = "__global__ void indirect(void (*call)()) { call(); }"
    built = clang.code_object(source, "gfx1030", "-mcode-object-version=5")
    document = inspect.json("check", built, "--max-scratch-bytes", 99999, status=1)
    assert broken_rules(document) == {("indirect(void (*)())", "scratch_bytes", "dynamic_stack")}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "needs a limit"),
        (["--max-vgprs=-1"], "--max-vgprs is '-1'; give a whole number"),
        (["--max-lds-bytes", "64K"], "is '64K'"),
        (["--max-vgprs", "99999999999"], "is '99999999999'"),
        (["--max-vgprs", "9", "--baseline", ""], "--baseline is empty"),
        (["--max-vgprs", "9", "--update"], "--update requires --baseline"),
    ],
)
def test_bad_options(inspect, sample, options, message):
    inspect.fails(2, message, "check", sample, *options)


def test_a_missing_baseline_gives_the_command_that_makes_it(inspect, sample, tmp_path):
    arguments = ["check", sample, "--baseline", tmp_path / "it's new"]
    message = inspect.fails(3, "no such baseline. To create it, run", *arguments)
    run(*shlex.split(message.splitlines()[-1]))
    assert inspect(*arguments).stdout == "Within budget: 10 kernels.\n"


def test_growth_fails_until_it_is_tolerated_or_recorded(inspect, clang, baseline):
    check = ["check", clang.object(clang.sample, "-DTILE=280"), "--baseline", baseline]
    assert broken_rules(inspect.json(*check, status=1)) == {("ops::reverse(int*)", "lds_bytes", "baseline")}
    inspect(*check, "--tolerance", "9", status=1)
    inspect(*check, "--tolerance", "10%")

    before = baseline.read_text().splitlines()
    inspect(*check, "--update")
    inspect(*check)
    changes = difflib.ndiff(before, baseline.read_text().splitlines())
    assert sum(line.startswith("+") for line in changes) == 2, "one line for each architecture"


def test_gains_and_removals_are_listed_and_pass(inspect, clang, baseline):
    check = ["check", clang.object(clang.sample, "-DTILE=64", "-DWITHOUT_SPILLER")]
    document = inspect.json(*check, "--baseline", baseline)
    assert {kernel["name"] for kernel in document["improved"]} == {"ops::reverse(int*)"}
    assert {kernel["name"] for kernel in document["removed"]} == {"spiller"}
    inspect(*check, "--baseline", baseline, "--update")
    assert "spiller" not in baseline.read_text()


def test_a_new_kernel_fails_only_if_it_spills(inspect, sample, tmp_path):
    check = ["check", sample, "--baseline", tmp_path / "partial"]
    inspect(*check, "-k", "scale", "--update")
    expected = {("spiller", figure, "new_kernel") for figure in ("vgpr_spills", "scratch_bytes")}
    assert broken_rules(inspect.json(*check, status=1)) == expected
    assert len(inspect.json(*check, "-x", "spiller")["added"]) == 4


def test_a_renamed_kernel_is_listed_and_passes(inspect, sample, baseline):
    baseline.write_text(baseline.read_text().replace("kernel filter", "kernel older_name"))
    document = inspect.json("check", sample, "--baseline", baseline)
    assert (len(document["added"]), len(document["removed"]), document["uncompared"]) == (2, 2, [])


def test_a_new_kernel_cannot_have_a_dynamic_stack(inspect, clang, sample, baseline):
    source = 'extern "C" __global__ void caller(void (*call)()) { call(); }'
    built = clang.code_object(source, "gfx1030", "-mcode-object-version=5")
    document = inspect.json("check", sample, built, "--baseline", baseline, status=1)
    assert broken_rules(document) == {("caller", "scratch_bytes", "new_kernel")}


GAPS = {
    "no line": (r"  gfx90a .*\n", ""),
    "a mistyped GPU": ("gfx90a", "gfx9a"),
    "another target ID": ("gfx90a", "gfx90a:xnack+"),
}
FOR_ONE_KERNEL = {
    **GAPS,
    "only its name": (r"  gfx1030 .*\n  gfx90a .*\n", ""),
    "other parameters": (r"int\)(\n  gfx1030 .*\n)  gfx90a .*\n", r"long)\1"),
}
FOR_ALL_KERNELS = {**GAPS, "no figures": (r"  gfx90a .*\n", "  gfx90a\n")}


@pytest.mark.parametrize("gap", FOR_ONE_KERNEL)
def test_a_known_kernel_needs_a_line_for_each_gpu(inspect, sample, baseline, gap):
    check = ["check", sample, "--baseline", baseline]
    baseline.write_text(re.sub(*FOR_ONE_KERNEL[gap], baseline.read_text(), count=1))
    assert {"name": "filter(float*, int)", "architecture": "gfx90a"} in inspect.json(*check, status=1)["uncompared"]
    report = inspect(*check, status=1).stdout
    assert "Not compared: 1 kernel that the baseline names, but with no line for gfx90a." in report
    assert re.search(r"gfx90a +no line +filter", report)
    run(*shlex.split(report.splitlines()[-1]))
    inspect(*check)


@pytest.mark.parametrize("gap", FOR_ALL_KERNELS)
def test_a_gpu_with_nothing_compared_fails_until_it_is_recorded(inspect, sample, baseline, gap):
    check = ["check", sample, "--baseline", baseline]
    baseline.write_text(re.sub(*FOR_ALL_KERNELS[gap], baseline.read_text()))
    inspect(*check, "-a", "gfx1030")
    document = inspect.json(*check, "--max-vgprs", 999, status=1)
    assert (document["passed"], document["checked"], len(document["uncompared"])) == (False, 10, 5)
    report = inspect(*check, status=1).stdout
    assert "Not compared: 5 kernels for gfx90a, which the baseline does not cover.\nFailed: " in report
    run(*shlex.split(report.splitlines()[-1]))
    assert inspect(*check).stdout.endswith("Within budget: 10 kernels.\n")


def test_a_gpu_that_is_recorded_only_for_other_kernels_fails(inspect, sample, tmp_path):
    check = ["check", sample, "--baseline", tmp_path / "shared"]
    inspect(*check, "-k", "filter", "--update")
    inspect(*check, "-k", "scale", "-a", "gfx1030", "--update")
    inspect(*check, "-k", "filter")
    assert "Not compared: 2 kernels for gfx90a" in inspect(*check, "-k", "scale", status=1).stdout


def test_a_line_without_figures_leaves_its_kernel_unchecked(inspect, sample, baseline):
    text = re.sub(r"(kernel spiller\n  gfx1030) .*", r"\1", baseline.read_text())
    assert "  gfx1030\n" in text
    baseline.write_text(text)
    assert inspect("check", sample, "--baseline", baseline).stdout == "Within budget: 10 kernels.\n"
    inspect("check", sample, "--baseline", baseline, "--update")
    assert baseline.read_text() == text


def test_a_kernel_is_still_itself_with_a_new_parameter(inspect, clang, baseline):
    baseline.write_text(baseline.read_text().replace("kernel filter", "# hot\nkernel filter"))
    built = clang.object(clang.sample, "-DEXTRA_PARAMETER", "-DLIVE_VALUES=24")
    document = inspect.json("check", built, "--baseline", baseline, status=1)
    assert ("filter(float*, int, bool)", "vgprs", "baseline") in broken_rules(document)
    inspect("check", built, "--baseline", baseline, "--update")
    assert re.findall("# hot\nkernel (.*)", baseline.read_text()) == ["filter(float*, int, bool)"]


def test_an_update_keeps_comments_at_line_ends(inspect, clang, baseline):
    text = re.sub(r"(?m)^(hipwright-baseline|kernel).*", r"\g<0>  # why", baseline.read_text())
    baseline.write_text(text)
    inspect("check", clang.object(clang.sample, "-DEXTRA_PARAMETER"), "--baseline", baseline, "--update")
    assert re.sub(r"=\d+", "", baseline.read_text()) == re.sub(r"=\d+", "", text).replace("int)", "int, bool)")


def test_a_number_sign_within_a_name_starts_no_comment(inspect, sample, baseline):
    name = "void each<f()::{lambda()#1}>()"
    baseline.write_text(f"{baseline.read_text()}kernel {name} # why\ngfx1030 vgprs=1\n")
    assert [kernel["name"] for kernel in inspect.json("check", sample, "--baseline", baseline)["removed"]] == [name]


LABELS = ["a #1", "a #2", "a", "#first", "void #v", "b\t#tab", "two  blanks # x # y", r"back \x23", "line\nend", " "]
LABELS += ["kernel", "gfx1030 vgprs=1", "<<<<<<<", "=======", "quote'\"`|*?[", "caf\u00e9", "\ufeffmark", "semi;colon,"]


def labelled(clang, labels):
    lines = []
    for index, label in enumerate(labels):
        literal = json.dumps(label, ensure_ascii=False)
        body = f"__shared__ volatile int a[{index + 1}]; a[*p] = *p;"
        lines.append(f"__global__ void k{index}(int*) asm({literal});\n__global__ void k{index}(int* p) {{ {body} }}")
    return clang.object("\n".join(lines), "--cuda-device-only", targets=["gfx1030"])


def test_any_label_survives_its_own_baseline(inspect, clang, sample, tmp_path):
    built, path = labelled(clang, LABELS), tmp_path / "baseline"
    inspect("check", built, sample, "--baseline", path, "--update")
    text = path.read_text()
    assert inspect("check", built, sample, "--baseline", path).stdout == f"Within budget: {len(LABELS) + 10} kernels.\n"
    # Without the kernels at hand, too.
    removed = {kernel["name"] for kernel in inspect.json("check", sample, "--baseline", path)["removed"]}
    assert len(removed) == len(LABELS) and {"a #1", "#first", "two blanks # x # y"} <= removed
    inspect("check", sample, "--baseline", path, "--update", "-k", "scale")
    assert path.read_text() == text


def test_a_number_sign_that_the_first_release_wrote_is_still_part_of_the_label(inspect, clang, tmp_path):
    built, path = labelled(clang, LABELS), tmp_path / "baseline"
    lines = ["kernel #first", "kernel a # why", "kernel a #1  # why", "kernel a #2"]
    path.write_text("hipwright-baseline 1\n" + "".join(f"{line}\n  gfx1030 lds_bytes=0\n" for line in lines))
    document = inspect.json("check", built, "--baseline", path, status=1)
    assert {item["name"] for item in document["violations"]} == {"#first", "a", "a #1", "a #2"}
    inspect("check", built, "--baseline", path, "--update")
    assert "\nkernel a \\x231  # why\n" in path.read_text()


def test_the_worst_copy_of_a_kernel_counts(inspect, clang, sample, baseline):
    larger = clang.object(clang.sample, "-DTILE=280")
    for files in ([sample, larger], [larger, sample]):
        document = inspect.json("check", *files, "--baseline", baseline, status=1)
        assert (document["checked"], document["violations"][0]["value"]) == (10, 1120)


def test_an_update_keeps_what_it_did_not_select(inspect, clang, sample, baseline):
    text = baseline.read_text()
    for options in (["-a", "gfx90a"], ["-k", "scale"], ["-k", "_ZN3ops7reverseEPi"]):
        inspect("check", sample, "--baseline", baseline, "--update", *options)
        assert baseline.read_text() == text

    check = ["check", clang.object(clang.sample, targets=["gfx906"]), "--baseline", baseline]
    inspect.fails(2, "none of these kernels for gfx906, so it would check nothing", *check)
    inspect(*check, "--update")
    assert re.sub(r"  gfx906 .*\n", "", baseline.read_text()) == text


def test_lines_for_an_architecture_that_is_not_built_are_mentioned(inspect, sample, baseline):
    check = ["check", sample, "--baseline", baseline]
    assert inspect(*check, "-a", "gfx90a").stdout == "Within budget: 5 kernels.\n"
    baseline.write_text(baseline.read_text().replace("  gfx1030", "  gfx103 vgprs=1\n  gfx1030", 1))
    assert inspect.json(*check)["unused"] == [{"name": "filter(float*, int)", "architecture": "gfx103"}]
    for options in ([], ["--update"]):
        assert "Not used: 1 line of the baseline for gfx103, which" in inspect(*check, *options).stdout


def test_version_1_is_read_and_kept(inspect, clang, tmp_path):
    source = "__global__ void fixed(int* p) { __shared__ volatile int a[256]; a[*p] = *p; }"
    built = clang.object(source, targets=["gfx1030", "gfx90a:xnack+"])
    violations = inspect.json("check", built, "--baseline", FROZEN, status=1)["violations"]
    assert [(item["architecture"], item["figure"], item["allowed"]) for item in violations] == [
        ("gfx90a:xnack+", "vgprs", 1),
        ("gfx90a:xnack+", "lds_bytes", 512),
        ("gfx90a:xnack+", "occupancy", 9),
    ]

    copy = tmp_path / "copy"
    copy.write_bytes(FROZEN.read_bytes())
    inspect("check", built, "--baseline", copy, "--update")
    assert "lds_bytes=1024 occupancy=8  # and one beside it" in copy.read_text()
    assert re.sub(r"=\d+", "", copy.read_text()) == re.sub(r"=\d+", "", FROZEN.read_text())


EDITS = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "carriage returns": lambda text: text.replace("\n", "\r"),
    "no final line end": str.rstrip,
    "no indentation or blank lines": lambda text: re.sub(r"\n\s+", "\n", text),
    "tabs and spaces": lambda text: text.replace(" ", " \t").replace("=", " = ").replace("\n", " \n"),
    "comments at line ends": lambda text: re.sub(r"(?m)(?<=.)$", "\t# why", text),
    "commas": lambda text: re.sub(r"(=\d+) ", r"\1, ", text),
    "upper case": lambda text: re.sub(r"(?m)^kernel|gfx.*", lambda match: match[0].upper(), text),
    "another demangler": lambda text: text.replace(", ", ",").replace("*)", " *)"),
    "reordered": lambda text: "\n\n".join(text.split("\n\n")[:1] + text.split("\n\n")[:0:-1]),
}


@pytest.mark.parametrize("edit", EDITS)
def test_hand_edits_mean_the_same(inspect, clang, baseline, edit):
    check = ["check", clang.object(clang.sample, "-DTILE=280"), "--baseline", baseline]
    expected = inspect.json(*check, status=1)
    baseline.write_bytes(EDITS[edit](baseline.read_text()).encode())
    assert inspect.json(*check, status=1) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{}", ":1: a baseline starts with 'hipwright-baseline 1'"),
        ("hipwright-baseline 2", ":1: the baseline has version 2.*newer hipwright-inspect"),
        ("h\0i\0", ":1: .*UTF-16.*save the baseline as UTF-8"),
        ("hipwright-baseline 1\ngfx1030 vgprs=1", ":2: these figures have no 'kernel NAME'"),
        ("@\r\ngfx1030 vgrps=1", ":3: 'vgrps' is not a figure; use vgprs,"),
        ("@\ngfx1030 vgprs=1.5", ":3: vgprs is '1.5'; write a whole number"),
        ("@\ngfx1030 lds_bytes=1,024", ":3: '024' is not a figure"),
        ("@\ngfx1030 vgprs=", ":3: vgprs is ''"),
        ("@\ngfx1030 vgprs=1 vgprs=2", ":3: vgprs is given twice"),
        ("@\ngfx1030 vgprs=1\ngfx1030 vgprs=2", ":4: 'k' has two lines for 'gfx1030'"),
        ("@\n\n<<<<<<< HEAD", ":4: this is a merge conflict"),
        ("@\nvgprs=1", ":3: cannot read 'vgprs=1'"),
    ],
)
def test_a_bad_baseline_is_named_and_left_alone(inspect, sample, tmp_path, text, message):
    content = text.replace("@", "hipwright-baseline 1\nkernel k").encode()
    (tmp_path / "bad").write_bytes(content)
    inspect.fails(3, "bad" + message, "check", sample, "--baseline", tmp_path / "bad", "--update")
    assert (tmp_path / "bad").read_bytes() == content


def test_an_update_keeps_line_ends_links_and_permissions(inspect, sample, baseline, tmp_path):
    windows = baseline.read_bytes().replace(b"\n", b"\r\n")
    baseline.write_bytes(windows.replace(b"lds_bytes=1024", b"lds_bytes=1"))
    baseline.chmod(0o640)
    (tmp_path / "link").symlink_to(baseline)
    inspect("check", sample, "--baseline", tmp_path / "link", "--update")
    assert (tmp_path / "link").is_symlink()
    assert baseline.read_bytes() == windows
    assert baseline.stat().st_mode & 0o777 == 0o640


def test_a_failed_update_leaves_the_old_file(inspect, sample, baseline):
    small_files_only = ["sh", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh"]
    text = baseline.read_text()
    update = ["check", sample, "--baseline", baseline, "--update"]
    inspect.fails(3, "cannot write it: File too large", *update, launcher=small_files_only)
    assert baseline.read_text() == text
    assert list(baseline.parent.iterdir()) == [baseline]
