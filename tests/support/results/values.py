"""CUDA's number types as raw bits, and the edge and seeded values that every function is given."""

import functools
import itertools
import zlib
from dataclasses import dataclass

import numpy as np

U64 = np.uint64


@dataclass(frozen=True)
class Integer:
    size: int
    is_signed: bool
    is_bool: bool = False

    def decode(self, bits):
        return (bits.view(f"i{self.size}") if self.is_signed else bits).astype(np.longdouble)

    def is_nan(self, bits):
        return np.zeros(bits.shape, bool)

    def edges(self):
        top = 1 << (8 * self.size - 1)
        values = [0, 1, -1, top, top - 1, 2, 31, 32, -2, 33, 7, 0xFFFFFF, 0x800000, 0x1000001, 0x89ABCDEF01234567, 128]
        values += [-149, 1023, top + 1, 0x7654, 3, 63, 64, 127, 255, 257, 2049, 2051, 65504, 65519, 65520, -2049]
        values += [-(2**24) - 1, 2**24 + 3, 2**31, 2**32 - 1, 2**32, 2**53 + 1, -(2**53) - 3, 2**62 + 2**38 + 1]
        return list(dict.fromkeys(value % (2 if self.is_bool else 2 * top) for value in values))

    def seeded(self, bits, choice, kind):
        """Of every length and both signs. Zeros at the end make ties for conversions."""
        width = U64(8 * self.size)
        short = (bits >> (U64(64) - width)) >> (choice % width if kind % 3 else U64(0))
        zeros = (choice >> U64(8)) % width if kind == 3 else U64(0)
        value = short >> zeros << zeros
        return value & U64(1) if self.is_bool else np.where(choice >> U64(16) & U64(3), value, -value)


@dataclass(frozen=True)
class Real:
    size: int
    mantissa: int
    has_infinity: bool = True

    @property
    def sign(self):
        return 1 << (8 * self.size - 1)

    @property
    def bias(self):
        return (self.sign >> self.mantissa + 1) - 1

    @property
    def infinity(self):
        """The first bits above the largest number."""
        return self.sign - (1 << self.mantissa if self.has_infinity else 1)

    def is_nan(self, bits):
        return bits & (self.sign - 1) >= self.infinity + self.has_infinity

    def decode(self, bits):
        magnitude = bits.astype(U64) & U64(self.sign - 1)
        exponent = np.maximum(magnitude >> U64(self.mantissa), U64(1))
        whole = (magnitude - ((exponent - U64(1)) << U64(self.mantissa))).astype(np.longdouble)
        value = np.ldexp(whole, exponent.astype(int) - self.bias - self.mantissa)
        value = np.where(self.is_nan(bits), np.nan, np.where(magnitude == self.infinity, np.inf, value))
        return np.where(bits >= self.sign, -value, value)

    def ulp(self, value):
        exponent = np.where(value == 0, -self.bias, np.frexp(value)[1] - 1)
        return np.ldexp(np.longdouble(1), np.maximum(exponent, 1 - self.bias) - self.mantissa)

    def _near(self, value):
        fraction, exponent = np.frexp(float(abs(value)))
        bits = (int(exponent) + self.bias - 2 << self.mantissa) + int(np.ldexp(fraction, self.mantissa + 1))
        return min(max(bits, 1), self.infinity - 1) + self.sign * (value < 0)

    def edges(self):
        sign, infinity, normal, one = self.sign, self.infinity, 1 << self.mantissa, self._near(1)
        values = [0, sign, one, infinity, sign - 1, sign + one, sign + infinity, 1, infinity - 1, sign + infinity - 1]
        values += [normal, sign + normal - 1, one + 1, *map(self._near, [0.5, 2, -3, 0.1, -2.5, 1e-20, 1e20])]
        values += [sign + 1, normal - 1, one - 1, sign + one - 1, 2 * sign - 1, infinity - normal, 3]
        values += map(self._near, [-0.5, 1.5, -1.5, 2.5, 3, -2, 0.25, np.pi, np.pi / 2, 10, -10, 88.7, -100, 709.7])
        values += map(self._near, [-740, 448, 464, 57344, 61440, 65504, 65520, 2**-24, 2**-25, 2**-149, 2**-150, 1e39])
        for limit in map(self._near, [0.5, 2**7, 2**8, 2**15, 2**16, 2**23, 2**31, 2**32, 2**52, 2**63, 2**64]):
            values += [limit - 1, limit, sign + limit, sign + limit + 1]
        return list(dict.fromkeys(values))

    def seeded(self, bits, choice, kind):
        """Each kind has a range of exponents. Zeros at the end make whole numbers and ties."""
        anywhere = (-self.bias, self.bias + 1)
        low, high = [anywhere, (-3, 0), (-1, 4), (-10, 10), (0, 66), (-27, 17), anywhere][kind]
        low, high = max(low, -self.bias), min(high, self.bias + 1)
        exponent = U64(low + self.bias) + (choice >> U64(32)) % U64(high - low)
        zeros = np.where(choice & U64(3), U64(0), (choice >> U64(8)) % U64(self.mantissa + 1))
        fraction = (bits & U64((1 << self.mantissa) - 1)) >> zeros << zeros | choice >> U64(2) & choice >> U64(3) & U64(
            1
        )
        return bits & U64(self.sign) | exponent << U64(self.mantissa) | fraction


