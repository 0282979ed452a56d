include_guard(GLOBAL)

#[=[.md:
## COMPRESS

A boolean, off by default. Compresses the device code in the binary; the runtime unpacks it when it loads.
It needs clang 18 and HIP 6.1.
#]=]
_hipwright_setting(COMPRESS DEFAULT off)

function(_hipwright_parse_compress out text origin)
  _hipwright_parse_boolean(value "${text}" "${origin}")
  set(${out} ${value} PARENT_SCOPE)
endfunction()

function(_hipwright_compress_flags out value)
  if(NOT value)
    set(flags "")
  elseif(backend STREQUAL "nvcc")
    set(flags -Xfatbin=-compress-all)
  elseif(sdk_compiler_version LESS 18 OR (sdk_version AND sdk_version VERSION_LESS 6.1))
    message(
      FATAL_ERROR
      "Hipwright: COMPRESS is on for ${target_names} (from ${choice_origin}), but it needs clang 18 and HIP 6.1, and "
      "this SDK has clang ${sdk_compiler_version} and HIP ${sdk_version}. Switch it off, or install a newer ROCm."
    )
  else()
    set(flags --offload-compress)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()
