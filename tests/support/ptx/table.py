"""The rows of instructions.table, and some instructions for each that have all of its words between them."""

import itertools
import re
import zlib
from dataclasses import dataclass

from support.cuda import WRITTEN

TYPE = r"[busf](8|16|32|64)(x2)?|bf16(x2)?|tf32|e\dm\dx2|pred"
# A row with no more instructions than this is checked in all of them.
FEW = 12


@dataclass(frozen=True)
class Instruction:
    """`result` has one type for each register that is written, and `expression` is what the row makes of it."""

    name: str
    result: tuple
    operands: tuple
    expression: str

    @property
    def opcode(self):
        return self.name.split(".")[0]

    @property
    def words(self):
        return self.name.split(".")[1:]

    @property
    def types(self):
        return [word for word in self.words if re.fullmatch(TYPE, word)]


def width_of(type_):
    if type_.endswith("x2"):
        return 16 if type_.startswith("e") else 32
    return 1 if type_ == "pred" else int(re.search(r"\d+", type_)[0])


def _is_valid(name):
    """The table takes a few combinations that ptxas refuses."""
    if found := re.fullmatch(r"cvt\.sat\.([us])(\d+)\.([us])(\d+)", name):
        (to, from_), (wide, narrow) = found.group(1, 3), map(int, found.group(2, 4))
        return wide < narrow if to == from_ else to == "u" or wide <= narrow
    return not re.search(r"\.v4\.\w64|\.ftz\.relu|\.weak\.const|^st\..*\.v4\..*64", name)


def _combinations(form, choices):
    """Has each combination of types, and each other word with a choice of the rest that is seeded by the form."""
    every = [words for words in itertools.product(*choices) if _is_valid(".".join(filter(None, words)))]
    if len(every) <= FEW:
        return every
    typed = [index for index, words in enumerate(choices) if re.fullmatch(TYPE, words[0])]
    chosen, seen = [], set()
    for words in sorted(every, key=lambda words: zlib.crc32(repr((form, words)).encode())):
        features = {*enumerate(words), tuple(words[index] for index in typed)}
        if not features <= seen:
            chosen.append(words)
            seen |= features
    return chosen


def _concrete(type_, types):
    type_ = re.sub(r"\b[TUV]\b", lambda letter: types["TUV".index(letter[0])], type_)
    type_ = re.sub(r"wide<([us])(\d+)>", lambda found: f"{found[1]}{2 * int(found[2])}", type_)
    return re.sub(r"bits<\w(\d+)>", r"u\1", type_)


def rows():
    """Gives the form, the signature, the expression and the words of each modifier."""
    classes = {}
    for line in (WRITTEN / "detail" / "ptx" / "instructions.table").read_text().splitlines():
        if line.startswith("$"):
            name, *words = line.split()
            classes[name] = [word.split("=")[0] for word in words]
        elif found := re.fullmatch(r"([%a-z]\S*) +([^;]*);  (.*)", line):
            yield *found.groups(), [classes.get(part) or part.split(",") for part in found[1].split(".")]


def instructions():
    """Leaves out the refusals."""
    found = {}
    for form, signature, expression, choices in rows():
        for words in [] if expression.startswith("!AMD") else _combinations(form, choices):
            types = [word for word in words if re.fullmatch(TYPE, word)]
            result, _, operands = _concrete(signature, types).rpartition("=")
            name = ".".join(filter(None, words))
            found.setdefault(
                name, Instruction(name, (*result.replace("|", " ").split(),), (*operands.split(),), expression)
            )
    return list(found.values())
