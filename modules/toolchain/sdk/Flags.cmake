# Works out the flags that make clang use the SDK that was found and no other, and checks that they do.
_hipwright_include(toolchain/sdk/Gcc toolchain/sdk/HostCompiler toolchain/sdk/HostOnlyFlags toolchain/sdk/Paths)
_hipwright_include(toolchain/sdk/Probe)

# clang reads ROCM_PATH and its kin whenever it runs. Naming every part makes the build independent of them.
function(_hipwright_sdk_location_flags out sdk)
  _hipwright_may_be_unset(CMAKE_SYSROOT)
  _hipwright_read(sdk root version library_dir compiler compiler_version tool_dir bitcode)
  set(flags "--rocm-path=${sdk_root}")
  # clang 15 does not read HIP_PATH, and wants a version file under --hip-path that Debian lacks.
  if(sdk_compiler_version GREATER 15)
    list(APPEND flags "--hip-path=${sdk_root}")
  else()
    # Without that file it takes HIP for 3.5, and leaves out its own HIP headers.
    list(APPEND flags "--hip-version=${sdk_version}")
  endif()
  if(NOT sdk_bitcode STREQUAL "")
    list(APPEND flags "--rocm-device-lib-path=${sdk_bitcode}")
  endif()
  # clang searches the SDK's headers last, behind those of a HIP in /usr. Moving /usr itself would break #include_next.
  _hipwright_is_same_folder(is_system "${sdk_root}" "${CMAKE_SYSROOT}/usr")
  if(NOT is_system)
    list(APPEND flags "-isystem${sdk_root}/include")
  endif()
  # clang 15, called through a link, takes the lld beside the link, whatever its version.
  cmake_path(GET sdk_compiler PARENT_PATH compiler_dir)
  if(sdk_compiler_version LESS 16 AND NOT compiler_dir STREQUAL sdk_tool_dir)
    list(APPEND flags "-B${sdk_tool_dir}")
  endif()
  # clang 23 links <root>/lib/libamdhip64.so by its full path, wherever the library is.
  if(sdk_compiler_version GREATER 22 AND NOT sdk_library_dir STREQUAL "${sdk_root}/lib")
    list(APPEND flags --start-no-unused-arguments -no-hip-rt "-L${sdk_library_dir}" -lamdhip64)
    list(APPEND flags --end-no-unused-arguments)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# The flags that CMake makes of a toolchain file's variables.
function(_hipwright_toolchain_flags out language)
  set(flags "")
  set(variables CMAKE_${language}_COMPILER_TARGET CMAKE_${language}_COMPILER_EXTERNAL_TOOLCHAIN CMAKE_SYSROOT)
  set(options --target --gcc-toolchain --sysroot)
  foreach(variable option IN ZIP_LISTS variables options)
    if(${variable})
      list(APPEND flags "${option}=${${variable}}")
    endif()
  endforeach()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Preprocesses the HIP headers with the SDK's flags and the others. Gives the SDK's, with any that this takes.
function(_hipwright_check_sdk_headers out sdk flags others)
  _hipwright_read(sdk root root_origin compiler compiler_origin)
  set(${out} "${flags}" PARENT_SCOPE)
  set(options ${others} --cuda-host-only -M -v)
  _hipwright_probe(passed output headers.hip "${sdk_compiler}" ${flags} ${options})
  if(NOT passed AND output MATCHES "'(cmath|cstdlib)' file not found|standard C\\+\\+ header")
    _hipwright_complete_gcc_flag(gcc_flag ${sdk} "${output}")
    if(gcc_flag STREQUAL "")
      return()
    endif()
    list(APPEND flags "${gcc_flag}")
    set(${out} "${flags}" PARENT_SCOPE)
    _hipwright_probe(passed output headers.hip "${sdk_compiler}" ${flags} ${options})
  endif()

  if(NOT passed)
    _hipwright_probe_errors(errors "${output}")
    _hipwright_probe_cause(cause ${sdk} "${errors}")
    set(failure "fails")
    if(cause STREQUAL "")
      set(failure "cannot read the HIP headers in ${sdk_root} (from ${sdk_root_origin})")
      set(cause "Correct the flags, or use the compiler that came with this SDK.")
    endif()
    list(JOIN others " " others)
    _hipwright_fail(
      ${sdk}
      "${sdk_compiler} (from ${sdk_compiler_origin}) ${failure} with the flags '${others}':\n${errors}\n${cause}"
    )
  elseif(NOT sdk_root STREQUAL "/usr/local" AND output MATCHES " /usr/local/include/hip/hip_runtime\\.h")
    _hipwright_fail(
      ${sdk}
      "The HIP headers in /usr/local/include hide those of the SDK in ${sdk_root}. "
      "Remove them, or use them with -DROCmSDK_ROOT=/usr/local."
    )
  endif()
endfunction()

# Writes flags and command.
function(_hipwright_find_sdk_flags sdk)
  _hipwright_read(sdk language root compiler compiler_arguments user_flags)
  _hipwright_sdk_location_flags(flags ${sdk})
  _hipwright_toolchain_flags(others ${sdk_language})
  _hipwright_keep_from_device(user_flags "${sdk_user_flags}" ";")
  list(APPEND others ${user_flags})

  # The time stamps of GCC's folders change when a version is installed or removed.
  file(GLOB gcc_folders /usr/lib/gcc/*)
  set(inputs "${sdk_compiler}" "${sdk_root}/include/hip/hip_version.h" /usr/local/include/hip ${gcc_folders})
  _hipwright_result_key(key headers ${flags} ${others} FILES ${inputs})
  if(DEFINED CACHE{${key}})
    set(flags "$CACHE{${key}}")
  elseif(NOT others MATCHES "(^|;)(-nogpuinc|--no-offload-inc)")
    _hipwright_check_sdk_headers(flags ${sdk} "${flags}" "${others}")
    _hipwright_read(sdk fault)
    if(sdk_fault STREQUAL "")
      set(${key} "${flags}" CACHE INTERNAL "")
    endif()
  endif()
  if(flags MATCHES "--gcc-install-dir=([^;]+)")
    _hipwright_notice("The newest GCC has no C++ headers, so HIP uses those of ${CMAKE_MATCH_1}.")
  endif()
  _hipwright_read(sdk fault)
  if(sdk_fault STREQUAL "")
    _hipwright_match_host_compiler(flags ${sdk} "${flags}" "${others}")
  endif()
  _hipwright_append(${sdk} command "${sdk_compiler}" ${flags} ${others})
  _hipwright_append(${sdk} flags ${flags} ${sdk_compiler_arguments})
endfunction()
