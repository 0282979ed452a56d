# Reads values as people type them, and suggests what a wrong one may have meant.
include_guard(GLOBAL)

# Splits text into lower-case words. The origin names where the text came from, for errors.
function(_hipwright_split_words out text origin)
  if(text MATCHES "\\$<")
    message(
      FATAL_ERROR
      "Hipwright: ${origin} is '${text}', a generator expression, but the value is needed while configuring. "
      "Give a plain value, or link a hipwright:: target under the condition."
    )
  endif()
  # Brackets and backslashes would change how CMake splits the list.
  if(text MATCHES "[][\\]")
    message(FATAL_ERROR "Hipwright: ${origin} is '${text}', and no value contains '${CMAKE_MATCH_0}'. Remove it.")
  endif()
  string(TOLOWER "${text}" text)
  string(REGEX MATCHALL "[^ \t\r\n,;\"']+" words "${text}")
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

function(_hipwright_edit_distance out left right)
  string(REGEX MATCHALL "." left "${left}")
  string(REGEX MATCHALL "." right "${right}")
  list(LENGTH right distance)
  set(row "")
  foreach(column RANGE ${distance})
    list(APPEND row ${column})
  endforeach()
  foreach(left_letter IN LISTS left)
    list(POP_FRONT row diagonal)
    math(EXPR distance "${diagonal} + 1")
    set(next_row ${distance})
    foreach(right_letter above IN ZIP_LISTS right row)
      if(above LESS distance)
        set(distance ${above})
      endif()
      math(EXPR distance "${distance} + 1")
      if(NOT left_letter STREQUAL right_letter)
        math(EXPR diagonal "${diagonal} + 1")
      endif()
      if(diagonal LESS distance)
        set(distance ${diagonal})
      endif()
      list(APPEND next_row ${distance})
      set(diagonal ${above})
    endforeach()
    set(row "${next_row}")
  endforeach()
  set(${out} ${distance} PARENT_SCOPE)
endfunction()

# Orders the candidates by their likeness to the word; equals keep their order.
function(_hipwright_sort_by_likeness out word)
  string(SUBSTRING "${word}" 0 24 word)
  set(ranked "")
  foreach(candidate IN LISTS ARGN)
    _hipwright_edit_distance(distance "${word}" "${candidate}")
    list(LENGTH ranked position)
    list(APPEND ranked "${distance}.${position} ${candidate}")
  endforeach()
  list(SORT ranked COMPARE NATURAL)
  list(TRANSFORM ranked REPLACE "^[0-9.]+ " "")
  set(${out} "${ranked}" PARENT_SCOPE)
endfunction()

# Gives a question that names the likeliest of the candidates, or nothing if none is near enough to be a slip.
function(_hipwright_suggestion out word)
  _hipwright_sort_by_likeness(nearest "${word}" ${ARGN})
  list(GET nearest 0 nearest)
  string(SUBSTRING "${word}" 0 24 word)
  _hipwright_edit_distance(distance "${word}" "${nearest}")
  string(LENGTH "${word}" length)
  math(EXPR limit "(${length} + 1) / 2")
  set(${out} "" PARENT_SCOPE)
  if(distance LESS_EQUAL limit AND distance LESS_EQUAL 3)
    set(${out} " Did you mean '${nearest}'?" PARENT_SCOPE)
  endif()
endfunction()

# Stops unless the word is one of the choices that follow. Hyphens count as underscores.
function(_hipwright_require_choice variable kind origin)
  string(REPLACE "-" "_" word "${${variable}}")
  if(NOT word IN_LIST ARGN)
    _hipwright_suggestion(suggestion "${word}" ${ARGN})
    list(JOIN ARGN ", " choices)
    message(
      FATAL_ERROR
      "Hipwright: '${${variable}}' in ${origin} is not ${kind}.${suggestion} Choose from: ${choices}."
    )
  endif()
  set(${variable} "${word}" PARENT_SCOPE)
endfunction()

# Reads text that must be exactly one of the choices that follow.
function(_hipwright_parse_choice out text kind origin)
  _hipwright_split_words(words "${text}" "${origin}")
  list(JOIN words " " word)
  _hipwright_require_choice(word "${kind}" "${origin}" ${ARGN})
  set(${out} "${word}" PARENT_SCOPE)
endfunction()

# if() takes any unknown word for true, so a misspelt "off" would switch a setting on.
function(_hipwright_parse_boolean out text origin)
  _hipwright_parse_choice(word "${text}" "a boolean" "${origin}" on off true false yes no y n 1 0)
  if(word)
    set(${out} on PARENT_SCOPE)
  else()
    set(${out} off PARENT_SCOPE)
  endif()
endfunction()
