# Settles the whole build's list, and gives it to CMake and to the SDK's packages. A directory then has:
#   _HIPWRIGHT_BUILD_ARCHITECTURES, _HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN  the list, and where it came from
#   _HIPWRIGHT_NAMED_ARCHITECTURES                                         what was asked for, if the list is no default
#   _HIPWRIGHT_USERS_FLAG_ARCHITECTURES                                    what the user's own flags name
#   _HIPWRIGHT_BUILD_REQUEST                                               HIPWRIGHT_ARCHITECTURES at that time
_hipwright_include(internals/HiddenEntry toolchain/Compilers toolchain/architectures/Architectures)
_hipwright_include(toolchain/architectures/Check toolchain/architectures/ForcedEntries toolchain/architectures/Gpus)
_hipwright_include(toolchain/architectures/Request)

# With INJECTED last, the project may read the user's variable and take out what the SDK cannot build.
function(_hipwright_settle_architectures sdk)
  _hipwright_may_be_unset(HIPWRIGHT_ARCHITECTURES)
  # A second call below the first would take our own list for the user's request.
  if(DEFINED _HIPWRIGHT_BUILD_ARCHITECTURES)
    return()
  endif()
  _hipwright_restore_given_entries()
  _hipwright_requested_architectures(request origin ${sdk})
  _hipwright_keep_forced_entries_for("${request}")
  set(text "${request}")
  set(lacking "")
  if("${ARGN}" STREQUAL "INJECTED" AND origin MATCHES "^(AMD)?GPU_TARGETS$")
    _hipwright_set_aside_lacking(text lacking ${sdk} "${request}" ${origin})
  endif()
  _hipwright_require_architectures(resolved ${sdk} "${text}" "${origin}")
  _hipwright_read(resolved names origin)
  message(STATUS "Hipwright: Architectures: ${resolved_names} (from ${resolved_origin})")
  if(origin MATCHES "environment")
    set(_HIPWRIGHT_ENVIRONMENT_ARCHITECTURES "${request}" CACHE INTERNAL "")
  endif()
  set(named ${resolved_names} ${lacking} "")
  list(REMOVE_ITEM named "")

  foreach(variable IN ITEMS CMAKE_HIP_ARCHITECTURES GPU_TARGETS AMDGPU_TARGETS GPU_BUILD_TARGETS)
    # The hip package and projects cache a default if the entry is missing.
    set(${variable} "" CACHE STRING "AMD GPUs to build for")
    set(value "${named}")
    # CMake builds for these as it enables HIP.
    if(variable STREQUAL "CMAKE_HIP_ARCHITECTURES")
      set(value "${resolved_names}")
    endif()
    _hipwright_give_way_to_entry(${variable} "${value}")
    set(${variable} "${value}" PARENT_SCOPE)
  endforeach()
  _hipwright_users_flag_architectures(in_flags ${sdk})
  set(_HIPWRIGHT_USERS_FLAG_ARCHITECTURES "${in_flags}" PARENT_SCOPE)
  if(request STREQUAL "")
    set(named "")
  endif()
  set(_HIPWRIGHT_NAMED_ARCHITECTURES "${named}" PARENT_SCOPE)
  _hipwright_retarget_hip_device(${resolved_names})
  # For the rest of this configure, which runs hipcc in checks. Told nothing, it searches for GPUs, noisily on HIP 5.2.
  _hipwright_cxx_is_hipcc(is_hipcc)
  if(is_hipcc)
    list(GET resolved_names 0 first)
    _hipwright_remember_hipccs_variable()
    set(ENV{HCC_AMDGPU_TARGET} "${first}")
  endif()
  mark_as_advanced(AMDGPU_TARGETS GPU_BUILD_TARGETS CMAKE_HIP_ARCHITECTURES)
  set(_HIPWRIGHT_BUILD_ARCHITECTURES "${resolved_names}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_ARCHITECTURES_ORIGIN "${resolved_origin}" PARENT_SCOPE)
  set(_HIPWRIGHT_BUILD_REQUEST "${HIPWRIGHT_ARCHITECTURES}" PARENT_SCOPE)
endfunction()

# Takes the processors that the SDK lacks out of a request, as long as something is left.
function(
  _hipwright_set_aside_lacking
  text_out
  lacking_out
  sdk
  text
  origin
)
  _hipwright_split_values(values "${text}" ${origin})
  _hipwright_known_gpu_names(known)
  set(lacking "")
  foreach(value IN LISTS values)
    string(REGEX REPLACE ":.*" "" processor "${value}")
    _hipwright_is_gpu_name(is_name "${value}")
    if(is_name AND processor IN_LIST known)
      _hipwright_architecture_status(status ${sdk} ${processor})
      if(status MATCHES "^(unknown|no_bitcode)$")
        list(APPEND lacking ${value})
      endif()
    endif()
  endforeach()
  list(REMOVE_ITEM values ${lacking} "")
  set(${text_out} "${text}" PARENT_SCOPE)
  set(${lacking_out} "" PARENT_SCOPE)
  if(NOT lacking STREQUAL "" AND values MATCHES "(^|;)[^-]")
    set(${text_out} "${values}" PARENT_SCOPE)
    set(${lacking_out} "${lacking}" PARENT_SCOPE)
  endif()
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
