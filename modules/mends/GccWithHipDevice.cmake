# hip::device hands clang's HIP flags to the C++ compiler, and GCC rejects them. It often arrives unasked, behind
# a library such as hipCUB, so for any other compiler it is reduced to the runtime.
include_guard(GLOBAL)
_hipwright_mend(hip_device_as_runtime DIRECTORY)
_hipwright_mend(gcc_with_hip_device TARGET)

function(_hipwright_mend_hip_device_as_runtime)
  if(NOT TARGET hip::device OR CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    return()
  endif()
  get_property(libraries TARGET hip::device PROPERTY INTERFACE_LINK_LIBRARIES)
  list(FILTER libraries EXCLUDE REGEX "--hip-link|--offload-arch|--cuda-gpu-arch|-parallel-jobs")
  set_property(TARGET hip::device PROPERTY INTERFACE_LINK_LIBRARIES "${libraries}")
  set_property(TARGET hip::device PROPERTY INTERFACE_COMPILE_OPTIONS "")
  # HIP 5 also lists clang's own headers.
  get_property(folders TARGET hip::device PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  list(FILTER folders EXCLUDE REGEX "/clang/|NOTFOUND")
  set_target_properties(
    hip::device
    PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}" INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}"
  )
endfunction()

function(_hipwright_mend_gcc_with_hip_device)
  _hipwright_read_directory(CMAKE_CXX_COMPILER_ID)
  if(NOT "hip::device" IN_LIST linked OR CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    return()
  endif()
  _hipwright_sources_in(sources CXX)
  if(sources)
    _hipwright_notice(
      "${target_names} links hip::device, but the C++ compiler (${CMAKE_CXX_COMPILER_ID}) cannot compile HIP, so its "
      "C++ sources get the runtime only, as from hipwright::host. Add files that hold kernels with hipwright_add_sources()."
    )
  endif()
endfunction()
