"""A check of each instruction and special register that concerns memory or other threads."""

import re

from support.lanes.declared import MEMBERS
from support.lanes.program import Check
from support.ptx.table import instructions, width_of

# The 16 bytes that a thread has in each kind of memory.
PLACES = {"global": "cell", "shared": "shared_cell", "local": "own + n % 2", "const": "table"}
FILL = """alignas(16) static __constant__ Word table[2] = {0x8899aabbccddeeff, 0x7f8091a2b3c4d5e6};
    T own[2] = {a, a}; *cell = *shared_cell = a;"""


def _register(type_):
    if type_ in ("f32", "f64"):
        return ("f", "float") if type_ == "f32" else ("d", "double")
    return (
        ("l", "Word")
        if width_of(type_) == 64
        else ("h", "unsigned short")
        if "f16" in type_[-3:]
        else ("r", "unsigned")
    )


def _addresses(instruction, places=PLACES):
    """Gives code that sets `at`, and its constraint. An instruction with no space gets each kind of generic address."""
    space = next((word.split("::")[0] for word in instruction.words if word.split("::")[0] in PLACES), None)
    if not space:
        return [(f"const Word at = (Word)({places[name]});", "l") for name in ("global", "shared")]
    convert = f'Word wide; asm("cvta.to.{space}.u64 %0, %1;" : "=l"(wide) : "l"({places[space]}));'
    return [(f"{convert} const {'unsigned' if space == 'shared' else 'Word'} at = wide;", "lr"[space == "shared"])]


def _access(instruction):
    is_load = instruction.opcode != "st"
    count = next((int(word[1]) for word in instruction.words if word in ("v2", "v4")), 1)
    letter, c_type = _register(instruction.types[0])
    # Nothing may write what these two read.
    is_read_only = "nc" in instruction.words or instruction.opcode == "ldu"
    places = PLACES | dict.fromkeys(("global", "shared") if is_read_only else (), "constants")
    registers = ", ".join(f"%{index}" for index in range(count))
    registers = f"{{{registers}}}" if count > 1 else registers
    operands = ", ".join(f'"{"=" * is_load}{letter}"(r[{index}])' for index in range(count))
    code = FILL
    for prepare, constraint in _addresses(instruction, places):
        address = f'"{constraint}"(at - 48) : "memory"'
        if is_load:
            code += f"""{{ {prepare} {c_type} r[{count}];
                asm volatile("{instruction.name} {registers}, [%{count} + 48];" : {operands} : {address});
                out.each(r); }}"""
        else:
            code += f"""{{ {prepare} const {c_type} r[] = {{{c_type}(n), {c_type}(m), {c_type}(b.x), {c_type}(~n)}};
                asm volatile("{instruction.name} [%{count}+48], {registers};" :: {operands}, {address}); }}"""
    yield Check(code + "out(*cell); out(*shared_cell); out(own[0]); out(own[1])" * (not is_load), "ulonglong2")


def _atomic(instruction):
    type_ = instruction.types[0]
    letter, c_type = ("h", "unsigned short") if type_ == "b16" else _register(type_)
    # Halves stay finite, since a NaN may have other bits.
    code = "a &= T(0xbfffbfff), b &= T(0xbfffbfff);" * ("f16" in type_) + "*cell = *shared_cell = a; T old = 0;"
    result = "%0, " * (instruction.opcode == "atom")
    values = "%3, %2" if "cas" in instruction.words else "%2"
    for prepare, constraint in _addresses(instruction):
        code += f"""{{ {prepare} asm volatile("{instruction.name} {result}[%1], {values};" : "+{letter}"(old)
            : "{constraint}"(at), "{letter}"(b), "{letter}"(n % 2 ? a : b) : "memory"); out(old); }}"""
    yield Check(code + "out(*cell); out(*shared_cell)", c_type, rounds=2)


def _conversion(instruction):
    """Addresses differ between GPUs, so this goes to a space and back, and reads there."""
    space = instruction.words[-2]
    yield Check(
        f"""{FILL} const Word* back; const void* place = {PLACES[space.split("::")[0]]};
        asm("cvta.to.{space}.u64 %0, %1; add.u64 %0, %0, 8; cvta.{space}.u64 %0, %0;" : "=l"(back) : "l"(place));
        out(*back); out(back - (const Word*)place); /* {instruction.name} */""",
        "ulonglong2",
    )


def _truth(text, inputs):
    """Statements that give out the word %0 and the predicate q, where p tells whether %2 is not zero."""
    return f"""{{ unsigned word = 0, truth; asm volatile("{{ .reg .pred p, q; setp.ne.u32 p, %2, 0; mov.pred q, 0;"
        "{text}; selp.u32 %1, 1, 0, q; }}" : "+r"(word), "=r"(truth) : {inputs} : "memory");
        out(word); out(truth); }}"""


def _space_test(instruction):
    places = (PLACES[space] for space in ("global", "shared", "local"))
    yield Check(FILL + "".join(_truth(f"{instruction.name} q, %3", f'"r"(0), "l"({place})') for place in places))


