"""Every macro that nvcc or NVIDIA's <cuda_runtime.h> defines, against those of the CUDA mode."""

import re
import shlex

import pytest

from support.cuda import AS_HIP, CudaProject
from support.nvcc import cuda_program, nvccs_gcc, run_nvcc
from support.process import run

FLAGS = {
    "plain": "",
    "debug": "-G --extended-lambda --default-stream per-thread --use_fast_math -ewp",
    "relocatable": "-rdc=true --expt-relaxed-constexpr --default-stream legacy -lineinfo -ftz=true",
}
# What we leave undefined, and why.
ABSENT = {
    r"cuda[A-Z].*|CUDA_IPC_HANDLE_SIZE|CU_UUID_HAS_BEEN_DEFINED": "The checks of the API's names cover it.",
    r"__cuda(CDP2|Get_).*|__CUDART_API_.*|CUDART_DEVICE|CUDARTAPI_CDECL|_A?CRTIMP|__CUDA_MATH_CRTIMP|__DELETE_THROW"
    r"|__NV_(GLIBCXX_VERSION|LEGACY_LAUNCH)|__(annotate|location|import|export)__|__specialization_static"
    r"|__device_builtin_\w+_type__|__\w+_HPP__|__CUDACC_VER__": "It is private to NVIDIA's headers.",
    r"__CUDA_DEVICE_RUNTIME_API_H__|__SM_\d+_RT_H__|__cluster_dims__": "It announces what is not offered.",
    r"__CUDACC_DEVICE_ATOMIC_BUILTINS__|__NV_ATOMIC_\w+"
    r"|__CUDA_(HAS_ARCH_\w+|ARCH_HAS_FEATURE__)|__(local_)?maxnreg__|__block_size__": (
        "It is later than the CUDA 12.0 that we report."
    ),
}
OTHER_VALUE = {r"CUDART_VERSION|__CUDACC_VER_(MINOR|BUILD)__|__CUDA_API_VER_MINOR__": "We report CUDA 12.0."}
# The host compiler's macros that a flag of nvcc's might be taken to define.
LOOSE_MATH = {"__FAST_MATH__", "__USE_FAST_MATH__"}


def is_listed(name, table):
    return any(re.fullmatch(pattern, name) for pattern in table)


def definitions(text):
    return dict(re.findall(r"^#define (\w+)\S* ?(.*)", text, re.MULTILINE))


def nvidias_macros(command):
    """The macros that are still defined at the end, and that come from the command or from the toolkit."""
    macros, is_nvidias = {}, False
    for line in run(*command, "-dD").stdout.splitlines():
        if line.startswith("# "):
            is_nvidias = "/targets/" in line or "<command-line>" in line
        elif line.startswith("#undef "):
            macros.pop(line.split()[1], None)
        elif is_nvidias:
            macros |= definitions(line)
    macros.pop("_GNU_SOURCE", None)
    return macros


def nvccs_passes(source, flags):
    steps = run_nvcc("-arch=sm_61", *flags.split(), "--dryrun", "-c", source).stderr
    commands = [shlex.split(step)[1:-2] for step in steps.splitlines() if " -E " in step]
    return {"device" if "-D__CUDA_ARCH__=610" in command else "host": command for command in commands}


def number(name, macros):
    """The value of a macro that is integer arithmetic, or None."""
    text = macros[name]
    for _ in range(3):
        text = re.sub(r"[A-Z_]\w+", lambda word: macros.get(word[0], word[0]), text)
    return eval(text.replace("/", "//")) if re.fullmatch(r"[-+*/%() \d]+", text) else None


@pytest.fixture(scope="module")
def configured(tmp_path_factory, sdk):
    project = CudaProject(tmp_path_factory.mktemp("macros"), sdk)
    project.write("a.cu", "")
    project.write("a.cpp", "#include <cuda_runtime.h>")
    project.write("a.c", "#include <cuda_runtime.h>")
    targets = [
        f"add_library({name} OBJECT a.cu)\ntarget_compile_options({name} PRIVATE {FLAGS[name]})" for name in FLAGS
    ]
    host = "add_library(host OBJECT a.c a.cpp)\ntarget_link_libraries(host CUDA::cudart)"
    project.lists("\n".join(["find_package(CUDAToolkit)", *targets, host]), "C CXX CUDA")
    project.configure(*AS_HIP)
    return project


def our_macros(project, target, source, *flags):
    command = shlex.split(project.command(target, source))
    del command[command.index("-o") : command.index("-o") + 2]
    return definitions(run(*command, *flags, "-w", "-E", "-dM", "-o", "-", cwd=project.build_dir).stdout)


def differences(theirs, ours):
    found = [f"{name} is missing" for name in theirs if name not in ours and not is_listed(name, ABSENT)]
    found += [
        f"{name} is {ours[name]}, not {theirs[name]}"
        for name in theirs.keys() & ours.keys()
        if number(name, theirs) not in {None, number(name, ours)} and not is_listed(name, ABSENT | OTHER_VALUE)
    ]
    selects = r"__(NVCC|CUDACC|CUDA_ARCH|CUDA__|NV_).*|CUDA_(API_PER_THREAD|DOUBLE)\w+|__(no|force)inline__"
    extra = [name for name in ours.keys() - theirs.keys() if re.fullmatch(selects, name) or name in LOOSE_MATH]
    return "; ".join(found + [f"{name} is not nvcc's" for name in extra])


@pytest.mark.parametrize("target", FLAGS)
@pytest.mark.parametrize("side", ["host", "device"])
def test_a_cuda_source_has_nvccs_macros(configured, target, side):
    theirs = nvidias_macros(nvccs_passes(configured.source / "a.cu", FLAGS[target])[side])
    assert "__NVCC__" in theirs and "__forceinline__" in theirs
    assert differences(theirs, our_macros(configured, target, "a.cu", f"--cuda-{side}-only")) == ""


@pytest.mark.parametrize(("source", "language"), [("a.c", "c"), ("a.cpp", "c++")])
def test_a_host_source_has_the_toolkits_macros(configured, source, language):
    include = cuda_program("nvcc").parents[1] / "targets" / "x86_64-linux" / "include"
    theirs = nvidias_macros([nvccs_gcc(), "-I", include, "-E", "-x", language, configured.source / source])
    assert "__host__" in theirs
    assert differences(theirs, our_macros(configured, "host", source)) == ""
