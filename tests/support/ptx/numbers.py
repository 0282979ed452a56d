"""A call of each instruction that computes on registers alone, and of some statements that have several."""

import re

import numpy as np

from support.ptx.table import instructions, width_of
from support.ptx.threads import is_of_threads
from support.results.calls import LETTERS, Call, Error, Excuse

C_TYPES = {"pred": "bool", "f32": "float", "f64": "double", "f16": "__half", "bf16": "__nv_bfloat16"}
C_TYPES |= {"f16x2": "__half2", "bf16x2": "__nv_bfloat162", "tf32": "float", "u16x2": "ushort2", "s16x2": "short2"}
C_TYPES |= dict.fromkeys(("e4m3x2", "e5m2x2"), "unsigned short")
for _width, _name in {8: "int", 16: "short", 32: "int", 64: "long long"}.items():
    C_TYPES |= {f"s{_width}": _name, f"u{_width}": f"unsigned {_name}", f"b{_width}": f"unsigned {_name}"}
SELECTORS = ("", ".b0", ".h1", ".b3", "", ".h0", ".b1", ".b2")

HEAD = """
template <class To, class From>
__device__ To as(From from) { To to; __builtin_memcpy((void*)&to, &from, sizeof to); return to; }
template <int First, int Count = 32>
__device__ unsigned lop3_from(unsigned a, unsigned b, unsigned c) {
  unsigned result;
  asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(a), "r"(b), "r"(c), "n"(First));
  if constexpr (Count > 1) result += 31 * lop3_from<First + 1, Count - 1>(a, b, c);
  return result;
}
#define CHAINED(name, opcode) \\
  __device__ __forceinline__ unsigned name(unsigned a, unsigned b) { \\
    asm volatile(opcode ".u32 %0, %0, %1;" : "+r"(a) : "r"(b)); \\
    return a; \\
  }
CHAINED(add_cc, "add.cc") CHAINED(addc_cc, "addc.cc") CHAINED(addc, "addc")
CHAINED(sub_cc, "sub.cc") CHAINED(subc_cc, "subc.cc") CHAINED(subc, "subc")
"""

