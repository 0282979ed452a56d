# Under link-time optimisation a HIP object is bitcode, in which clang does not see the handle of its relocatable
# device code. The link then fails on __hip_gpubin_handle_*, or on every symbol that an archive holds.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../detail/Lto.cmake")
_hipwright_mend(relocatable_code_with_lto DEVICE)

function(_hipwright_mend_relocatable_code_with_lto)
  if(NOT value_RELOCATABLE_DEVICE_CODE AND NOT all_flags MATCHES "-fgpu-rdc")
    return()
  endif()
  foreach(member IN LISTS targets)
    _hipwright_uses_lto(uses_lto ${member} ${language})
    if(uses_lto OR all_flags MATCHES "-flto")
      _hipwright_add_mend_flags("relocatable device code cannot be linked from host bitcode" -fno-lto)
      _hipwright_notice("The HIP sources of ${target_names} are compiled without link-time optimisation, which breaks relocatable device code.")
      return()
    endif()
  endforeach()
endfunction()
