# Precedence. A choice is a cause with a `value` of one keyword and its `origin`. A unit has several for a keyword where
# sources have their own, where a link has a condition, or where values add up.
_hipwright_include(internals/LinkMarkers plan/Conditions plan/Facts plan/Settings plan/decide/Actions)

_hipwright_variable_facts(_HIPWRIGHT_BUILD_REQUEST)

function(_hipwright_choices out unit keyword)
  _hipwright_read(unit group sources scopes)
  _hipwright_read(unit_group _HIPWRIGHT_REQUESTS)
  _hipwright_source_choices(choices others ${unit} ${keyword})
  # A source cannot take back its target's flags, so once one differs, each of the others gets them singly.
  set(scopes "${unit_scopes}")
  if(NOT others STREQUAL unit_sources)
    set(scopes "${others}")
    if(scopes STREQUAL "")
      set(scopes none)
    endif()
  endif()

  # The property is read even where it loses, so that a bad value is never passed over.
  _hipwright_property_request(value origin ${unit} ${keyword})
  _hipwright_last_request(called_value called_origin "${unit_group__HIPWRIGHT_REQUESTS}" ${keyword})
  set(target_choices "")
  if(NOT called_origin STREQUAL "")
    _hipwright_choice(target_choices ${unit} ${keyword} "${called_value}" "${called_origin}")
  else()
    _hipwright_linked_choices(target_choices unlinked known_unlinked ${unit} ${keyword})
    if(NOT origin STREQUAL "" AND NOT unlinked STREQUAL "0")
      _hipwright_choice(choice ${unit} ${keyword} "${value}" "${origin}")
      _hipwright_write(${choice} condition "${unlinked}" known_condition "${known_unlinked}")
      list(APPEND target_choices ${choice})
    endif()
  endif()
  foreach(choice IN LISTS target_choices)
    _hipwright_write(${choice} scopes "${scopes}")
  endforeach()
  list(APPEND choices ${target_choices})
  set(${out} "${choices}" PARENT_SCOPE)
endfunction()

function(
  _hipwright_choice
  out
  unit
  keyword
  value
  origin
)
  _hipwright_cause(choice ${unit} "${keyword}: ${value} (from ${origin})")
  _hipwright_write(${choice} keyword ${keyword} value "${value}" origin "${origin}")
  set(${out} "${choice}" PARENT_SCOPE)
endfunction()

