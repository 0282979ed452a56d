include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../detail/Architectures.cmake")

#[=[.md:
## ARCHITECTURES

The GPUs to build for: by default, those present. [Architectures](architectures.md) lists the values.
As a variable, set before `hipwright_enable_hip()`, it is the whole build's list.
A target's own list needs the HIP language.
#]=]
_hipwright_setting(ARCHITECTURES)

# Only the compiler can tell a good name from a bad one, so that check waits for the effects.
function(_hipwright_parse_architectures out text origin)
  _hipwright_split_words(words "${text}" "${origin}")
  list(JOIN words " " value)
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(_hipwright_architectures_flags out value)
  set(flags "")
  # hipcc compiles every C++ source as HIP, and for gfx906 unless it is told otherwise.
  if(way STREQUAL "hipcc" AND NOT build_architectures STREQUAL "")
    list(TRANSFORM build_architectures PREPEND --offload-arch= OUTPUT_VARIABLE flags)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Sets `architectures`, for the settings that follow.
function(_hipwright_architectures_effects value)
  if(backend STREQUAL "nvcc")
    return()
  endif()
  if(NOT value STREQUAL "")
    if(NOT way STREQUAL "hip_language")
      message(
        FATAL_ERROR
        "Hipwright: ${target_names} asks for the architectures '${value}' (from ${choice_origin}), but is compiled by "
        "the C++ compiler, where the whole build has one list. Use the HIP language, or set HIPWRIGHT_ARCHITECTURES "
        "before hipwright_enable_hip() and give the target none."
      )
    endif()
    _hipwright_resolve_architectures("${value}" "ARCHITECTURES of ${target_names}" ${architectures})
    if(NOT architectures_fault STREQUAL "")
      message(FATAL_ERROR "Hipwright: ${architectures_fault}")
    endif()
  elseif(NOT build_architectures STREQUAL "")
    _hipwright_check_architecture_overrides()
  endif()
  if(way STREQUAL "hip_language")
    set_property(TARGET ${targets} PROPERTY HIP_ARCHITECTURES "${architectures}")
  elseif(way STREQUAL "hipcc")
    # Otherwise hipcc looks for GPUs when it links.
    _hipwright_architectures_flags(flags "")
    _hipwright_add_link_flags(1 ${flags})
  endif()
  _hipwright_propagate(architectures)
endfunction()

# A target may narrow the build's list. Anything else that the project set later defeats the user's request.
function(_hipwright_check_architecture_overrides)
  list(JOIN build_architectures " " wanted)
  set(advice "Remove that line, or give a target its own list with hipwright_configure(<target> ARCHITECTURES ...).")
  foreach(variable CMAKE_HIP_ARCHITECTURES GPU_TARGETS AMDGPU_TARGETS)
    get_directory_property(value DIRECTORY "${directory}" DEFINITION ${variable})
    # A forced cache entry hides behind the normal variable now, and is the request of the next configure.
    get_property(cached GLOBAL PROPERTY _HIPWRIGHT_CACHED_${variable})
    if(NOT "$CACHE{${variable}}" STREQUAL "${cached}")
      set(value "$CACHE{${variable}}")
    endif()
    if(NOT value STREQUAL build_architectures)
      list(JOIN value " " value)
      _hipwright_warning(
        "The project sets ${variable} to '${value}' in ${directory}, after the build's architectures were settled as "
        "'${wanted}' (from ${build_architectures_origin}). ${advice}"
      )
      return()
    endif()
  endforeach()
  set(added "${architectures}")
  list(REMOVE_ITEM added ${build_architectures})
  if(NOT added STREQUAL "")
    list(JOIN architectures " " value)
    _hipwright_warning(
      "The project sets the architectures of ${target_names} to '${value}', and the build's are '${wanted}' "
      "(from ${build_architectures_origin}). ${advice}"
    )
  endif()
endfunction()
