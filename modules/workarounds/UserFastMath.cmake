# A project's own fast-math flag would loosen device code beyond the profile that was named, so only the host gets it.
_hipwright_include(plan/Facts plan/Workarounds plan/decide/Actions)

_hipwright_workaround(user_fast_math unit)
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../launcher/fast_math_flags.inc" _hipwright_flags REGEX "^\"")
string(REGEX MATCHALL "-[^\"]+" _hipwright_flags "${_hipwright_flags}")
_hipwright_flag_fact(fast_math_flags ${_hipwright_flags})

function(_hipwright_user_fast_math_for_unit unit)
  _hipwright_read(unit language can_launch fast_math_flags)
  # As under nvcc, a CUDA source's reach the host alone.
  if(unit_language STREQUAL "CUDA")
    return()
  endif()
  _hipwright_named_choices(possible_profiles profiles ${unit} MATH)
  foreach(choice IN LISTS possible_profiles)
    _hipwright_compile_flags_of(own_flags ${choice})
    list(FILTER own_flags INCLUDE REGEX "^-f")
    if(unit_can_launch)
      _hipwright_mark_named_profile(${unit} ${choice} "${own_flags}")
    elseif(choice IN_LIST profiles)
      _hipwright_refuse_defeated_profile(${unit} ${choice} "${own_flags}")
    endif()
  endforeach()

  list(FILTER unit_fast_math_flags INCLUDE REGEX "fast-math|unsafe|finite-math|model|Ofast")
  if(NOT unit_fast_math_flags MATCHES "^[^;,]+")
    return()
  elseif(profiles STREQUAL "")
    _hipwright_act(
      ${unit}
      notice
      "<TARGETS> compiles HIP with your own ${CMAKE_MATCH_0}, which changes host code too, and can break NaN tests and "
      "results. Under a MATH profile that you name, only the host gets it."
    )
  else()
    _hipwright_act(${unit} notice "Where <TARGETS> has a MATH profile, only the host gets your own ${CMAKE_MATCH_0}.")
  endif()
endfunction()

# The mark is there whatever the facts say, since only the launcher sees every flag.
function(_hipwright_mark_named_profile unit choice own_flags)
  _hipwright_read(choice condition known_condition scopes source)
  _hipwright_cause(cause ${unit} "")
  _hipwright_write(
    ${cause}
    condition "${choice_condition}" known_condition "${choice_known_condition}"
    scopes "${choice_scopes}" source "${choice_source}"
  )
  list(JOIN own_flags / own_flags)
  _hipwright_act(${cause} mark "-D_HIPWRIGHT_MARK_MATH=${own_flags}")
  # Older clangs refuse -ffp-model after -Xarch_host.
  _hipwright_read(unit sdk)
  _hipwright_read(unit_sdk compiler_version)
  if(unit_sdk_compiler_version LESS 20)
    _hipwright_act(${cause} launch old-fast-model)
  endif()
endfunction()

function(_hipwright_refuse_defeated_profile unit choice own_flags)
  _hipwright_read(choice value)
  _hipwright_flags_under(text ${unit} ${choice})
  string(REGEX REPLACE "-Xarch_host[ ;]+[^ ;]+" "" text "${text}")
  _hipwright_get(pattern _HIPWRIGHT_FACTS flag_fast_math_flags)
  string(REGEX MATCHALL "${pattern}" flags "${text}")
  list(REMOVE_ITEM flags "" ${own_flags})
  if(flags MATCHES "^[^;]+")
    _hipwright_act(
      ${choice}
      error
      "Your own ${CMAKE_MATCH_0} would defeat MATH ${choice_value} on <TARGETS>, and there is no launcher to keep it from "
      "the device. Put -Xarch_host before that flag, or leave HIPWRIGHT_LAUNCHER on."
    )
  endif()
endfunction()
