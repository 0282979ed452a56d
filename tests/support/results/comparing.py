"""Recordings of nvcc's results, and the comparison with them. A NaN equals a NaN."""

import ctypes
import hashlib
import lzma
from dataclasses import dataclass

import numpy as np

from support.process import run
from support.results.calls import LETTERS, TOPICS
from support.results.values import TYPES, Real, size_of

# An approximation with no exact expression keeps this many seeded rows beside its edge rows.
SEEDED_ROWS_KEPT = 256


@dataclass
class Expected:
    """The first rows of nvcc's results, and a digest of them all."""

    rows: np.ndarray
    digest: str = ""


def _columns(call, table):
    """Gives each output's scalar, and its bits by row and lane."""
    offset = 0
    for name in call.outputs.values():
        scalar = TYPES[name][0]
        yield scalar, np.ascontiguousarray(table[:, offset : offset + size_of(name)]).view(f"u{scalar.size}")
        offset += size_of(name)


def _values(call, rows):
    return [TYPES[name][0].decode(bits[:rows]) for name, bits in zip(call.inputs, call.arguments, strict=True)]


def _excused(topic, call, rows):
    excused = np.zeros(rows, bool)
    for excuse in topic.excuses_of(call):
        excused |= excuse.rows(*_values(call, rows)).any(axis=1)
    return excused


def _canonical(topic, call, table):
    """The results with one spelling of NaN, and zeros in the excused rows."""
    columns = [np.where(scalar.is_nan(bits), ~np.zeros_like(bits), bits) for scalar, bits in _columns(call, table)]
    table = np.hstack([bits.view(np.uint8) for bits in columns])
    table[_excused(topic, call, len(table))] = 0
    return table


def _digest(call, table):
    return hashlib.sha256(call.input_bytes().tobytes() + table.tobytes()).hexdigest()[:12]


def write_recording(name, topic, results):
    lines = []
    for call, table in results.items():
        table, error = _canonical(topic, call, table), topic.error_of(call)
        kept = call.edge_rows + (SEEDED_ROWS_KEPT if error and not error.exact else 0)
        lines.append(f"{call.key}\t{_digest(call, table)}\t{table[:kept].tobytes().hex()}\n")
    (TOPICS / f"{name}.xz").write_bytes(lzma.compress("".join(lines).encode(), preset=9 | lzma.PRESET_EXTREME))


def read_recording(name, calls):
    """Maps each call that was recorded to what is expected of it."""
    lines = lzma.decompress((TOPICS / f"{name}.xz").read_bytes()).decode().splitlines()
    found = {key: (digest, rows) for key, digest, rows in (line.split("\t") for line in lines)}
    recorded = {call: found[call.key] for call in calls if call.key in found}
    return {
        call: Expected(np.frombuffer(bytes.fromhex(rows), np.uint8).reshape(-1, call.output_size), digest)
        for call, (digest, rows) in recorded.items()
    }


def _expressions(error):
    return (error.exact,) if isinstance(error.exact, str) else error.exact


def _exact_functions(folder, topic):
    """Maps each exact expression to a function of the arguments' values."""
    expressions = sorted({text for error in topic.errors.values() for text in _expressions(error)})
    variables = ", ".join(f"{letter} = in[{index}][i]" for index, letter in enumerate(LETTERS[:4]))
    source, library = folder / "exact.cpp", folder / "exact.so"
    lines = [
        f'extern "C" void exact_{number}(long double** in, long double* out, int count) {{'
        f"for (int i = 0; i < count; ++i) {{ long double {variables}; out[i] = {text}; }} }}"
        for number, text in enumerate(expressions)
    ]
    source.write_text("\n".join(["#include <math.h>", topic.exact_helpers, *lines]))
    run("g++", "-fPIC", "-shared", source, "-o", library)
    loaded = ctypes.CDLL(str(library))

    def evaluate(text, values):
        values = [np.ascontiguousarray(array) for array in np.broadcast_arrays(*values)]
        pointers, out = (
            (ctypes.c_void_p * 4)(*[array.ctypes.data for array in values * 4][:4]),
            np.empty_like(values[0]),
        )
        loaded[f"exact_{expressions.index(text)}"](pointers, ctypes.c_void_p(out.ctypes.data), out.size)
        return out

    return evaluate


