# hip::device hands clang's HIP flags to the C++ compiler, and GCC rejects them. It often arrives unasked, behind
# a library such as hipCUB, so for any other compiler it is reduced to the runtime.
_hipwright_include(plan/Workarounds plan/decide/Actions)

_hipwright_workaround(gcc_with_hip_device directory group)

function(_hipwright_gcc_with_hip_device_for_directory directory)
  _hipwright_read(directory is_device_unusable)
  if(NOT directory_is_device_unusable)
    return()
  endif()
  _hipwright_read(directory device_LINK_LIBRARIES device_INCLUDE_DIRECTORIES)
  list(FILTER directory_device_LINK_LIBRARIES EXCLUDE REGEX "--hip-link|--offload-arch|--cuda-gpu-arch|-parallel-jobs")
  _hipwright_act(${directory} set INTERFACE_LINK_LIBRARIES ${directory_device_LINK_LIBRARIES} TARGET hip::device)
  _hipwright_act(${directory} set INTERFACE_COMPILE_OPTIONS TARGET hip::device)
  # HIP 5 also lists clang's own headers.
  list(FILTER directory_device_INCLUDE_DIRECTORIES EXCLUDE REGEX "/clang/|NOTFOUND")
  foreach(property IN ITEMS INTERFACE_INCLUDE_DIRECTORIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES)
    _hipwright_act(${directory} set ${property} ${directory_device_INCLUDE_DIRECTORIES} TARGET hip::device)
  endforeach()
endfunction()

function(_hipwright_gcc_with_hip_device_for_group group)
  _hipwright_read(group directory usage source_languages)
  _hipwright_get(compiler_id ${group_directory} CMAKE_CXX_COMPILER_ID)
  _hipwright_get(linked ${group_usage} condition_hip::device)
  if(linked AND NOT compiler_id STREQUAL "Clang" AND "CXX" IN_LIST group_source_languages)
    _hipwright_act(
      ${group}
      notice
      "<TARGETS> links hip::device, but the C++ compiler (${compiler_id}) cannot compile HIP, so its C++ sources get the "
      "runtime only, as from hipwright::host."
      ADVICE "Add files that hold kernels with hipwright_add_sources()."
      REASON "hip::device gives the runtime only"
    )
  endif()
endfunction()
