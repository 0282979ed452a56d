# Up to HIP 7.2, the half and bfloat16 headers rely on declarations that clang 23 no longer makes.
include_guard(GLOBAL)
_hipwright_mend(half_declarations DEVICE)

function(_hipwright_mend_half_declarations)
  if(sdk_compiler_version GREATER 22 AND sdk_version AND sdk_version VERSION_LESS 7.3)
    get_property(root GLOBAL PROPERTY _HIPWRIGHT_ROOT)
    set(header "${root}/include/hipwright/detail/half_declarations.hpp")
    _hipwright_add_mend_flags("this HIP's half precision on this clang" -include "${header}")
  endif()
endfunction()
