# The facts of the current directory as it ends, for what can only be changed from inside it.
_hipwright_include(plan/Records toolchain/Compilers toolchain/sdk/Paths)

_hipwright_subject_type(
  CURRENT_DIRECTORY
  HIPWRIGHT_DISABLE_WORKAROUNDS hip_compiler_id is_foreign
  hip_flag_variables                      # the names of those that are in use
  device_* is_device_unusable             # the interface of hip::device, and whether the C++ compiler rejects it
  cxx_compiler_id cxx_is_hipcc sdk_flags  # like those, only where hip::device is visible
  runtime implicit_runtime_folders        # the SDK's runtime, and its folder as a compiler searches it
  CMAKE_*                                 # the flag variables, and CMAKE_<LANG>_IMPLICIT_LINK_*
)

function(_hipwright_collect_current_directory out)
  _hipwright_may_be_unset(HIPWRIGHT_DISABLE_WORKAROUNDS CMAKE_HIP_COMPILER_ID CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
  _hipwright_record(directory CURRENT_DIRECTORY)
  _hipwright_write(
    ${directory}
    directory ${directory}
    HIPWRIGHT_DISABLE_WORKAROUNDS "${HIPWRIGHT_DISABLE_WORKAROUNDS}"
    hip_compiler_id "${CMAKE_HIP_COMPILER_ID}"
  )
  string(JOIN ";" configurations ${CMAKE_BUILD_TYPE} ${CMAKE_CONFIGURATION_TYPES})
  string(TOUPPER "${configurations}" suffixes)
  list(TRANSFORM suffixes REPLACE "^(.+)$" "_\\1")
  foreach(suffix IN LISTS suffixes ITEMS "")
    _hipwright_may_be_unset(CMAKE_HIP_FLAGS${suffix})
    set_property(GLOBAL PROPERTY ${directory}.CMAKE_HIP_FLAGS${suffix} "${CMAKE_HIP_FLAGS${suffix}}")
    set_property(GLOBAL APPEND PROPERTY ${directory}.hip_flag_variables CMAKE_HIP_FLAGS${suffix})
  endforeach()
  if(NOT HIPWRIGHT_HIP_ENABLED)
    _hipwright_write(${directory} is_foreign TRUE)
  endif()
  _hipwright_collect_implicit_runtime(${directory})
  if(TARGET hip::device)
    _hipwright_may_be_unset(CMAKE_CXX_COMPILER_ID ROCmSDK_COMPILER_FLAGS)
    _hipwright_cxx_is_hipcc(is_hipcc)
    string(COMPARE NOTEQUAL "${CMAKE_CXX_COMPILER_ID}" Clang is_unusable)
    _hipwright_write(${directory} is_device_unusable ${is_unusable} cxx_compiler_id "${CMAKE_CXX_COMPILER_ID}" cxx_is_hipcc ${is_hipcc})
    _hipwright_write(${directory} sdk_flags "${ROCmSDK_COMPILER_FLAGS}")
    foreach(property IN ITEMS LINK_LIBRARIES LINK_OPTIONS INCLUDE_DIRECTORIES)
      _hipwright_property(value TARGET hip::device PROPERTY INTERFACE_${property})
      _hipwright_write(${directory} device_${property} "${value}")
    endforeach()
  endif()
  set(${out} "${directory}" PARENT_SCOPE)
endfunction()

function(_hipwright_collect_implicit_runtime directory)
  _hipwright_may_be_unset(ROCmSDK_LIBRARY CMAKE_SYSROOT)
  if("${ROCmSDK_LIBRARY}" STREQUAL "" OR ROCmSDK_ROOT_DIR STREQUAL "${CMAKE_SYSROOT}/usr" OR WIN32)
    return()
  endif()
  cmake_path(GET ROCmSDK_LIBRARY PARENT_PATH library_dir)
  _hipwright_write(${directory} runtime "${ROCmSDK_LIBRARY}")
  foreach(language IN ITEMS C CXX HIP)
    set(stem CMAKE_${language}_IMPLICIT_LINK)
    foreach(variable IN ITEMS ${stem}_DIRECTORIES ${stem}_LIBRARIES)
      _hipwright_may_be_unset(${variable})
      _hipwright_write(${directory} ${variable} "${${variable}}")
    endforeach()
    foreach(folder IN LISTS ${stem}_DIRECTORIES)
      _hipwright_is_same_folder(is_same "${folder}" "${library_dir}")
      if(is_same)
        _hipwright_append(${directory} implicit_runtime_folders "${folder}")
      endif()
    endforeach()
  endforeach()
endfunction()
