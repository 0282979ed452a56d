_hipwright_include(plan/Conditions plan/Settings plan/decide/Actions)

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

# The flags of a mode, for code that would be compiled without optimisation. launcher/device_flags.cpp has clang's too.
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
  _hipwright_read(unit backend can_launch unoptimised unoptimised_sources has_debug_info unseen_levels)
  _hipwright_debug_mode_flags(flags ${mode} ${unit_backend})
  if(mode STREQUAL "full")
    _hipwright_report_optimised_full(${unit} ${choice})
  endif()
  if(unit_can_launch)
    _hipwright_launch_device_debug(${unit} ${choice} ${mode} "${flags}")
    return()
  endif()
  _hipwright_act(${choice} compile ${flags} IF "${unit_unoptimised}" OTHERWISE "the device code is optimised")
  if(mode STREQUAL "full" AND unit_backend STREQUAL "clang")
    _hipwright_not(lacks_debug_info "${unit_has_debug_info}")
    _hipwright_all(condition "${unit_unoptimised}" "${lacks_debug_info}")
    _hipwright_act(${choice} compile -Xarch_device -g IF "${condition}")
  endif()
  # A source's own -O0 comes after all of its target's flags, so the mode has to follow it there.
  if(unit_unoptimised_sources)
    _hipwright_act(${choice} compile ${flags} SOURCES ${unit_unoptimised_sources})
  endif()
  if(flags AND unit_unseen_levels)
    list(JOIN unit_unseen_levels " or " levels)
    _hipwright_act(
      ${choice}
      notice
      "Without the launcher, DEVICE_DEBUG does not see ${levels} on a source of <TARGETS> or under a condition, so device "
      "code may get another level. Give a level to the whole target, or choose DEVICE_DEBUG off."
    )
  endif()
endfunction()

function(_hipwright_launch_device_debug unit choice mode flags)
  _hipwright_read(unit unoptimised has_cmake_level)
  _hipwright_read(choice condition)
  # The default leaves the flags as they are. Even `off` has a mark, since make overlooks a change to a launcher's options.
  if(mode STREQUAL "safe" AND choice_condition STREQUAL "1")
    _hipwright_act(${choice} launch safe-debug)
  else()
    string(TOUPPER ${mode} name)
    _hipwright_act(${choice} mark -D_HIPWRIGHT_MARK_DEBUG_${name})
  endif()
  if(unit_has_cmake_level)
    _hipwright_act(${choice} launch cmake-level)
  endif()
  _hipwright_act(${choice} show ${flags} WHERE "device code would be unoptimised")
  if(mode STREQUAL "full")
    _hipwright_act(${choice} show -Xarch_device -g WHERE "it also has no -g flag")
    # In an optimised configuration, this would be a line for every source.
    _hipwright_act(${choice} mark -D_HIPWRIGHT_MARK_REPORT_LEVEL IF "${unit_unoptimised}")
  endif()
endfunction()

function(_hipwright_report_optimised_full unit choice)
  _hipwright_read(unit directory configuration_levels unoptimised)
  _hipwright_get(configurations ${unit_directory} configurations)
  list(FIND configurations Debug position)
  if(position EQUAL -1 AND NOT unit_unoptimised STREQUAL "0")
    return()
  elseif(position EQUAL -1)
    set(position 0)
  endif()
  list(GET configurations ${position} configuration)
  list(GET unit_configuration_levels ${position} level)
  if(NOT level MATCHES "^(0|none)$")
    _hipwright_act(
      ${choice}
      notice
      "DEVICE_DEBUG full has no effect on <TARGETS>: the flags of ${configuration} choose -O${level}. "
      "Hipwright never lowers a level that you chose. Use a build type without one, such as Debug."
    )
  endif()
endfunction()
