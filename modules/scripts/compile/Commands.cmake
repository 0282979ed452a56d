# Commands as lists. A plain list would lose empty arguments, and split or join those with ; [ ] or \, so these are
# replaced by control characters until the command runs.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../Arguments.cmake")

string(ASCII 1 _HIPWRIGHT_SEMICOLON)
string(ASCII 2 _HIPWRIGHT_OPEN_BRACKET)
string(ASCII 3 _HIPWRIGHT_CLOSE_BRACKET)
string(ASCII 4 _HIPWRIGHT_BACKSLASH)
string(ASCII 5 _HIPWRIGHT_NOTHING)
string(ASCII 6 _HIPWRIGHT_SPACE)

function(_hipwright_escape out text)
  string(REPLACE ";" "${_HIPWRIGHT_SEMICOLON}" text "${text}")
  string(REPLACE "[" "${_HIPWRIGHT_OPEN_BRACKET}" text "${text}")
  string(REPLACE "]" "${_HIPWRIGHT_CLOSE_BRACKET}" text "${text}")
  string(REPLACE "\\" "${_HIPWRIGHT_BACKSLASH}" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_hipwright_unescape out text)
  string(REPLACE "${_HIPWRIGHT_SEMICOLON}" ";" text "${text}")
  string(REPLACE "${_HIPWRIGHT_OPEN_BRACKET}" "[" text "${text}")
  string(REPLACE "${_HIPWRIGHT_CLOSE_BRACKET}" "]" text "${text}")
  string(REPLACE "${_HIPWRIGHT_BACKSLASH}" "\\" text "${text}")
  string(REPLACE "${_HIPWRIGHT_NOTHING}" "" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Gives what follows the script's "--", with its response files read in.
function(_hipwright_launched_command out)
  _hipwright_command_positions(positions)
  set(command "")
  foreach(position IN LISTS positions)
    set(argument "${CMAKE_ARGV${position}}")
    if(argument STREQUAL "")
      set(argument "${_HIPWRIGHT_NOTHING}")
    elseif(argument MATCHES "^@(.+)")
      _hipwright_expand_response_file(argument "${CMAKE_MATCH_1}")
    elseif(argument MATCHES "[][;\\]")
      _hipwright_escape(argument "${argument}")
    endif()
    list(APPEND command ${argument})
  endforeach()
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

# As for clang, an argument that names no file stays as it is.
function(_hipwright_expand_response_file out file)
  if(EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
    file(READ "${file}" text)
    _hipwright_split_command_line(arguments "${text}")
  else()
    _hipwright_escape(arguments "@${file}")
  endif()
  set(${out} "${arguments}" PARENT_SCOPE)
endfunction()

# Follows clang, for which a backslash takes the next character as it is, even in quotes.
function(_hipwright_split_command_line out text)
  _hipwright_escape(text "${text}")
  string(REPLACE "${_HIPWRIGHT_BACKSLASH}" "\\" text "${text}")
  string(REPLACE "\\\\" "${_HIPWRIGHT_BACKSLASH}" text "${text}")
  separate_arguments(arguments UNIX_COMMAND "${text}")
  set(${out} "${arguments}" PARENT_SCOPE)
endfunction()

# Gives the arguments in double quotes, as both CMake and a response file read them.
function(_hipwright_quote_arguments out arguments)
  string(REGEX REPLACE "([\"$])" "\\\\\\1" text "${arguments}")
  string(REPLACE "${_HIPWRIGHT_BACKSLASH}" "\\\\" text "${text}")
  string(REPLACE ";" "\" \"" text "${text}")
  _hipwright_unescape(text "\"${text}\"")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Gives the flags, or a response file that holds them if they are too long for a command line.
function(_hipwright_fit_flags out flags file)
  string(LENGTH "${flags}" length)
  if(length GREATER 30000)
    _hipwright_quote_arguments(text "${flags}")
    set(flags "@${file}")
    _hipwright_unescape(file "${file}")
    file(WRITE "${file}" "${text}")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Runs a command, and gives its status and its two streams. With ECHO_ERROR_VARIABLE its errors are shown as they come.
function(_hipwright_execute status_out output_out errors_out command)
  # A launcher may start with assignments, which the build tool's shell would have made.
  set(names "")
  while(command MATCHES "^([A-Za-z_][A-Za-z_0-9]*)=([^;]*);(.*)")
    set(command "${CMAKE_MATCH_3}")
    list(APPEND names ${CMAKE_MATCH_1})
    set(_hipwright_before_${CMAKE_MATCH_1} "$ENV{${CMAKE_MATCH_1}}")
    _hipwright_unescape(value "${CMAKE_MATCH_2}")
    set(ENV{${CMAKE_MATCH_1}} "${value}")
  endwhile()
  # execute_process() would take the TIMEOUT of "-D TIMEOUT" for its own keyword.
  string(REGEX REPLACE ";(-[DUI]);([A-Z])" ";\\1\\2" command "${command}")

  _hipwright_quote_arguments(code "${command}")
  set(status "")
  set(output "")
  set(errors "")
  cmake_language(
    EVAL CODE
      "execute_process(COMMAND ${code} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors ${ARGN})"
  )
  # The build tool's shell also starts its own commands, and scripts without "#!".
  if(CMAKE_HOST_UNIX AND status MATCHES "[Ee]xec format error|[Nn]o such file" AND NOT command MATCHES "^/bin/sh;")
    _hipwright_execute(status output errors "/bin/sh;-c;\"$@\";sh;${command}" ${ARGN})
  endif()
  foreach(name IN LISTS names)
    unset(ENV{${name}})
    if(NOT _hipwright_before_${name} STREQUAL "")
      set(ENV{${name}} "${_hipwright_before_${name}}")
    endif()
  endforeach()
  set(${status_out} "${status}" PARENT_SCOPE)
  set(${output_out} "${output}" PARENT_SCOPE)
  set(${errors_out} "${errors}" PARENT_SCOPE)
endfunction()

# message() reaches the standard output only with a prefix.
function(_hipwright_relay_output text)
  if(NOT text STREQUAL "")
    string(RANDOM LENGTH 12 name)
    file(WRITE "hipwright-${name}.txt" "${text}")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "hipwright-${name}.txt")
    file(REMOVE "hipwright-${name}.txt")
  endif()
endfunction()
