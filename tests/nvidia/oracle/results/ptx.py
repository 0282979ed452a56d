"""The instructions of inline PTX that compute on registers alone."""

from support.ptx import numbers
from support.results.calls import Topic

TOPIC = Topic(
    numbers.CALLS,
    headers=("cuda_fp16.h", "cuda_bf16.h"),
    errors=numbers.ERRORS,
    excuses=numbers.EXCUSES,
    helpers=numbers.HELPERS,
    needs_launcher=True,
)
