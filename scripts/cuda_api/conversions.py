"""Writes `hipwright_from_<type>`, which turns a value of CUDA's into HIP's, and `hipwright_to_<type>` to go back.

Each takes one line. What only some SDKs have follows on lines of its own, which modules/cuda/toolchain/Api.cmake leaves
out where they do not compile.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from clang.cindex import Cursor, Type, TypeKind

from cuda_api.by_hand import ByHand
from cuda_api.decisions import IGNORED_MEMBERS, REFUSED
from cuda_api.families import Family
from cuda_api.headers import enumerators, family_of
from cuda_api.layouts import REALS, Sdk, is_integer, is_union, members
from cuda_api.spelling import tagged

# The type that stands in one place, in each SDK that has that place. The newest SDK comes first.
Counterparts = Sequence[tuple[Sdk, Type]]


class DifferenceError(Exception):
    """Two declarations differ in a way that only a correction by hand can bridge."""


def is_same(cuda: Type, counterparts: Counterparts) -> bool:
    return all(sdk.is_same(cuda, hip) for sdk, hip in counterparts)


def short_name(type_: Type) -> str:
    tag = type_.get_canonical().get_declaration().spelling.replace("cudaError_enum", "CUresult")
    return re.sub(r"(_v\d)?_(st|enum|union)$", "", tag)


def hip_name(type_: Type) -> str:
    """HIP's name for a type. Our headers rename the tag of one, and a macro adds a revision to another's."""
    name = tagged(type_.get_canonical().get_declaration())
    return re.sub(r"^\w+ (hipError_t|hipDeviceProp_t)(R0600)?$", r"\1", name)


@dataclass
class Conversions:
    sdks: Sequence[Sdk]
    by_hand: ByHand
    # For each name, the family whose header has it, and its text.
    written: dict[str, tuple[Family, str]] = field(default_factory=dict)

    def function(self, direction: str, cuda: Type, counterparts: Counterparts) -> str:
        """The name of the conversion of an enum or a struct."""
        cuda, hip = cuda.get_canonical(), counterparts[0][1].get_canonical()
        declaration = cuda.get_declaration()
        family = family_of(declaration)
        name = f"hipwright_{direction}_{short_name(cuda)}"
        own_name = self.by_hand.name_of_generated(name)
        if not own_name:
            return name
        if not family or cuda.kind != hip.kind:
            raise DifferenceError(f"{cuda.spelling} is no {hip.spelling}")
        if cuda.kind == TypeKind.ENUM:
            text = self._convert_enum(own_name, direction, declaration, hip)
        else:
            alike = [(sdk, found) for sdk in self.sdks if (found := sdk.type(hip_name(hip).split()[-1]))]
            text = self._convert_struct(own_name, direction, cuda, alike)
        self.written.setdefault(name, (family, text))
        if self.written[name][1].partition("{")[0] != text.partition("{")[0]:
            raise DifferenceError(f"{cuda.spelling} has two counterparts")
        return name

    def _convert_enum(self, name: str, direction: str, enum: Cursor, hip: Type) -> str:
        family = family_of(enum)
        assert family
        own = {e.spelling for e in enumerators(hip.get_declaration())}
        sdks = [sdk for sdk in self.sdks if any(sdk.value(e.spelling) is not None for e in enumerators(enum))]
        cases: dict[int | None, tuple[str, bool]] = {}
        for enumerator in enumerators(enum):
            ours = enumerator.spelling
            values = [sdk.value(ours) for sdk in sdks]
            if ours in REFUSED or all(value is None for value in values):
                continue
            theirs = sdks[0].pairs[ours]
            if values[0] is not None and sdks[0].headers.resolve(theirs) not in own:
                raise DifferenceError(f"{theirs} is no {hip.spelling}")
            if direction == "from":
                key, line = enumerator.enum_value, f"case {ours}: return {theirs};"
            else:
                key, line = next(value for value in values if value is not None), f"case {theirs}: return {ours};"
            cases.setdefault(key, (line, None in values))
        if not cases:
            raise DifferenceError(f"no value of {enum.spelling} has a counterpart")
        source, result = (tagged(enum), hip_name(hip))[:: 1 if direction == "from" else -1]
        # Values that agree may be flags, which programs combine.
        otherwise = f"({result})" + (
            "value" if all(sdk.has_same_values(enum) for sdk in sdks) else "HIPWRIGHT_NO_VALUE"
        )
        if direction == "to" and short_name(enum.type).startswith(family.status):
            otherwise = family.unknown_status
        head = f"static inline {result} {name}({source} value) {{ switch ((int)value) {{"
        return _join(name, head, list(cases.values()), f"default: return {otherwise}; }} }}")

    def _convert_struct(self, name: str, direction: str, cuda: Type, counterparts: Counterparts) -> str:
        source, result = (tagged(cuda.get_declaration()), hip_name(counterparts[0][1]))[
            :: 1 if direction == "from" else -1
        ]
        head = f"static inline {result}* {name}({result}* to, const {source}* from) {{"
        head += " if (!from) return 0; memset(to, 0, sizeof *to);"
        return _join(name, head, list(self._copy_members(direction, "", cuda, counterparts)), "return to; }")

    def _copy_members(
        self, direction: str, path: str, cuda: Type, counterparts: Counterparts
    ) -> Iterator[tuple[str, bool]]:
        theirs = [(sdk, members(hip)) for sdk, hip in counterparts]
        for name, (_, type_) in members(cuda).items():
            found = [(sdk, others[name][1]) for sdk, others in theirs if name in others]
            is_optional, member = len(found) < len(theirs), path + name
            if not found:
                if not IGNORED_MEMBERS.match(f"{short_name(cuda)}.{name}"):
                    raise DifferenceError(f"HIP has no {short_name(cuda)}.{name}")
            elif is_same(type_, found):
                yield f"HIPWRIGHT_COPY({member});", is_optional
            elif is_union(cuda):
                raise DifferenceError(f"the member {member} of a union differs")
            elif all(is_integer(t) or t.kind in REALS for t in (type_, *(hip for _, hip in found))):
                yield f"to->{member} = from->{member};", is_optional
            elif type_.kind == TypeKind.ENUM:
                yield f"to->{member} = {self.function(direction, type_, found)}(from->{member});", is_optional
            elif type_.kind == TypeKind.RECORD and all(hip.kind == TypeKind.RECORD for _, hip in found):
                for line, is_inner_optional in self._copy_members(direction, f"{member}.", type_, found):
                    yield line, is_optional or is_inner_optional
            else:
                raise DifferenceError(f"the member {member} differs")


def _join(name: str, head: str, statements: Sequence[tuple[str, bool]], tail: str) -> str:
    certain = " ".join([head, *(line for line, is_optional in statements if not is_optional)])
    optional = [line for line, is_optional in statements if is_optional]
    if not optional:
        return f"{certain} {tail}"
    lines = [f"  {line}  // optional: {name}_{number}" for number, line in enumerate(optional)]
    return "\n".join([certain, *lines, f"  {tail.removesuffix(' }')}", "}"])