# Requests are <keyword>=<value>=<origin>, and the last wins. The origin is empty if none names the keyword.
function(_hipwright_last_request value_out origin_out requests keyword)
  set(${value_out} "" PARENT_SCOPE)
  set(${origin_out} "" PARENT_SCOPE)
  if(";${requests}" MATCHES ".*;${keyword}=([^=]*)=([^;]*)")
    set(${value_out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    set(${origin_out} "${CMAKE_MATCH_2}" PARENT_SCOPE)
  endif()
endfunction()

# Also gives the kinds of source that keep their target's value.
function(_hipwright_source_choices out others_out unit keyword)
  _hipwright_read(unit sources)
  _hipwright_get(per_source _HIPWRIGHT_SETTING/${keyword} per_source)
  set(choices "")
  set(others "")
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source requests)
    _hipwright_last_request(value origin "${source_requests}" ${keyword})
    if(NOT origin STREQUAL "" AND per_source)
      _hipwright_choice(choice ${unit} ${keyword} "${value}" "${origin}")
      _hipwright_write(${choice} scopes ${source} source ${source} reason "${keyword} of <SOURCE>: ${value} (from ${origin})")
      list(APPEND choices ${choice})
      continue()
    elseif(NOT origin STREQUAL "")
      _hipwright_act(
        ${unit}
        error
        "The property HIPWRIGHT_${keyword} of <SOURCE> can have no effect, because ${keyword} holds for a whole target. "
        "Set it on <TARGETS>."
        SOURCES ${source}
      )
    endif()
    list(APPEND others ${source})
  endforeach()
  set(${out} "${choices}" PARENT_SCOPE)
  set(${others_out} "${others}" PARENT_SCOPE)
endfunction()

# Gives the value of the property, or else the default. The origin is empty if neither applies.
function(_hipwright_property_request value_out origin_out unit keyword)
  _hipwright_read(unit group directory target)
  _hipwright_read(unit_group selection management)
  _hipwright_read(unit_directory _HIPWRIGHT_BUILD_REQUEST)
  _hipwright_get(text ${unit_group} HIPWRIGHT_${keyword})
  _hipwright_get(variable ${unit_directory} HIPWRIGHT_${keyword})
  set(is_left_out FALSE)
  if(keyword STREQUAL "ARCHITECTURES")
    # The variable that gave the whole build its architectures also initialised this property.
    if(text STREQUAL unit_directory__HIPWRIGHT_BUILD_REQUEST)
      set(text "")
    endif()
  elseif(unit_group_selection STREQUAL "left_out" AND text STREQUAL variable)
    set(is_left_out TRUE)
  endif()

  if(is_left_out OR unit_group_management STREQUAL "links")
    set(value "")
    set(origin "")
  elseif(text MATCHES "[^ \t\r\n;,]")
    set(origin "the property HIPWRIGHT_${keyword}")
    set(owner "${origin} of ${unit_target}")
    if(text STREQUAL variable)
      set(origin "the variable HIPWRIGHT_${keyword}")
      set(owner "${origin}")
    endif()
    _hipwright_parse_setting(value ${keyword} "${text}" "${owner}")
    _hipwright_write(_HIPWRIGHT_SETTING/${keyword} is_used TRUE)
  else()
    _hipwright_get(value _HIPWRIGHT_SETTING/${keyword} default)
    set(origin "the default")
  endif()
  set(${value_out} "${value}" PARENT_SCOPE)
  set(${origin_out} "${origin}" PARENT_SCOPE)
endfunction()

# Gives a choice for each of the keyword's targets that may be linked, and the conditions for none being so. Unless a
# link is certain, CMake decides, as it would for a compile definition on the same link.
function(
  _hipwright_linked_choices
  out
  unlinked_out
  known_unlinked_out
  unit
  keyword
)
  set(setting _HIPWRIGHT_SETTING/${keyword})
  _hipwright_read(setting prefix values is_additive)
  _hipwright_read(unit usage)
  _hipwright_read(unit_usage libraries certain has_unknown_link)
  set(choices "")
  set(conditions "")
  set(known_conditions "")
  foreach(value IN LISTS setting_values)
    set(name hipwright::${setting_prefix}_${value})
    if(NOT name IN_LIST unit_usage_libraries AND NOT unit_usage_has_unknown_link)
      continue()
    endif()
    _hipwright_get(known_condition ${unit_usage} condition_${name})
    _hipwright_any(known_condition "${known_condition}")
    set(condition 1)
    if(NOT name IN_LIST unit_usage_certain)
      _hipwright_if_linked(condition ${name})
    endif()
    _hipwright_choice(choice ${unit} ${keyword} ${value} "the linked ${name}")
    _hipwright_write(${choice} condition "${condition}" known_condition "${known_condition}" library ${name})
    list(APPEND choices ${choice})
    list(APPEND conditions "${condition}")
    list(APPEND known_conditions "${known_condition}")
  endforeach()
  if(NOT setting_is_additive AND choices MATCHES ";")
    _hipwright_refuse_two_linked_values(${unit} ${keyword} "${choices}")
  endif()
  _hipwright_any(linked ${conditions})
  _hipwright_not(unlinked "${linked}")
  _hipwright_any(known_linked ${known_conditions})
  _hipwright_not(known_unlinked "${known_linked}")
  set(${out} "${choices}" PARENT_SCOPE)
  set(${unlinked_out} "${unlinked}" PARENT_SCOPE)
  set(${known_unlinked_out} "${known_unlinked}" PARENT_SCOPE)
endfunction()

# CMake reports two that are linked under conditions (Targets.cmake), but not for an object library.
function(_hipwright_refuse_two_linked_values unit keyword choices)
  _hipwright_read(unit type)
  set(earlier "")
  foreach(second IN LISTS choices)
    _hipwright_read(second condition library)
    foreach(first IN LISTS earlier)
      _hipwright_read(first condition library)
      _hipwright_all(both "${first_condition}" "${second_condition}")
      string(
        CONCAT text
        "<TARGETS> links ${first_library} and ${second_library}, directly or through its libraries, but a target has "
        "one ${keyword}. Link only one of them."
      )
      if(both STREQUAL "1")
        _hipwright_act(${unit} error "${text}")
      elseif(unit_type STREQUAL "OBJECT_LIBRARY")
        _hipwright_act(${unit} refuse "${text}" IF "${both}")
      endif()
    endforeach()
    list(APPEND earlier ${second})
  endforeach()
endfunction()
