"""The functions of int, float and double, with nvcc's default flags."""

from support.results import scalars
from support.results.calls import Topic

TOPIC = Topic(
    scalars.CALLS,
    errors=scalars.ERRORS,
    excuses=scalars.EXCUSES,
    host_excuses=scalars.HOST_EXCUSES,
    helpers=scalars.HELPERS,
    exact_helpers=scalars.EXACT_HELPERS,
)
