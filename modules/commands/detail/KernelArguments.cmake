# Checks the arguments that hipwright_kernel_report() and hipwright_kernel_budget() share.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../../support/Support.cmake")

# cmake_parse_arguments() drops an empty value, which would leave a limit or a pattern out in silence.
function(_hipwright_reject_empty_arguments command arguments)
  if(arguments MATCHES "(^|;)([^;]*);(;|$)")
    message(
      FATAL_ERROR
      "Hipwright: ${command}() got an empty value after '${CMAKE_MATCH_2}'. Give it a value, or leave it out."
    )
  endif()
endfunction()

# cmake_parse_arguments() keeps only the last value of a keyword that takes one.
function(_hipwright_reject_repeated_keywords command arguments)
  set(seen "")
  foreach(argument IN LISTS arguments)
    if(argument IN_LIST seen)
      message(FATAL_ERROR "Hipwright: ${command}() names ${argument} twice. Keep one.")
    elseif(argument IN_LIST ARGN)
      list(APPEND seen ${argument})
    endif()
  endforeach()
endfunction()

# A misspelt keyword passes for one more value of the list before it. `request` has a field for each keyword, and the
# keywords that take no list follow.
function(_hipwright_reject_swallowed_keywords command request list_keywords)
  set(keywords "${list_keywords};${ARGN}")
  foreach(keyword IN LISTS list_keywords)
    set(previous "")
    _hipwright_get(values ${request} ${keyword})
    foreach(value IN LISTS values)
      if(value MATCHES "^[A-Z_][A-Z_][A-Z_][A-Z_]+$")
        _hipwright_nearest_slip(nearest "${value}" ${keywords})
        if(nearest)
          set(advice "Did you mean '${nearest}'?")
          if(keyword MATCHES "KERNELS|EXCLUDE")
            string(APPEND advice " For a kernel of that name, write \"void ${value}\".")
          endif()
          message(FATAL_ERROR "Hipwright: ${command}() has no keyword '${value}'. ${advice}")
        endif()
      elseif(value MATCHES "^[0-9]+%?$" AND previous MATCHES "^[A-Za-z_-]+$")
        # No kernel, GPU or build type is a number, so the word before it was meant as a keyword.
        list(JOIN keywords ", " choices)
        message(
          FATAL_ERROR
          "Hipwright: ${command}() has no keyword '${previous}', so '${previous} ${value}' would be part of "
          "${keyword}. Choose from: ${choices}."
        )
      endif()
      set(previous "${value}")
    endforeach()
  endforeach()
endfunction()

# Gives the candidate within two letters of the word, or nothing. This is stricter than _hipwright_suggestion(),
# because the word may be a name of the user's own.
function(_hipwright_nearest_slip out word)
  _hipwright_sort_by_likeness(nearest "${word}" ${ARGN})
  list(GET nearest 0 nearest)
  _hipwright_edit_distance(distance "${word}" "${nearest}")
  if(distance GREATER 2)
    set(nearest "")
  endif()
  set(${out} "${nearest}" PARENT_SCOPE)
endfunction()

function(_hipwright_check_kernel_pattern pattern origin)
  string(REGEX REPLACE "[^[]" "" opening "${pattern}")
  string(REGEX REPLACE "[^]]" "" closing "${pattern}")
  string(REPLACE "]" "[" closing "${closing}")
  if(NOT opening STREQUAL closing OR pattern MATCHES ";|\\$[<(]|\\\\$")
    message(
      FATAL_ERROR
      "Hipwright: the pattern '${pattern}' in ${origin} has a generator expression, '$(', a semicolon, a lone "
      "bracket or a final backslash, which CMake cannot pass on unchanged. Write ? in place of that character."
    )
  endif()
endfunction()

# As _hipwright_resolve_target(), but a code object will do, although its target is a custom one.
function(_hipwright_resolve_inspected_target out target command)
  set(code_object "")
  if(TARGET "${target}")
    _hipwright_property(code_object TARGET "${target}" PROPERTY HIPWRIGHT_CODE_OBJECT)
  endif()
  if(NOT code_object)
    _hipwright_resolve_target(target "${target}" ${command})
  endif()
  set(${out} "${target}" PARENT_SCOPE)
endfunction()
