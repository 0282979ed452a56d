# Relocatable CUDA code needs clang for its link.
_hipwright_include(plan/decide/Actions)

function(_hipwright_decide_cuda_link link)
  _hipwright_read(link group options)
  if(link_options MATCHES "LINK_LANGUAGE:CUDA")
    _hipwright_link_with_clang(${link} ${link_group})
  endif()
endfunction()

# Only clang can link relocatable device code, and CMake would choose the C++ compiler.
function(_hipwright_link_with_clang subject group)
  _hipwright_read(group type directory LINKER_LANGUAGE)
  _hipwright_read(group_directory _HIPWRIGHT_CUDA_IS_HIP)
  if(group_type MATCHES "STATIC|OBJECT" OR group_LINKER_LANGUAGE STREQUAL "CUDA")
    return()
  elseif(NOT group_directory__HIPWRIGHT_CUDA_IS_HIP)
    _hipwright_relocatable_cuda_fault(fault "<TARGETS>")
    _hipwright_act(${subject} error "${fault}")
    return()
  elseif(NOT group_LINKER_LANGUAGE STREQUAL "")
    _hipwright_act(${subject} notice "The LINKER_LANGUAGE of <TARGETS> gives way to CUDA, for its relocatable device code.")
  endif()
  _hipwright_act(${subject} set LINKER_LANGUAGE CUDA)
endfunction()

function(_hipwright_relocatable_cuda_fault out name)
  string(
    CONCAT fault
    "${name} links relocatable CUDA code, so CUDA must be enabled in its directory. Call enable_language(CUDA) there "
    "or above it, or make the library shared. CUDA_RESOLVE_DEVICE_SYMBOLS does not link device code early here."
  )
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()
