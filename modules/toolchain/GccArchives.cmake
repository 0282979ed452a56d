# Finds the archives and objects that GCC built with link-time optimisation and without machine code.

function(_hipwright_slim_files out files)
  set(existing "")
  foreach(file IN LISTS files)
    if(EXISTS "${file}")
      list(APPEND existing "${file}")
    endif()
  endforeach()
  set(${out} "" PARENT_SCOPE)
  if(existing STREQUAL "" OR NOT CMAKE_HOST_UNIX)
    return()
  endif()
  _hipwright_result_key(key "slim objects" FILES ${existing})
  if(NOT DEFINED CACHE{${key}})
    # file(STRINGS) is too slow for large libraries. The libraries of binutils have the first name too.
    foreach(name IN ITEMS __gnu_lto_slim .gnu.lto_.opts)
      if(NOT existing STREQUAL "")
        execute_process(
          COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C grep -l -F ${name} -- ${existing}
          OUTPUT_VARIABLE existing
          OUTPUT_STRIP_TRAILING_WHITESPACE
          ERROR_QUIET
          ENCODING UTF-8
        )
        string(REPLACE "\n" ";" existing "${existing}")
      endif()
    endforeach()
    set(${key} "${existing}" CACHE INTERNAL "")
  endif()
  set(${out} "$CACHE{${key}}" PARENT_SCOPE)
endfunction()
