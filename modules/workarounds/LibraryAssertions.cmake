# Under _GLIBCXX_ASSERTIONS, std::array and its kin call a failure handler that only the host has.
_hipwright_include(plan/Facts plan/Workarounds plan/decide/Actions)

_hipwright_workaround(library_assertions unit hipcc_unit)
_hipwright_flag_fact(library_assertion_flags "-D[; ]?_GLIBCXX_ASSERTIONS" "-D[; ]?_GLIBCXX_DEBUG")

function(_hipwright_library_assertions_for_unit unit)
  _hipwright_read(unit sdk library_assertion_flags added_macros)
  _hipwright_read(unit_sdk compiler_version)
  # From version 21, clang's own headers have such a handler.
  if(
    unit_sdk_compiler_version LESS 21
    AND "${unit_library_assertion_flags}${unit_added_macros}" MATCHES "_ASSERTIONS|_DEBUG"
  )
    _hipwright_get(root _HIPWRIGHT_PACKAGE root)
    set(header "${root}/include/hipwright/detail/library_assertions.hpp")
    _hipwright_act(${unit} compile -include "${header}" REASON "libstdc++'s assertions in kernels")
  endif()
endfunction()

function(_hipwright_library_assertions_for_hipcc_unit unit)
  _hipwright_library_assertions_for_unit(${unit})
endfunction()
