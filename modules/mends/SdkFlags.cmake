# The flags that tie clang to the SDK travel in CMAKE_HIP_FLAGS. Targets need them by other means when the project
# overwrote that variable, and when the C++ compiler compiles HIP.
include_guard(GLOBAL)
_hipwright_mend(sdk_flags DEVICE)
_hipwright_mend(sdk_link_flags DIRECTORY)

# hip::device asks for a HIP link even in a program that only links a static library with device code.
function(_hipwright_mend_sdk_link_flags)
  _hipwright_cxx_is_hipcc(is_hipcc)
  if(TARGET hip::device AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND NOT is_hipcc)
    set(flags --start-no-unused-arguments ${ROCmSDK_COMPILER_FLAGS} --end-no-unused-arguments)
    _hipwright_shell_option(option "$<LINK_LANGUAGE:CXX>" ${flags})
    get_property(options TARGET hip::device PROPERTY INTERFACE_LINK_OPTIONS)
    if(ROCmSDK_COMPILER_FLAGS AND NOT option IN_LIST options)
      set_property(TARGET hip::device APPEND PROPERTY INTERFACE_LINK_OPTIONS "${option}")
    endif()
  endif()
endfunction()

function(_hipwright_mend_sdk_flags)
  _hipwright_join_arguments(text ${sdk_flags})
  string(FIND "${language_flags}" "${text}" position)
  if(position EQUAL -1 AND NOT way STREQUAL "hipcc")
    _hipwright_add_mend_flags("where the SDK is" ${sdk_flags})
    _hipwright_add_link_flags(1 --start-no-unused-arguments ${sdk_flags} --end-no-unused-arguments)
  endif()
endfunction()