HALF, BFLOAT = Real(2, 10), Real(2, 7)
SCALARS = {"bool": Integer(1, False, is_bool=True), "float": Real(4, 23), "double": Real(8, 52)}
for _name, _size in {"char": 1, "short": 2, "int": 4, "long": 8, "long long": 8}.items():
    SCALARS |= {_name: Integer(_size, True), f"unsigned {_name}": Integer(_size, False)}

# Each type is some lanes of one scalar.
TYPES = {name: (scalar, 1) for name, scalar in SCALARS.items()} | {"signed char": (SCALARS["char"], 1)}
for _name, _lanes in itertools.product(SCALARS, (1, 2, 3, 4)):
    TYPES[f"{_name.replace('unsigned ', 'u').replace(' ', '')}{_lanes}"] = (SCALARS[_name], _lanes)
for _name, _scalar in {"__half": HALF, "__nv_bfloat16": BFLOAT}.items():
    TYPES |= {_name + end: (_scalar, 1 + ("2" in end)) for end in ("", "_raw", "2", "2_raw")}
for _name, _scalar in {"e4m3": Real(1, 3, has_infinity=False), "e5m2": Real(1, 2), "e8m0": Integer(1, False)}.items():
    TYPES |= {f"__nv_fp8{width}_{_name}": (_scalar, lanes) for width, lanes in {"": 1, "x2": 2, "x4": 4}.items()}

# Every combination of the first so many edges is tried, by the number of arguments.
EDGES_COMBINED = {1: 200, 2: 20, 3: 8}
KINDS_OF_ROW = 8


def size_of(name):
    scalar, lanes = TYPES[name]
    return scalar.size * lanes


def _random(count, *seed):
    """SplitMix64, since NumPy does not promise that its generators keep their sequences."""
    state = (np.arange(1, count + 1, dtype=U64) + U64(zlib.crc32(repr(seed).encode()) << 32)) * U64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state = (state ^ state >> U64(shift)) * U64(factor)
    return state ^ state >> U64(31)


def _seeded(scalar, count, *seed):
    bits, choice = _random(count, "bits", *seed), _random(count, "choice", *seed)
    edges = np.array(scalar.edges(), U64)
    values = edges[bits % U64(len(edges))]
    for kind in range(KINDS_OF_ROW - 1):
        rows = slice(kind, None, KINDS_OF_ROW)
        values[rows] = scalar.seeded(bits[rows], choice[rows], kind)
    return values


@functools.cache
def arguments(types, seeded_rows):
    """Gives the number of edge rows, which come first, and the bits of each argument by row and lane.

    One argument of 8 or 16 bits gets every value, if there are rows enough.
    """
    edges = [np.array(TYPES[name][0].edges()[: EDGES_COMBINED.get(len(types), 5)], U64) for name in types]
    choices = np.array(list(itertools.product(*(range(len(values)) for values in edges))))
    found = []
    for position, name in enumerate(types):
        scalar, lanes = TYPES[name]
        shifts = np.arange(lanes) * (position + 1)
        first = edges[position][(choices[:, position, None] + shifts) % len(edges[position])]
        rest = np.stack([_seeded(scalar, seeded_rows, position, lane) for lane in range(lanes)], axis=1)
        if len(types) == 1 and 256 ** size_of(name) <= seeded_rows and name != "bool":
            rest = np.arange(256 ** size_of(name), dtype=f"u{size_of(name)}").view(f"u{scalar.size}").reshape(-1, lanes)
        found.append(np.concatenate([first, rest]).astype(f"u{scalar.size}"))
    return len(choices), found
