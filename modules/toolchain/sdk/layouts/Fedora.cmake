# Fedora's packages, from Fedora 42.
_hipwright_include(toolchain/sdk/Layouts)

_hipwright_layout(
  fedora
  ROOTS usr
  RUNTIME lib64/libamdhip64.so
  COMPILER lib64/rocm/llvm/bin
  RESOURCES "lib64/rocm/llvm/lib/clang/*/lib"
)
