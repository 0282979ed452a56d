# Windows looks for a DLL beside the program, then in System32, and only then on PATH. AMD's driver puts a HIP runtime of
# its own in System32, and may do so after the build, so the SDK's is always copied.
_hipwright_include(plan/Workarounds plan/decide/Actions)

_hipwright_workaround(runtime_dlls binaries)

function(_hipwright_runtime_dlls_for_binaries binaries)
  _hipwright_read(binaries sdk_root)
  _hipwright_act(${binaries} copy_dlls "${binaries_sdk_root}" REASON "the SDK's runtime DLLs are copied beside them")
endfunction()
