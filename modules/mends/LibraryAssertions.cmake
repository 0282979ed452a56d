# Under _GLIBCXX_ASSERTIONS, std::array and its kin call a failure handler that only the host has.
include_guard(GLOBAL)
_hipwright_mend(library_assertions DEVICE DEFINITIONS _GLIBCXX)

function(_hipwright_mend_library_assertions)
  get_directory_property(definitions DIRECTORY "${directory}" COMPILE_DEFINITIONS)
  get_property(own TARGET ${target} PROPERTY COMPILE_DEFINITIONS)
  _hipwright_usage_requirement(passed_on COMPILE_DEFINITIONS ${linked})
  string(APPEND definitions "${own}${passed_on}")
  # From version 21, clang's own headers have such a handler.
  if(sdk_compiler_version LESS 21 AND "${all_flags}${definitions}" MATCHES "_GLIBCXX_(ASSERTIONS|DEBUG)")
    get_property(root GLOBAL PROPERTY _HIPWRIGHT_ROOT)
    _hipwright_add_mend_flags(
      "libstdc++'s assertions in kernels"
      -include "${root}/include/hipwright/detail/library_assertions.hpp"
    )
  endif()
endfunction()
