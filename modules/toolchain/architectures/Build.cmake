# Settles the whole build's list, and gives it to CMake and to the SDK's packages. A directory then has:
#   _HIPWRIGHT_BUILD_ARCHITECTURES, _HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN  the list, and where it came from
#   _HIPWRIGHT_BUILD_REQUEST                                               HIPWRIGHT_ARCHITECTURES at that time
_hipwright_include(toolchain/Compilers toolchain/architectures/Architectures toolchain/architectures/Request)

# The cache entries at that time.
_hipwright_record_type(SETTLED_CACHE CMAKE_HIP_ARCHITECTURES GPU_TARGETS AMDGPU_TARGETS GPU_BUILD_TARGETS)

function(_hipwright_settle_architectures sdk)
  # A second call below the first would take our own list for the user's request.
  if(DEFINED _HIPWRIGHT_BUILD_ARCHITECTURES)
    return()
  endif()
  _hipwright_requested_architectures(request origin ${sdk})
  _hipwright_require_architectures(resolved ${sdk} "${request}" "${origin}")
  _hipwright_read(resolved names origin)
  message(STATUS "Hipwright: Architectures: ${resolved_names} (from ${resolved_origin})")
  if(origin MATCHES "environment")
    set(_HIPWRIGHT_ENVIRONMENT_ARCHITECTURES "${request}" CACHE INTERNAL "")
  endif()

  foreach(variable IN ITEMS CMAKE_HIP_ARCHITECTURES GPU_TARGETS AMDGPU_TARGETS GPU_BUILD_TARGETS)
    # The hip package and projects cache a default if the entry is missing, and it would pass for a request next time.
    set(${variable} "" CACHE STRING "AMD GPUs to build for")
    _hipwright_write(_HIPWRIGHT_SETTLED_CACHE ${variable} "$CACHE{${variable}}")
    set(${variable} "${resolved_names}" PARENT_SCOPE)
  endforeach()
  _hipwright_retarget_hip_device(${resolved_names})
  # For the rest of this configure, which runs hipcc in checks. Told nothing, it searches for GPUs, noisily on HIP 5.2.
  _hipwright_cxx_is_hipcc(is_hipcc)
  if(is_hipcc)
    list(GET resolved_names 0 first)
    set(ENV{HCC_AMDGPU_TARGET} "${first}")
  endif()
  mark_as_advanced(AMDGPU_TARGETS GPU_BUILD_TARGETS CMAKE_HIP_ARCHITECTURES)
  set(_HIPWRIGHT_BUILD_ARCHITECTURES "${resolved_names}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN "${resolved_origin}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_REQUEST "${HIPWRIGHT_ARCHITECTURES}" PARENT_SCOPE)
endfunction()

# A hip package that was loaded before the architectures were settled has put another list, or none, in hip::device.
function(_hipwright_retarget_hip_device)
  if(NOT TARGET hip::device OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    return()
  endif()
  set(properties INTERFACE_COMPILE_OPTIONS INTERFACE_LINK_LIBRARIES)
  set(conditions COMPILE_LANGUAGE LINK_LANGUAGE)
  foreach(property condition IN ZIP_LISTS properties conditions)
    _hipwright_property(items TARGET hip::device PROPERTY ${property})
    list(FILTER items EXCLUDE REGEX "--offload-arch=")
    list(TRANSFORM ARGN REPLACE "^(.+)$" "$<$<${condition}:CXX>:--offload-arch=\\1>" OUTPUT_VARIABLE flags)
    set_property(TARGET hip::device PROPERTY ${property} ${items} ${flags})
  endforeach()
endfunction()
