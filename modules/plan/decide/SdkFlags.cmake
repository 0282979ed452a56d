# The flags that tie clang to the SDK travel in CMAKE_HIP_FLAGS. Targets need them by other means when the project
# overwrote that variable, and when the C++ compiler compiles HIP.
_hipwright_include(plan/decide/Actions)

function(_hipwright_decide_sdk_flags unit)
  _hipwright_read(unit sdk mode language variable_flags)
  _hipwright_read(unit_sdk flags)
  _hipwright_join_arguments(text ${unit_sdk_flags})
  string(FIND "${unit_variable_flags}" "${text}" position)
  if(position EQUAL -1 AND NOT unit_mode STREQUAL "hipcc" AND NOT unit_language STREQUAL "CUDA")
    _hipwright_cause(cause ${unit} "where the SDK is")
    _hipwright_act(${cause} compile ${unit_sdk_flags})
    _hipwright_act(${cause} link --start-no-unused-arguments ${unit_sdk_flags} --end-no-unused-arguments)
  endif()
endfunction()

# hip::device asks for a HIP link even in a program that only links a static library with device code.
function(_hipwright_decide_sdk_link_flags directory)
  _hipwright_read(directory cxx_compiler_id)
  if(NOT directory_cxx_compiler_id STREQUAL "Clang")
    return()
  endif()
  _hipwright_let_targets_drop_gpus(${directory})
  _hipwright_read(directory cxx_is_hipcc sdk_flags device_LINK_OPTIONS)
  _hipwright_join_arguments(text --start-no-unused-arguments ${directory_sdk_flags} --end-no-unused-arguments)
  string(REPLACE ">" "$<ANGLE-R>" text "${text}")
  set(option "$<$<LINK_LANGUAGE:CXX>:SHELL:${text}>")
  if(directory_sdk_flags AND NOT directory_cxx_is_hipcc AND NOT option IN_LIST directory_device_LINK_OPTIONS)
    _hipwright_act(${directory} append INTERFACE_LINK_OPTIONS "${option}" TARGET hip::device)
  endif()
endfunction()

# hip::device names its GPUs among the libraries, where no link option can take them back. So they give way in a target
# whose link options name its own (BuildFor.cmake).
function(_hipwright_let_targets_drop_gpus directory)
  _hipwright_read(directory device_LINK_LIBRARIES)
  set(items "${directory_device_LINK_LIBRARIES}")
  if(items MATCHES "--offload-arch=" AND NOT items MATCHES "_HIPWRIGHT_OWN_LINK_GPUS")
    set(wanted "$<NOT:$<BOOL:$<TARGET_PROPERTY:_HIPWRIGHT_OWN_LINK_GPUS>>>")
    list(TRANSFORM items REPLACE "^.*--offload-arch=.*$" "$<${wanted}:\\0>")
    _hipwright_act(${directory} set INTERFACE_LINK_LIBRARIES ${items} TARGET hip::device)
  endif()
endfunction()
