# AMD's HIP SDK for Windows.
_hipwright_include(toolchain/sdk/Layouts toolchain/sdk/Paths)

_hipwright_layout(windows RUNTIME lib/amdhip64.lib COMPILER bin BITCODE . FIND_ROOTS _hipwright_program_files_roots)

function(_hipwright_program_files_roots out sdk)
  _hipwright_may_be_unset(ProgramFiles)
  set(roots "")
  if(DEFINED ENV{ProgramFiles})
    _hipwright_clean_path(programs "$ENV{ProgramFiles}")
    _hipwright_glob_newest_first(roots "${programs}/AMD/ROCm/*")
  endif()
  set(${out} "${roots}" PARENT_SCOPE)
endfunction()
