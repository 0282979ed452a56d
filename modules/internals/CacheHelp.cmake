# CMake does not say who made a cache entry, but each maker leaves a help text of its own.
_hipwright_include(internals/Checks)

# Gives `user` for an entry that came by -D, `cmake` for one of CMake's own for HIP, and otherwise the help text.
function(_hipwright_cache_entry_author out variable)
  _hipwright_may_be_unset(${variable})
  _hipwright_property(author CACHE ${variable} PROPERTY HELPSTRING)
  if(NOT "$CACHE{${variable}}" STREQUAL "")
    set(behaviour "gives cache entries the help texts by which their makers are known")
    _hipwright_require_cmake_text(CacheHelp "${behaviour}" CMakeDetermineHIPCompiler.cmake "\"HIP architectures\"")
    _hipwright_require_cmake_text(CacheHelp "${behaviour}" CMakeHIPInformation.cmake "\"Flags used by")
    _hipwright_require_experiment(CacheHelp "${behaviour}" _hipwright_try_command_line_help)
  endif()
  if(author MATCHES "specified on the command line")
    set(author user)
  elseif(author MATCHES "^(HIP architectures$|Flags used by)")
    set(author cmake)
  endif()
  set(${out} "${author}" PARENT_SCOPE)
endfunction()

# The entry has this author until somebody forces it.
function(_hipwright_sign_cache_entry variable author)
  set_property(CACHE ${variable} PROPERTY HELPSTRING "${author}")
endfunction()

function(_hipwright_try_command_line_help out folder)
  file(
    WRITE "${folder}/help.cmake"
    "get_property(help CACHE A PROPERTY HELPSTRING)\nmessage(STATUS \"help: \${help}\")\n"
  )
  execute_process(COMMAND "${CMAKE_COMMAND}" -DA=1 -P "${folder}/help.cmake" OUTPUT_VARIABLE output ERROR_QUIET)
  set(${out} FALSE PARENT_SCOPE)
  if(output MATCHES "help: " AND NOT output MATCHES "specified on the command line")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
