# Finds the device libraries that belong to the SDK's root and compiler.
_hipwright_include(toolchain/architectures/Check toolchain/sdk/Environment toolchain/sdk/Layouts toolchain/sdk/Paths)
_hipwright_include(toolchain/sdk/Probe)

function(_hipwright_bitcode_folders out sdk)
  _hipwright_may_be_unset(_HIPWRIGHT_SDK_BITCODE)
  _hipwright_read(sdk root resource_dir library_dir)
  _hipwright_layout_paths(in_root _HIPWRIGHT_LAYOUT BITCODE "${sdk_root}")
  # A clang without device libraries can borrow an older clang's.
  _hipwright_layout_paths(other_clangs _HIPWRIGHT_LAYOUT RESOURCES "${sdk_root}")
  list(SORT other_clangs COMPARE NATURAL ORDER DESCENDING)
  set(
    folders
    "${sdk_resource_dir}/lib"
    "${sdk_resource_dir}"
    ${in_root}
    "${sdk_library_dir}"
    ${other_clangs}
  )
  list(TRANSFORM folders APPEND /amdgcn/bitcode)
  list(PREPEND folders $CACHE{_HIPWRIGHT_SDK_BITCODE})
  list(REMOVE_DUPLICATES folders)
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# Writes bitcode and bitcode_origin.
function(_hipwright_find_sdk_bitcode sdk)
  _hipwright_read(sdk user_flags)
  _hipwright_environment_part(folders ${sdk} HIP_DEVICE_LIB_PATH ocml.bc)
  if(";${sdk_user_flags}" MATCHES ";(--(rocm|hip)-device-lib-path)=([^;]+)")
    set(origin "${CMAKE_MATCH_1} in the flags")
    _hipwright_clean_path(folders "${CMAKE_MATCH_3}")
  elseif(NOT folders STREQUAL "")
    set(origin "HIP_DEVICE_LIB_PATH in the environment")
  else()
    set(origin "the SDK")
    _hipwright_bitcode_folders(folders ${sdk})
  endif()

  list(TRANSFORM folders APPEND /ocml.bc OUTPUT_VARIABLE candidates)
  _hipwright_first_existing(library ${candidates})
  cmake_path(GET library PARENT_PATH bitcode)
  _hipwright_write(${sdk} bitcode "${bitcode}" bitcode_origin "${origin}")
  if(bitcode STREQUAL "" AND NOT sdk_user_flags MATCHES "(^|;)(-nogpulib|--no-offloadlib)")
    list(JOIN folders "\n  " tried)
    _hipwright_fail(
      ${sdk}
      "The device libraries (ocml.bc) are missing. Tried, from ${origin}:\n  ${tried}\n"
      "Install rocm-device-libs, or name their folder in the environment variable HIP_DEVICE_LIB_PATH."
    )
  endif()
endfunction()

# clang knows which control libraries its SDK has and what each of the flags that follow selects, so it is asked what it
# would link.
function(_hipwright_device_libraries out sdk architecture)
  _hipwright_read(sdk compiler flags bitcode)
  _hipwright_architecture_flags(needed ${sdk} "${architecture}")
  set(arguments ${sdk_flags} "--offload-arch=${architecture}" ${needed} ${ARGN})
  _hipwright_result_key(key libraries "${sdk_compiler}" ${arguments} FILES "${sdk_compiler}" "${sdk_bitcode}")
  if(NOT DEFINED CACHE{${key}})
    _hipwright_probe_kernel(passed output "${sdk_compiler}" ${arguments} "-###")
    string(REGEX MATCHALL "(ocml|ockl|oclc_[-_a-z0-9]+)\\.bc" names "${output}")
    list(REMOVE_DUPLICATES names)
    list(TRANSFORM names PREPEND "${sdk_bitcode}/")
    set(${key} "${names}" CACHE INTERNAL "")
  endif()
  set(${out} "$CACHE{${key}}" PARENT_SCOPE)
endfunction()