# Each sets the unsigned long long `r` from the words a, b and c.
PROGRAMS = {
    "sum_across_functions": "r = add_cc(a, b); r += 3ull * addc_cc(b, c); r += 5ull * addc_cc(c, ~a); r ^= addc(0, 0);",
    "difference_across_functions": "r = sub_cc(a, b); r += 3ull * subc_cc(b, c); r += 5ull * subc(0, 0);",
    "carry_through_a_loop": """r = add_cc(a, b);
        _Pragma("unroll") for (int i = 0; i < 4; ++i) r = r * 7 + addc_cc(c >> i, a << i);""",
    "carry_under_a_predicate": """unsigned x = add_cc(a, b);
        asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, %2; @p add.cc.u32 %0, %1, %2; }" : "+r"(x) : "r"(b), "r"(c));
        r = x * 2ull + addc(0, 0);""",
    "register_across_statements": """unsigned x = a;
        asm volatile("{ .reg.pred %top; .reg .u32 t;");
        asm volatile("setp.gt.u32 %top, %0, %1; mov.u32 t, %1;" :: "r"(a), "r"(b));
        asm volatile("{ .reg .pred %top; setp.eq.u32 %top, %0, 0; @%top mov.u32 %0, 9; }" : "+r"(x));
        asm volatile("@%top add.u32 %0, t, %1;" : "+r"(x) : "r"(c));
        asm volatile("}"); r = x;""",
    "loop_with_labels": r"""asm("{ .reg .u32 n; .reg .pred done; and.b32 n, %1, 15; mov.u64 %0, 1;\n"
        "AGAIN: setp.eq.u32 done, n, 0; @done bra END; // no more; }\n"
        "{ .reg .pred odd; setp.lt.u32 odd, %2, %3; @!odd bra END; add.u64 %0, %0, 1; END: }\n"
        "mad.wide.u32 %0, n, %2, %0; /* once less */ sub.u32 n, n, 1; bra.uni AGAIN;\n"
        "END: }" : "=&l"(r) : "r"(a), "r"(b), "r"(c));""",
    "packing": """asm("{ .reg .b16 h<4>; .reg .b8 b0, b1, b2, b3; .reg .b32 w, x;"
        "mov.b32 {h0, h1}, %1; mov.b32 {_, h2}, %2; mov.b32 {b0, b1, b2, b3}, %3; mov.b16 h3, {b3, b0};"
        "mov.b64 %0, {h3, h1, h2, h0}; mov.b64 {w, x}, %0; mov.b64 %0, {x, w}; }"
        : "=l"(r) : "r"(a), "r"(b), "r"(c));""",
    "constants": """unsigned x; float f; double d;
        asm("add.u32 %0, %1, (1 << 4) + 0x10U - 010 * 0b11 + WARP_SZ; add.s32 %0, %0, -7; xor.b32 %0, %0, ~%2;"
            : "=r"(x) : "r"(a), "n"(-5));
        asm("{ .reg .f32 t; mov.b32 t, 0f3FC00000; fma.rn.f32 %0, %1, t, -2.5e-1; }" : "=f"(f) : "f"(float(b >> 8)));
        asm("fma.rn.f64 %0, %1, 0d4004000000000000, 0.1;" : "=d"(d) : "d"(double(c)));
        r = as<unsigned long long>(d) + as<unsigned>(f) + x;""",
    "written_input": """unsigned x;
        asm("add.u32 %1, %1, %2; shl.b32 %0, %1, 1;" : "=r"(x) : "r"(a ^ c), "r"(b)); r = x;""",
    "no_text": 'float f = a >> 8; asm volatile("" : "+r"(b), "+f"(f) :: "memory"); r = b + (unsigned)f;',
}


def _register(type_):
    """Gives the constraint and the C type. A byte gets a whole word, which shows how it is extended."""
    if type_ in ("f32", "f64"):
        return "fd"[type_ == "f64"], C_TYPES[type_]
    return {16: ("h", "unsigned short"), 64: ("l", "unsigned long long")}.get(width_of(type_), ("r", "unsigned"))


def _function(number, instruction):
    """Gives the call and its definition. Predicates and the carry flag come and go as numbers."""
    types = [re.sub(r"selected<(\w+)>", r"\1", type_) for type_ in instruction.operands]
    reads_carry, writes_carry = (f"carry_{end}" in instruction.expression for end in ("in", "out"))
    outputs, inputs = [*instruction.result, *["pred"] * writes_carry], [*types, *["pred"] * reads_carry]
    before, after = "{ .reg .pred p<8>; .reg .u32 t; ", ""
    names = [f"%{index}" for index in range(len(outputs) + len(inputs))]
    for index, type_ in enumerate([*outputs, *inputs]):
        if writes_carry and index == 1:
            after += "addc.u32 %1, 0, 0; "
        elif reads_carry and index == len(names) - 1:
            before += f"add.cc.u32 t, %{index}, 0xffffffff; "
        elif type_ == "pred" and index < len(outputs):
            names[index], after = f"p{index}", after + f"selp.u32 %{index}, 1, 0, p{index}; "
        elif type_ == "pred":
            names[index] = f"{'!' * (number % 2 and instruction.opcode in ('set', 'setp'))}p{index}"
            before += f"setp.ne.u32 p{index}, %{index}, 0; "
        elif index >= len(outputs) and "selected" in instruction.operands[index - len(outputs)]:
            names[index] += SELECTORS[(number + 3 * index) % len(SELECTORS)]
    operands = ["|".join(names[: len(instruction.result)]), *names[len(outputs) :][: len(types)]]

    letters = LETTERS[: len(inputs) + len(outputs) - 1]
    parameters = (*(C_TYPES[type_] for type_ in inputs), *["bool *"] * (len(outputs) - 1))
    name, result = "ptx_" + instruction.name.replace(".", "_"), C_TYPES[outputs[0]]
    written = ", ".join(f'"={_register(type_)[0]}"(r{index})' for index, type_ in enumerate(outputs))
    read = ", ".join(
        f'"{_register(type_)[0]}"({"(unsigned)" if type_ == "pred" else f"as<{_register(type_)[1]}>"}({letter}))'
        for letter, type_ in zip(letters, inputs, strict=False)
    )
    # The CPU that runs the model would stop at a quotient that does not exist.
    guard = " if (b == 0 || (b < 0 && b == -1)) return 0;" * bool(re.match(r"(div|rem)\.[us]", instruction.name))
    definition = (
        f"__device__ inline {result} {name}({', '.join(map(' '.join, zip(parameters, letters, strict=True)))}) {{"
        + guard
        + "".join(f" {_register(type_)[1]} r{index};" for index, type_ in enumerate(outputs))
        + f' asm("{before}{instruction.name} {", ".join(operands)}; {after}}}" : {written} : {read});'
        + (f" *{letters[-1]} = r1;" if len(outputs) > 1 else "")
        + f" return {'r0' if result == 'bool' else f'as<{result}>(r0)'}; }}\n"
    )
    return Call(f"{name}({', '.join(letters)})", parameters, result, seeded_rows=1024), definition


