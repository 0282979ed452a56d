# FindHIP's hip_add_library() and hip_add_executable() run hipcc in custom commands, which no property of a target
# reaches. Told no GPU, hipcc builds for those of the machine, or else for gfx906.
_hipwright_include(plan/Settings plan/Workarounds plan/decide/Actions plan/decide/Choices plan/decide/Decide)

_hipwright_workaround(find_hip hipcc_unit)

function(_hipwright_find_hip_for_hipcc_unit unit)
  _hipwright_get(keywords _HIPWRIGHT_SETTINGS keywords)
  list(REMOVE_ITEM keywords ARCHITECTURES)
  foreach(keyword IN LISTS keywords)
    _hipwright_refuse_hipcc_setting(${unit} ${keyword})
  endforeach()
  _hipwright_decide_setting(${unit} ARCHITECTURES)

  _hipwright_read(unit has_unknown_script)
  if(unit_has_unknown_script)
    _hipwright_act(
      ${unit}
      notice
      "The headers that only the device code of <TARGETS> includes are left to the project's own FindHIP script."
    )
  else()
    _hipwright_act(${unit} list_device_headers ON REASON "the headers of the device passes are listed too")
  endif()
endfunction()

function(_hipwright_refuse_hipcc_setting unit keyword)
  _hipwright_read(unit command)
  _hipwright_choices(choices ${unit} ${keyword})
  foreach(choice IN LISTS choices)
    _hipwright_read(choice value origin known_condition)
    _hipwright_write(${choice} reason "")
    # These values ask for nothing.
    if(
      choice_origin STREQUAL "the default"
      OR "${keyword} ${choice_value}" MATCHES " (off|none)$|^WAVEFRONT_SIZE default$"
      OR choice_known_condition STREQUAL "0"
    )
      continue()
    endif()
    set(way_out "Take it from that target")
    if(choice_origin MATCHES "^the variable")
      set(way_out "Name only other targets in HIPWRIGHT_TARGETS")
    endif()
    _hipwright_act(
      ${choice}
      error
      "${keyword} is '${choice_value}' (from ${choice_origin}), but it cannot reach <TARGETS>, which ${unit_command} "
      "builds with commands of its own. ${way_out}, or build that target with CMake's HIP language."
    )
  endforeach()
endfunction()
