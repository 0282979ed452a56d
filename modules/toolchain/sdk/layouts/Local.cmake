# A build from source, installed with CMake's default prefix.
_hipwright_include(toolchain/sdk/Layouts)

_hipwright_layout(local ROOTS usr/local)
