include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/detail/Sdk.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/Settings.cmake")

# Documented with find_package(ROCmDeviceLibs).
function(hipwright_device_libraries out)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ARCHITECTURE;WAVEFRONT_SIZE" MATH)
  set(usage "<out> ARCHITECTURE <name> [MATH <value>...] [WAVEFRONT_SIZE 32|64]")
  _hipwright_reject_stray_arguments(hipwright_device_libraries "${usage}")
  if(NOT DEFINED arg_ARCHITECTURE)
    message(
      FATAL_ERROR
      "Hipwright: hipwright_device_libraries() needs ARCHITECTURE. Write:\n  hipwright_device_libraries(${usage})"
    )
  endif()
  _hipwright_require_sdk()
  _hipwright_resolve_architectures("${arg_ARCHITECTURE}" "ARCHITECTURE of hipwright_device_libraries()")
  if(architectures_fault)
    message(FATAL_ERROR "Hipwright: ${architectures_fault}")
  elseif(architectures MATCHES ";")
    message(
      FATAL_ERROR
      "Hipwright: ARCHITECTURE is '${arg_ARCHITECTURE}', which stands for ${architectures}. Name one of them."
    )
  endif()
  _hipwright_argument_or_variable(math MATH hipwright_device_libraries)
  _hipwright_argument_or_variable(size WAVEFRONT_SIZE hipwright_device_libraries)
  _hipwright_device_libraries(libraries ${architectures} "${math}" ${size})
  set(${out} "${libraries}" PARENT_SCOPE)
endfunction()

# Sets the sdk_ variables for a command that runs the SDK's tools by itself.
macro(_hipwright_require_sdk)
  if(_HIPWRIGHT_LANGUAGE STREQUAL "CXX")
    _hipwright_find_sdk(CXX "")
  else()
    _hipwright_find_sdk(HIP "")
  endif()
  _hipwright_report_sdk_warnings()
  if(sdk_fault)
    message(FATAL_ERROR "Hipwright: ${sdk_fault}")
  endif()
endmacro()

# Gives a setting's value from arg_<keyword>, else from its variable, else its default.
function(_hipwright_argument_or_variable out keyword owner)
  if(DEFINED arg_${keyword})
    _hipwright_parse_setting(value ${keyword} "${arg_${keyword}}" "${keyword} of ${owner}")
  elseif(NOT "${HIPWRIGHT_${keyword}}" STREQUAL "")
    _hipwright_parse_setting(value ${keyword} "${HIPWRIGHT_${keyword}}" HIPWRIGHT_${keyword})
  else()
    get_property(value GLOBAL PROPERTY _HIPWRIGHT_${keyword}_DEFAULT)
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# clang knows which control libraries its SDK has and what each flag selects, so it is asked what it would link.
function(_hipwright_device_libraries out architecture math size)
  set(backend clang)
  set(architectures ${architecture})
  set(target_names "the device libraries")
  set(choice_origin WAVEFRONT_SIZE)
  _hipwright_math_flags(math_flags "${math}")
  _hipwright_wavefront_size_flags(size_flags ${size})
  set(
    command
    "${sdk_compiler}"
    ${sdk_flags}
    "--offload-arch=${architecture}"
    ${math_flags}
    ${size_flags}
  )
  _hipwright_result_key(key libraries ${command} FILES "${sdk_compiler}" "${sdk_bitcode}")
  if(NOT DEFINED CACHE{${key}})
    _hipwright_probe_kernel(${command} "-###")
    string(REGEX MATCHALL "(ocml|ockl|oclc_[-_a-z0-9]+)\\.bc" names "${probe_output}")
    list(REMOVE_DUPLICATES names)
    list(TRANSFORM names PREPEND "${sdk_bitcode}/")
    set(${key} "${names}" CACHE INTERNAL "")
  endif()
  set(${out} "$CACHE{${key}}" PARENT_SCOPE)
endfunction()
