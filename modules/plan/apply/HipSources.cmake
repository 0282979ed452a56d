# Makes files HIP sources, in the language that compiles HIP.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../collect/Sources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../collect/Usage.cmake")

function(_hipwright_compile_as_hip target language files links_hip_device)
  set_property(SOURCE ${files} TARGET_DIRECTORY ${target} PROPERTY LANGUAGE ${language})
  if(language STREQUAL "HIP")
    return()
  endif()
  # CMake adds "-x c++" to a file whose language was set.
  set_property(SOURCE ${files} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS -x hip)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  get_target_property(type ${target} TYPE)
  if(links_hip_device AND NOT "hip::device" IN_LIST libraries)
    # Not target_link_libraries(), which would bind the target to one of its two signatures.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::device)
    if(type MATCHES "STATIC|OBJECT")
      # The program's link needs hip::device in this build. An installed library's device code is complete.
      set_property(
        TARGET ${target}
        APPEND
        PROPERTY
          INTERFACE_LINK_LIBRARIES
            "$<BUILD_INTERFACE:$<LINK_ONLY:hip::device>>"
            "$<INSTALL_INTERFACE:$<LINK_ONLY:hip::host>>"
      )
    endif()
  endif()
endfunction()

# Without the HIP language, CMake would list the targets' .hip files like headers and never compile them.
function(_hipwright_adopt_hip_files binary_dir targets)
  get_directory_property(source_dir DIRECTORY "${binary_dir}" SOURCE_DIR)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "INTERFACE|UTILITY")
      continue()
    endif()
    _hipwright_property(links TARGET ${target} PROPERTY LINK_LIBRARIES)
    _hipwright_collect_usage(usage "${links}" ${target})
    _hipwright_read(usage sources)
    _hipwright_property(names TARGET ${target} PROPERTY SOURCES)
    list(APPEND names ${usage_sources})
    if(NOT names MATCHES "\\.hip")
      continue()
    endif()
    _hipwright_locate_sources(paths lookups computed "${names}" "${source_dir}" "${binary_dir}")
    list(FILTER paths INCLUDE REGEX "\\.hip$")
    # Another target of the directory may have given a file its language already.
    set(files "")
    foreach(path IN LISTS paths)
      _hipwright_property(language SOURCE "${path}" DIRECTORY "${binary_dir}" PROPERTY LANGUAGE)
      if(NOT language STREQUAL "CXX")
        list(APPEND files "${path}")
      endif()
    endforeach()
    if(NOT paths STREQUAL "")
      _hipwright_compile_as_hip(${target} CXX "${files}" TRUE)
    endif()
  endforeach()
endfunction()
