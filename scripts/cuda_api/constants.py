"""Decides which of CUDA's enumerators and macros a program may name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clang.cindex import Cursor

from cuda_api.by_hand import ByHand
from cuda_api.conversions import Conversions, short_name
from cuda_api.decisions import HARMLESS, REFUSED
from cuda_api.families import Family
from cuda_api.headers import Headers, enumerators, family_of
from cuda_api.layouts import Sdk

NO_COUNTERPART = "HIPWRIGHT_NO_COUNTERPART"
# These come from include/hipwright/cuda/toolkit, since they depend on the version that we report or are no constants.
NOT_CONSTANTS = re.compile(r"^_|_VER(SION|_[A-Z]+)$|_H_*$|API$|_CB$|HAS_BEEN_DEFINED|DEPRECATED")


@dataclass
class Constants:
    cuda: Headers
    sdks: Sequence[Sdk]
    conversions: Conversions
    by_hand: ByHand
    # The types whose values may reach HIP, by libclang's names for them.
    reaching_hip: set[str]

    def _obstacle(self, name: str, is_converted: bool) -> str:
        """The reason to refuse a constant, as C spells it, or nothing."""
        values = {sdk.value(name) for sdk in self.sdks} - {None}
        if name in REFUSED:
            return f'"{REFUSED[name]}"'
        if name in self.by_hand.words or HARMLESS.match(name) or (values and is_converted):
            return ""
        return "" if values == {self.cuda.value(name)} else NO_COUNTERPART

    def attribute(self, enumerator: Cursor) -> str:
        enum = enumerator.semantic_parent
        if enum.get_usr() not in self.reaching_hip and enumerator.spelling not in REFUSED:
            return ""
        name = short_name(enum.type)
        is_converted = any(f"hipwright_{way}_{name}" in self.conversions.written for way in ("from", "to"))
        is_status = any(name.startswith(family.status) for family in [family_of(enum)] if family)
        synonyms = [other.spelling for other in enumerators(enum) if other.enum_value == enumerator.enum_value]
        if is_status or not all(self._obstacle(synonym, is_converted) for synonym in synonyms):
            return ""
        return f" HIPWRIGHT_REFUSED({self._obstacle(enumerator.spelling, is_converted)})"

    def macros(self, family: Family, declared: set[str]) -> Iterator[str]:
        """The family's macros for numbers, and for those of its other names that are declared."""
        for name, cursor in self.cuda.macros.items():
            body, target = self.cuda.body(name), self.cuda.resolve(name)
            if family_of(cursor) != family or NOT_CONSTANTS.search(name):
                continue
            if target != name and (target in declared or target not in self.cuda.macros):
                if target in declared:
                    yield f"#define {name} {target}"
            elif (value := self.cuda.value(name)) is not None:
                obstacle = self._obstacle(name, False) if value or name in REFUSED else ""
                yield f"enum {{ {name} HIPWRIGHT_REFUSED({obstacle}) }};" if obstacle else f"#define {name} {body}"
