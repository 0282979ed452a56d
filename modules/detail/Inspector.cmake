# Finds hipwright-inspect, and builds the command lines that the kernel commands share.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Architectures.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Support.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Words.cmake")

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

# A misspelt keyword passes for one more value of the list before it. The other keywords follow.
function(_hipwright_reject_swallowed_keywords command list_keywords)
  set(keywords ${list_keywords} ${ARGN})
  foreach(keyword IN LISTS list_keywords)
    set(previous "")
    foreach(value IN LISTS arg_${keyword})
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
function(_hipwright_resolve_inspected_target variable command)
  if(TARGET "${${variable}}")
    get_target_property(code_object "${${variable}}" HIPWRIGHT_CODE_OBJECT)
    if(code_object)
      return()
    endif()
  endif()
  set(resolved "${${variable}}")
  _hipwright_resolve_target(resolved ${command})
  set(${variable} "${resolved}" PARENT_SCOPE)
endfunction()

# Gives one --arch for each word. A family becomes alternatives, for a target is seldom built for all its members.
function(_hipwright_architecture_options out text origin)
  set(sdk_root "${ROCmSDK_ROOT_DIR}")
  set(sdk_tool_dir "${ROCmSDK_TOOL_DIR}")
  _hipwright_split_words(words "${text}" "${origin}")
  set(options "")
  foreach(word IN LISTS words)
    set(problem "")
    _hipwright_expand_group(members "${word}")
    if(members)
      list(JOIN members "|" word)
    elseif(word STREQUAL "native")
      set(problem "selects nothing, because no AMD GPU was found in this machine")
    elseif(word STREQUAL "amdgcnspirv")
      set(problem "has no machine code to inspect")
    elseif(word MATCHES "^-")
      set(problem "is an exclusion, which this command does not take")
    elseif(NOT word MATCHES "[*?]")
      # Only for its error, which names the nearest GPU.
      _hipwright_expand_gpu_names(unused "${origin}" "${word}")
    endif()
    if(problem)
      message(FATAL_ERROR "Hipwright: '${word}' in ${origin} ${problem}. Name GPUs or families, as in gfx90a or rdna3.")
    endif()
    list(APPEND options "--arch=${word}")
  endforeach()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Gives the command line up to the action's own options, from the caller's arg_ARCHITECTURES, arg_KERNELS,
# arg_EXCLUDE and arg_FORMAT. It needs COMMAND_EXPAND_LISTS.
function(_hipwright_inspector_command out action target command)
  _hipwright_find_inspector(line ${command})
  get_property(type TARGET "${target}" PROPERTY TYPE)
  get_target_property(code_object "${target}" HIPWRIGHT_CODE_OBJECT)
  if(code_object)
    list(APPEND line ${action} "${code_object}")
  elseif(type STREQUAL "OBJECT_LIBRARY")
    list(APPEND line ${action} "$<TARGET_OBJECTS:${target}>")
  else()
    list(APPEND line ${action} "$<TARGET_FILE:${target}>")
  endif()

  _hipwright_architecture_options(architectures "${arg_ARCHITECTURES}" "ARCHITECTURES of ${command}()")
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
