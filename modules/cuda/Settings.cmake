# Decides which settings nvcc's flags ask for. They rank below every request that is made to Hipwright itself.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../plan/Facts.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../plan/collect/GeneratorExpressions.cmake")

_hipwright_flag_fact(nvcc_flags -D_HIPWRIGHT_NVCC_)
_hipwright_write(
  _HIPWRIGHT_NVCC_FLAGS_OF
  MATH "use_fast_math|ftz|prec_div|prec_sqrt|fmad"
  DEVICE_DEBUG G
  LINE_INFO lineinfo
  RELOCATABLE_DEVICE_CODE rdc
)

# Gives the value that a list of <name>=<boolean> asks of a setting. The last of each name counts.
function(_hipwright_nvcc_value out keyword flags)
  set(value off)
  if(keyword STREQUAL "MATH")
    _hipwright_nvcc_math(value "${flags}")
  elseif(keyword STREQUAL "DEVICE_DEBUG")
    set(value full)
  elseif(flags MATCHES "=true$")
    set(value on)
  endif()
  _hipwright_parse_setting(value ${keyword} "${value}" "nvcc's flags")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# As in nvcc, a flag overrides its part of --use_fast_math in either order.
function(_hipwright_nvcc_math out flags)
  set(profile default)
  set(implied ftz=false prec_div=true prec_sqrt=true fmad=true)
  if("use_fast_math=true" IN_LIST flags)
    set(profile cuda_fast)
    set(implied ftz=true prec_div=false prec_sqrt=false fmad=true)
  endif()
  set(changes "")
  foreach(part IN LISTS implied)
    string(REGEX REPLACE "=.*" "" name "${part}")
    string(REGEX MATCH ".*;(${name}=[a-z]+)" last ";${part};${flags}")
    if(NOT CMAKE_MATCH_1 STREQUAL part)
      list(APPEND changes "${CMAKE_MATCH_1}")
    endif()
  endforeach()

  # One switch covers division and square root, so it is on only where both may be approximate.
  string(REPLACE "prec_div=false;prec_sqrt=false" "+approx_div_sqrt" changes "${changes}")
  if(changes MATCHES "prec_(div|sqrt)=false")
    _hipwright_notice(
      "nvcc's --prec-${CMAKE_MATCH_1}=false has no effect alone, because one MATH switch covers division and square "
      "root. Give both --prec-div=false and --prec-sqrt=false."
    )
    list(FILTER changes EXCLUDE REGEX "^prec_")
  endif()
  list(TRANSFORM changes REPLACE "^prec_.*" -approx_div_sqrt)
  list(TRANSFORM changes REPLACE "ftz=true" +ftz)
  list(TRANSFORM changes REPLACE "ftz=false" -ftz)
  list(TRANSFORM changes REPLACE "fmad=false" -contract)
  list(REMOVE_DUPLICATES changes)
  string(JOIN " " value ${profile} ${changes})
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Gives a keyword's flags that may reach a unit's sources, in order, and their conditions.
function(
  _hipwright_nvcc_flags_of_unit
  flags_out
  guards_out
  unit
  keyword
  source_flags
)
  _hipwright_read(unit directory options)
  _hipwright_read(unit_directory configurations configuration CMAKE_CUDA_FLAGS)
  string(REGEX MATCHALL "-D_HIPWRIGHT_NVCC_[^ ]+" text "${unit_directory_CMAKE_CUDA_FLAGS}")
  foreach(configuration IN LISTS unit_directory_configurations)
    string(TOUPPER CMAKE_CUDA_FLAGS_${configuration} variable)
    _hipwright_get(line ${unit_directory} ${variable})
    string(REGEX MATCHALL "-D_HIPWRIGHT_NVCC_[^ ]+" chosen "${line}")
    if(unit_directory_configuration STREQUAL "?")
      _hipwright_in_configurations(condition ${configuration})
      _hipwright_when(chosen "${condition}" "${chosen}")
    endif()
    string(APPEND text ";${chosen}")
  endforeach()
  _hipwright_guarded_items(items conditions "${text};${unit_options};${source_flags}")
  _hipwright_get(names _HIPWRIGHT_NVCC_FLAGS_OF ${keyword})
  set(flags "")
  set(guards "")
  foreach(item condition IN ZIP_LISTS items conditions)
    if(item MATCHES "^-D_HIPWRIGHT_NVCC_((${names})=[a-z]+)$")
      list(APPEND flags ${CMAKE_MATCH_1})
      list(APPEND guards "${condition}")
    endif()
  endforeach()
  set(${flags_out} "${flags}" PARENT_SCOPE)
  set(${guards_out} "${guards}" PARENT_SCOPE)
endfunction()

