# Checks the arguments of the public commands, and joins those of a command line.

# Stops on what cmake_parse_arguments() could not place: its UNPARSED_ARGUMENTS and KEYWORDS_MISSING_VALUES.
function(_hipwright_reject_stray_arguments command usage unparsed without_values)
  if(NOT unparsed STREQUAL "")
    list(JOIN unparsed " " stray)
    message(FATAL_ERROR "Hipwright: ${command}() does not know the argument '${stray}'. Write:\n  ${command}(${usage})")
  elseif(NOT without_values STREQUAL "")
    list(JOIN without_values ", " keywords)
    message(FATAL_ERROR "Hipwright: ${command}() got no value for ${keywords}. Write:\n  ${command}(${usage})")
  endif()
endfunction()

# Gives the target behind a name or alias, which must be one that this project compiles.
function(_hipwright_resolve_target out target command)
  if(NOT TARGET "${target}")
    string(REGEX REPLACE "^hipwright_.*" "\\0()" command "${command}")
    message(
      FATAL_ERROR
      "Hipwright: ${command} got '${target}', which is not a target. "
      "Call it after the add_library() or add_executable() that creates the target."
    )
  endif()
  get_target_property(imported "${target}" IMPORTED)
  get_target_property(type "${target}" TYPE)
  if(NOT imported AND NOT type MATCHES "INTERFACE|UTILITY")
    get_target_property(target "${target}" NAME)
    set(${out} "${target}" PARENT_SCOPE)
    return()
  endif()

  string(REGEX REPLACE "^hipwright_.*" "\\0()" command "${command}")
  if(imported)
    set(kind "an imported")
  elseif(type STREQUAL "UTILITY")
    set(kind "a custom")
  else()
    set(kind "an interface")
  endif()
  message(
    FATAL_ERROR
    "Hipwright: ${command} got '${target}', ${kind} target, which compiles nothing. Name the target that compiles "
    "the sources. To pass a setting on to a library's users, link a target such as hipwright::math_cuda_fast."
  )
endfunction()

# Joins arguments into one command-line string, quoting those that need it.
function(_hipwright_join_arguments out)
  list(TRANSFORM ARGN REPLACE "([\\\"])" "\\\\\\1")
  list(TRANSFORM ARGN REPLACE "^(.*[^-A-Za-z0-9_=+:/.,@].*)$" "\"\\1\"")
  list(JOIN ARGN " " text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Gives a RULE_LAUNCH_* text with a launcher in front of its last command, which is the one that runs the compiler.
function(_hipwright_insert_launcher out rule launcher)
  set(enclosed "\"[^\"]*\"|'[^']*'|`[^`]*`|\\([^)]*\\)|\\\\.")
  set(head "")
  if(rule MATCHES "^((${enclosed}|[^\"'`(\\])*(&&|[|;]))(.*)$")
    set(head "${CMAKE_MATCH_1} ")
    set(rule "${CMAKE_MATCH_4}")
  endif()
  string(STRIP "${head}${launcher} ${rule}" rule)
  set(${out} "${rule}" PARENT_SCOPE)
endfunction()

# A misspelt keyword would pass for one more value of the keyword before it. The keywords follow.
function(_hipwright_reject_misspelt_keyword call word advice)
  if(word MATCHES "^[A-Z_][A-Z_][A-Z_][A-Z_]+$")
    _hipwright_suggestion(suggestion ${word} ${ARGN})
    if(suggestion)
      message(FATAL_ERROR "Hipwright: ${call} has no keyword '${word}'.${suggestion}${advice}")
    endif()
  endif()
endfunction()
