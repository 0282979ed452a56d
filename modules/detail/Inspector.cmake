# Finds hipwright-inspect, and builds the command lines that the kernel commands share.
include_guard(GLOBAL)

function(_hipwright_find_inspector out command)
  if(TARGET hipwright-inspect)
    set(${out} "$<TARGET_FILE:hipwright-inspect>" PARENT_SCOPE)
    return()
  endif()

  # Installed, this file is <prefix>/share/hipwright/modules/detail/Inspector.cmake.
  cmake_path(SET own_bin NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../../bin")
  find_program(
    HIPWRIGHT_INSPECT_EXECUTABLE
    hipwright-inspect
    HINTS "${own_bin}"
    NO_CMAKE_FIND_ROOT_PATH
    DOC "The hipwright-inspect program"
  )
  set(program "${HIPWRIGHT_INSPECT_EXECUTABLE}")
  if(NOT program)
    set(problem "it is neither on PATH nor in ${own_bin}")
  elseif(NOT IS_ABSOLUTE "${program}" OR NOT EXISTS "${program}" OR IS_DIRECTORY "${program}")
    set(problem "HIPWRIGHT_INSPECT_EXECUTABLE is '${program}', which is not the full path of a file")
  else()
    set(${out} "${program}" PARENT_SCOPE)
    return()
  endif()
  message(
    FATAL_ERROR
    "Hipwright: ${command}() needs the program hipwright-inspect, and ${problem}. Build it from Hipwright's sources:\n"
    "  cmake -S <hipwright>/tools/inspect -B inspect\n"
    "  cmake --build inspect\n"
    "Then install it, or configure with -DHIPWRIGHT_INSPECT_EXECUTABLE=<its path>. Where Hipwright comes from "
    "add_subdirectory() or FetchContent, -DHIPWRIGHT_BUILD_INSPECTOR=ON builds it with the project."
  )
endfunction()

# cmake_parse_arguments() drops an empty value, which would leave a limit or a pattern out in silence.
function(_hipwright_reject_empty_arguments command arguments)
  if(arguments MATCHES "(^|;)([^;]*);(;|$)")
    message(
      FATAL_ERROR
      "Hipwright: ${command}() got an empty value after '${CMAKE_MATCH_2}'. Give it a value, or leave it out."
    )
  endif()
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

# Gives the command line up to the action's own options, from the caller's arg_ARCHITECTURES, arg_KERNELS,
# arg_EXCLUDE and arg_FORMAT. It needs COMMAND_EXPAND_LISTS.
function(_hipwright_inspector_command out action target command)
  _hipwright_find_inspector(line ${command})
  get_property(type TARGET "${target}" PROPERTY TYPE)
  if(type STREQUAL "OBJECT_LIBRARY")
    list(APPEND line ${action} "$<TARGET_OBJECTS:${target}>")
  else()
    list(APPEND line ${action} "$<TARGET_FILE:${target}>")
  endif()

  _hipwright_split_words(architectures "${arg_ARCHITECTURES}" "ARCHITECTURES of ${command}()")
  list(TRANSFORM architectures PREPEND "--arch=")
  list(APPEND line ${architectures})

  set(keywords KERNELS EXCLUDE)
  set(options --kernel --exclude)
  foreach(keyword option IN ZIP_LISTS keywords options)
    foreach(pattern IN LISTS arg_${keyword})
      _hipwright_check_kernel_pattern("${pattern}" "${keyword} of ${command}()")
      string(REGEX REPLACE "[ \t\r\n]+" " " pattern "${pattern}")
      list(APPEND line "${option}=${pattern}")
    endforeach()
  endforeach()

  if(DEFINED arg_FORMAT)
    _hipwright_parse_choice(format "${arg_FORMAT}" "a format" "FORMAT of ${command}()" table json markdown)
    list(APPEND line --format=${format})
  endif()
  set(${out} "${line}" PARENT_SCOPE)
endfunction()
