include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../detail/Probe.cmake")

#[=[.md:
## WAVEFRONT_SIZE

`32`, `64`, or `default` for each processor's own size: 64 on GCN and CDNA, 32 on RDNA.
A size that one of the target's processors or the SDK's headers cannot do stops the configure. The headers of
HIP 5.2 to 6.4 refuse 64 on RDNA.
#]=]
_hipwright_setting(WAVEFRONT_SIZE DEFAULT default)

function(_hipwright_parse_wavefront_size out text origin)
  _hipwright_parse_choice(size "${text}" "a wavefront size" "${origin}" 32 64 default)
  set(${out} ${size} PARENT_SCOPE)
endfunction()

function(_hipwright_wavefront_size_flags out size)
  set(flag "")
  if(backend STREQUAL "nvcc" AND size EQUAL 64)
    message(
      FATAL_ERROR
      "Hipwright: WAVEFRONT_SIZE is 64 for ${target_names} (from ${choice_origin}), but NVIDIA GPUs have 32 threads a "
      "warp. Set it for AMD builds only."
    )
  elseif(backend STREQUAL "clang" AND NOT size STREQUAL "default")
    set(flag -mwavefrontsize64)
    if(size EQUAL 32)
      set(flag -mno-wavefrontsize64)
    endif()
    foreach(architecture IN LISTS architectures)
      _hipwright_require_wavefront_size(${size} ${flag} "${architecture}")
    endforeach()
  endif()
  set(${out} "${flag}" PARENT_SCOPE)
endfunction()

# clang accepts a size that a processor lacks and builds another, so the check reads what came out.
# The caller sets without_headers for code that includes none of the SDK's.
function(_hipwright_require_wavefront_size size flag architecture)
  set(
    command
    ${sdk_command}
    --no-offload-arch=all
    "--offload-arch=${architecture}"
    ${flag}
    --cuda-device-only
  )
  list(GET sdk_command 0 compiler)
  _hipwright_result_key(key ${command} "${without_headers}" FILES "${compiler}")
  if(DEFINED CACHE{${key}})
    return()
  endif()

  _hipwright_probe(empty_kernel.hip ${command} -nogpuinc -S -o -)
  if(NOT probe_output MATCHES "\\.wavefront_size: +${size}")
    set(
      cause
      "${architecture} does not have that size. Leave it out of this target's ARCHITECTURES, or remove the setting."
    )
  else()
    if(NOT without_headers)
      _hipwright_probe(headers.hip ${command} -M)
    endif()
    if(probe_passed OR NOT probe_output MATCHES "wavefront")
      set(${key} TRUE CACHE INTERNAL "")
      return()
    endif()
    _hipwright_probe_errors(errors)
    set(cause "this SDK's headers refuse it on ${architecture}:\n${errors}\nRemove the setting, or use another ROCm.")
  endif()
  message(FATAL_ERROR "Hipwright: WAVEFRONT_SIZE is ${size} for ${target_names} (from ${choice_origin}), but ${cause}")
endfunction()
