# The facts of the current directory as it ends, for what can only be changed from inside it:
#   directory                  a record with its HIPWRIGHT_DISABLE_WORKAROUNDS
#   hip_compiler_id, cxx_compiler_id, cxx_is_hipcc, sdk_flags
#   hip_flag_variables         the names of those that are in use, each also a field
#   has_hip_device             whether hip::device is visible; if so, device_<PROPERTY> are its interface
#   runtime, implicit_runtime_folders   the SDK's runtime, and its folder as a compiler searches it, unless that is /usr's
#   CMAKE_<LANG>_IMPLICIT_LINK_*       for C, CXX and HIP, if there is such a folder
include_guard(GLOBAL)

function(_hipwright_collect_ending_directory out)
  _hipwright_record(ending)
  _hipwright_cxx_is_hipcc(is_hipcc)
  _hipwright_write(
    ${ending}
    directory ${ending}
    HIPWRIGHT_DISABLE_WORKAROUNDS "${HIPWRIGHT_DISABLE_WORKAROUNDS}"
    hip_compiler_id "${CMAKE_HIP_COMPILER_ID}"
    cxx_compiler_id "${CMAKE_CXX_COMPILER_ID}"
    cxx_is_hipcc ${is_hipcc}
    sdk_flags "${ROCmSDK_COMPILER_FLAGS}"
  )
  string(JOIN ";" configurations ${CMAKE_BUILD_TYPE} ${CMAKE_CONFIGURATION_TYPES})
  string(TOUPPER "${configurations}" suffixes)
  list(TRANSFORM suffixes REPLACE "^(.+)$" "_\\1")
  foreach(suffix IN LISTS suffixes ITEMS "")
    set_property(GLOBAL PROPERTY ${ending}.CMAKE_HIP_FLAGS${suffix} "${CMAKE_HIP_FLAGS${suffix}}")
    set_property(GLOBAL APPEND PROPERTY ${ending}.hip_flag_variables CMAKE_HIP_FLAGS${suffix})
  endforeach()
  _hipwright_collect_implicit_runtime(${ending})
  if(TARGET hip::device)
    _hipwright_write(${ending} has_hip_device TRUE)
    foreach(property IN ITEMS LINK_LIBRARIES LINK_OPTIONS INCLUDE_DIRECTORIES COMPILE_OPTIONS)
      _hipwright_property(value TARGET hip::device PROPERTY INTERFACE_${property})
      _hipwright_write(${ending} device_${property} "${value}")
    endforeach()
  endif()
  set(${out} "${ending}" PARENT_SCOPE)
endfunction()

function(_hipwright_collect_implicit_runtime ending)
  if("${ROCmSDK_LIBRARY}" STREQUAL "" OR ROCmSDK_ROOT_DIR STREQUAL "${CMAKE_SYSROOT}/usr" OR WIN32)
    return()
  endif()
  cmake_path(GET ROCmSDK_LIBRARY PARENT_PATH library_dir)
  _hipwright_write(${ending} runtime "${ROCmSDK_LIBRARY}")
  foreach(language IN ITEMS C CXX HIP)
    set(stem CMAKE_${language}_IMPLICIT_LINK)
    _hipwright_write(${ending} ${stem}_DIRECTORIES "${${stem}_DIRECTORIES}" ${stem}_LIBRARIES "${${stem}_LIBRARIES}")
    foreach(folder IN LISTS ${stem}_DIRECTORIES)
      _hipwright_is_same_folder(is_same "${folder}" "${library_dir}")
      if(is_same)
        _hipwright_append(${ending} implicit_runtime_folders "${folder}")
      endif()
    endforeach()
  endforeach()
endfunction()
