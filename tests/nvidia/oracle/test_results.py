"""Each function of numbers gives nvcc's results, on the edge and seeded values of tests/support/results/values.py.

A file of results/ defines a TOPIC, and scripts/cuda-results makes the recording beside it.
"""

import numpy as np
import pytest

from support.results.calls import Call, Error, Topic, load_topic, topic_names
from support.results.comparing import Expected, differences, read_recording
from support.results.running import offered_calls, on_nvccs_host, on_our_host, on_the_model


@pytest.mark.parametrize("name", topic_names())
def test_the_results_are_nvccs(name, sdk, includes, tmp_path):
    topic = load_topic(name)
    offered = offered_calls(topic, sdk, includes)
    calls = [call for call in offered if call.on_device]
    results = on_the_model(tmp_path, topic, calls, sdk, includes)
    lines = differences(tmp_path, topic, results, read_recording(name, calls))
    if host_calls := [call for call in offered if call.on_host]:
        topic.excuses = topic.excuses | topic.host_excuses
        expected = {call: Expected(rows) for call, rows in on_nvccs_host(tmp_path, topic, host_calls).items()}
        results = on_our_host(tmp_path, topic, host_calls, sdk, includes)
        lines += [f"on the host, {line}" for line in differences(tmp_path, topic, results, expected)]
    assert calls and not lines, "\n".join(lines)


def test_no_scalar_function_is_left_out(sdk, includes):
    topic = load_topic("scalars")
    missing = {call.name for call in set(topic.calls) - set(offered_calls(topic, sdk, includes))}
    assert missing == set()


@pytest.mark.parametrize(
    ("key", "row", "change", "message"),
    [
        ("fabsf(a) of float", 2, 1, "1 gives 1.0000001192092896, not 1"),
        ("fabsf(a) of float", -1, 1, "the seeded rows differ"),
        ("cbrtf(a) of float", 1, 2**31, "-0 gives 0, not -0"),
        ("cbrtf(a) of float", -7, 2, "1 of 4188 rows differ"),
        ("absent", 0, 0, "there is no recording"),
    ],
)
def test_one_wrong_result_is_found(tmp_path, key, row, change, message):
    call = Call(key.removesuffix(" of float"), ("float",), "float")
    topic = Topic([call], errors={"cbrtf": Error(1, "cbrtl(a)")})
    with np.errstate(invalid="ignore"):
        values = call.arguments[0].view(np.float32)
        bits = (abs(values) if "fabsf" in key else np.cbrt(values.astype(float)).astype(np.float32)).view(np.uint32)
    bits[row] ^= change
    (line,) = differences(tmp_path, topic, {call: bits.view(np.uint8)}, read_recording("scalars", [call]))
    assert message in line
