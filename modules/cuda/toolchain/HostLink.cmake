# Asks GCC what its flags add to a link.

# Gives the full paths of the libraries and objects that flags such as -fopenmp bring. The compiler follows, with -shared
# for a shared library.
function(_hipwright_runtimes_of_flags out flags)
  _hipwright_result_key(key "runtimes of" ${flags} ${ARGN})
  if(NOT DEFINED CACHE{${key}})
    _hipwright_link_inputs_of(usual ${ARGN})
    _hipwright_link_inputs_of(added ${ARGN} ${flags})
    list(REMOVE_ITEM added "" ${usual})
    # These serve GCC's own offloading, and may be linked only once.
    list(FILTER added EXCLUDE REGEX "/crtoffload[a-zS]*\\.o$")
    set(files "")
    foreach(input IN LISTS added)
      if(input MATCHES "^-l(.*)")
        _hipwright_library_of_compiler(input ${CMAKE_MATCH_1} ${ARGN})
      endif()
      list(APPEND files "${input}")
    endforeach()
    set(${key} "${files}" CACHE INTERNAL "")
  endif()
  set(${out} "$CACHE{${key}}" PARENT_SCOPE)
endfunction()

function(_hipwright_link_inputs_of out)
  execute_process(COMMAND ${ARGN} "-###" -lc OUTPUT_QUIET ERROR_VARIABLE commands ENCODING UTF-8)
  string(REGEX MATCH "\n [^\n]*" line "${commands}")
  separate_arguments(words UNIX_COMMAND "${line}")
  list(FILTER words INCLUDE REGEX "^-l|^/.*\\.[ao]$")
  list(REMOVE_DUPLICATES words)
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

function(_hipwright_library_of_compiler out name)
  set(${out} -l${name} PARENT_SCOPE)
  foreach(ending IN ITEMS .a .so)
    execute_process(
      COMMAND ${ARGN} -print-file-name=lib${name}${ending}
      OUTPUT_VARIABLE file
      OUTPUT_STRIP_TRAILING_WHITESPACE
      ENCODING UTF-8
    )
    if(IS_ABSOLUTE "${file}")
      set(${out} "${file}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
