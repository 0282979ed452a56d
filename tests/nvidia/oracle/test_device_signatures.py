"""Each device function of cuda_runtime.h that we offer takes NVIDIA's arguments and gives NVIDIA's type.

So it does on the host, if NVIDIA's is for the host too.
"""

import itertools
import re

from cuda_api.reading import functions, parse_as_nvcc
from support.results.calls import Call
from support.results.running import AS_CUDA, nvcc, offered_names
from support.results.scalars import DECLARED, STANDARD

# Patterns for the start of "header: signature".
NOT_CHECKED = {
    r"cuda_device_runtime_api\.h|cuda_runtime(_api)?\.h": "Device code has only a few of the runtime's calls.",
    r".*long double": "nvcc's device code has no long double.",
    r".*cudaRoundMode": "This fma belongs with dadd and double2int, which are not offered.",
    r".* atomic\w+\(float[24] ": "Sums of vectors need compute capability 9.0.",
    r".* operator ": "These belong to the language.",
}


def declared_calls(names):
    for function in functions(parse_as_nvcc([])):
        is_excused = any(re.match(pattern, f"{function.header}: {function.signature}") for pattern in NOT_CHECKED)
        if function.on_device and function.name in names and not function.is_template and not is_excused:
            arguments = ", ".join(f"_{number}" for number in range(len(function.parameters)))
            yield Call(f"{function.name}({arguments})", function.parameters, "", on_host=function.on_host)


def standard_calls():
    """NVIDIA's headers leave these overloads to the C++ library, and clang's do not."""
    for call in DECLARED:
        if call.name in (*STANDARD, "abs") and len(set(call.parameters) - {"double", "int", "long", "int *"}) == 0:
            kinds = ("float", "double", "int", "unsigned long") if call.name != "abs" else ()
            choices = [kinds if parameter == "double" else [parameter] for parameter in call.parameters]
            if call.name == "abs":
                choices = [("float", "double", "short", "int", "long", "long long")]
            for space, parameters in itertools.product(("", "std::"), itertools.product(*choices)):
                arguments = ", ".join(f"_{number}" for number in range(len(parameters)))
                yield Call(f"{space}{call.name}({arguments})", parameters, "", on_host=True)


def write_source(path, calls, side, makes_calls=True):
    """The name of each instance of `report` spells the type of a call."""
    lines = ["#include <cmath>\n#include <cstdio>\ntemplate <class T> using as = T;"]
    lines.append(f"template <int, class> {side} void report();")
    for number, call in calls.items():
        parameters = ", ".join(f"as<{name}> _{index}" for index, name in enumerate(call.parameters))
        body = f"if (false) {call.expression};" * makes_calls + f"report<{number}, decltype({call.expression})>();"
        lines.append(f"{side} __attribute__((used)) void call_{number}({parameters}) {{ {body} }}")
    path.write_text("\n".join(lines))
    return path


def reported(code):
    return {int(number): name for number, name in re.findall(r"_Z6reportILi(\d+)E(\w+)Evv", code)}


def test_the_calls_compile_and_have_nvccs_types(sdk, includes, tmp_path):
    calls = dict(enumerate([*declared_calls(offered_names(sdk, includes)), *standard_calls()]))
    # nvcc knows the type of a few calls, such as remquo of two ints, that it cannot make on the device.
    source = write_source(tmp_path / "nvcc.cu", calls, "__device__", makes_calls=False)
    expected = reported(nvcc("--ptx", "-rdc=true", source, "-o", "/dev/stdout").stdout)
    assert len(expected) == len(calls) > 1500

    flags = (*includes, *AS_CUDA, "-w", "-ferror-limit=0", "-emit-llvm", "-Xclang", "-disable-llvm-passes")
    host_calls = {number: call for number, call in calls.items() if call.on_host}
    host_source = write_source(tmp_path / "host.cu", host_calls, "")
    on_device = reported(sdk.assembly(write_source(tmp_path / "device.cu", calls, "__device__"), *flags))
    on_host = reported(sdk.clang(*flags, "--cuda-host-only", "-S", "-o", "-", "-x", "hip", host_source).stdout)
    assert (on_device.keys(), on_host.keys()) == (calls.keys(), host_calls.keys())
    lines = [
        f"{calls[number].key} gives {name} on the {side}, not {expected[number]}"
        for side, found in {"device": on_device, "host": on_host}.items()
        for number, name in found.items()
        if name != expected[number]
    ]
    assert not lines, "\n".join(lines)