def _without_result(instruction):
    """Nothing shows but that the threads go on, and see each other's stores."""
    operand = {"prefetch": "[%0]", "prefetchu": "[%0]", "nanosleep": "100"}.get(instruction.opcode, "")
    yield Check(
        f"""*cell = a; asm volatile("{instruction.name} {operand};" :: "l"(cell) : "memory"); __syncthreads();
        out(*(cell - self + (self + 33) % threads))"""
    )


def _barrier(instruction):
    if "red" in instruction.words:
        result = "%0" if "popc" in instruction.words else "q"
        texts = (f"{instruction.name} {result}, 1, {sign}p" for sign in ("", "!"))
        yield Check(
            "".join(_truth(text, f'"r"(unsigned({p}))') for text in texts for p in ("n % 2", "self == 40", "0"))
        )
    else:
        operand, other = ("0xffffffff", "self ^ 5") if "warp" in instruction.words else ("3", "(self + 33) % threads")
        yield Check(
            f"""*shared_cell = a; asm volatile("{instruction.name} {operand};" ::: "memory");
            out(*(shared_cell - self + ({other})))"""
        )


def _of_warp(instruction):
    name, mask, has_mask = instruction.name, ", %3", "sync" in instruction.words
    if not has_mask:
        name = re.sub(r"(?<=shfl|vote)", '" FOR_NVIDIA(".sync") "', name)
        mask = '" FOR_NVIDIA(", %3") "'
    is_wide = "b64" in instruction.words
    matched = '"l"(Word(n % 2) << 32 | m % 2), "l"(Word(warp))' if is_wide else '"r"(n % 3), "r"((warp))'
    operands = {
        "shfl": [f"%0|q, %4, %5, %6{mask}", f"%0, %4, 3, 31{mask}"],
        "vote": [f"{'%0' if 'ballot' in instruction.words else 'q'}, {sign}p{mask}" for sign in ("", "!")],
        "activemask": ["%0"],
        "match": [f"%0{'|q' * ('all' in instruction.words)}, {value}, %3" for value in ("%7", "%8")],
        "redux": ["%0, %4, %3"],
    }[instruction.opcode]
    code = "".join(
        _truth(
            f"{name} {text}",
            f'"r"(unsigned({truth})), "r"(mask), "r"(a), "r"(n), "r"(m), {matched}',
        )
        for text in operands
        for truth in (("n % 2", "m % 16", "warp - 1") if instruction.opcode == "vote" else ("0",))
    )
    # A shuffle may read any lane, and only the forms with a mask are sure of who takes part.
    is_partial = has_mask and instruction.opcode != "shfl"
    for members, threads in MEMBERS if is_partial else MEMBERS[:1]:
        yield Check(f"{members} {{ {code} }}", threads=threads)


def _ending(instruction):
    """A trap would end the program, so nobody reaches it. Threads that exit leave their cells as they were."""
    if instruction.opcode != "exit":
        yield Check(f'if (n == 0 && m == 0) asm("{instruction.name};"); out(a)')
        return
    yield Check('digests[self] = 1; if (n % 3 == 0 || warp == 1) asm volatile("exit;"); out(a)')
    yield Check(
        """for (unsigned i = 0; i < 5; ++i) {
          digests[self] = i;
          if (m % 2) asm volatile("{ .reg .pred p; setp.eq.u32 p, %0, %1; @p exit; }" :: "r"(i), "r"(n % 8) : "memory");
          out(i);
        }"""
    )


def _special_register(instruction):
    """Of those that differ between GPUs, only what PTX promises is compared."""
    letter, c_type = _register(instruction.result[0])

    def read(variable, name):
        return (
            f'{c_type} {variable}; asm volatile("mov.{instruction.result[0]} %0, %{name};" : "={letter}"({variable}));'
        )

    name, code = instruction.name, "out(r)"
    if name in ("%smid", "%nsmid", "%warpid", "%nwarpid"):
        number = name.replace("%n", "%")
        code = f"{read('number', number)} {read('count', number.replace('%', '%n'))} out(number < count)"
    elif "clock" in name or "timer" in name:
        code = f"__nanosleep(200); {read('later', name)} out(later - r < 1u << 30)"
    yield Check(f"{read('r', name)} {code}")


MAKERS = {
    _access: "ld ldu st",
    _atomic: "atom red",
    _conversion: "cvta",
    _space_test: "isspacep",
    _without_result: "prefetch prefetchu membar fence nanosleep",
    _barrier: "bar barrier",
    _of_warp: "shfl vote activemask match redux",
    _ending: "trap brkpt exit",
}
MAKER_OF = {opcode: maker for maker, opcodes in MAKERS.items() for opcode in opcodes.split()}


def is_of_threads(instruction):
    return instruction.opcode in MAKER_OF or instruction.opcode.startswith("%")


def checks():
    found = filter(is_of_threads, instructions())
    return [check for one in found for check in MAKER_OF.get(one.opcode, _special_register)(one)]
