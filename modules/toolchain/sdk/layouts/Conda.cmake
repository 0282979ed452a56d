# A conda environment. hipcc is a package of its own there, so PATH may not lead to the SDK.
_hipwright_include(toolchain/sdk/Layouts)

_hipwright_layout(conda PREFIX CONDA_PREFIX INNER_ROOTS Library RUNTIME lib/libamdhip64.so COMPILER bin)
