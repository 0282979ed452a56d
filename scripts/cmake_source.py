"""Reads CMake files into commands, for the lints."""

import re
from dataclasses import dataclass, field
from pathlib import Path

TOKEN = re.compile(
    r'#\[(=*)\[.*?\]\1\]|#[^\n]*|\[(=*)\[.*?\]\2\]|[()]|"(?:\\.|[^"\\])*"|'
    r'(?:\\.|[^\s()#"\\])(?:\\.|"[^"\n]*"|[^\s()#"\\])*',
    re.S,
)


@dataclass
class Command:
    name: str
    arguments: list[str]
    place: str


@dataclass
class Definition:
    head: Command
    body: list[Command] = field(default_factory=list)


def parse(path: Path) -> tuple[list[Command], list[Definition]]:
    """Gives the commands at file scope, and the functions and macros."""
    text = path.read_text()
    top: list[Command] = []
    definitions: list[Definition] = []
    body, depth = top, 0
    for match in TOKEN.finditer(text):
        token = match[0]
        if token.startswith("#"):
            continue
        if token in ("(", ")"):
            depth += 1 if token == "(" else -1
        elif depth:
            body[-1].arguments.append(token)
        else:
            line = text.count("\n", 0, match.start()) + 1
            body.append(Command(token.lower(), [], f"{path}:{line}"))
        if token == ")" and depth == 0:
            if body[-1].name in ("function", "macro"):
                definitions.append(Definition(body.pop()))
                body = definitions[-1].body
            elif body[-1].name in ("endfunction", "endmacro"):
                body = top
    return top, definitions
