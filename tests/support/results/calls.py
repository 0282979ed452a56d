"""What is compared: calls, grouped in topics, and the source that evaluates them."""

import re
import runpy
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from support.process import ROOT
from support.results.values import TYPES, arguments, size_of

TOPICS = ROOT / "tests" / "nvidia" / "oracle" / "results"
LETTERS = "abcdefgh"


def _plain(parameter):
    return parameter.removeprefix("const ").rstrip(" &*")


@dataclass(frozen=True)
class Call:
    """An expression of a, b, c and so on. A `T *` is an output, and a `T &` is both input and output."""

    expression: str
    parameters: tuple
    result: str
    # If the call has a name, it is compared only where we offer that name.
    name: str = ""
    on_host: bool = False
    on_device: bool = True
    seeded_rows: int = 4096

    @property
    def key(self):
        """The call as recordings and patterns spell it, such as `fmaxf(a, b) of float, float`."""
        return f"{self.expression} of {', '.join(self.parameters)}"

    @property
    def inputs(self):
        return tuple(_plain(parameter) for parameter in self.parameters if not parameter.endswith("*"))

    @property
    def outputs(self):
        """The type of each variable that holds a result."""
        changed = [
            pair for pair in zip(LETTERS, self.parameters, strict=False) if re.match(r"(?!const ).*[&*]", pair[1])
        ]
        returned = {} if self.result == "void" else {"result": _plain(self.result)}
        return returned | {letter: _plain(parameter) for letter, parameter in changed}

    @property
    def edge_rows(self):
        return arguments(self.inputs, self.seeded_rows)[0]

    @property
    def arguments(self):
        return arguments(self.inputs, self.seeded_rows)[1]

    def input_bytes(self, rows=None):
        return np.ascontiguousarray(np.hstack([bits[:rows].view(np.uint8) for bits in self.arguments]))

    @property
    def output_size(self):
        return sum(map(size_of, self.outputs.values()))


def calls_of(functions, prefix=""):
    """A call for each of cuda_api.reading's functions that takes numbers and gives numbers."""
    calls = []
    for function in functions:
        expression = f"{prefix}{function.name}({', '.join(LETTERS[: len(function.parameters)])})"
        call = Call(
            expression, function.parameters, function.result, function.name, function.on_host, function.on_device
        )
        reads_memory = any(re.fullmatch(r"const .*\*", parameter) for parameter in function.parameters)
        if call.inputs and call.outputs and not reads_memory and {*call.inputs, *call.outputs.values()} <= set(TYPES):
            calls.append(call)
    return calls


@dataclass(frozen=True)
class Error:
    """The error that CUDA states for an approximation. A result must be within either bound.

    A bound is a number, or a function of the arguments' values. `exact` has a C++ expression for each output, of
    the long doubles a, b, c and so on, and is applied to each lane. Without it the bounds count from nvcc's result.
    """

    ulps: float | Callable
    exact: str | tuple = ()
    absolute: float | Callable = 0


@dataclass(frozen=True)
class Excuse:
    """The rows that are not compared, as a function of the arguments' values. A change needs a new recording."""

    reason: str
    rows: Callable


@dataclass
class Topic:
    """The keys of the errors and the excuses are regular expressions for the start of a call's key."""

    calls: list
    headers: tuple = ()
    errors: dict = field(default_factory=dict)
    excuses: dict = field(default_factory=dict)
    host_excuses: dict = field(default_factory=dict)
    # C++ for the calls' expressions, and for the exact ones.
    helpers: str = ""
    exact_helpers: str = ""
    nvcc_flags: tuple = ()
    clang_flags: tuple = ()
    needs_launcher: bool = False

    def error_of(self, call):
        return next((error for pattern, error in self.errors.items() if re.match(pattern, call.key)), None)

    def excuses_of(self, call):
        return [excuse for pattern, excuse in self.excuses.items() if re.match(pattern, call.key)]


def topic_names():
    return sorted(path.stem for path in TOPICS.glob("*.py"))


def load_topic(name):
    return runpy.run_path(str(TOPICS / f"{name}.py"))["TOPIC"]


