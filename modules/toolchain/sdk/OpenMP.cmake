# Finds LLVM's OpenMP runtime, which is the only one that clang generates code for.

# Gives the library that belongs to the SDK's clang, or nothing. Distributions package it apart.
function(_hipwright_find_clangs_openmp out sdk)
  _hipwright_read(sdk compiler tool_dir command)
  set(${out} "" PARENT_SCOPE)
  if(sdk_tool_dir STREQUAL "")
    file(REAL_PATH "${sdk_compiler}" compiler)
    cmake_path(GET compiler PARENT_PATH sdk_tool_dir)
  endif()
  set(libraries "")
  if(NOT CMAKE_CROSSCOMPILING)
    cmake_path(GET sdk_tool_dir PARENT_PATH root)
    file(GLOB libraries "${root}/lib/libomp.so" "${root}/lib64/libomp.so" "${root}/lib/*-linux-gnu/libomp.so")
  endif()
  # The answer is not kept, so that the next configure finds a library that was installed meanwhile.
  if(libraries STREQUAL "")
    execute_process(
      COMMAND ${sdk_command} -print-file-name=libomp.so
      OUTPUT_VARIABLE libraries
      OUTPUT_STRIP_TRAILING_WHITESPACE
      ERROR_QUIET
      ENCODING UTF-8
    )
  endif()
  string(REGEX MATCH "^[^;]+" library "${libraries};")
  if(IS_ABSOLUTE "${library}" AND EXISTS "${library}")
    file(REAL_PATH "${library}" library)
    set(${out} "${library}" PARENT_SCOPE)
  endif()
endfunction()
