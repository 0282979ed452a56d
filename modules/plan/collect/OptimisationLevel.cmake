# Works out a target's optimisation level and debug information in each configuration, for what has no launcher. A
# source's own flags, and conditions that only the generator can decide, are left out.
_hipwright_include(plan/Conditions plan/collect/Directories plan/collect/GeneratorExpressions)

_hipwright_add_fields(
  UNIT
  configuration_levels              # the level in each configuration, or "none"
  unoptimised_configurations        # those in which it is 0, or there is none
  unoptimised                       # the condition for those
  has_debug_info                    # the condition for those in which the device has full debug information
  has_cmake_level                   # whether the variables have "-g -O", CMake's Debug flags for HIP up to 4.0
  unseen_levels unseen_debug_flags  # the flags that were left out
)

function(_hipwright_write_levels unit)
  _hipwright_read(unit directory language backend target_flags options sources)
  _hipwright_read(unit_directory configurations configuration)
  set(full "-g([23]|gdb[23]?|lldb|dwarf[-0-9]*)?")
  set(less "-g([01]|gdb[01]|mlt|line-[-a-z]+)")
  if(unit_backend STREQUAL "nvcc")
    set(full "-G|--device-debug")
    set(less "${full}")
  endif()
  set(unseen "")
  foreach(source IN LISTS unit_sources)
    _hipwright_read(source flags)
    string(APPEND unseen " ${source_flags}")
  endforeach()
  set(levels "")
  set(unoptimised 0)
  set(has_debug_info 0)
  foreach(configuration IN LISTS unit_directory_configurations)
    _hipwright_flag_variables(text ${unit_directory} ${unit_language} ${configuration})
    if(unit_language STREQUAL "HIP" AND CMAKE_VERSION VERSION_LESS 4.1 AND text MATCHES "-g -O( |$)")
      string(REGEX REPLACE "-g -O( |$)" "-g " text "${text}")
      _hipwright_write(${unit} has_cmake_level TRUE)
    endif()
    _hipwright_evaluate(options "${unit_options}" ${unit_language} "?" ${configuration})
    set(conditional "${options}")
    string(GENEX_STRIP "${options}" options)
    list(REMOVE_ITEM conditional ${options} "")
    string(APPEND unseen " ${conditional}")
    # CMake keeps only the first of equal options.
    list(REMOVE_DUPLICATES options)
    string(REGEX REPLACE "(SHELL:|;)" " " text " ${text} ${unit_target_flags} ${options} ")
    string(REGEX REPLACE "-(Xarch_host|Xlinker|Xcompiler|Xptxas) +[^ ]+" "" text "${text}")

    set(condition 1)
    if(unit_directory_configuration STREQUAL "?")
      _hipwright_in_configurations(condition ${configuration})
    endif()
    _hipwright_last_level(level "${text}")
    list(APPEND levels ${level})
    if(level MATCHES "^(0|none)$")
      _hipwright_append(${unit} unoptimised_configurations ${configuration})
      _hipwright_any(unoptimised "${unoptimised}" "${condition}")
    endif()
    string(REGEX MATCH ".* (${full}|${less}) " text "${text}")
    if(text MATCHES " (${full}) $")
      _hipwright_any(has_debug_info "${has_debug_info}" "${condition}")
    endif()
  endforeach()
  _hipwright_write(${unit} configuration_levels "${levels}" unoptimised "${unoptimised}" has_debug_info "${has_debug_info}")

  string(REGEX REPLACE "[;:,> ]+" " " unseen "${unseen}")
  string(REGEX REPLACE "-(Xarch_host|Xlinker|Xcompiler|Xptxas) [^ ]+" "" unseen "${unseen}")
  string(REPLACE " " ";" unseen "${unseen}")
  list(REMOVE_DUPLICATES unseen)
  set(debug_flags "${unseen}")
  list(FILTER unseen INCLUDE REGEX "^(-O|--optimize)")
  list(FILTER debug_flags INCLUDE REGEX "^(${full}|${less})$")
  _hipwright_write(${unit} unseen_levels "${unseen}" unseen_debug_flags "${debug_flags}")
endfunction()

function(_hipwright_last_level out text)
  set(level none)
  if(text MATCHES ".* ([-/]O|--optimize=?)([0-9gszdx]?|fast) ")
    string(REPLACE "d" "0" level "${CMAKE_MATCH_2}")
    if(level STREQUAL "")
      set(level 1)
    endif()
  endif()
  set(${out} "${level}" PARENT_SCOPE)
endfunction()
