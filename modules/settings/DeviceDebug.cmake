include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../detail/OptimisationLevel.cmake")

#[=[.md:
## DEVICE_DEBUG

`safe`, the default, `full` or `off`. `hipwright::debug_<mode>` are its targets.
[Debug builds](debug.md) describes the modes and when they apply.
#]=]
_hipwright_setting(DEVICE_DEBUG DEFAULT safe TARGETS debug safe full off)

function(_hipwright_parse_device_debug out text origin)
  _hipwright_parse_choice(mode "${text}" "a debug mode" "${origin}" safe full off)
  set(${out} ${mode} PARENT_SCOPE)
endfunction()

# The flags of a mode, for code that would be compiled without optimisation.
function(_hipwright_debug_mode_flags out mode)
  # Before clang 20, -Xarch_device rejects the short spelling -O1.
  if(mode STREQUAL "safe" AND backend STREQUAL "clang")
    set(flags -Xarch_device --optimize=1)
  elseif(mode STREQUAL "full" AND backend STREQUAL "clang")
    # At -O0 the device libraries' code for other processors is kept, and fails with "Invalid dpp_ctrl value".
    # Inlining every call lets the back end drop it.
    set(flags -Xarch_device --optimize=0 -mllvm -amdgpu-function-calls=false)
  elseif(mode STREQUAL "full")
    set(flags -G)
  else()
    set(flags "")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

function(_hipwright_device_debug_flags out mode)
  _hipwright_debug_mode_flags(flags ${mode})
  if(flags)
    _hipwright_unoptimised_condition(flags_condition)
    _hipwright_propagate(flags_condition)
  endif()
  if(mode STREQUAL "full")
    _hipwright_report_optimised_full()
    _hipwright_lacks_debug_info(lacks_debug_info)
    if(lacks_debug_info AND backend STREQUAL "clang")
      list(APPEND flags -Xarch_device -g)
    endif()
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# A source's own -O0 comes after all of its target's flags, so the mode has to follow it there.
function(_hipwright_device_debug_effects mode)
  _hipwright_debug_mode_flags(flags ${mode})
  foreach(source IN LISTS flagged_sources)
    _hipwright_source_flags(text "${source}")
    _hipwright_last_level(level "${text}")
    if(flags AND level STREQUAL "0")
      _hipwright_add_source_flags("${source}" "${choice_condition}" ${flags})
    elseif(mode STREQUAL "full" AND NOT level STREQUAL "")
      _hipwright_notice("DEVICE_DEBUG full has no effect on ${source}, whose own flags choose -O${level}.")
    endif()
  endforeach()
endfunction()

function(_hipwright_lacks_debug_info out)
  set(${out} FALSE PARENT_SCOPE)
  _hipwright_unoptimised_configurations(unoptimised)
  foreach(configuration IN LISTS unoptimised)
    if(NOT " ${language_flags} ${configuration_flags_${configuration}} ${target_flags}" MATCHES "[ ;:]-g")
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

function(_hipwright_report_optimised_full)
  _hipwright_unoptimised_configurations(unoptimised)
  set(fix "Hipwright never lowers a level that you chose. Use a build type without one, such as Debug.")
  if(unoptimised STREQUAL "" OR ("Debug" IN_LIST configurations AND NOT "Debug" IN_LIST unoptimised))
    list(GET configurations 0 configuration)
    if("Debug" IN_LIST configurations)
      set(configuration Debug)
    endif()
    _hipwright_configuration_level(level ${configuration})
    _hipwright_notice("DEVICE_DEBUG full has no effect on ${target_names}: the flags of ${configuration} choose -O${level}. ${fix}")
    return()
  endif()
  string(REGEX MATCHALL "\\$<[^;]*[:,](-O[1-9a-z]+)[^;]*" conditional_levels "${target_flags}")
  list(JOIN unoptimised "|" pattern)
  foreach(option IN LISTS conditional_levels)
    if(NOT option MATCHES "CONFIG" OR option MATCHES "${pattern}")
      _hipwright_notice("DEVICE_DEBUG full has no effect on ${target_names} where the option ${option} applies. ${fix}")
    endif()
  endforeach()
endfunction()
