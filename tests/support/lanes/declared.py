"""A check of each overload that NVIDIA declares of the atomics, loads, stores, barriers and functions of a warp."""

import functools
import re

from cuda_api.reading import functions, parse_as_nvcc
from support.lanes.program import Check

KINDS = {
    "atomic": r"atomic[A-Z]\w+",
    "load": r"__ld(g|c.|lu)",
    "store": r"__st[cw].",
    "fence": r"__threadfence\w*",
    "barrier": r"__sync(threads\w*|warp)",
    "shuffle": r"__shfl\w*",
    "vote": r"__(all|any|uni|ballot)(_sync)?|__activemask",
    "match": r"__match_\w+_sync",
    "reduction": r"__reduce_[a-z]+_sync",
    "address": r"__is[A-Z]\w+",
    "texture": r"tex(\dD|Cubemap)\w*",
    "surface": r"surf(\dD|Cubemap)\w*",
    "other": r"clock(64)?|__nanosleep|__trap|__brkpt",
}
# Each is a pattern for a signature.
NOT_OFFERED = {
    r".* atomic\w+\((float[24]|_T) \*": "They need compute capability 9.0.",
    r".* (__threadfence_cluster|__isCtaShared|__isClusterShared)\(": "AMD GPUs have no clusters.",
    r".* tex\w+\(.*bool \*": "HIP has no sparse arrays.",
}
HEADERS = ("cuda_fp16.h", "cuda_bf16.h")


@functools.cache
def declared():
    """Maps each kind to its functions. The shuffles without a mask are gone from compute capability 7.0 on."""
    found = {
        function.signature: function
        for architecture in (610, 900)
        for function in functions(parse_as_nvcc(HEADERS, architecture))
        if function.on_device and not any(re.match(pattern, function.signature) for pattern in NOT_OFFERED)
    }
    return {kind: [one for one in found.values() if re.fullmatch(names, one.name)] for kind, names in KINDS.items()}


def plain(parameter):
    return re.sub(r"\bconst\b|\*", "", parameter).strip()


# Every lane; two halves, which call together; lanes that a seed picks; and a last warp of eight threads.
MEMBERS = (
    ("const unsigned mask = every;", 96),
    ("const unsigned mask = lane < 16 ? 0xffff : 0xffff0000;", 96),
    ("const unsigned mask = __ballot_sync(every, n % 3); if (n % 3)", 96),
    ("const unsigned mask = every;", 72),
)


def _atomic(function):
    values = "n % 2 ? a : b, b" if len(function.parameters) == 3 else "b"
    call = f"{function.name}(p, {values})"
    yield Check(
        f"*cell = *shared_cell = a; {{ T* p = cell; out({call}); }} {{ T* p = shared_cell; out({call}); }}"
        "out(*cell); out(*shared_cell)",
        plain(function.parameters[0]),
        rounds=6,
    )


def _contended(function):
    """All threads change one value. Sums of small whole numbers are exact in any order."""
    operand = "T(n % 2)" if "Add" in function.name else "T(77)" if re.search("Inc|Dec", function.name) else "a"
    yield Check(
        f"*cell = *shared_cell = T(1); __syncthreads(); {function.name}(cell - self, {operand});"
        f"{function.name}(shared_cell - self, {operand}); __threadfence(); __syncthreads(); out(*(cell - self));"
        "out(*(shared_cell - self))",
        plain(function.parameters[0]),
    )


def _shuffles(name, type_):
    yield Check(
        f"""for (int width = 1; width <= 64; width *= 2) {{
          out({name}(every, a, n % 8, width)); out({name}(every, a, m % 128 - 64, width));
        }}
        out({name}(every, a, n))""",
        type_,
    )


def _of_members(call, type_="unsigned int"):
    return [Check(f"{members} {{ {call}; }}", type_, threads) for members, threads in MEMBERS]


def _match(function, type_):
    flag = ", &is_same" if "all" in function.name else ""
    # The first values are 0 and -0 for floats.
    values = ("T(0) * T(n % 2 ? 1 : -1)", "__shfl_sync(mask, a, __ffs(mask) - 1)", "T(n % 5)", "a")
    calls = "".join(f"out({function.name}(mask, {value}{flag})); out(is_same);" for value in values)
    return _of_members(f"int is_same = 0; {calls}", type_)


def _vote(function):
    predicates = ("n % 2", "m % 16 == 0", "m % 16", "warp - 1", "0", "-1")
    return _of_members("".join(f"out({function.name}(mask, {predicate}));" for predicate in predicates))


def _barrier(function):
    predicates = ("n % 2", "self == 40", "self - 70", "0", "-1")
    calls = "".join(f"out({function.name}({predicate}));" for predicate in predicates)
    for threads in (8, 72, 256):
        yield Check(calls, threads=threads)
    yield Check(f"digests[self] = 0; if (warp == 0 || warp == 1) return; {calls}", threads=256)


def _is_number(type_):
    return not type_.startswith("__")


def checks():
    """The forms without a mask cannot be recorded on a recent GPU. Ours are what the others call."""
    kinds, narrow = declared(), ("char", "unsigned char", "short", "unsigned short")
    for function in kinds["atomic"]:
        # The sums of halves have checks of their own, with the other functions of those types.
        if _is_number(plain(function.parameters[0])):
            yield from _atomic(function)
            if not re.search("CAS|Exch", function.name):
                yield from _contended(function)
    for function in kinds["load"]:
        type_ = plain(function.parameters[0])
        yield Check(f"out({function.name}(reinterpret_cast<const T*>(constants) + self))", type_)
    for function in kinds["store"]:
        type_ = plain(function.parameters[0])
        yield Check(f"{function.name}(cell, a); __syncthreads(); out(*(cell - self + (self ^ 1)))", type_)
    for function in kinds["shuffle"]:
        if function.name.endswith("_sync"):
            type_ = plain(function.parameters[1])
            for argument in (type_, *narrow) if type_ == "int" else (type_,):
                yield from _shuffles(function.name, argument)
    for function in kinds["match"]:
        type_ = function.parameters[1]
        for argument in (type_, "short") if type_ == "int" else (type_,):
            yield from _match(function, argument)
    for function in kinds["reduction"]:
        yield from _of_members(f"out({function.name}(mask, a))", function.parameters[1])
    for function in kinds["vote"]:
        if function.name.endswith("_sync"):
            yield from _vote(function)
    yield from _of_members("__syncwarp(mask); out(__activemask() & mask)")
    for function in kinds["barrier"]:
        if function.result == "int":
            yield from _barrier(function)
    for function in kinds["address"]:
        if "Constant" not in function.name:
            yield Check(f"out({function.name}(cell)); out({function.name}(shared_cell)); out({function.name}(&a))")
