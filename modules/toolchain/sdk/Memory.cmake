# What a build folder remembers of its SDK.
_hipwright_include(toolchain/sdk/Paths)

_hipwright_record_type(MEMORY on_trial compiler_origin)

# Like a compiler, the SDK stays with the build folder, whatever the environment of a later configure is.
function(_hipwright_remember_sdk sdk)
  _hipwright_read(sdk root bitcode compiler compiler_origin compiler_arguments)
  if(NOT DEFINED CACHE{_HIPWRIGHT_SDK_ROOT} AND NOT CMAKE_HIP_COMPILER_LOADED)
    _hipwright_write(_HIPWRIGHT_MEMORY on_trial TRUE compiler_origin "${sdk_compiler_origin}")
  endif()
  set(_HIPWRIGHT_SDK_ROOT "${sdk_root}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_BITCODE "${sdk_bitcode}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_COMPILER "${sdk_compiler}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_COMPILER_ARGUMENTS "${sdk_compiler_arguments}" CACHE INTERNAL "")
endfunction()

# An SDK with which HIP was never enabled does not stay, so that the next configure can name another.
function(_hipwright_forget_sdk_on_trial out)
  _hipwright_get(on_trial _HIPWRIGHT_MEMORY on_trial)
  set(${out} "${on_trial}" PARENT_SCOPE)
  if(NOT on_trial)
    return()
  endif()
  _hipwright_get(compiler_origin _HIPWRIGHT_MEMORY compiler_origin)
  if(NOT compiler_origin STREQUAL "CMAKE_HIP_COMPILER")
    unset(CMAKE_HIP_COMPILER CACHE)
  endif()
  get_cmake_property(entries CACHE_VARIABLES)
  list(FILTER entries INCLUDE REGEX "^(hip|roc|amd|AMD|hsa|miopen|rccl).*_DIR$")
  foreach(entry IN LISTS entries)
    cmake_path(IS_PREFIX _HIPWRIGHT_SDK_ROOT "$CACHE{${entry}}" is_package_of_sdk)
    if(is_package_of_sdk)
      unset(${entry} CACHE)
    endif()
  endforeach()
  unset(_HIPWRIGHT_SDK_ROOT CACHE)
  unset(_HIPWRIGHT_SDK_BITCODE CACHE)
endfunction()

function(_hipwright_require_same_sdk sdk)
  _hipwright_may_be_unset(_HIPWRIGHT_SDK_ROOT)
  _hipwright_read(sdk root root_origin)
  _hipwright_is_same_folder(is_same "${sdk_root}" "$CACHE{_HIPWRIGHT_SDK_ROOT}")
  if(DEFINED CACHE{_HIPWRIGHT_SDK_ROOT} AND NOT is_same)
    message(
      FATAL_ERROR
      "Hipwright: ${sdk_root_origin} names the SDK in ${sdk_root}, but this build folder was configured with the one "
      "in ${_HIPWRIGHT_SDK_ROOT}. Configure with --fresh to change the SDK, or name the earlier one again."
    )
  endif()
endfunction()
