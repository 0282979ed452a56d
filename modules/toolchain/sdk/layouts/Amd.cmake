# AMD's packages up to ROCm 7.2, and Arch's. /opt/rocm is a link to the version in use.
_hipwright_include(toolchain/sdk/Layouts)

_hipwright_layout(
  amd
  ROOTS opt/rocm "opt/rocm-[0-9]*"
  RUNTIME lib/libamdhip64.so
  COMPILER lib/llvm/bin llvm/bin
  BITCODE .
)
