"""The calls of int, float and double, and the errors that CUDA states for them."""

import re
from dataclasses import replace

import numpy as np

from cuda_api.reading import functions, parse_as_nvcc
from support.results.calls import Call, Error, Excuse, calls_of
from support.results.values import TYPES

# These depend on other threads or on memory, make vectors, or are internal to NVIDIA's headers.
OTHER_KINDS = (
    r"(__)?(all|any|ballot|shfl|match|reduce|uni_sync|syncthreads|cluster|st[cw])|.*([aA]tomic|_impl$)|make_|cuda|__cuda|__internal"
    r"|surf|tex"
)
STANDARD = """acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 fabs fdim floor
    fma fmax fmin fmod frexp hypot ilogb ldexp lgamma llrint llround log log10 log1p log2 logb lrint lround modf
    nearbyint nextafter pow remainder remquo rint round scalbln scalbn sin sinh sqrt tan tanh tgamma trunc
    """.split()  # noqa: SIM905
INTEGERS = [sign + name for name in ("char", "short", "int", "long long") for sign in ("", "unsigned ")]


def _declared():
    found = [function for function in functions(parse_as_nvcc([])) if function.on_device]
    for call in calls_of(function for function in found if not re.match(OTHER_KINDS, function.name)):
        if re.fullmatch("[jy]nf?", call.name):
            # The order is a number of steps.
            yield replace(call, expression=f"{call.name}(a % 16, b)")
            yield replace(call, expression=f"{call.name}(128, a)", parameters=call.parameters[1:])
        else:
            yield call


def _of_the_standard_library(declared):
    """The overloads that NVIDIA's headers leave to the C++ library."""
    for call in declared:
        name = call.name.removesuffix("f") if call.name not in STANDARD else call.name
        if name in STANDARD and name != call.name:
            yield replace(call, expression=call.expression.replace(call.name, name, 1), on_host=False)
        if name in STANDARD:
            yield replace(call, expression=f"std::{call.expression.replace(call.name, name, 1)}", on_host=False)
        if call.name in STANDARD and call.parameters == ("double",):
            yield replace(call, parameters=("int",), on_host=False)


def _of_the_language():
    for real in ("float", "double"):
        suffix = "f" * (real == "float")
        yield from (Call(f"a {operator} b", (real, real), real) for operator in "+-*/")
        yield from (Call(f"({integer})a", (real,), integer) for integer in INTEGERS)
        yield from (Call(f"({real})a", (other,), real) for other in ("float", "double", *INTEGERS[4:]) if other != real)
        yield from (Call(f"{name}(a)", (real,), "int") for name in ("std::isnan", "std::isinf", "std::signbit"))
        yield from (Call(f"{space}abs(a)", (real,), real) for space in ("", "std::"))
        yield from (Call(f"{space}pow(a, b)", (real, "int"), real) for space in ("", "std::"))
        yield from (Call(f"of_three({name}{suffix})", (real,) * 3, real) for name in ("norm", "rnorm"))
        # Seeded values seldom cancel.
        for mode in ("rn", "rz", "rd", "ru"):
            yield Call(
                f"__fma{suffix}_{mode}(a, b, -__{real[0]}mul_rn(a, b))", (real, real), real, f"__fma{suffix}_{mode}"
            )
    yield Call("__fns(a, b % 32, c % 33)", ("unsigned int", "unsigned int", "int"), "unsigned int")


DECLARED = list(_declared())
CALLS = list(
    {call.key: call for call in [*_of_the_standard_library(DECLARED), *DECLARED, *_of_the_language()]}.values()
)
HELPERS = "#define of_three(name) [&] { const decltype(a) all[] = {a, b, c}; return name(3, all); }()"

