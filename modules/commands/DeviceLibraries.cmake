# Documented with find_package(ROCmDeviceLibs).
_hipwright_include(plan/Settings settings/Math toolchain/architectures/Architectures toolchain/architectures/Check)
_hipwright_include(toolchain/architectures/WavefrontSize toolchain/sdk/Probe toolchain/sdk/Sdk)

function(hipwright_device_libraries out)
  cmake_parse_arguments(PARSE_ARGV 1 _hipwright_arg "" "ARCHITECTURE;WAVEFRONT_SIZE" MATH)
  set(usage "<out> ARCHITECTURE <name> [MATH <value>...] [WAVEFRONT_SIZE 32|64]")
  _hipwright_reject_stray_arguments(hipwright_device_libraries "${usage}" "${_hipwright_arg_UNPARSED_ARGUMENTS}" "${_hipwright_arg_KEYWORDS_MISSING_VALUES}")
  if(NOT DEFINED _hipwright_arg_ARCHITECTURE)
    message(
      FATAL_ERROR
      "Hipwright: hipwright_device_libraries() needs ARCHITECTURE. Write:\n  hipwright_device_libraries(${usage})"
    )
  endif()
  _hipwright_require_sdk(sdk)
  _hipwright_resolve_architectures(resolved ${sdk} "${_hipwright_arg_ARCHITECTURE}" "ARCHITECTURE of hipwright_device_libraries()")
  _hipwright_read(resolved names fault)
  if(resolved_fault)
    message(FATAL_ERROR "Hipwright: ${resolved_fault}")
  elseif(resolved_names MATCHES ";")
    message(
      FATAL_ERROR
      "Hipwright: ARCHITECTURE is '${_hipwright_arg_ARCHITECTURE}', which stands for ${resolved_names}. Name one of them."
    )
  endif()
  _hipwright_argument_or_variable(math MATH "${_hipwright_arg_MATH}" hipwright_device_libraries)
  _hipwright_argument_or_variable(size WAVEFRONT_SIZE "${_hipwright_arg_WAVEFRONT_SIZE}" hipwright_device_libraries)
  _hipwright_math_switches(switches "${math}")
  _hipwright_clang_math_flags(math_flags ${sdk} FALSE ${switches})
  _hipwright_wavefront_size_flags(size_flags ${sdk} ${size} "${resolved_names}" TRUE "the device libraries (from WAVEFRONT_SIZE)")
  _hipwright_device_libraries(libraries ${sdk} "${resolved_names}" ${math_flags} ${size_flags})
  set(${out} "${libraries}" PARENT_SCOPE)
endfunction()

# For a command that runs the SDK's tools by itself.
function(_hipwright_require_sdk out)
  set(language HIP)
  if(_HIPWRIGHT_LANGUAGE STREQUAL "CXX")
    set(language CXX)
  endif()
  _hipwright_find_sdk(sdk ${language} "")
  _hipwright_report_sdk_warnings(${sdk})
  _hipwright_read(sdk fault)
  if(sdk_fault)
    message(FATAL_ERROR "Hipwright: ${sdk_fault}")
  endif()
  set(${out} "${sdk}" PARENT_SCOPE)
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
