# Finds what the user asked to build for.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../support/Support.cmake")

# Gives the list that CMake chose by itself, if CMAKE_HIP_ARCHITECTURES still holds it. CMake marks it by a help
# string, which a -D replaces. Projects use that string too, so it counts only if HIP was enabled before Hipwright
# first saw this build folder.
function(_hipwright_cmakes_own_architectures out)
  _hipwright_property(help CACHE CMAKE_HIP_ARCHITECTURES PROPERTY HELPSTRING)
  set(own "$CACHE{_HIPWRIGHT_CMAKES_ARCHITECTURES}")
  if(NOT help STREQUAL "HIP architectures")
    set(own "")
  elseif(
    NOT DEFINED CACHE{_HIPWRIGHT_CMAKES_ARCHITECTURES}
    AND EXISTS "${CMAKE_PLATFORM_INFO_DIR}/CMakeHIPCompiler.cmake"
  )
    set(own "$CACHE{CMAKE_HIP_ARCHITECTURES}")
  endif()
  set(_HIPWRIGHT_CMAKES_ARCHITECTURES "${own}" CACHE INTERNAL "")
  set(${out} "${own}" PARENT_SCOPE)
endfunction()

# Gives the GPUs that the installed PyTorch was built for, which its images and its extensions' builds name this way.
function(_hipwright_pytorch_architectures out)
  # A build tool that reconfigures may not have the environment of the first configure.
  if(NOT "$ENV{PYTORCH_ROCM_ARCH}" STREQUAL "")
    set(_HIPWRIGHT_PYTORCH_ARCHITECTURES "$ENV{PYTORCH_ROCM_ARCH}" CACHE INTERNAL "")
  endif()
  set(text "$CACHE{_HIPWRIGHT_PYTORCH_ARCHITECTURES}")
  if(NOT "${PYTORCH_ROCM_ARCH}" STREQUAL "")
    set(text "${PYTORCH_ROCM_ARCH}")
  endif()
  _hipwright_split_values(values "${text}" PYTORCH_ROCM_ARCH)
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

function(_hipwright_note_unused_pytorch_architectures request origin)
  _hipwright_pytorch_architectures(values)
  if(NOT values STREQUAL "" AND NOT values STREQUAL request)
    list(JOIN values " " values)
    _hipwright_notice("PYTORCH_ROCM_ARCH (${values}) is not used, because ${origin} comes first.")
  endif()
endfunction()

# Gives the text of the strongest source that has a value, and that source's name.
function(_hipwright_requested_architectures request_out origin_out sdk)
  set(origins HIPWRIGHT_ARCHITECTURES GPU_TARGETS AMDGPU_TARGETS)
  _hipwright_cmakes_own_architectures(own)
  if(NOT own STREQUAL "${CMAKE_HIP_ARCHITECTURES}")
    list(APPEND origins CMAKE_HIP_ARCHITECTURES)
  elseif(NOT own STREQUAL "")
    string(REPLACE ";" " " own "${own}")
    _hipwright_notice("CMAKE_HIP_ARCHITECTURES (${own}) is not used, because CMake chose it by itself.")
  endif()
  list(APPEND origins "GPU_TARGETS in the environment" "AMDGPU_TARGETS in the environment")

  set(request "")
  set(request_origin "")
  foreach(origin IN LISTS origins)
    if(origin MATCHES "^(.*) in the environment$")
      string(STRIP "$ENV{${CMAKE_MATCH_1}}" value)
    else()
      string(STRIP "${${origin}}" value)
    endif()
    if(value STREQUAL "" OR value STREQUAL request)
      continue()
    elseif(request STREQUAL "")
      set(request "${value}")
      set(request_origin "${origin}")
    else()
      string(REPLACE ";" " " value "${value}")
      _hipwright_notice("${origin} (${value}) is not used, because ${request_origin} comes first.")
    endif()
  endforeach()

  # A build tool that reconfigures may not have the environment of the first configure.
  if(request STREQUAL "" AND NOT "$CACHE{_HIPWRIGHT_ENVIRONMENT_ARCHITECTURES}" STREQUAL "")
    set(request "$CACHE{_HIPWRIGHT_ENVIRONMENT_ARCHITECTURES}")
    set(request_origin "the environment of an earlier configure")
  endif()
  # clang builds these whatever the list is, so they only replace the default.
  _hipwright_read(sdk command)
  if(request STREQUAL "" AND sdk_command MATCHES ";--offload-arch=")
    list(FILTER sdk_command INCLUDE REGEX "^--offload-arch=")
    list(TRANSFORM sdk_command REPLACE "^--offload-arch=" "" OUTPUT_VARIABLE request)
    set(request_origin "--offload-arch in the compiler's flags")
  endif()
  if(request MATCHES "(^|[ ,;])[^- ,;]")
    _hipwright_note_unused_pytorch_architectures("${request}" "${request_origin}")
  endif()
  set(${request_out} "${request}" PARENT_SCOPE)
  set(${origin_out} "${request_origin}" PARENT_SCOPE)
endfunction()
