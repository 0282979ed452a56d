# Notices and warnings, each given once a configure however many targets give rise to it.

function(_hipwright_notice text)
  string(CONCAT text "${text}" ${ARGN})
  _hipwright_first_time(is_new "notice ${text}")
  if(is_new)
    message(STATUS "Hipwright: ${text}")
  endif()
endfunction()

function(_hipwright_warning text)
  string(CONCAT text "${text}" ${ARGN})
  _hipwright_first_time(is_new "warning ${text}")
  if(is_new)
    message(WARNING "Hipwright: ${text}")
  endif()
endfunction()

# Indents a tool's output, which keeps message() from reflowing it.
function(_hipwright_indent out text)
  string(STRIP "${text}" text)
  string(REPLACE "\n" "\n  " text "  ${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Gives a phrase that names the first few of a list.
function(_hipwright_name_targets out names)
  list(LENGTH names count)
  list(SUBLIST names 0 4 names)
  list(JOIN names ", " phrase)
  if(count GREATER 4)
    math(EXPR count "${count} - 4")
    string(APPEND phrase " and ${count} more")
  endif()
  set(${out} "${phrase}" PARENT_SCOPE)
endfunction()

# message() writes to stderr, or puts dashes in front.
function(_hipwright_print text)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${text}")
endfunction()

# Prints a section of the doctor's report.
function(_hipwright_print_section title text)
  if(text STREQUAL "")
    set(text none)
  endif()
  _hipwright_indent(text "${text}")
  _hipwright_print("\n${title}\n${text}")
endfunction()
