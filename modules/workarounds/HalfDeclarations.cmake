# Up to HIP 7.2, the half and bfloat16 headers rely on declarations that clang 23 no longer makes.
_hipwright_include(plan/Workarounds plan/decide/Actions)

_hipwright_workaround(half_declarations unit)

function(_hipwright_half_declarations_for_unit unit)
  _hipwright_read(unit sdk)
  _hipwright_read(unit_sdk version compiler_version)
  if(unit_sdk_compiler_version GREATER 22 AND unit_sdk_version AND unit_sdk_version VERSION_LESS 7.3)
    _hipwright_get(root _HIPWRIGHT_PACKAGE root)
    set(header "${root}/include/hipwright/detail/half_declarations.hpp")
    _hipwright_act(${unit} compile -include "${header}" REASON "this HIP's half precision on this clang")
  endif()
endfunction()
