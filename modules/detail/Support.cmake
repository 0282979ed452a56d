# Small tools that every module uses.
include_guard(GLOBAL)

# Hands the named variables to the caller, as return(PROPAGATE) does from CMake 3.25.
macro(_hipwright_propagate)
  foreach(_hipwright_name IN ITEMS ${ARGN})
    set(${_hipwright_name} "${${_hipwright_name}}" PARENT_SCOPE)
  endforeach()
endmacro()

# Prints a message once a configure, however many targets give rise to it.
function(_hipwright_message_once mode text)
  string(MD5 key "${text}")
  get_property(given GLOBAL PROPERTY _HIPWRIGHT_MESSAGE_${key})
  if(NOT given)
    set_property(GLOBAL PROPERTY _HIPWRIGHT_MESSAGE_${key} TRUE)
    message(${mode} "Hipwright: ${text}")
  endif()
endfunction()

function(_hipwright_notice first)
  string(CONCAT text "${first}" ${ARGN})
  _hipwright_message_once(STATUS "${text}")
endfunction()

function(_hipwright_warning first)
  string(CONCAT text "${first}" ${ARGN})
  _hipwright_message_once(WARNING "${text}")
endfunction()

# Stops on what cmake_parse_arguments(... arg ...) could not place.
function(_hipwright_reject_stray_arguments command usage)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    list(JOIN arg_UNPARSED_ARGUMENTS " " stray)
    message(FATAL_ERROR "Hipwright: ${command}() does not know the argument '${stray}'. Write:\n  ${command}(${usage})")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    list(JOIN arg_KEYWORDS_MISSING_VALUES ", " keywords)
    message(FATAL_ERROR "Hipwright: ${command}() got no value for ${keywords}. Write:\n  ${command}(${usage})")
  endif()
endfunction()

# Replaces an alias in the variable by its target, which must be one that this project compiles.
function(_hipwright_resolve_target variable command)
  set(target "${${variable}}")
  if(TARGET "${target}")
    get_target_property(aliased "${target}" ALIASED_TARGET)
    get_target_property(imported "${target}" IMPORTED)
    get_target_property(type "${target}" TYPE)
    if(aliased)
      set(${variable} "${aliased}" PARENT_SCOPE)
    endif()
    if(NOT imported AND NOT type MATCHES "INTERFACE|UTILITY")
      return()
    endif()
  endif()

  string(REGEX REPLACE "^hipwright_.*" "\\0()" command "${command}")
  if(NOT TARGET "${target}")
    message(
      FATAL_ERROR
      "Hipwright: ${command} got '${target}', which is not a target. "
      "Call it after the add_library() or add_executable() that creates the target."
    )
  elseif(imported)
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

function(_hipwright_is_hipcc out compiler)
  cmake_path(GET compiler FILENAME name)
  if(name MATCHES "hipcc")
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# With CXX="ccache hipcc", CMake takes the cache for the compiler, and the real one for its first argument.
function(_hipwright_compiler_behind_cache out language)
  set(${out} "${CMAKE_${language}_COMPILER}" PARENT_SCOPE)
  if(CMAKE_${language}_COMPILER MATCHES "ccache(\\.exe)?$" AND CMAKE_${language}_COMPILER_ARG1 MATCHES "[^ ]")
    separate_arguments(command NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
    list(GET command 0 compiler)
    set(${out} "${compiler}" PARENT_SCOPE)
  endif()
endfunction()

function(_hipwright_cxx_is_hipcc out)
  _hipwright_compiler_behind_cache(compiler CXX)
  _hipwright_is_hipcc(${out} "${compiler}")
  _hipwright_propagate(${out})
endfunction()

# Results that took a compiler run are kept in the cache under a hash of all that they depend on, so an
# unchanged configure runs nothing and a changed one finds nothing stale. FILES count by their time stamps.
function(_hipwright_result_key out)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES")
  get_property(version GLOBAL PROPERTY _HIPWRIGHT_VERSION)
  set(inputs "${version};${ARGN}")
  foreach(file IN LISTS arg_FILES)
    file(TIMESTAMP "${file}" stamp "%s" UTC)
    string(APPEND inputs ";${stamp}")
  endforeach()
  string(MD5 hash "${inputs}")
  set(${out} _HIPWRIGHT_RESULT_${hash} PARENT_SCOPE)
endfunction()

# Indents a tool's output, which keeps message() from reflowing it.
function(_hipwright_indent variable)
  string(STRIP "${${variable}}" text)
  string(REPLACE "\n" "\n  " text "  ${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Joins arguments into one command-line string, quoting those that need it.
function(_hipwright_join_arguments out)
  list(TRANSFORM ARGN REPLACE "([\\\"])" "\\\\\\1")
  list(TRANSFORM ARGN REPLACE "^(.*[^-A-Za-z0-9_=+:/.,@].*)$" "\"\\1\"")
  list(JOIN ARGN " " text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
