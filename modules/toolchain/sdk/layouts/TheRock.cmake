# TheRock's archives, and the packages made of them, in which /opt/rocm/core is a link to the version in use.
_hipwright_include(toolchain/sdk/Layouts)

_hipwright_layout(
  therock
  ROOTS opt/rocm "opt/rocm/core-[0-9]*"
  INNER_ROOTS core
  RUNTIME lib/libamdhip64.so
  COMPILER lib/llvm/bin
  BITCODE . lib/llvm
)