def _same(first, second):
    return (first == second) & (np.signbit(first) == np.signbit(second)) | np.isnan(first) & np.isnan(second)


def _judge_approximation(error, scalar, values, got, recorded, exact):
    """Gives which results are wrong, and what they should be."""
    limit = np.ldexp(np.longdouble(1), scalar.bias + 1)
    rounded = np.where(np.isfinite(exact), np.rint(exact / scalar.ulp(exact)) * scalar.ulp(exact), exact)
    got_finite, rounded_finite = (np.clip(array, -limit, limit) for array in (got, rounded))
    ulps, absolute = (bound(*values) if callable(bound) else bound for bound in (error.ulps, error.absolute))
    is_near = (abs(got_finite - rounded_finite) <= ulps * scalar.ulp(rounded_finite)) | (abs(got - exact) <= absolute)
    right = is_near | (np.isinf(ulps) | np.isnan(got) & np.isnan(exact))

    # Where nvcc gives a NaN, or a zero or an infinity that is no matter of rounding, only the same will do.
    kept = slice(len(recorded))
    is_special = np.isnan(recorded) | ((recorded == 0) | np.isinf(recorded)) & (recorded == exact[kept])
    is_special |= np.isnan(got[kept]) | (recorded == 0) & (got[kept] == 0)
    right[kept] = _same(got[kept], recorded) | right[kept] & ~is_special
    rounded[kept] = np.where(is_special, recorded, rounded[kept])
    return ~right, rounded


def _show(lanes):
    words = [f"{int(value)}" if 2**24 < abs(value) < 2**64 else f"{float(value):.17g}" for value in lanes]
    return words[0] if len(words) == 1 else f"({', '.join(words)})"


def _difference(topic, call, table, expected, exact_of):
    error = topic.error_of(call)
    table, recording = _canonical(topic, call, table), _canonical(topic, call, expected.rows[: len(table)])
    rows = len(table) if error and error.exact else len(recording)
    values, compared = _values(call, rows), ~_excused(topic, call, rows)
    for index, ((scalar, bits), (_, recorded_bits)) in enumerate(
        zip(_columns(call, table[:rows]), _columns(call, recording), strict=True)
    ):
        if error and isinstance(scalar, Real):
            got, recorded = scalar.decode(bits), scalar.decode(recorded_bits)
            exact = exact_of(_expressions(error)[index], values) if error.exact else recorded
            wrong, wanted = _judge_approximation(error, scalar, values, got, recorded, exact)
        elif np.any(wrong := bits[: len(recording)] != recorded_bits):
            got, wanted = scalar.decode(bits), scalar.decode(recorded_bits)
        if (found := np.flatnonzero(wrong.any(axis=1) & compared[: len(wrong)])).size:
            examples = [
                f"{', '.join(_show(value[row]) for value in values)} gives {_show(got[row])}, not {_show(wanted[row])}"
                for row in dict.fromkeys(found[[0, len(found) // 2, -1]])
            ]
            return f"{len(found)} of {len(wrong)} rows differ in {list(call.outputs)[index]}: {'; '.join(examples)}"
    if (
        not error
        and expected.digest
        and len(table) == len(call.arguments[0])
        and _digest(call, table) != expected.digest
    ):
        return "the seeded rows differ. scripts/cuda-results shows them, given a GPU's outputs"
    return None


def differences(folder, topic, results, expected):
    """Gives a line for each call whose results are not nvcc's."""
    exact_of, lines = _exact_functions(folder, topic), []
    with np.errstate(all="ignore"):
        for call, table in results.items():
            if call not in expected:
                lines.append(f"{call.key}: there is no recording. scripts/cuda-results makes one")
            elif difference := _difference(topic, call, table, expected[call], exact_of):
                lines.append(f"{call.key}: {difference}")
    return lines
