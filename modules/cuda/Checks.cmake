# Reports what would otherwise build wrongly, or fail with a message that explains nothing.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../plan/collect/LinkGraph.cmake")

# The pass does not look at the targets of a directory that has no GPU language.
function(_hipwright_check_links_without_cuda)
  set(build _HIPWRIGHT_BUILD)
  _hipwright_read(build binary_dirs has_relocatable_code)
  if(NOT build_has_relocatable_code)
    return()
  endif()
  foreach(binary_dir IN LISTS build_binary_dirs)
    get_directory_property(targets DIRECTORY "${binary_dir}" BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
      _hipwright_property(type TARGET ${target} PROPERTY TYPE)
      _hipwright_get(group _HIPWRIGHT_TARGET_${target} group)
      if(group STREQUAL "" AND type MATCHES "^(EXECUTABLE|SHARED|MODULE)")
        _hipwright_refuse_relocatable_cuda(${target})
      endif()
    endforeach()
  endforeach()
endfunction()

function(_hipwright_refuse_relocatable_cuda target)
  _hipwright_linked_items(items ${target})
  foreach(item IN LISTS items)
    _hipwright_read(item value)
    if(item_value MATCHES "LINK_LANGUAGE:CUDA")
      _hipwright_relocatable_cuda_fault(fault ${target})
      message(FATAL_ERROR "Hipwright: ${fault}")
    endif()
  endforeach()
endfunction()

function(_hipwright_relocatable_cuda_fault out name)
  string(
    CONCAT fault
    "${name} links relocatable CUDA code, so CUDA must be enabled in its directory. Call enable_language(CUDA) there "
    "or above it, or make the library shared. CUDA_RESOLVE_DEVICE_SYMBOLS does not link device code early here."
  )
  set(${out} "${fault}" PARENT_SCOPE)
endfunction()