# Gives a choice for each way in which the conditions of a keyword's flags can turn out, and the condition for no flag.
function(
  _hipwright_nvcc_choices
  out
  unflagged_out
  unit
  keyword
  source_flags
)
  _hipwright_nvcc_flags_of_unit(flags guards ${unit} ${keyword} "${source_flags}")
  set(tests "${guards}")
  list(REMOVE_ITEM tests 1)
  list(REMOVE_DUPLICATES tests)
  list(LENGTH tests count)
  math(EXPR last "(1 << ${count}) - 1")

  set(choices "")
  set(unflagged 0)
  foreach(outcome RANGE ${last})
    set(holding 1)
    set(condition 1)
    set(bits "${outcome}")
    foreach(test IN LISTS tests)
      if(bits MATCHES "[13579]$")
        list(APPEND holding "${test}")
      else()
        _hipwright_not(test "${test}")
      endif()
      _hipwright_all(condition "${condition}" "${test}")
      math(EXPR bits "${bits} >> 1")
    endforeach()
    set(given "")
    foreach(flag guard IN ZIP_LISTS flags guards)
      if(guard IN_LIST holding)
        list(APPEND given ${flag})
      endif()
    endforeach()
    if(given STREQUAL "")
      set(unflagged "${condition}")
    else()
      _hipwright_nvcc_value(value ${keyword} "${given}")
      _hipwright_spell_nvcc_flags(origin "${given}")
      _hipwright_choice(choice ${unit} ${keyword} "${value}" "${origin}")
      _hipwright_write(${choice} condition "${condition}" known_condition "${condition}")
      list(APPEND choices ${choice})
    endif()
  endforeach()
  set(${out} "${choices}" PARENT_SCOPE)
  set(${unflagged_out} "${unflagged}" PARENT_SCOPE)
endfunction()

function(_hipwright_spell_nvcc_flags out flags)
  list(REMOVE_DUPLICATES flags)
  list(TRANSFORM flags REPLACE "^(use_fast_math|G|lineinfo)=true" "\\1")
  list(TRANSFORM flags REPLACE "^prec_" "prec-")
  list(JOIN flags " -" text)
  set(${out} "nvcc's -${text}" PARENT_SCOPE)
endfunction()

# Gives a unit's choices for a keyword, given those that were asked of Hipwright. Only a default yields to nvcc's flags.
function(_hipwright_add_nvcc_choices out unit keyword choices)
  set(${out} "${choices}" PARENT_SCOPE)
  _hipwright_read(unit sources scopes nvcc_flags)
  _hipwright_get(names _HIPWRIGHT_NVCC_FLAGS_OF ${keyword})
  if(names STREQUAL "" OR NOT unit_nvcc_flags MATCHES "_NVCC_(${names})=")
    return()
  endif()

  set(default "")
  set(default_condition 1)
  set(scopes "${unit_scopes}")
  foreach(choice IN LISTS choices)
    _hipwright_read(choice origin value source condition scopes)
    if(choice_origin STREQUAL "the default")
      set(default "${choice}")
      set(default_condition "${choice_condition}")
    elseif(choice_source STREQUAL "" AND choice_condition STREQUAL "1")
      _hipwright_act(${choice} notice "${keyword} ${choice_value} (from ${choice_origin}) overrides nvcc's flags.")
      return()
    elseif(choice_source STREQUAL "")
      _hipwright_not(unlinked "${choice_condition}")
      _hipwright_all(default_condition "${default_condition}" "${unlinked}")
    endif()
    if(choice_source STREQUAL "")
      set(scopes "${choice_scopes}")
    endif()
  endforeach()

  _hipwright_nvcc_source_choices(added scopes ${unit} ${keyword} "${scopes}")
  _hipwright_get(per_source _HIPWRIGHT_SETTING_${keyword} per_source)
  set(shared "")
  if(NOT per_source)
    foreach(source IN LISTS unit_sources)
      _hipwright_read(source flags)
      string(APPEND shared ";${source_flags}")
    endforeach()
  endif()
  _hipwright_nvcc_choices(flagged unflagged ${unit} ${keyword} "${shared}")
  foreach(choice IN LISTS flagged default)
    _hipwright_write(${choice} scopes "${scopes}")
  endforeach()
  list(APPEND added ${flagged})
  _hipwright_narrow_choices("${default_condition}" ${added})
  _hipwright_narrow_choices("${unflagged}" ${default})
  if(unflagged STREQUAL "0")
    list(REMOVE_ITEM choices "${default}")
  endif()
  list(APPEND choices ${added})
  set(${out} "${choices}" PARENT_SCOPE)
endfunction()

function(_hipwright_narrow_choices condition)
  foreach(choice IN LISTS ARGN)
    foreach(field IN ITEMS condition known_condition)
      _hipwright_get(before ${choice} ${field})
      _hipwright_all(after "${before}" "${condition}")
      _hipwright_write(${choice} ${field} "${after}")
    endforeach()
  endforeach()
endfunction()

# Gives choices for the sources that have such flags of their own, and the scopes that are left to the target's.
function(
  _hipwright_nvcc_source_choices
  out
  scopes_out
  unit
  keyword
  scopes
)
  _hipwright_read(unit sources)
  _hipwright_get(names _HIPWRIGHT_NVCC_FLAGS_OF ${keyword})
  _hipwright_get(per_source _HIPWRIGHT_SETTING_${keyword} per_source)
  set(others "${scopes}")
  if(others STREQUAL "")
    set(others "${unit_sources}")
  endif()
  set(choices "")
  foreach(source IN LISTS others)
    _hipwright_read(source flags)
    if(per_source AND source_flags MATCHES "_NVCC_(${names})=")
      _hipwright_nvcc_choices(flagged unflagged ${unit} ${keyword} "${source_flags}")
      foreach(choice IN LISTS flagged)
        _hipwright_read(choice value origin)
        _hipwright_write(${choice} scopes ${source} source ${source} reason "${keyword} of <SOURCE>: ${choice_value} (from ${choice_origin})")
      endforeach()
      list(APPEND choices ${flagged})
      list(REMOVE_ITEM others ${source})
      set(scopes "${others}")
      if(scopes STREQUAL "")
        set(scopes none)
      endif()
    endif()
  endforeach()
  set(${out} "${choices}" PARENT_SCOPE)
  set(${scopes_out} "${scopes}" PARENT_SCOPE)
endfunction()