def _all_functions():
    words = ("unsigned int",) * 3
    for instruction in instructions():
        if instruction.opcode == "lop3":
            for first in range(0, 256, 32):
                yield Call(f"lop3_from<{first}>(a, b, c)", words, "unsigned int", seeded_rows=64), ""
        elif not is_of_threads(instruction):
            yield _function(sum(instruction.name.encode()), instruction)
    for name, code in PROGRAMS.items():
        head = f"__device__ inline unsigned long long {name}(unsigned a, unsigned b, unsigned c)"
        definition = f"{head} {{ unsigned long long r; {code} return r; }}\n"
        yield Call(f"{name}(a, b, c)", words, "unsigned long long", seeded_rows=1024), definition


CALLS, _DEFINITIONS = map(list, zip(*_all_functions(), strict=True))
HELPERS = HEAD + "".join(_DEFINITIONS)


def _on_circle(angle):
    return 2**-20.5 * np.maximum(abs(angle) / 2, 1)


def _is_just_below_normal(a, b):
    return (abs(a / b) < _TINY) & (abs(a / b) > _TINY * (1 - 2.0**-23))


# These are the errors that PTX states. A result that is flushed may be off by the smallest normal number.
_TINY = 2.0**-126
ERRORS = {
    r"ptx_div_(approx|full)": Error(2, absolute=_TINY),
    r"ptx_(rcp|rsqrt)_approx_ftz_f64": Error(2**33),
    r"ptx_(rcp|sqrt|rsqrt)_approx": Error(2),
    r"ptx_sin_approx": Error(0, "sinl(a)", _on_circle),
    r"ptx_cos_approx": Error(0, "cosl(a)", _on_circle),
    r"ptx_lg2_approx": Error(3, absolute=2**-22),
    r"ptx_ex2_approx_f16": Error(2, "exp2l(a)"),
    r"ptx_ex2_approx": Error(2),
    r"ptx_tanh_approx_f32": Error(2**13),
    r"ptx_tanh_approx": Error(2),
}
EXCUSES = {
    r"ptx_(div|rem)_[us]": Excuse("PTX leaves a quotient that does not exist open.", lambda a, b: (b == 0) | (b == -1)),
    r"ptx_div_r._ftz": Excuse("NVIDIA flushes it even if it rounds to a normal number.", _is_just_below_normal),
    r"ptx_fns": Excuse("PTX defines it only for these.", lambda a, b, c: (b > 31) | (c == -(2**31))),
    r"ptx_(sin|cos)": Excuse("No digit is right.", lambda a: (abs(a) > 1e5) & np.isfinite(a)),
}
