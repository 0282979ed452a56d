# Works out the optimisation level that the user chose for device code.
_hipwright_include(plan/Conditions plan/collect/Directories)

_hipwright_add_fields(UNIT configuration_levels unoptimised_configurations unoptimised conditional_levels lacks_debug_info)
_hipwright_add_fields(SOURCE_KIND level unoptimised)

# Gives the last level that reaches the device in a command line or list of options, or "none".
# Options under a generator expression are left out.
function(_hipwright_last_level out text)
  string(GENEX_STRIP "${text}" text)
  string(REGEX REPLACE "(SHELL:|;)" " " text "${text}")
  string(REGEX REPLACE "-(Xarch_host|Xlinker|Xcompiler|Xptxas) +[^ ]+" "" text "${text}")
  set(level none)
  if(" ${text} " MATCHES ".* ([-/]O|--optimize=?)([0-9gszdx]?|fast) ")
    string(REPLACE "d" "0" level "${CMAKE_MATCH_2}")
    if(level STREQUAL "")
      set(level 1)
    endif()
  endif()
  set(${out} "${level}" PARENT_SCOPE)
endfunction()

# Writes these fields, from the flag variables of each configuration and the target's flags and options:
#   configuration_levels        the level in each configuration
#   unoptimised_configurations  those in which it is 0, or there is none
#   unoptimised                 the condition for that, with the options that only the generator can decide
#   conditional_levels          such options, where they optimise
#   lacks_debug_info            whether one of those configurations has no -g
function(
  _hipwright_write_levels
  unit
  directory
  language
  flags
  options
)
  _hipwright_read(directory configurations)
  # CMake keeps only the first of equal options.
  string(GENEX_STRIP "${options}" plain_options)
  list(REMOVE_DUPLICATES plain_options)
  set(levels "")
  set(unoptimised "")
  set(lacks_debug_info FALSE)
  foreach(configuration IN LISTS directory_configurations)
    _hipwright_flag_variables(variables ${directory} ${language} ${configuration})
    # Up to 4.0, CMake's own Debug flags for HIP are "-g -O".
    if(language STREQUAL "HIP" AND CMAKE_VERSION VERSION_LESS 4.1)
      string(REGEX REPLACE "-g -O( |$)" "-g " variables "${variables}")
    endif()
    _hipwright_last_level(level "${variables} ${flags} ${plain_options}")
    list(APPEND levels ${level})
    if(level MATCHES "^(0|none)$")
      list(APPEND unoptimised ${configuration})
      if(NOT " ${variables} ${flags} ${options}" MATCHES "[ ;:]-g")
        set(lacks_debug_info TRUE)
      endif()
    endif()
  endforeach()

  if(unoptimised STREQUAL directory_configurations)
    set(condition 1)
  elseif(unoptimised STREQUAL "")
    set(condition 0)
  else()
    _hipwright_in_configurations(condition ${unoptimised})
  endif()
  _hipwright_ends_unoptimised(condition "${condition}" "${options}" TRUE)
  string(REGEX MATCHALL "\\$<[^;]*[:,]-O[1-9a-z]+[^;]*" conditional_levels "${options}")
  _hipwright_write(
    ${unit}
    configuration_levels "${levels}"
    unoptimised_configurations "${unoptimised}"
    unoptimised "${condition}"
    conditional_levels "${conditional_levels}"
    lacks_debug_info ${lacks_debug_info}
  )
endfunction()

# Writes `level` and `unoptimised` for a source's own flags.
function(_hipwright_write_source_level source flags)
  _hipwright_last_level(level "${flags}")
  string(COMPARE EQUAL "${level}" 0 condition)
  string(REGEX REPLACE "-Xarch_host[; ]+[^;> ]+" "" flags "${flags}")
  string(REPLACE " -" ";-" flags "${flags}")
  _hipwright_ends_unoptimised(condition ${condition} "${flags}" FALSE)
  _hipwright_write(${source} level ${level} unoptimised "${condition}")
endfunction()

# Where levels have conditions of their own, only the generator knows which is the last. Gives an expression that is 1
# where that one is 0, and that is `otherwise` where there is none.
function(_hipwright_ends_unoptimised out otherwise options drops_repeats)
  string(GENEX_STRIP "${options}" plain_options)
  string(REGEX MATCHALL "-O|--optimize" plain_levels "${plain_options}")
  string(REGEX MATCHALL "-O|--optimize" all_levels "${options}")
  if(all_levels STREQUAL plain_levels)
    set(${out} "${otherwise}" PARENT_SCOPE)
    return()
  endif()
  string(REGEX REPLACE "-Xarch_host[; ]+[^;> ]+" "" options "${options}")
  string(REPLACE "SHELL:" "SHELL: " options "${options}")
  string(REPLACE ";" "$<SEMICOLON>" options "$<1:${options}>")
  if(drops_repeats)
    set(options "$<REMOVE_DUPLICATES:${options}>")
  endif()
  set(line "$<IF:${otherwise},-O0,-O1> $<JOIN:$<FILTER:${options},INCLUDE,-O|--optimize>, > ")
  set(no_level "[^- ]|-[^-O]|--[^o]|--o[^p]")
  set(${out} "$<BOOL:$<FILTER:${line},INCLUDE,(^| )(-O|--optimize=)0 +((${no_level})[^ ]* +)*$>>" PARENT_SCOPE)
endfunction()
