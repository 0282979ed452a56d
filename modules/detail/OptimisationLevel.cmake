# Works out the optimisation level that the user chose for a group's device code (see Group.cmake).
include_guard(GLOBAL)

# Gives the last level that reaches the device in a command line or list of options, or nothing.
# Options under a generator expression are left out.
function(_hipwright_last_level out text)
  string(GENEX_STRIP "${text}" text)
  string(REGEX REPLACE "(SHELL:|;)" " " text "${text}")
  string(REGEX REPLACE "-(Xarch_host|Xlinker|Xcompiler|Xptxas) +[^ ]+" "" text "${text}")
  set(level "")
  if(" ${text} " MATCHES ".* ([-/]O|--optimize=?)([0-9gszdx]?|fast) ")
    string(REPLACE "d" "0" level "${CMAKE_MATCH_2}")
    if(level STREQUAL "")
      set(level 1)
    endif()
  endif()
  set(${out} "${level}" PARENT_SCOPE)
endfunction()

function(_hipwright_configuration_level out configuration)
  set(flags "${configuration_flags_${configuration}}")
  # Up to 4.0, CMake's own Debug flags for HIP are "-g -O".
  if(language STREQUAL "HIP" AND CMAKE_VERSION VERSION_LESS 4.1)
    string(REGEX REPLACE "-g -O( |$)" "-g " flags "${flags}")
  endif()
  # CMake keeps only the first of equal options.
  string(GENEX_STRIP "${target_flags}" options)
  list(REMOVE_DUPLICATES options)
  _hipwright_last_level(level "${language_flags} ${flags} ${options}")
  set(${out} "${level}" PARENT_SCOPE)
endfunction()

function(_hipwright_unoptimised_configurations out)
  set(unoptimised "")
  foreach(configuration IN LISTS configurations)
    _hipwright_configuration_level(level ${configuration})
    if(level MATCHES "^0?$")
      list(APPEND unoptimised ${configuration})
    endif()
  endforeach()
  set(${out} "${unoptimised}" PARENT_SCOPE)
endfunction()

function(_hipwright_configuration_condition out)
  list(TRANSFORM ARGN REPLACE "^NoBuildType$" "")
  list(JOIN ARGN "," names)
  set(${out} "$<CONFIG:${names}>" PARENT_SCOPE)
endfunction()

# Gives an expression that is 1 where the last level among the options is 0. Where they have none, it is `otherwise`.
function(_hipwright_ends_unoptimised out otherwise options)
  set(words "$<IF:${otherwise},-O0,-O1> $<JOIN:$<FILTER:${options},INCLUDE,-O|--optimize>, > ")
  set(no_level "[^- ]|-[^-O]|--[^o]|--o[^p]")
  set(${out} "$<BOOL:$<FILTER:${words},INCLUDE,(^| )(-O|--optimize=)0 +((${no_level})[^ ]* +)*$>>" PARENT_SCOPE)
endfunction()

# Gives a generator expression that is 1 where device code would be compiled without optimisation.
function(_hipwright_unoptimised_condition out)
  _hipwright_unoptimised_configurations(unoptimised)
  if(unoptimised STREQUAL configurations)
    set(condition 1)
  elseif(unoptimised STREQUAL "")
    set(condition 0)
  else()
    _hipwright_configuration_condition(condition ${unoptimised})
  endif()

  # Where options have conditions of their own, only the generator knows which level is the last.
  if(target_flags MATCHES "\\$<.*(-O|--optimize)")
    _hipwright_evaluated_options(options)
    _hipwright_ends_unoptimised(condition "${condition}" "$<REMOVE_DUPLICATES:${options}>")
  endif()
  set(${out} "${condition}" PARENT_SCOPE)
endfunction()
