"""The lint that keeps CMake functions from using their callers' variables."""

import sys

import pytest

from support.process import ROOT, run

LINT = ROOT / "scripts" / "lint-cmake-scope.py"
HELPERS = """
function(give out other_out text)
  set(${out} "" PARENT_SCOPE)
  set(${other_out} "${text}" PARENT_SCOPE)
endfunction()
macro(_peek name)
  message(STATUS "${${name}}")
endmacro()
"""


def lint(folder, text, *options):
    (folder / "case.cmake").write_text(HELPERS + text)
    return run(sys.executable, LINT, *options, folder / "case.cmake", check=False)


@pytest.mark.parametrize(
    "body",
    [
        'message(STATUS "a ${x} b")',
        'message(STATUS "${CMAKE_${x}_FLAGS}")',
        "if(x)\nendif()",
        'if(NOT (given AND "a" IN_LIST x))\nendif()',
        "if(given STREQUAL x)\nendif()",
        "foreach(item IN LISTS given x)\nendforeach()",
        "list(APPEND x a)",
        "string(APPEND x a)",
        "cmake_path(GET x FILENAME name)",
        "get_property(x GLOBAL PROPERTY A)\nmessage(${x})",
        "set(x ${given})\nmessage(${x})",
        "if(given)\nset(x a)\nendif()\nmessage(${x})",
        "if(given)\nset(x a)\nelseif(x)\nendif()",
        "foreach(x IN LISTS given)\nendforeach()\nmessage(${x})",
        "give(a b x)\nmessage(${x})",
        "_peek(x)",
        "_hipwright_read(x version)",
    ],
)
def test_a_read_of_what_may_be_unset_is_rejected(tmp_path, body):
    result = lint(tmp_path, f"function(f given)\n{body}\nendfunction()\n")
    assert result.status == 1 and "reads 'x'" in result.stdout and result.stdout.count("\n") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("function(f)\nset(x a PARENT_SCOPE)\nendfunction()", "case.cmake:10: sets the caller's 'x'"),
        ("function(f name)\nset(${name} a PARENT_SCOPE)\nendfunction()", "sets the caller's '${name}'"),
        ("function(f x)\n_hipwright_propagate(x)\nendfunction()", "sets the caller's 'x'"),
        ("function(f out)\nif(WIN32)\nreturn()\nendif()\nset(${out} a PARENT_SCOPE)\nendfunction()", "setting 'out'"),
        ("function(f)\nmessage(${_hipwright_arg_A})\nendfunction()", "reads '_hipwright_arg_A'"),
        ('function(f)\ncmake_parse_arguments(arg "" A "")\nmessage(${arg_A})\nendfunction()', "reads 'arg_A'"),
        ("set(x a)", "sets 'x' in the user's scope"),
        ("macro(public)\ngive(x _hipwright_y a)\nendmacro()", "sets 'x' in the user's scope"),
    ],
)
def test_other_uses_of_the_callers_scope_are_rejected(tmp_path, text, message):
    result = lint(tmp_path, text)
    assert result.status == 1 and message in result.stdout


CLEAN = r"""
function(f out sdk)
  cmake_parse_arguments(PARSE_ARGV 2 _hipwright_arg "" A "")
  get_property(_hipwright_value GLOBAL PROPERTY A) # ${comment}
  _hipwright_read(sdk version)
  give(first second [[${bracket}]])
  if(first MATCHES pattern OR TARGET name OR second STREQUAL "literal")
    string(REGEX REPLACE "(a)" "\${escaped}" text "${sdk_version}${_hipwright_arg_A}${_hipwright_value}")
  elseif(HIPWRIGHT_MATH)
    message(FATAL_ERROR "$ENV{path}")
  else()
    list(TRANSFORM first PREPEND a OUTPUT_VARIABLE text)
  endif()
  set(CMAKE_HIP_FLAGS "${text}" PARENT_SCOPE)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
"""


def test_explicit_data_passes_and_its_names_are_listed(tmp_path):
    result = lint(tmp_path, CLEAN)
    assert (result.status, result.stdout) == (0, "")
    names = lint(tmp_path, CLEAN, "--names").stdout.split()
    assert names == ["first", "other_out", "out", "sdk", "sdk_version", "second", "text"]
