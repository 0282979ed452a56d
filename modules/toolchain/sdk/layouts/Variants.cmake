# Special builds in /opt, such as core-asan-7.13 or rocm-nightly. They come after every ordinary one.
_hipwright_include(toolchain/sdk/Layouts)

_hipwright_layout(variants ROOTS "opt/rocm/core-*" "opt/rocm-*")
