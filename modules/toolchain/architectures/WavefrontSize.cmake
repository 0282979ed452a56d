# Asks the compiler whether an architecture has a wavefront size.
_hipwright_include(toolchain/architectures/Check toolchain/sdk/Probe)

# Gives clang's flag for 32, 64 or default, and stops if an architecture cannot have that size.
function(
  _hipwright_wavefront_size_flags
  out
  sdk
  size
  architectures
  uses_headers
  owner
)
  set(${out} "" PARENT_SCOPE)
  if(size STREQUAL "default")
    return()
  endif()
  set(flag -mwavefrontsize64)
  if(size EQUAL 32)
    set(flag -mno-wavefrontsize64)
  endif()
  foreach(architecture IN LISTS architectures)
    _hipwright_wavefront_size_fault(fault ${sdk} ${size} ${flag} "${architecture}" ${uses_headers})
    if(NOT fault STREQUAL "")
      message(FATAL_ERROR "Hipwright: WAVEFRONT_SIZE is ${size} for ${owner}, but ${fault}")
    endif()
  endforeach()
  set(${out} "${flag}" PARENT_SCOPE)
endfunction()

# clang accepts a size that a processor lacks and builds another, so the check reads what came out.
function(
  _hipwright_wavefront_size_fault
  out
  sdk
  size
  flag
  architecture
  uses_headers
)
  set(${out} "" PARENT_SCOPE)
  _hipwright_read(sdk command compiler)
  set(command "${sdk_command};--no-offload-arch=all;--offload-arch=${architecture};${flag};--cuda-device-only")
  _hipwright_architecture_flags(needed ${sdk} "${architecture}")
  list(APPEND command ${needed})
  _hipwright_result_key(key ${command} ${uses_headers} FILES "${sdk_compiler}")
  if(DEFINED CACHE{${key}})
    return()
  endif()

  _hipwright_probe(passed output empty_kernel.hip ${command} -nogpuinc -S -o -)
  if(NOT output MATCHES "\\.wavefront_size: +${size}")
    set(
      ${out}
      "${architecture} does not have that size. Leave it out of this target's ARCHITECTURES, or remove the setting."
      PARENT_SCOPE
    )
    return()
  elseif(uses_headers)
    _hipwright_probe(passed output headers.hip ${command} -M)
  endif()
  if(passed OR NOT output MATCHES "wavefront")
    set(${key} TRUE CACHE INTERNAL "")
    return()
  endif()
  _hipwright_probe_errors(errors "${output}")
  set(
    ${out}
    "this SDK's headers refuse it on ${architecture}:\n${errors}\nRemove the setting, or use another ROCm."
    PARENT_SCOPE
  )
endfunction()
