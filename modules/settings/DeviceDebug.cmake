_hipwright_include(plan/Settings plan/decide/Actions)

#[=[.md:
## DEVICE_DEBUG

`safe`, the default, `full` or `off`. `hipwright::debug_<mode>` are its targets.
[Debug builds](debug.md) describes the modes and when they apply.
#]=]
_hipwright_setting(DEVICE_DEBUG DEFAULT safe TARGETS debug safe full off)

function(_hipwright_parse_device_debug out text origin)
  _hipwright_parse_choice(mode "${text}" "a debug mode" "${origin}" safe full off)
  set(${out} "${mode}" PARENT_SCOPE)
endfunction()

# The flags of a mode, for code that would be compiled without optimisation.
function(_hipwright_debug_mode_flags out mode backend)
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

function(_hipwright_decide_device_debug unit choice mode)
  _hipwright_read(unit backend sources scopes unoptimised lacks_debug_info)
  _hipwright_debug_mode_flags(flags ${mode} ${unit_backend})
  if(flags STREQUAL "")
    return()
  endif()
  set(target_flags "${flags}")
  if(mode STREQUAL "full")
    _hipwright_report_optimised_full(${unit} ${choice})
    if(unit_lacks_debug_info AND unit_backend STREQUAL "clang")
      list(APPEND target_flags -Xarch_device -g)
    endif()
  endif()

  # Flags that go on single sources would follow a source's own level, and lower it.
  set(scopes "${unit_scopes}")
  foreach(source IN LISTS unit_scopes)
    _hipwright_read(source level)
    if(NOT source_level STREQUAL "none")
      list(REMOVE_ITEM scopes ${source})
    endif()
  endforeach()
  if(scopes OR NOT unit_scopes)
    _hipwright_write(${choice} scopes "${scopes}")
    _hipwright_act(${choice} compile ${target_flags} IF "${unit_unoptimised}" OTHERWISE "the device code is optimised")
  endif()

  # A source's own -O0 comes after all of its target's flags, so the mode has to follow it there.
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source level unoptimised)
    if(NOT source_unoptimised STREQUAL "0")
      _hipwright_act(${choice} compile ${flags} IF "${source_unoptimised}" SOURCES ${source})
    elseif(mode STREQUAL "full" AND NOT source_level STREQUAL "none")
      _hipwright_act(
        ${choice}
        notice
        "DEVICE_DEBUG full has no effect on <SOURCE>, whose own flags choose -O${source_level}."
        SOURCES ${source}
      )
    endif()
  endforeach()
endfunction()

function(_hipwright_report_optimised_full unit choice)
  _hipwright_read(unit directory configuration_levels unoptimised_configurations conditional_levels)
  _hipwright_get(configurations ${unit_directory} configurations)
  set(unoptimised "${unit_unoptimised_configurations}")
  set(fix "Hipwright never lowers a level that you chose. Use a build type without one, such as Debug.")
  list(FIND configurations Debug position)
  if(unoptimised STREQUAL "" OR (position GREATER -1 AND NOT "Debug" IN_LIST unoptimised))
    if(position EQUAL -1)
      set(position 0)
    endif()
    list(GET configurations ${position} configuration)
    list(GET unit_configuration_levels ${position} level)
    _hipwright_act(
      ${choice}
      notice
      "DEVICE_DEBUG full has no effect on <TARGETS>: the flags of ${configuration} choose -O${level}. ${fix}"
    )
    return()
  endif()
  list(JOIN unoptimised "|" pattern)
  foreach(option IN LISTS unit_conditional_levels)
    if(NOT option MATCHES "CONFIG" OR option MATCHES "${pattern}")
      _hipwright_act(${choice} notice "DEVICE_DEBUG full has no effect on <TARGETS> where the option ${option} applies. ${fix}")
    endif()
  endforeach()
endfunction()
