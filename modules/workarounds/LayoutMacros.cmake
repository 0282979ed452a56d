# _GLIBCXX_USE_CXX11_ABI and _GLIBCXX_DEBUG in the C++ flags do not reach HIP sources. A struct that holds a std::string
# or a std::vector then has two layouts in one program, and still links.
_hipwright_include(plan/Records plan/Workarounds plan/collect/LayoutMacros plan/decide/Actions)

_hipwright_workaround(layout_macros unit hipcc_unit)

function(_hipwright_layout_macros_for_hipcc_unit unit)
  _hipwright_layout_macros_for_unit(${unit})
endfunction()

# A target without C++ sources gets the macros that they would have, for the sake of the C++ that it is linked with.
function(_hipwright_layout_macros_for_unit unit)
  _hipwright_read(unit language mode directory group variable_flags sources)
  _hipwright_read(unit_directory configurations)
  _hipwright_get(has_cxx _HIPWRIGHT_BUILD has_cxx_sources)
  if(unit_language STREQUAL "CXX" OR NOT (has_cxx OR unit_mode STREQUAL "find_hip"))
    return()
  endif()
  foreach(configuration IN LISTS unit_directory_configurations)
    _hipwright_macro_flags(cxx_flags ${unit_group} CXX ${configuration})
    set(hip_flags "${unit_variable_flags}")
    if(NOT unit_mode STREQUAL "find_hip")
      _hipwright_macro_flags(hip_flags ${unit_group} ${unit_language} ${configuration})
    endif()
    if(NOT "${cxx_flags}${hip_flags}" MATCHES "_GLIBCXX_")
      continue()
    endif()
    set(condition 1)
    if(unit_directory_configurations MATCHES ";")
      set(condition "$<CONFIG:${configuration}>")
    endif()
    foreach(macro IN ITEMS _GLIBCXX_USE_CXX11_ABI _GLIBCXX_DEBUG)
      _hipwright_match_macro(${unit} ${macro} "${cxx_flags}" "${hip_flags}" "${condition}")
    endforeach()
  endforeach()
endfunction()

function(
  _hipwright_match_macro
  unit
  macro
  cxx_flags
  hip_flags
  condition
)
  _hipwright_read(unit group sources)
  _hipwright_read(unit_group source_languages)
  _hipwright_last_macro_flag(wanted wanted_condition "${cxx_flags}" ${macro})
  _hipwright_last_macro_flag(own own_condition "${hip_flags}" ${macro})
  _hipwright_changes_layout(cxx_differs "${wanted}")
  _hipwright_changes_layout(hip_differs "${own}")
  if(cxx_differs STREQUAL hip_differs)
    return()
  endif()
  set(lacking "")
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source flags)
    if(NOT source_flags MATCHES "${macro}([^_]|$)")
      list(APPEND lacking ${source})
    endif()
  endforeach()

  if(own STREQUAL "")
    _hipwright_cause(cause ${unit} "workaround layout_macros: the C++ library's types are those of the C++ sources")
    if(lacking STREQUAL unit_sources)
      _hipwright_act(${cause} compile ${wanted} IF "${condition};${wanted_condition}")
    elseif(NOT lacking STREQUAL "")
      _hipwright_act(${cause} compile ${wanted} IF "${condition};${wanted_condition}" SOURCES ${lacking})
    endif()
    _hipwright_act(${cause} notice "The HIP sources of <TARGETS> get ${wanted} where C++ sources do.")
    _hipwright_append(${unit} added_macros ${wanted})
  elseif("CXX" IN_LIST unit_group_source_languages)
    if(wanted STREQUAL "")
      set(wanted "no such flag")
    endif()
    _hipwright_act(
      ${unit}
      error
      "The HIP sources of <TARGETS> have ${own}, and the C++ sources have ${wanted}, so the C++ library's types differ "
      "between them. Give both the same. If they share no such types, configure with "
      "-DHIPWRIGHT_DISABLE_WORKAROUNDS=layout_macros."
    )
  endif()
endfunction()

function(_hipwright_changes_layout out flag)
  set(${out} FALSE PARENT_SCOPE)
  if(flag MATCHES "^-D(_GLIBCXX_DEBUG|.*=0$)")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
