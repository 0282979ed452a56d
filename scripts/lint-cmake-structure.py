#!/usr/bin/env python3
"""Holds modules/ to the rules of docs/architecture.md.

It checks the direction of calls between folders, what each stage may do, each file's includes, and the fields of
records. A file uses a command or a record type wherever its code names one, so callbacks count as calls.
"""

import argparse
import difflib
import fnmatch
import graphlib
import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cmake_source import Command, parse

# A folder may use itself and the rows below its own. The folders of one row may not use each other.
LAYERS = [
    ["Load"],
    ["cuda", "doctor", "testing"],
    ["commands"],
    ["settings", "workarounds"],
    ["plan/Pass"],
    ["plan/DirectoryEnds"],
    ["plan/apply"],
    ["plan/decide"],
    ["plan/collect"],
    ["plan"],
    ["toolchain"],
    ["internals"],
    ["support"],
]
OF_THE_PROJECT = r"(TARGET|SOURCE|DIRECTORY)\b"
STAGES = r"(plan|cuda)/(collect|decide)/|settings/|workarounds/"
# What a command does, how to recognise it, and the modules in which it is out of place.
STAGE_RULES = [
    ("runs a program, which only toolchain/ does", r"execute_process|try_(compile|run)", rf"plan/|commands/|{STAGES}"),
    (
        "writes to a target or source, which only apply does",
        rf"set_property {OF_THE_PROJECT}|set_\w+_properties|target_\w+|add_(library|custom_\w+|dependencies)",
        STAGES,
    ),
    (
        "reads CMake's state, which only collect does",
        rf"(get|_hipwright)_property \S+ ({OF_THE_PROJECT}|CACHE)|get_\w+_property|.*\$CACHE",
        r"plan/apply/|(plan|cuda)/decide/|settings/|workarounds/",
    ),
    (
        "relies on undocumented CMake, which only internals/ does",
        r"variable_watch|.*(CMAKE_PLATFORM_INFO_DIR|_COMPILER_ARG1|HELPSTRING|_COMPILER_ROCM_|_DEPENDS_USE_COMPILER"
        r"(?<!CMAKE_DEPENDS_USE_COMPILER)|CTEST_RESOURCE_SPEC_FILE)",
        r"(?!internals/)",
    ),
]
ACTION_KEYWORDS = ["REASON", "IF", "OTHERWISE", "WHERE", "SOURCES", "LANGUAGE", "ADVICE", "TARGET"]
DECLARES_TYPE = ("_hipwright_record_type", "_hipwright_subject_type")
HANDLE = re.compile(r'"?_HIPWRIGHT_([A-Z_]+)(/.*)?"?$')
OPENING = re.compile(r"\A((?:#(?!\[).*\n)*)((?:_hipwright_include\([^)]*\)\n)*)\n?")


@dataclass
class Module:
    name: str
    path: Path
    commands: list[Command]
    defines: set[str]


def read_modules(folder: Path) -> list[Module]:
    modules = []
    for path in sorted(folder.rglob("*.cmake")):
        top, definitions = parse(path)
        commands = top + [command for definition in definitions for command in definition.body]
        defines = {definition.head.arguments[0] for definition in definitions}
        defines |= {command.arguments[0] for command in top if command.name in DECLARES_TYPE}
        modules.append(Module(path.relative_to(folder).with_suffix("").as_posix(), path, commands, defines))
    return modules


def layer_of(name: str) -> tuple[int, str]:
    for depth, row in enumerate(LAYERS):
        for folder in row:
            if f"{name}/".startswith(f"{folder}/"):
                return depth, folder
    # The find modules are entry points, like Load.cmake.
    return (-1, name) if name.startswith("Find") else sys.exit(f"modules/{name}.cmake is in no folder of LAYERS")


def may_use(user: str, used: str) -> bool:
    (depth, folder), (used_depth, used_folder) = layer_of(user), layer_of(used)
    if folder == used_folder and folder in ("settings", "workarounds"):
        return "/detail/" in used
    return folder == used_folder or depth < used_depth


