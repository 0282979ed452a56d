# What a build folder remembers of its SDK.
include_guard(GLOBAL)

# Like a compiler, the SDK stays with the build folder, whatever the environment of a later configure is.
function(_hipwright_remember_sdk)
  if(NOT DEFINED CACHE{_HIPWRIGHT_SDK_ROOT} AND NOT CMAKE_HIP_COMPILER_LOADED)
    set_property(GLOBAL PROPERTY _HIPWRIGHT_SDK_ON_TRIAL TRUE)
    set_property(GLOBAL PROPERTY _HIPWRIGHT_SDK_COMPILER_ORIGIN "${sdk_compiler_origin}")
  endif()
  set(_HIPWRIGHT_SDK_ROOT "${sdk_root}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_BITCODE "${sdk_bitcode}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_COMPILER "${sdk_compiler}" CACHE INTERNAL "")
  set(_HIPWRIGHT_SDK_COMPILER_ARGUMENTS "${sdk_compiler_arguments}" CACHE INTERNAL "")
endfunction()

# An SDK with which HIP was never enabled does not stay, so that the next configure can name another.
function(_hipwright_forget_sdk_on_trial out)
  get_property(on_trial GLOBAL PROPERTY _HIPWRIGHT_SDK_ON_TRIAL)
  set(${out} "${on_trial}" PARENT_SCOPE)
  if(NOT on_trial)
    return()
  endif()
  get_property(compiler_origin GLOBAL PROPERTY _HIPWRIGHT_SDK_COMPILER_ORIGIN)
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

function(_hipwright_require_same_sdk)
  _hipwright_is_same_folder(is_same "${sdk_root}" "$CACHE{_HIPWRIGHT_SDK_ROOT}")
  if(DEFINED CACHE{_HIPWRIGHT_SDK_ROOT} AND NOT is_same)
    message(
      FATAL_ERROR
      "Hipwright: ${sdk_root_origin} names the SDK in ${sdk_root}, but this build folder was configured with the one "
      "in ${_HIPWRIGHT_SDK_ROOT}. Configure with --fresh to change the SDK, or name the earlier one again."
    )
  endif()
endfunction()
