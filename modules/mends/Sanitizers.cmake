# The device pass ignores -fsanitize with a warning for each source and architecture, which -Werror makes fatal.
include_guard(GLOBAL)
_hipwright_mend(sanitizers DEVICE)

function(_hipwright_mend_sanitizers)
  if(all_flags MATCHES "-fsanitize=")
    _hipwright_add_mend_flags("the device pass ignores sanitizers" -Wno-option-ignored)
    # clang 23 instruments kernels for this one, and the SDK has no runtime for them.
    if(sdk_compiler_version GREATER 22)
      _hipwright_add_mend_flags("kernels have no UBSan runtime" -Xarch_device -fno-sanitize=undefined)
    endif()
    _hipwright_notice(
      "Sanitizers check the host code of HIP sources, not their kernels. "
      "The exception is -fsanitize=address on an architecture with xnack+."
    )
  endif()
endfunction()