def field_accesses(command: Command) -> Iterator[tuple[str, str]]:
    """Gives the handle and the field, as written, of each access to a record."""
    name, arguments = command.name, command.arguments
    if name == "_hipwright_read":
        yield from ((f"${{{arguments[0]}}}", field) for field in arguments[1:])
    elif name == "_hipwright_write":
        yield from ((arguments[0], field) for field in arguments[1::2])
    elif name == "_hipwright_append":
        yield arguments[0], arguments[1]
    elif name == "_hipwright_get":
        yield arguments[1], arguments[2]
    elif name in ("_hipwright_on", "_hipwright_run_hook"):
        yield "_HIPWRIGHT_HOOKS", arguments[0]
    elif name in ("get_property", "set_property") and "GLOBAL" in arguments:
        direct = r'"?(\$\{\w+\}|_HIPWRIGHT_[A-Z_]+(?:/.*\})?)\.([a-z][^"]*)"?'
        if match := re.fullmatch(direct, arguments[arguments.index("PROPERTY") + 1]):
            yield match[1], match[2]


def names_used(command: Command) -> Iterator[str]:
    yield command.name
    for argument in command.arguments:
        yield from re.findall(r"(?<![\w{])_hipwright_\w+", argument)
        yield from re.findall(r"_HIPWRIGHT_([A-Z_]+)/", argument)
    yield from (match[1] for handle, _ in field_accesses(command) if (match := HANDLE.match(handle)))
    if command.name == "_hipwright_record":
        yield command.arguments[1]


def uses_of(module: Module, homes: dict[str, str]) -> dict[str, Command]:
    """Gives the other modules that this one uses, and the first command that does."""
    uses: dict[str, Command] = {}
    for command in module.commands:
        for name in names_used(command):
            if name in homes and name not in module.defines:
                uses.setdefault(homes[name], command)
    return uses


def check_stages(module: Module) -> Iterator[str]:
    for deed, pattern, places in STAGE_RULES:
        for command in module.commands if re.match(places, module.name) else []:
            if re.match(pattern, " ".join([command.name, *command.arguments]), re.S):
                yield f"{command.place}: {deed}"


def check_includes(module: Module, needed: list[str], fix: bool) -> Iterator[str]:
    """The includes follow the opening comment. Later ones load what registers itself, in an order of their own."""
    text = module.path.read_text()
    opening = OPENING.match(text)
    assert opening
    present = included = re.findall(r"[\w/]+/\w+", opening[2])
    # An entry point must load support/ first, so its includes stand anywhere.
    if any(command.name == "include" for command in module.commands):
        included = [name for c in module.commands if c.name == "_hipwright_include" for name in c.arguments]
    elif fix:
        rows = textwrap.wrap(" ".join(needed), 100, break_long_words=False)
        head = opening[1] + "".join(f"_hipwright_include({row})\n" for row in rows)
        module.path.write_text(f"{head}\n{text[opening.end() :]}".lstrip("\n"))
        return
    for name in sorted(set(needed) - set(included)):
        yield f"{module.path}:1: uses {name}, and does not include it"
    for name in sorted(set(present) - set(needed)):
        yield f"{module.path}:1: includes {name}, and does not use it"


def declared_fields(modules: list[Module]) -> dict[str, set[str]]:
    """Follows the declarations of fields through the functions that make them, such as _hipwright_flag_fact()."""
    definitions = {d.head.arguments[0]: d for module in modules for d in parse(module.path)[1]}
    fields: dict[str, set[str]] = {}

    def declare(name: str, arguments: list[str]) -> None:
        if name == "_hipwright_add_fields":
            fields.setdefault(arguments[0], set()).update(field for field in arguments[1:] if "$" not in field)
        elif name in definitions:
            parameters = definitions[name].head.arguments[1:]
            values = dict(zip(parameters, arguments, strict=False)) | {"ARGN": " ".join(arguments[len(parameters) :])}
            for command in definitions[name].body:
                text = " ".join(command.arguments)
                declare(command.name, re.sub(r"\$\{(\w+)\}", lambda match: values.get(match[1], "$"), text).split())

    for module in modules:
        for command in parse(module.path)[0]:
            declare(command.name, command.arguments)
    return fields


