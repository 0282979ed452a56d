"""Each function of numbers gives nvcc's results, on the edge and seeded values of tests/support/results/values.py.

A file of results/ defines a TOPIC, and scripts/cuda-results makes the recording beside it.
"""

import pytest

from support.results.calls import load_topic, topic_names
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
