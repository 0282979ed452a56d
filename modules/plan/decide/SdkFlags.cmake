# The flags that tie clang to the SDK travel in CMAKE_HIP_FLAGS. Targets need them by other means when the project
# overwrote that variable, and when the C++ compiler compiles HIP.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Actions.cmake")

function(_hipwright_decide_sdk_flags unit)
  _hipwright_read(unit sdk mode variable_flags)
  _hipwright_read(unit_sdk flags)
  _hipwright_join_arguments(text ${unit_sdk_flags})
  string(FIND "${unit_variable_flags}" "${text}" position)
  if(position EQUAL -1 AND NOT unit_mode MATCHES "^(hipcc|cuda_as_hip)$")
    _hipwright_cause(cause ${unit} "where the SDK is")
    _hipwright_act(${cause} compile ${unit_sdk_flags})
    _hipwright_act(${cause} link --start-no-unused-arguments ${unit_sdk_flags} --end-no-unused-arguments)
  endif()
endfunction()

# hip::device asks for a HIP link even in a program that only links a static library with device code.
function(_hipwright_decide_sdk_link_flags ending)
  _hipwright_read(ending has_hip_device cxx_compiler_id cxx_is_hipcc sdk_flags device_LINK_OPTIONS)
  if(ending_has_hip_device AND ending_cxx_compiler_id STREQUAL "Clang" AND NOT ending_cxx_is_hipcc AND ending_sdk_flags)
    _hipwright_join_arguments(text --start-no-unused-arguments ${ending_sdk_flags} --end-no-unused-arguments)
    string(REPLACE ">" "$<ANGLE-R>" text "${text}")
    set(option "$<$<LINK_LANGUAGE:CXX>:SHELL:${text}>")
    if(NOT option IN_LIST ending_device_LINK_OPTIONS)
      _hipwright_act(${ending} append INTERFACE_LINK_OPTIONS "${option}" TARGET hip::device)
    endif()
  endif()
endfunction()
