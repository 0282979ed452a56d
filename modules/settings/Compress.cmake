_hipwright_include(plan/Settings plan/decide/Actions)

#[=[.md:
## COMPRESS

A boolean, off by default. Compresses the device code in the binary; the runtime unpacks it when it loads.
It needs clang 18 and HIP 6.2. From clang 22 it needs HIP 7, whose runtime reads that clang's format.
#]=]
_hipwright_setting(COMPRESS BOOLEAN DEFAULT off)
_hipwright_own_flags(COMPRESS --offload-compress -Xfatbin=-compress-all)

function(_hipwright_decide_compress unit choice value)
  _hipwright_read(unit backend sdk)
  _hipwright_read(unit_sdk version compiler_version)
  _hipwright_read(choice origin)
  if(NOT value)
    return()
  elseif(unit_backend STREQUAL "nvcc")
    _hipwright_act(${choice} compile -Xfatbin=-compress-all)
  elseif(unit_sdk_compiler_version LESS 18 OR (unit_sdk_version AND unit_sdk_version VERSION_LESS 6.2))
    _hipwright_act(
      ${choice}
      error
      "COMPRESS is on for <TARGETS> (from ${choice_origin}), but it needs clang 18 and HIP 6.2, and this SDK has clang "
      "${unit_sdk_compiler_version} and HIP ${unit_sdk_version}. Switch it off, or install a newer ROCm."
    )
  elseif(unit_sdk_compiler_version GREATER 21 AND unit_sdk_version AND unit_sdk_version VERSION_LESS 7.0)
    _hipwright_act(
      ${choice}
      error
      "COMPRESS is on for <TARGETS> (from ${choice_origin}), but clang ${unit_sdk_compiler_version} compresses in a "
      "format that the runtime of HIP ${unit_sdk_version} cannot read. Switch it off, or use HIP 7 or this SDK's own clang."
    )
  else()
    _hipwright_act(${choice} compile --offload-compress)
  endif()
endfunction()