def check_fields(module: Module, fields: dict[str, set[str]]) -> Iterator[str]:
    """A variable whose name ends in a word of some types' names holds one of those. Any other may hold any type."""
    for command in module.commands:
        for handle, field in field_accesses(command):
            if named := HANDLE.match(handle):
                types = [named[1]]
            else:
                word = re.split(r"[^a-zA-Z]+", handle.strip('"${}'))[-1].upper()
                types = [type_ for type_ in fields if word in type_.split("_")]
            declared = set().union(*(fields.get(type_, ()) for type_ in types or fields))
            pattern = re.sub(r"\$\{.*\}", "*", field.strip('"'))
            if not any(fnmatch.fnmatchcase(pattern, d) or fnmatch.fnmatchcase(d, pattern) for d in declared):
                yield f"{command.place}: '{field}' is not a declared field of {' or '.join(types) or 'any record'}"


def check_declarations(module: Module, homes: dict[str, str], loaded: list[str]) -> Iterator[str]:
    """Finds the functions that are called by computed names, and misspelt keywords of actions."""
    if re.fullmatch(r"(commands|settings|workarounds)/\w+", module.name) and module.name not in loaded:
        yield f"{module.path}:1: is not named in Load.cmake"
    for command in module.commands:
        name, arguments, functions = command.name, command.arguments, []
        if name == "_hipwright_setting":
            jobs = ["decide"] if "BOOLEAN" in arguments else ["decide", "parse"]
            functions = [f"_hipwright_{job}_{arguments[0].lower()}" for job in jobs]
        elif name == "_hipwright_workaround":
            functions = [f"_hipwright_{arguments[0]}_for_{subject}" for subject in arguments[1:]]
        elif name == "_hipwright_act":
            functions = [f"_hipwright_apply_{kind}" for kind in arguments[1:2] if kind != "show" and "$" not in kind]
            for word in arguments[2:]:
                if word not in ACTION_KEYWORDS and difflib.get_close_matches(word, ACTION_KEYWORDS, cutoff=0.8):
                    yield f"{command.place}: {word} is not a keyword of _hipwright_act()"
        yield from (f"{command.place}: needs {f}(), which nothing defines" for f in functions if f not in homes)


def check(folder: Path, fix: bool) -> Iterator[str]:
    modules = read_modules(folder)
    homes = {name: module.name for module in modules for name in module.defines}
    fields = declared_fields(modules)
    loaded = [name for module in modules if module.name == "Load" for c in module.commands for name in c.arguments]
    graph = {}
    for module in modules:
        uses = uses_of(module, homes)
        for used, command in uses.items():
            if not may_use(module.name, used):
                yield f"{command.place}: {module.name} may not use {used}"
        for command in module.commands:
            if re.fullmatch(r"_hipwright_\w+", command.name) and command.name not in homes:
                yield f"{command.place}: calls {command.name}(), which nothing defines"
            for name in command.arguments if command.name == "_hipwright_include" else []:
                if "$" not in name and not may_use(module.name, name) and layer_of(name)[1] != "support":
                    yield f"{command.place}: {module.name} may not include {name}"
        yield from check_stages(module)
        yield from check_declarations(module, homes, loaded)
        yield from check_fields(module, fields)
        # support/ is always there, and the find modules load the whole package.
        needed = sorted(used for used in uses if layer_of(used)[1] != "support")
        if layer_of(module.name)[1] != "support" and not module.name.startswith("Find"):
            graph[module.name] = needed
            yield from check_includes(module, needed, fix)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        yield f"{folder}: these include each other: {' < '.join(error.args[1])}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fix", action="store_true", help="write each file's includes")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parents[1] / "modules")
    options = parser.parse_args()
    faults = list(check(options.folder, options.fix))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
