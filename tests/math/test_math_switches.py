"""Each switch of MATH shows in the instructions, alone and with any others, and none in host code."""

import random

import pytest

from support.math_profiles import Profiles, count, functions_in

PROFILES = {
    "default": {"contract"},
    "strict": set(),
    "cuda_fast": {"contract", "ftz", "approx_div_sqrt", "approx_exp_log", "approx_trig"},
    "unsafe": {"contract", "approx_builtins", "reciprocal", "reassociate"},
}
# How each switch but ftz shows in the functions of switches.hip.
SIGNS = {
    "approx_div_sqrt": lambda code: count(code["square_root"]) < 12,
    "approx_exp_log": lambda code: count(code["power"]) < 8,
    "approx_trig": lambda code: count(code["tangent"]) < 8,
    "approx_builtins": lambda code: not count(code["double_divide"], "v_div_fmas"),
    "contract": lambda code: count(code["multiply_add"], "v_fmac?_f64"),
    "reciprocal": lambda code: count(code["divide_by_three"], r"v_\w+_f64") == 1,
    "reassociate": lambda code: count(code["add_constants"], "v_add_f64") == 1,
    "no_signed_zeros": lambda code: not count(code["add_zero"], "v_add_f64"),
    "finite_only": lambda code: not count(code["test_nan"], "v_cmp"),
    "fast_atomics": lambda code: not count(code["atomic_add"], r"\w+_cmpswap"),
}
SWITCHES = ["ftz", *SIGNS]
ALONE = [f"strict +{switch}" for switch in SWITCHES]
REMOVED = [f"{name} -{switch}" for name in ("cuda_fast", "unsafe") for switch in sorted(PROFILES[name])]
EVERYTHING = " +".join(["cuda_fast", *SWITCHES])
EVERY_CHANGE = [f"{name} {sign}{switch}" for name in PROFILES for sign in "+-" for switch in SWITCHES]


def mixture(seed):
    choices = random.Random(seed)
    changes = [choices.choice("+-") + switch for switch in choices.sample(SWITCHES, 6)]
    return " ".join([choices.choice(list(PROFILES)), *changes])


MIXED = [mixture(seed) for seed in range(3)]


def switches_of(value):
    profile, *changes = value.split()
    switches = set(PROFILES[profile])
    for change in changes:
        if change.startswith("+"):
            switches.add(change[1:])
        else:
            switches -= {change[1:], "reassociate"} if change == "-no_signed_zeros" else {change[1:]}
    return switches


def spelt_out(value):
    return " +".join(["strict", *sorted(switches_of(value))])


@pytest.fixture(scope="module")
def profiles(shared_project):
    values = [*PROFILES, *ALONE, *MIXED, EVERYTHING, *EVERY_CHANGE, *map(spelt_out, EVERY_CHANGE)]
    return Profiles(shared_project, values)


def assert_shows_only_its_switches(profiles, value, architecture):
    assembly = profiles.assembly(value, "switches.hip", architecture=architecture)
    code = functions_in(assembly)
    shown = {switch for switch, sign in SIGNS.items() if sign(code)}
    if ".amdhsa_float_denorm_mode_32 0" in assembly:
        shown.add("ftz")

    wanted = switches_of(value)
    if "reassociate" in wanted:
        wanted.add("no_signed_zeros")
    undecided = set()
    if "approx_builtins" in wanted:
        undecided.add("approx_div_sqrt")
    # Not all RDNA has the atomic. It flushes denormals, which from clang 19 is the only reason not to use it.
    if architecture != profiles.sdk.cdna or (profiles.sdk.clang_major >= 19 and "ftz" in wanted):
        undecided.add("fast_atomics")
    assert shown - undecided == wanted - undecided


@pytest.mark.parametrize("family", ["rdna", "cdna"])
@pytest.mark.parametrize("value", dict.fromkeys([*PROFILES, *ALONE]))
def test_profile_or_single_switch_acts_alone(profiles, sdk, value, family):
    assert_shows_only_its_switches(profiles, value, getattr(sdk, family))


@pytest.mark.parametrize("value", [*REMOVED, "unsafe -no_signed_zeros", *MIXED])
def test_switches_combine(profiles, sdk, value):
    assert_shows_only_its_switches(profiles, value, sdk.cdna)


def test_any_change_to_any_profile_is_the_same_as_naming_the_switches(profiles):
    for value in EVERY_CHANGE:
        assert profiles.commands[value] == profiles.commands[spelt_out(value)], value


def test_keeping_signed_zeros_says_that_it_ends_reordering(profiles):
    assert "unsafe -no_signed_zeros also turns off reassociate" in profiles.configure_result.text


def test_unsafe_is_the_device_code_of_clangs_flag(profiles):
    flag = profiles.assembly("default", "math_ops.hip", "-funsafe-math-optimizations")
    assert profiles.assembly("unsafe", "math_ops.hip") == flag


def test_unsafe_without_reassociate_keeps_the_order(profiles):
    def steps(value):
        return count(profiles.functions(value, "math_ops.hip")["keep_order"], "v_(add|sub)")

    assert steps("unsafe") < steps("unsafe -reassociate") == steps("default") == 3


def test_cuda_fast_shortens_floats_and_leaves_the_rest_alone(profiles):
    default = profiles.functions("default", "math_ops.hip")
    fast = profiles.functions("cuda_fast", "math_ops.hip")
    assert len(default) == 24
    for name, instructions in default.items():
        if name.startswith("keep_"):
            assert fast[name] == instructions, name
        else:
            assert count(fast[name]) <= count(instructions) * 0.6, name


def test_fast_atomics_reach_atomic_add(profiles, sdk):
    def instructions(value):
        return profiles.assembly(value, "host_code.hip", architecture=sdk.cdna)

    assert "global_atomic_cmpswap" in instructions("default")
    assert "global_atomic_add_f32" in instructions("default +fast_atomics")


def test_no_switch_changes_host_code(profiles):
    def host(value, *flags):
        return profiles.compile(value, "host_code.hip", "--cuda-host-only", "-S", "-o", "-", *flags).stdout

    default = host("default")
    assert host("default", "-funsafe-math-optimizations") != default
    assert host(EVERYTHING) == default
    assert host("strict") == default
