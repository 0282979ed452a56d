"""Random projects, with plain CMake as the oracle. HIPWRIGHT_RANDOM_PROJECTS=<count> makes a longer run."""

import json
import os
import shlex

import pytest

from support.random_project import SETTINGS, RandomProject, prelude

BATCH = 20
COUNT = int(os.environ.get("HIPWRIGHT_RANDOM_PROJECTS", 2 * BATCH))
GCC_FLAGS = {"suppress_nodiscard": "-Wno-unused-result", "suppress_noreturn": "-Wno-suggest-attribute=noreturn"}
ENABLE = "if(PLAIN)\nenable_language(HIP)\nelse()\nfind_package(Hipwright REQUIRED)\nhipwright_enable_hip()\nendif()"


def commands(project):
    entries = json.loads((project.build_dir / "compile_commands.json").read_text())
    words = [shlex.split(entry["command"]) for entry in entries]
    return {(entry["file"], line[line.index("-o") + 1]): line for entry, line in zip(entries, words, strict=True)}


@pytest.mark.smoke
@pytest.mark.parametrize("first_seed", range(0, COUNT, BATCH))
def test_a_linked_setting_goes_where_a_definition_goes(project, first_seed):
    # Several projects share a configure, which costs more than any of them.
    seeds = range(first_seed, first_seed + BATCH)
    for seed in seeds:
        for name, text in RandomProject(seed).files.items():
            project.write(f"p{seed}/{name}", text)
    body = prelude() + "".join(f"add_subdirectory(p{seed})\n" for seed in seeds)
    project.lists(body, enable=ENABLE, head="cmake_minimum_required(VERSION 3.24)\nproject(app CXX)\n")
    generator = ("Ninja", "Unix Makefiles")[first_seed // BATCH % 2]
    project.configure("-DCMAKE_BUILD_TYPE=Release", "-DPLAIN=OFF", generator=generator)
    ours = commands(project)
    project.configure("-DPLAIN=ON", f"-DCMAKE_HIP_ARCHITECTURES={project.architecture}")
    plain = commands(project)

    assert ours.keys() == plain.keys()
    reached = set()
    for source, line in ours.items():
        if not source[0].endswith(".hip"):
            flags = [flag for name, flag in GCC_FLAGS.items() if f"-DTWIN_{name}" in plain[source]]
            assert [word for word in line if word not in flags] == plain[source] and set(flags) <= set(line), source
            continue
        expected = {name for name in SETTINGS if f"-DTWIN_{name}" in plain[source]}
        if "-DOWN_MATH" in line:
            expected.discard("math_strict")
        assert {name for name, flag in SETTINGS.items() if flag in line} == expected, source
        assert ("-fgpu-flush-denormals-to-zero" in line) == ("-DOWN_MATH" in line), source
        reached |= expected
    assert reached == SETTINGS.keys()