EXACT_HELPERS = """
typedef long double Real;
const Real pi = acosl(-1), root_2 = sqrtl(2), root_pi = sqrtl(pi);
Real sine_pi(Real x) {
  const Real r = remainderl(x, 2);
  return r == truncl(r) ? copysignl(0, x) : sinl(pi * (fabsl(r) > 0.5 ? copysignl(1, r) - r : r));
}
Real cosine_pi(Real x) { return sinl(pi * (0.5 - fabsl(remainderl(x, 2)))); }
Real inverse_erfc(Real y);
Real inverse_erf(Real y) {
  if (fabsl(y) > 0.5) return copysignl(1, y) * inverse_erfc(1 - fabsl(y));
  Real x = y;
  for (int i = 0; i < 8 && y != 0; ++i) x -= (erfl(x) - y) * expl(x * x) * root_pi / 2;
  return x;
}
Real inverse_erfc(Real y) {
  if (!(y > 0)) return y == 0 ? INFINITY : NAN;
  if (y >= 0.5) return y > 1.5 ? -inverse_erfc(2 - y) : inverse_erf(1 - y);
  Real x = sqrtl(-logl(y));
  for (int i = 0; i < 8; ++i) x += logl(erfcl(x) / y) * erfcl(x) * expl(x * x) * root_pi / 2;
  return x;
}
Real scaled_erfc(Real x) {
  if (x < 100) return x < -100 ? INFINITY : expl(x * x) * (1 + fmal(x, x, -x * x)) * erfcl(x);
  Real sum = 1;
  for (int i = 15; i > 0; i -= 2) sum = 1 - sum * i / (2 * x * x);
  return sum / (x * root_pi);
}
Real normal(Real x) {
  const Real z = -x / root_2, rest = (fmal(-z, root_2, -x) + z * fmal(root_2, root_2, -2) / (2 * root_2)) / root_2;
  return erfcl(z) / 2 - (isinf(x) ? 0 : rest * expl(-z * z) / root_pi);
}
Real modified_bessel(int order, Real x) {
  if (fabsl(x) > 720) return order ? x * INFINITY : INFINITY;
  Real term = order ? x / 2 : 1, sum = term;
  for (int k = 1; fabsl(term) > fabsl(sum) * 1e-22L; ++k) sum += term *= x * x / (4 * k * (k + order));
  return sum;
}
Real bessel(Real (*function)(int, Real), Real order, Real x) { return order < 0 ? NAN : function(order, x); }
Real length(Real a, Real b, Real c = 0, Real d = 0) { return hypotl(hypotl(a, b), hypotl(c, d)); }
"""

# From "Mathematical Functions" in the CUDA C++ Programming Guide: the ULPs for float and for double.
ULPS = {
    "rsqrt": (2, 1, "1 / sqrtl(a)"),
    "cbrt": (1, 1),
    "rcbrt": (1, 1, "1 / cbrtl(a)"),
    "hypot": (3, 2, "length(a, b)"),
    "rhypot": (2, 1, "1 / length(a, b)"),
    "norm3d": (3, 2, "length(a, b, c)"),
    "rnorm3d": (2, 1, "1 / length(a, b, c)"),
    "norm4d": (3, 2, "length(a, b, c, d)"),
    "rnorm4d": (2, 1, "1 / length(a, b, c, d)"),
    "exp": (2, 1),
    "exp2": (2, 1),
    "exp10": (2, 1),
    "expm1": (1, 1),
    "log": (1, 1),
    "log2": (1, 1),
    "log10": (2, 1),
    "log1p": (1, 1),
    "sin": (2, 2),
    "cos": (2, 2),
    "tan": (4, 2),
    "sincos": (2, 2, ("sinl(a)", "cosl(a)")),
    "sinpi": (1, 2, "sine_pi(a)"),
    "cospi": (1, 2, "cosine_pi(a)"),
    "sincospi": (1, 2, ("sine_pi(a)", "cosine_pi(a)")),
    "asin": (2, 2),
    "acos": (2, 2),
    "atan": (2, 2),
    "atan2": (3, 2, "atan2l(a, b)"),
    "sinh": (3, 2),
    "cosh": (2, 1),
    "tanh": (2, 1),
    "asinh": (3, 3),
    "acosh": (4, 3),
    "atanh": (3, 2),
    # glibc's powl is wrong for an infinite base and a huge exponent.
    "pow": (4, 2, "isinf(a) ? pow((double)a, (double)b) : powl(a, b)"),
    "erf": (2, 2),
    "erfc": (4, 5),
    "erfinv": (2, 5, "inverse_erf(a)"),
    "erfcinv": (4, 6, "inverse_erfc(a)"),
    "erfcx": (4, 4, "scaled_erfc(a)"),
    "normcdf": (5, 5, "normal(a)"),
    "normcdfinv": (5, 8, "-root_2 * inverse_erfc(2 * a)"),
    "tgamma": (5, 10),
    "cyl_bessel_i0": (6, 6, "modified_bessel(0, a)"),
    "cyl_bessel_i1": (6, 6, "modified_bessel(1, a)"),
}
ERRORS = {}


def _for_both(name, of_float, of_double, arguments=""):
    ERRORS[rf"(std::)?{name}f?\({arguments}[^)]*\) of (int, )?float"] = of_float
    ERRORS[rf"(std::)?{name}\({arguments}"] = of_double


def _where(condition, inside, outside):
    return lambda *values: np.where(condition(*values), inside, outside)


