# The flags that tie clang to the SDK travel in CMAKE_HIP_FLAGS. Targets need them by other means when the project
# overwrote that variable, and when the C++ compiler compiles HIP.
include_guard(GLOBAL)
_hipwright_mend(sdk_flags DEVICE)

function(_hipwright_mend_sdk_flags)
  _hipwright_join_arguments(text ${sdk_flags})
  string(FIND "${language_flags}" "${text}" position)
  if(position EQUAL -1 AND NOT way STREQUAL "hipcc")
    _hipwright_add_mend_flags("where the SDK is" ${sdk_flags})
    _hipwright_add_link_flags(1 --start-no-unused-arguments ${sdk_flags} --end-no-unused-arguments)
  endif()
endfunction()
