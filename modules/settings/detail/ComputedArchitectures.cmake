# A unit whose flags name GPUs under a condition, or by a name, that only the generator knows. The generator then makes
# the decisions of TargetsArchitectures.cmake.
_hipwright_include(plan/Conditions plan/collect/ArchitectureFlags plan/collect/ProjectsArchitectures)
_hipwright_include(plan/decide/Actions settings/detail/TargetsArchitectures)

_hipwright_on(decide_unit _hipwright_check_computed_architectures)

# Gives the condition that none of the flags names the GPU. The pattern is for what may follow its name.
function(_hipwright_computed_flags_lack out flags name features)
  string(REPLACE "+" "[+]" name "${name}")
  set(${out} "$<NOT:$<BOOL:$<FILTER:${flags},INCLUDE,[=$<COMMA>]${name}${features}([ $<COMMA>]|$)>>>" PARENT_SCOPE)
endfunction()

# Stops the generator if the flags name a GPU that was not asked for, or name some while `built` lacks a needed one.
function(
  _hipwright_refuse_computed_architectures
  choice
  request
  flags
  needed
  built
)
  list(JOIN request "|" names)
  string(REPLACE "+" "[+]" names "${names}")
  set(asked_for "^(SHELL:)?( *--[-a-z]+=((${names})(:[a-z]+[-+])*$<COMMA>?)+)+$")
  set(differences "$<BOOL:$<FILTER:${flags},EXCLUDE,${asked_for}>>")
  foreach(name IN LISTS needed)
    _hipwright_computed_flags_lack(is_dropped "${built}" ${name} "(:[a-z]+[-+])*")
    list(APPEND differences "${is_dropped}")
  endforeach()
  _hipwright_any(differs ${differences})
  list(JOIN request " " request)
  string(
    CONCAT text
    "The flags of <TARGETS> choose other GPUs than ${request}. Choose the GPUs with the project's own option and name the "
    "same ones or none to Hipwright. To build yours as well use -DHIPWRIGHT_REPLACE_ARCHITECTURES=ON."
  )
  _hipwright_act(${choice} refuse "${text}" IF "$<AND:$<BOOL:${flags}>,${differs}>")
endfunction()

# For a unit without ARCHITECTURES of its own. Tells whether the list that was decided for it gives way to the flags.
function(_hipwright_decide_computed_architectures out unit choice names)
  _hipwright_read(unit directory chosen chosen_for_sources users_flags has_our_list computed_flags any_computed_flags)
  _hipwright_get(named ${unit_directory} _HIPWRIGHT_NAMED_ARCHITECTURES)
  _hipwright_replaces_architectures(replaces ${unit_directory})
  set(${out} FALSE PARENT_SCOPE)
  if(replaces AND NOT named STREQUAL "")
    return()
  endif()
  set(needed "")
  if(unit_chosen STREQUAL "")
    set(${out} TRUE PARENT_SCOPE)
    set(needed "${names}")
    if(NOT unit_computed_flags STREQUAL "")
      _hipwright_write(${unit} architectures_condition "$<NOT:$<BOOL:${unit_computed_flags}>>")
    endif()
  endif()
  _hipwright_act(${choice} notice "The flags of <TARGETS> name GPUs in a generator expression. Those that it gives are built in place of a default.")
  if(named STREQUAL "")
    return()
  endif()

  # As with plain flags: beside our list they must name all of it, and otherwise each GPU must be built somewhere.
  set(built "${unit_chosen_for_sources}")
  set(computed "${unit_any_computed_flags}")
  if(NOT unit_has_our_list)
    _hipwright_get(built _HIPWRIGHT_PROJECT built)
    _hipwright_get(computed _HIPWRIGHT_PROJECT computed_flags)
  endif()
  list(APPEND built ${unit_users_flags})
  _hipwright_uncovered_architectures(needed "${needed}" "${built}")
  _hipwright_refuse_computed_architectures(${choice} "${named}" "${unit_any_computed_flags}" "${needed}" "${computed}")
endfunction()

# For the ARCHITECTURES of a target or source. Such flags cannot be taken back, so they must name the same GPUs.
function(_hipwright_compare_computed_architectures unit choice names flags)
  _hipwright_read(unit directory own_flags)
  _hipwright_replaces_architectures(replaces ${unit_directory})
  if(replaces)
    _hipwright_act(${choice} notice "The flags of <TARGETS> name GPUs in a generator expression. Those that it gives are built beside ARCHITECTURES.")
  else()
    _hipwright_uncovered_architectures(needed "${names}" "${unit_own_flags}")
    _hipwright_refuse_computed_architectures(${choice} "${names}" "${flags}" "${needed}" "${flags}")
  endif()
endfunction()

# A source with such flags keeps all of the unit's GPUs in BuildFor.cmake, and the generator takes back the others.
function(_hipwright_decide_computed_sources unit choice names gives_way)
  _hipwright_read(unit sources users_flags computed_flags architectures_condition)
  set(all "${names}")
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source architectures)
    list(APPEND all ${source_architectures})
  endforeach()
  list(REMOVE_DUPLICATES all)
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source architectures architectures_choice computed_flags)
    _hipwright_join_computed_flags(flags ${unit_computed_flags} ${source_computed_flags})
    if(NOT source_architectures_choice STREQUAL "" AND NOT flags STREQUAL "")
      _hipwright_compare_computed_architectures(${unit} ${source_architectures_choice} "${source_architectures}" "${flags}")
      if(NOT unit_architectures_condition STREQUAL "")
        # Where the unit's list gives way, this one must not go with it.
        list(TRANSFORM source_architectures PREPEND --offload-arch= OUTPUT_VARIABLE own)
        _hipwright_act(${source_architectures_choice} compile ${own} SOURCES ${source})
      endif()
    endif()
    if(source_computed_flags STREQUAL "")
      continue()
    endif()
    foreach(name IN LISTS all)
      _hipwright_computed_flags_lack(lacks "${flags}" ${name} "")
      if(NOT name IN_LIST source_architectures)
        _hipwright_act(${choice} compile --no-offload-arch=${name} SOURCES ${source} IF "${lacks}")
      elseif(gives_way AND source_architectures_choice STREQUAL "" AND NOT name IN_LIST unit_users_flags)
        _hipwright_act(${choice} compile --no-offload-arch=${name} SOURCES ${source} IF "$<AND:$<BOOL:${flags}>,${lacks}>")
      endif()
    endforeach()
    _hipwright_write(${source} architectures "${all}")
  endforeach()
endfunction()

function(_hipwright_check_computed_architectures unit)
  _hipwright_read(unit any_computed_flags RELOCATABLE_DEVICE_CODE)
  if(unit_RELOCATABLE_DEVICE_CODE AND NOT unit_any_computed_flags STREQUAL "")
    _hipwright_act(
      ${unit}
      error
      "RELOCATABLE_DEVICE_CODE must give the GPUs of <TARGETS> to the link, but its flags name them in a generator "
      "expression. Put those flags under an if(), or use ARCHITECTURES in their place."
    )
  endif()
endfunction()