for _name, (_of_float, _of_double, *_exact) in ULPS.items():
    _for_both(_name, *(Error(ulps, *_exact or [f"{_name}l(a)"]) for ulps in (_of_float, _of_double)))

# Between its negative zeros the guide states no error for lgamma. There the bound is our own.
_for_both(
    "lgamma",
    Error(6, "lgammal(a)", _where(lambda a: (a > -10.001) & (a < -2.264), 1e-5, 0)),
    Error(4, "lgammal(a)", _where(lambda a: (a > -23.0001) & (a < -2.2637), 1e-13, 0)),
)
_BESSEL = ((9, 2.2e-6), (7, 5e-12))
for _name in ("j0", "j1", "y0", "y1"):
    _for_both(_name, *(Error(ulps, f"{_name}l(a)", _where(lambda a: abs(a) < 8, 0, far)) for ulps, far in _BESSEL))
for _arguments, _exact in {"128": "128, a", "a": "fmodl(a, 16), b"}.items():
    _for_both("jn", *(Error(0, f"bessel(jnl, {_exact})", far) for _, far in _BESSEL), _arguments)
for _arguments, _exact, _ulps in (("128", "128, a", 322), ("a", "fmodl(a, 16), b", lambda a, b: 2.5 + 2.5 * (a % 16))):
    _for_both("yn", *(Error(_ulps, f"bessel(ynl, {_exact})", far) for _, far in _BESSEL), _arguments)


def _near_one(absolute):
    return _where(lambda a: (a >= 0.5) & (a <= 2), absolute, 0)


def _on_circle(absolute):
    """Beyond pi the guide says only "larger", and our own bound grows with the angle."""
    return lambda a: absolute * np.maximum(abs(a) / 2 * (abs(a) > np.pi), 1)


def _of_tangent(a):
    error = _on_circle(2**-21.19)(a)
    return error * (1 + abs(np.tan(a))) / np.maximum(abs(np.cos(a)) - error, 0)


def _outside(integer):
    scalar = TYPES[integer][0]
    low = -(2.0 ** (8 * scalar.size - 1)) * scalar.is_signed
    return lambda a: ~((np.trunc(a) >= low) & (a < low + 2.0 ** (8 * scalar.size)))


ERRORS |= {
    r"of_three\(norm": Error(4, "length(a, b, c)"),
    r"of_three\(rnorm": Error(4, "1 / length(a, b, c)"),
    r"__fdividef": Error(2, "fabsl(b) > 0x1p126 ? a * (0 / b) : a / b"),
    r"__expf": Error(lambda a: 2 + np.floor(abs(1.173 * a)), "expl(a)"),
    r"__exp10f": Error(lambda a: 2 + np.floor(abs(2.97 * a)), "exp10l(a)"),
    r"__logf": Error(3, "logl(a)", _near_one(2**-21.41)),
    r"__log2f": Error(2, "log2l(a)", _near_one(2**-22)),
    r"__log10f": Error(3, "log10l(a)", _near_one(2**-24)),
    r"__sinf": Error(0, "sinl(a)", _on_circle(2**-21.41)),
    r"__cosf": Error(0, "cosl(a)", _on_circle(2**-21.19)),
    r"__sincosf": Error(0, ("sinl(a)", "cosl(a)"), _on_circle(2**-21.19)),
    r"__tanhf": Error(2**12, "tanhl(a)"),
    # The guide gives these two as formulas of the others.
    r"__tanf": Error(3, "tanl(a)", _of_tangent),
    r"__powf": Error(lambda a, b: 2 + 4 * abs(b) * np.maximum(abs(np.log2(a)), 1), "exp2l(b * log2l(a))"),
}

EXCUSES = {
    r"__fns\(a, b, c\)": Excuse("PTX defines it only for a base below 32.", lambda a, b, c: b > 31),
    r"__fns\(a, b, c": Excuse("The offset has no negative.", lambda a, b, c: c == -(2**31)),
    r"jnf?\(": Excuse("nvcc's overflows to NaN, far outside its stated error.", lambda *x: abs(x[-1]) < 1e-12),
    r"__(sin|cos|tan|sincos)f": Excuse("No digit is right.", lambda a: (abs(a) > 1e5) & np.isfinite(a)),
}
EXCUSES |= {rf"\({name}\)a": Excuse("C++ leaves the cast undefined.", _outside(name)) for name in INTEGERS}
HOST_EXCUSES = {r"f?m(in|ax)f?\(": Excuse("C lets the host take either zero.", lambda a, b: (a == 0) & (b == 0))}