def _function(number, call, attributes):
    lines, offset = [], 0
    for letter, parameter in zip(LETTERS, call.parameters, strict=False):
        name = _plain(parameter)
        if parameter.endswith("*"):
            lines.append(f"{name} {letter}_value = {{}}, *{letter} = &{letter}_value;")
        else:
            lines.append(f"{name} {letter}; memcpy((void*)&{letter}, in + {offset}, {size_of(name)});")
            offset += size_of(name)
    lines.append(f"{'' if call.result == 'void' else _plain(call.result) + ' result = '}({call.expression});")
    offset = 0
    for variable, name in call.outputs.items():
        is_pointer = variable != "result" and call.parameters[LETTERS.index(variable)].endswith("*")
        lines.append(f"memcpy(out + {offset}, (void*){'' if is_pointer else '&'}{variable}, {size_of(name)});")
        offset += size_of(name)
    return f'extern "C" {attributes} void call_{number}(const char* in, char* out) {{ {" ".join(lines)} }}\n'


# Where it can see both ends of the copy, ptxas 12.9 stores a half's value, and not its bits, in the first byte.
COPY = """
#if defined(__CUDA_ARCH__) && !defined(__HIP__)
__device__ __noinline__ void copy_bytes(void* to, const void* from, int size) { memcpy(to, from, size); }
#define memcpy copy_bytes
#else
#define memcpy __builtin_memcpy
#endif
"""


def functions_source(topic, calls, attributes):
    """Defines call_0(in, out) and so on, one a line. Each evaluates one row."""
    head = "".join(f"#include <{header}>\n" for header in ("cmath", "cstdio", "cstring", *topic.headers))
    body = "".join(_function(number, call, attributes) for number, call in enumerate(calls))
    return f"{head}{topic.helpers}{COPY}{body}"


MAIN = r"""
template <void Call(const char*, char*)>
__global__ void each_row(const char* in, int in_size, char* out, int out_size, int rows) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows) Call(in + row * in_size, out + row * out_size);
}
struct Job { void (*kernel)(const char*, int, char*, int, int); int offset, in_size, out_size, rows; };
const Job jobs[] = {JOBS};
static char in[IN_SIZE], out[OUT_SIZE];

int main() {
  char *device_in, *device_out;
  FILE *inputs = fopen("inputs", "rb"), *outputs = fopen("outputs", "wb");
  if (!inputs || !outputs || fread(in, sizeof in, 1, inputs) != 1) return perror("inputs or outputs"), 1;
  cudaError_t error = cudaMalloc(&device_in, sizeof in);
  if (!error) error = cudaMalloc(&device_out, sizeof out);
  if (!error) error = cudaMemcpy(device_in, in, sizeof in, cudaMemcpyHostToDevice);
  for (const Job& job : jobs) {
    if (error) break;
    job.kernel<<<(job.rows + 63) / 64, 64>>>(device_in + job.offset, job.in_size, device_out, job.out_size, job.rows);
    error = cudaGetLastError();
    if (!error) error = cudaMemcpy(out, device_out, job.rows * job.out_size, cudaMemcpyDeviceToHost);
    fwrite(out, job.out_size, job.rows, outputs);
  }
  if (error) fprintf(stderr, "%s\n", cudaGetErrorString(error));
  return fclose(outputs) || error;
}
"""


def write_program(folder, topic, calls, rows=None):
    """Writes program.cu, which reads the file `inputs` and writes `outputs`, and the inputs."""
    inputs, offsets, jobs, largest = b"", {}, [], 0
    for number, call in enumerate(calls):
        table = call.input_bytes(rows)
        if (key := (call.inputs, call.seeded_rows)) not in offsets:
            offsets[key] = len(inputs)
            inputs += table.tobytes()
        jobs.append(
            f"\n{{each_row<call_{number}>, {offsets[key]}, {table.shape[1]}, {call.output_size}, {len(table)}}}"
        )
        largest = max(largest, len(table) * call.output_size)
    main = MAIN.replace("JOBS", ",".join(jobs)).replace("IN_SIZE", str(len(inputs))).replace("OUT_SIZE", str(largest))
    (folder / "inputs").write_bytes(inputs)
    (folder / "program.cu").write_text(functions_source(topic, calls, "__device__") + main)
    return folder / "program.cu"


def read_outputs(folder, calls, rows=None):
    """Maps each call to the bytes that the program wrote for it, by row."""
    rest, results = np.fromfile(folder / "outputs", np.uint8), {}
    for call in calls:
        table, rest = np.split(rest, [len(call.arguments[0][:rows]) * call.output_size])
        results[call] = table.reshape(len(call.arguments[0][:rows]), call.output_size)
    assert not rest.size, "These are the outputs of other calls."
    return results
