"""Vectors, complex numbers, small floats and the constants, on the device. test_number_types.py has the host."""

from dataclasses import replace

from support import number_types
from support.results.calls import Error, Topic

TOPIC = Topic(
    [replace(call, on_host=False) for call in number_types.calls()],
    headers=number_types.HEADERS,
    errors={r"h2?tanh_approx": Error(1, "tanhl(a)")},
    # Either compiler may fuse either product of a complex multiplication.
    nvcc_flags=("-fmad=false",),
    clang_flags=("-ffp-contract=off",),
)
