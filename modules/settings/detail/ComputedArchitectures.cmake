# A unit whose flags name GPUs under a condition, or by a name, that only the generator knows. The generator then makes
# the decisions of TargetsArchitectures.cmake.
_hipwright_include(plan/decide/Actions settings/detail/TargetsArchitectures)

_hipwright_on(decide_unit _hipwright_check_computed_architectures)

# Gives the condition under which the unit gets the list that was decided for it.
function(_hipwright_decide_computed_architectures out unit choice)
  _hipwright_read(unit directory chosen computed_flags)
  _hipwright_get(named ${unit_directory} _HIPWRIGHT_NAMED_ARCHITECTURES)
  _hipwright_replaces_architectures(replaces ${unit_directory})
  set(${out} 1 PARENT_SCOPE)
  if(unit_computed_flags STREQUAL "" OR (replaces AND NOT named STREQUAL ""))
    return()
  endif()
  if(unit_chosen STREQUAL "")
    set(${out} "$<NOT:$<BOOL:${unit_computed_flags}>>" PARENT_SCOPE)
  endif()
  _hipwright_act(${choice} notice "The flags of <TARGETS> name GPUs in a generator expression. Those that it gives are built in place of a default.")
  if(named STREQUAL "")
    return()
  endif()

  list(JOIN named " " request)
  list(JOIN named "|" names)
  string(REPLACE "+" "[+]" names "${names}")
  set(asked_for "^(SHELL:)?( *--[-a-z]+=((${names})(:[a-z]+[-+])*$<COMMA>?)+)+$")
  string(
    CONCAT text
    "The flags of <TARGETS> choose other GPUs than ${request}. Choose the GPUs with the project's own option and name the "
    "same ones or none to Hipwright. To build yours as well use -DHIPWRIGHT_REPLACE_ARCHITECTURES=ON."
  )
  _hipwright_act(${choice} refuse "${text}" IF "$<BOOL:$<FILTER:${unit_computed_flags},EXCLUDE,${asked_for}>>")
endfunction()

function(_hipwright_check_computed_architectures unit)
  _hipwright_read(unit computed_flags RELOCATABLE_DEVICE_CODE)
  if(unit_RELOCATABLE_DEVICE_CODE AND NOT unit_computed_flags STREQUAL "")
    _hipwright_act(
      ${unit}
      error
      "RELOCATABLE_DEVICE_CODE must give the GPUs of <TARGETS> to the link, but its flags name them in a generator "
      "expression. Put those flags under an if(), or use ARCHITECTURES in their place."
    )
  endif()
endfunction()
