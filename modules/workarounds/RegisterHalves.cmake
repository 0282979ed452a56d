# On RDNA 3, clang 21 keeps 16-bit numbers in the halves of registers. Where it widens one after a branch it can read the
# low half for the high one, as in __hmax2_nan() of bfloat16. Without that feature each has a register to itself.
_hipwright_include(plan/Workarounds plan/decide/Actions)

_hipwright_workaround(register_halves unit)

function(_hipwright_register_halves_for_unit unit)
  _hipwright_read(unit sdk language)
  _hipwright_read(unit_sdk compiler_version)
  if(unit_language STREQUAL "CUDA" AND unit_sdk_compiler_version EQUAL 21)
    # -Xarch_device refuses -Xclang.
    set(flag -Wp,-target-feature,-real-true16)
    _hipwright_act(${unit} compile -Xarch_device ${flag} REASON "clang 21 confuses the halves of a register")
  endif()
endfunction()
