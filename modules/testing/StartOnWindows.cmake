# Windows cannot replace a process, so the script runs the program itself and ends as that did.
_hipwright_include(testing/Command)

function(_hipwright_quote_for_windows out text)
  if(text MATCHES "^$|[ \t\r\n\"]")
    string(REGEX REPLACE "(\\\\*)\"" "\\1\\1\\\\\"" text "${text}")
    string(REGEX REPLACE "(\\\\+)$" "\\1\\1" text "${text}")
    set(text "\"${text}\"")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Gives the program's status, or the text for its crash. The words and the position are those of _hipwright_spell_command().
function(_hipwright_run_on_windows out words position)
  _hipwright_spell_command(command _hipwright_quote "${words}" ${position})
  set(
    keywords
    "COMMAND|TIMEOUT|ENCODING|ENVIRONMENT|[A-Z_]+_(DIRECTORY|ECHO|FATAL|FILE|MODIFICATION|QUIET|VARIABLE|WHITESPACE)"
  )
  # execute_process() would take such a word for its own. cmd.exe passes on unread what it expands late.
  if(command MATCHES " \"(${keywords})\"")
    list(POP_FRONT words program)
    cmake_path(NATIVE_PATH program program)
    _hipwright_spell_command(arguments _hipwright_quote_for_windows "${words}" ${position})
    set(ENV{_HIPWRIGHT_PROGRAM} "\"${program}\"")
    set(ENV{_HIPWRIGHT_ARGUMENTS} "${arguments}")
    set(command "cmd.exe /d /v:on /c !_HIPWRIGHT_PROGRAM! !_HIPWRIGHT_ARGUMENTS!")
    if(DEFINED ENV{ComSpec})
      _hipwright_quote(shell "$ENV{ComSpec}")
      string(REPLACE cmd.exe "${shell}" command "${command}")
    endif()
  endif()
  # One variable gives both streams one pipe, as under CTest.
  set(status "")
  cmake_language(
    EVAL CODE
      "execute_process(COMMAND ${command} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output
         ECHO_OUTPUT_VARIABLE ENCODING NONE)"
  )
  if(NOT status MATCHES "^-?[0-9]+$")
    message(NOTICE "Hipwright: the command failed: ${status}")
  endif()
  set(${out} "${status}" PARENT_SCOPE)
endfunction()

# Before CMake 3.29 a script can fail only with an error's text, and the status 1.
function(_hipwright_end_on_windows status will_fail)
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.29)
    # CTest takes 0xC0000005 for a segmentation fault, and 0xC0000001 for some other exception.
    if(status STREQUAL "Access violation")
      set(status -1073741819)
    elseif(NOT status MATCHES "^-?[0-9]+$")
      set(status -1073741823)
    elseif(status GREATER 2147483647)
      math(EXPR status "${status} - 4294967296")
    endif()
    cmake_language(EXIT ${status})
  elseif(NOT status STREQUAL "0" AND (status MATCHES "^-?[0-9]+$" OR NOT will_fail))
    message(FATAL_ERROR "The test ended with: ${status}")
  endif()
endfunction()
