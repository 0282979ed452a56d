# Makes files HIP sources, in the language that compiles HIP.
_hipwright_include(plan/apply/SourceProperties plan/collect/HipSources)

function(_hipwright_compile_as_hip target language files links_hip_device)
  _hipwright_collect_binary_dir(binary_dir ${target})
  foreach(file IN LISTS files)
    _hipwright_set_source_property("${binary_dir}" "${file}" "" LANGUAGE ${language})
    if(language STREQUAL "CXX")
      # CMake adds "-x c++" to a file whose language was set.
      _hipwright_set_source_property("${binary_dir}" "${file}" APPEND COMPILE_OPTIONS "-x;hip")
    endif()
  endforeach()
  if(language STREQUAL "HIP")
    return()
  endif()
  _hipwright_collect_hip_device_link(has_link is_archive ${target})
  if(links_hip_device AND NOT has_link)
    # Not target_link_libraries(), which would bind the target to one of its two signatures.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::device)
    if(is_archive)
      # The program's link needs hip::device in this build. An installed library's device code is complete.
      set(links "$<BUILD_INTERFACE:$<LINK_ONLY:hip::device>>" "$<INSTALL_INTERFACE:$<LINK_ONLY:hip::host>>")
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${links})
    endif()
  endif()
endfunction()

# Without the HIP language, CMake would list the targets' .hip files like headers and never compile them.
function(_hipwright_adopt_hip_files binary_dir targets)
  foreach(target IN LISTS targets)
    _hipwright_collect_hip_files(files has_any ${target} "${binary_dir}")
    if(has_any)
      _hipwright_compile_as_hip(${target} CXX "${files}" TRUE)
    endif()
  endforeach()
endfunction()
