# Checks the arguments that hipwright_kernel_report() and hipwright_kernel_budget() share.

_hipwright_record_type(
  KERNEL_REQUEST
  target ARCHITECTURES BASELINE CONFIGURATIONS EXCLUDE FORMAT KERNELS NAME SORT TOLERANCE MAX_* MIN_*
)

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

# Looks for misspelt keywords among the values of the request's lists. The keywords that take no list follow.
function(_hipwright_reject_swallowed_keywords command request list_keywords)
  set(keywords "${list_keywords};${ARGN}")
  foreach(keyword IN LISTS list_keywords)
    set(previous "")
    _hipwright_get(values ${request} ${keyword})
    foreach(value IN LISTS values)
      set(advice "")
      if(keyword MATCHES "KERNELS|EXCLUDE")
        set(advice " For a kernel of that name, write \"void ${value}\".")
      endif()
      _hipwright_reject_misspelt_keyword("${command}()" "${value}" "${advice}" ${keywords})
      if(value MATCHES "^[0-9]+%?$" AND previous MATCHES "^[A-Za-z_-]+$")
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

function(_hipwright_check_kernel_pattern pattern origin)
  string(REGEX REPLACE "[^[]" "" opening "${pattern}")
  string(REGEX REPLACE "[^]]" "" closing "${pattern}")
  string(REPLACE "]" "[" closing "${closing}")
  if(NOT opening STREQUAL closing OR pattern MATCHES ";|\\$[<(]|\\\\$")
    message(
      FATAL_ERROR
      "Hipwright: the pattern '${pattern}' in ${origin} has a generator expression, '$(', a semicolon, an "
      "unmatched bracket or a final backslash, which CMake cannot pass on unchanged. Write ? in place of that character."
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
