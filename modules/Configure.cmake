include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/detail/Settings.cmake")

#[=[.md:
## hipwright_configure

```cmake
hipwright_configure(<target> [SOURCES <file>...] <keyword> <value>... [<keyword> <value>...]...)
```

Gives [settings](#settings) to a target's device code. With `SOURCES` they hold for this target's use of those
files only, and the keywords are `MATH` and `SUPPRESS_WARNINGS`.

For each keyword the narrowest setting wins whole: `SOURCES`, then this command, then a linked `hipwright::`
target, then the property `HIPWRIGHT_<keyword>`, which the variable of that name initialises. Among equals the
last call wins.

It also works in a project that enabled HIP or CUDA by itself, and does nothing where neither is enabled.
#]=]
function(hipwright_configure target)
  _hipwright_resolve_target(target hipwright_configure)

  # Large projects repeat one call for many targets, so each distinct call is parsed once.
  set(memo "_HIPWRIGHT_CALL_${CMAKE_CURRENT_LIST_FILE};${ARGN}")
  get_property(record GLOBAL PROPERTY "${memo}")
  if(NOT DEFINED record OR record STREQUAL "")
    _hipwright_parse_configure_call(record ${ARGN})
    if(record STREQUAL "")
      return()
    endif()
    set_property(GLOBAL PROPERTY "${memo}" "${record}")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY _HIPWRIGHT_CALLS "${record}")
endfunction()

# Gives a list of <keyword>=<value>=<origin>. Settings for SOURCES are stored at once, and give none.
function(_hipwright_parse_configure_call out)
  get_property(keywords GLOBAL PROPERTY _HIPWRIGHT_KEYWORDS)
  _hipwright_spell_keywords(arguments "${ARGN}" SOURCES ${keywords})
  cmake_parse_arguments(arg "" "" "SOURCES;${keywords}" ${arguments})
  list(JOIN keywords "|" usage)
  set(usage "<target> [SOURCES <file>...] ${usage} <value>...")
  _hipwright_reject_stray_arguments(hipwright_configure "${usage}")

  file(RELATIVE_PATH file "${CMAKE_SOURCE_DIR}" "${CMAKE_CURRENT_LIST_FILE}")
  set(record "")
  foreach(keyword IN LISTS keywords)
    if(DEFINED arg_${keyword})
      _hipwright_parse_setting(value ${keyword} "${arg_${keyword}}" "${keyword} of ${target}")
      list(APPEND record "${keyword}=${value}=hipwright_configure() in ${file}")
    endif()
  endforeach()
  if(record STREQUAL "")
    message(
      FATAL_ERROR
      "Hipwright: hipwright_configure(${target}) names no setting. Write:\n  hipwright_configure(${usage})"
    )
  elseif(DEFINED arg_SOURCES)
    _hipwright_configure_sources("${record}" ${arg_SOURCES})
    set(record "")
  endif()
  set(${out} "${record}" PARENT_SCOPE)
endfunction()

# Puts the keywords among the arguments in capitals.
function(_hipwright_spell_keywords out arguments)
  set(result "")
  foreach(argument IN LISTS arguments)
    string(TOUPPER "${argument}" keyword)
    if(NOT keyword IN_LIST ARGN)
      # A misspelt keyword would pass for one more value of the keyword before it.
      if(argument MATCHES "^[A-Z_][A-Z_][A-Z_][A-Z_][A-Z_]+$")
        _hipwright_suggestion(suggestion ${argument} ${ARGN})
        if(suggestion)
          message(FATAL_ERROR "Hipwright: hipwright_configure(${target}) has no keyword '${argument}'.${suggestion}")
        endif()
      endif()
      list(APPEND result "${argument}")
    elseif(keyword IN_LIST result AND NOT keyword STREQUAL "SOURCES")
      message(FATAL_ERROR "Hipwright: hipwright_configure(${target}) names ${keyword} twice. Keep one.")
    elseif("SOURCES" IN_LIST result AND (keyword STREQUAL "SOURCES" OR NOT result MATCHES "^SOURCES"))
      message(
        FATAL_ERROR
        "Hipwright: every setting in hipwright_configure(${target}) would hold for every file in its SOURCES. "
        "Write SOURCES once and first, and make one call for each set of files and one for the whole target."
      )
    else()
      list(APPEND result ${keyword})
    endif()
  endforeach()
  set(${out} "${result}" PARENT_SCOPE)
endfunction()

function(_hipwright_configure_sources record)
  foreach(entry IN LISTS record)
    string(REGEX MATCH "^[^=]+" keyword "${entry}")
    get_property(per_source GLOBAL PROPERTY _HIPWRIGHT_${keyword}_PER_SOURCE)
    if(NOT per_source)
      message(
        FATAL_ERROR
        "Hipwright: ${keyword} holds for a whole target, so it cannot follow SOURCES in hipwright_configure(${target}). "
        "Give it in a call of its own."
      )
    endif()
  endforeach()

  foreach(source IN LISTS ARGN)
    if(source MATCHES "\\$<")
      message(
        FATAL_ERROR
        "Hipwright: '${source}' in SOURCES of ${target} is a generator expression. Name the file itself."
      )
    endif()
    _hipwright_source_path(source "${source}" "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
    set_property(TARGET ${target} APPEND PROPERTY _HIPWRIGHT_CONFIGURED_SOURCES "${source}")
    set_property(TARGET ${target} APPEND PROPERTY "_HIPWRIGHT_CALLS_${source}" "${record}")
  endforeach()
endfunction()
