#!/usr/bin/env python3
"""Rejects CMake code that depends on its caller's variables, or changes them.

A variable that a function has not set is the caller's, or the user's cache entry. So a function must set each name
on every path before it reads it, and hand results back through parameters named `out` or `<thing>_out`, on every
path. Upper-case names with an underscore are CMake's or the user's public variables, and are free. Code at file scope
and public macros run in the user's scope, where their own names must start with _hipwright_.

It is an approximation. It does not follow a name that is wholly computed, and it assumes that list(POP_FRONT) finds
enough items, and that a function whose name is computed sets the bare names that its arguments start with.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from cmake_source import Command, Definition, parse

ROOT = Path(__file__).resolve().parents[1]
REFERENCE = re.compile(r"(?<!\\)\$(ENV|CACHE)?\{([^${}]*)\}")
PUBLIC = re.compile(r"_HIPWRIGHT_|[A-Z][A-Za-z0-9]*_|ARG[CNV]|(WIN32|MSVC|UNIX|APPLE|hip_DIR)$")
OUT = re.compile(r"(\w+_)?out$")
TAKES_TEXT = re.compile(r"TARGET|TEST|COMMAND|POLICY|EXISTS|MATCHES|IS_[A-Z_]+")
OPERATOR = re.compile(
    r"NOT|AND|OR|DEFINED|IN_LIST|(STR|VERSION_|PATH_)?(LESS|GREATER|EQUAL)(_EQUAL)?|ON|OFF|TRUE|FALSE|YES|NO"
)
# A command with its first arguments: the positions of the names that it reads, and of those that it sets.
# A command that changes a variable in place only reads it, since it must already be set.
ACCESS: dict[str, tuple[list[int], list[int]]] = {
    r"list (LENGTH|GET|JOIN|SUBLIST|FIND)": ([1], [-1]),
    r"list \w+": ([1], []),
    r"string (APPEND|PREPEND)": ([1], []),
    r"string (CONCAT|MD5|SHA\w+|TIMESTAMP|UUID|JSON)": ([], [1]),
    r"string (JOIN|TOLOWER|TOUPPER|LENGTH|STRIP|GENEX_STRIP|MAKE_C_IDENTIFIER|HEX|CONFIGURE)": ([], [2]),
    r"string (REPLACE|FIND|REPEAT|REGEX (MATCH|MATCHALL|QUOTE))": ([], [3]),
    r"string (REGEX REPLACE|SUBSTRING|COMPARE)": ([], [4]),
    r"string (RANDOM|ASCII)": ([], [-1]),
    r"file (GLOB|GLOB_RECURSE|RELATIVE_PATH)": ([], [1]),
    r"file (READ|STRINGS|TIMESTAMP|MD5|SHA\w+|SIZE|REAL_PATH|READ_SYMLINK|TO_\w+_PATH)": ([], [2]),
    r"cmake_path (GET|IS_\w+|HAS_\w+|NATIVE_PATH|HASH)": ([1], [-1]),
    r"cmake_path SET": ([], [1]),
    r"cmake_path CONVERT": ([], [3]),
    r"cmake_path COMPARE": ([], [4]),
    r"cmake_path \w+": ([1], []),
    r"math EXPR|cmake_host_system_information RESULT|find_package_check_version": ([], [1]),
    r"get_(directory|target|source_file|cmake)_property|get_filename_component|separate_arguments": ([], [0]),
}


def name_in(argument: str) -> str:
    """The variable that an argument names, with * for each computed part."""
    name = argument.strip('"')
    while REFERENCE.search(name):
        name = REFERENCE.sub("*", name)
    return name


def is_ours(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z_][\w*.]*", name)) and not PUBLIC.match(name)


class Scope:
    """Follows one function, or one file's top. `known` holds what is set on every path; None where none leads."""

    def __init__(self, definitions: dict[str, Definition], parameters: list[str] | None) -> None:
        self.definitions = definitions
        self.in_function = parameters is not None
        self.parameters = parameters or []
        self.known: set[str] | None = set(self.parameters)
        self.locals = set(self.parameters)
        self.blocks: list[tuple[set[str] | None, list[set[str] | None]]] = []
        self.faults: list[str] = []
        self.place = ""

    def fault(self, text: str) -> None:
        self.faults.append(f"{self.place}: {text}")

    def read(self, name: str) -> None:
        if self.known is None or not self.in_function or not is_ours(name) or name in self.known:
            return
        reserved = [own.replace("*", ".*") for own in self.locals if own.startswith("_hipwright_")]
        prefixed = any(re.match(f"{own}_", f"{name}_") for own in reserved)
        if not prefixed and not ("*" in name and any(re.fullmatch(name.replace("*", ".*"), k) for k in self.known)):
            self.fault(f"reads '{name}', which may not be set here")

    def write(self, argument: str, surely: bool = True) -> None:
        name = name_in(argument)
        if not is_ours(name):
            return
        self.locals.add(name)
        if not self.in_function and not name.startswith("_hipwright_"):
            self.fault(f"sets '{name}' in the user's scope")
        if self.known is not None:
            self.known = self.known | {name} if surely else self.known - {name}

    def hand_back(self, argument: str, surely: bool) -> None:
        parameter = argument.strip('"')[2:-1] if name_in(argument) == "*" else ""
        if OUT.match(parameter) and self.known is not None:
            self.known = self.known | {f"${parameter}"} if surely else self.known - {f"${parameter}"}
        elif is_ours(name_in(argument)) or parameter in self.parameters and not OUT.match(parameter):
            self.fault(f"sets the caller's '{argument}', and not through a parameter named out or <thing>_out")

    def leave(self) -> None:
        for parameter in filter(OUT.match, self.parameters):
            if self.known is not None and f"${parameter}" not in self.known:
                self.fault(f"may return without setting '{parameter}'")
        self.known = None

    def run(self, commands: list[Command], place: str = "") -> None:
        for command in commands:
            self.place = place or command.place
            if command.name in ("elseif", "else"):
                self.blocks[-1][1].append(self.known)
                self.known = self.blocks[-1][0]
            for argument in command.arguments:
                text = "" if re.match(r"\[=*\[", argument) else argument
                while match := REFERENCE.search(text):
                    if not match[1]:
                        self.read(match[2])
                    text = text.replace(match[0], "*")
            self.control_flow(command.name, command.arguments)
            self.variables(command.name, command.arguments)

    def control_flow(self, name: str, arguments: list[str]) -> None:
        if name in ("if", "elseif", "while"):
            for before, argument in zip(["", *arguments], arguments, strict=False):
                literal = argument.startswith('"') and before != "IN_LIST"
                if not (
                    literal
                    or TAKES_TEXT.fullmatch(before)
                    or TAKES_TEXT.fullmatch(argument)
                    or OPERATOR.fullmatch(argument)
                ):
                    self.read(name_in(argument))
        if name in ("if", "while", "foreach"):
            self.blocks.append((self.known, []))
        if name == "foreach":
            self.enter_loop(arguments)
        elif name == "else":
            self.blocks[-1] = (None, self.blocks[-1][1])
        elif name in ("endif", "endwhile", "endforeach"):
            skipped, branches = self.blocks.pop()
            paths = [path for path in (skipped, self.known, *branches) if path is not None]
            self.known = set.intersection(*paths) if paths else None
        elif name in ("return", "endfunction"):
            self.leave()
        elif name in ("break", "continue") or name == "message" and arguments[0] == "FATAL_ERROR":
            self.known = None

    def enter_loop(self, arguments: list[str]) -> None:
        count = arguments.index("IN") if "IN" in arguments else 1
        are_lists = False
        for argument in arguments[count:]:
            if argument in ("LISTS", "ZIP_LISTS", "ITEMS"):
                are_lists = argument != "ITEMS"
            elif are_lists:
                self.read(name_in(argument))
        self.locals.update(arguments[:count])
        if self.known is not None:
            self.known = self.known | set(arguments[:count])

    def variables(self, name: str, arguments: list[str]) -> None:
        if name in ("set", "unset"):
            # Unquoted variables may all be empty, and set() without a value unsets.
            surely = any(
                value[0] == '"' or name_in(value).strip("*") for value in arguments[1:] if value != "PARENT_SCOPE"
            )
            if arguments[-1] == "PARENT_SCOPE":
                self.hand_back(arguments[0], surely)
            elif "CACHE" not in arguments:
                self.write(arguments[0], surely)
        elif name == "get_property":
            self.write(arguments[0], arguments[-1] in ("SET", "DEFINED"))
        elif name == "cmake_parse_arguments":
            self.write(arguments[2 if arguments[0] == "PARSE_ARGV" else 0], surely=False)
        elif name in ("find_program", "find_file", "find_library", "find_path"):
            self.write(arguments[0], surely=False)
        elif name == "_hipwright_read":
            self.read(arguments[0])
            for field_name in arguments[1:]:
                self.write(f"{arguments[0]}_{field_name}")
        elif name == "_hipwright_propagate":
            for argument in arguments:
                self.hand_back(argument, surely=True)
        elif name == "cmake_language" and arguments[0] == "CALL":
            for argument in arguments[2:]:
                if not re.fullmatch(r"[a-z_]+", argument):
                    break
                self.write(argument)
        elif name in self.definitions:
            self.call(self.definitions[name], arguments)
        else:
            self.built_in(name, arguments)

    def built_in(self, name: str, arguments: list[str]) -> None:
        for pattern, (reads, writes) in ACCESS.items():
            if re.match(f"({pattern}) ", " ".join([name, *arguments])):
                for position in reads:
                    self.read(name_in(arguments[position]))
                for position in writes:
                    self.write(arguments[position])
                break
        for before, argument in zip(arguments, arguments[1:], strict=False):
            popped = name == "list" and arguments[0].startswith("POP_") and before != arguments[0]
            if popped or re.fullmatch(r"(OUTPUT|ERROR|RESULTS?)_VARIABLE", before):
                self.write(argument)

    def call(self, definition: Definition, arguments: list[str]) -> None:
        values = dict(zip(definition.head.arguments[1:], arguments, strict=False))
        if definition.head.name == "function":
            for parameter in filter(OUT.match, values):
                self.write(values[parameter])
            return

        def substitute(argument: str) -> Iterator[str]:
            if argument == "${ARGN}":
                yield from arguments[len(values) :]
            else:
                yield REFERENCE.sub(lambda match: values.get(match[2], match[0]).strip('"') or "*", argument)

        body = [
            Command(c.name, [new for old in c.arguments for new in substitute(old)], c.place) for c in definition.body
        ]
        self.run(body, self.place)


def scopes(files: list[Path]) -> Iterator[Scope]:
    library = [path for folder in ("cmake", "modules") for path in (ROOT / folder).rglob("*.cmake")]
    definitions = {d.head.arguments[0].lower(): d for path in [*library, *files] for d in parse(path)[1]}
    for path in files:
        top, own = parse(path)
        pieces: list[tuple[list[Command], list[str] | None]] = [(top, None)]
        for definition in own:
            name, *parameters = definition.head.arguments
            if definition.head.name == "function":
                pieces.append((definition.body, parameters))
            elif not name.startswith("_"):
                pieces.append((definition.body, None))
        for commands, names in pieces:
            scope = Scope(definitions, names)
            scope.run(commands)
            yield scope


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--names", action="store_true", help="print the names of the local variables, and no faults")
    parser.add_argument("files", nargs="+", type=Path)
    options = parser.parse_args()
    if options.names:
        names = {name for scope in scopes(options.files) for name in scope.locals}
        print("\n".join(sorted(name for name in names if "*" not in name and not name.startswith("_hipwright_"))))
        return 0
    faults = dict.fromkeys(fault for scope in scopes(options.files) for fault in scope.faults)
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
