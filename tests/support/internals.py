"""Stand-ins for a later CMake that has changed something undocumented."""

import json
from pathlib import Path

import pytest

from support.process import CMAKE, run
from support.project import HEAD

# CI runs these tests on the oldest and the newest CMake.
MARKS = [pytest.mark.smoke, pytest.mark.long]


def without_watches(pattern):
    """Lines after which CMake never reports the variables that match."""
    return f"""
    function(variable_watch variable command)
      if(NOT variable MATCHES "{pattern}")
        _variable_watch(${{variable}} ${{command}})
      endif()
    endfunction()
    """


def names_the_change(module):
    return rf"CMake \S+ no longer .* Hipwright relies on that in internals/{module}\.cmake"


def with_changed_module(project, module, old, new="SOMETHING_ELSE"):
    """The first lines of a project whose CMAKE_ROOT has that one module edited."""
    probe = project.write("root.cmake", 'message(STATUS "\\"${CMAKE_ROOT}\\"")')
    real = Path(json.loads(run(CMAKE, "-P", probe).stdout[3:]))
    root = project.source.parent / "later-cmake"
    edited = Path("Modules", module)
    for folder in reversed(edited.parents):
        (root / folder).unlink(missing_ok=True)
        (root / folder).mkdir()
        for entry in (real / folder).iterdir():
            (root / folder / entry.name).symlink_to(entry)
    text = (real / edited).read_text()
    assert old in text
    (root / edited).unlink()
    (root / edited).write_text(text.replace(old, new))
    return HEAD.replace("find_package", f'set(CMAKE_ROOT "{root}")\nfind_package')


def with_changed_program(project, variable, script):
    """The first lines of a project in which the variable names this shell script."""
    program = project.write("later-cmake", f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return HEAD.replace("find_package", f'set({variable} "{program}")\nfind_package')
