# The launcher in front of every HIP compile. It alone sees a source's exact flags.
#
#   cmake -DCOMPILER=<path> [-D<option>=<value>...] -P Compile.cmake -- [<launcher>...] <compiler> <argument>...
#
#   HIPCC           the compiler takes every source as HIP
#   COMPILER_CACHE  ccache or sccache, if one runs the compiler
#   SCAN            what that cache needs a separate run of the preprocessor for: headers, or text (see Passes.cmake)
#   FOLDER          where precompiled headers and the products of split sources are kept
#   PRECOMPILE      precompile the forced headers, except for the sources that this file lists
#   HOOK            a file that defines _hipwright_before_compile(compile) or _hipwright_after_failure(compile errors)
cmake_policy(VERSION 3.24)
include("${CMAKE_CURRENT_LIST_DIR}/compile/Passes.cmake")

function(_hipwright_launch compile compiler is_hipcc hook)
  _hipwright_launched_command(command)
  _hipwright_parse_compile(is_hip ${compile} "${command}" "${compiler}" "${is_hipcc}")
  _hipwright_read(compile precompile split)
  if(NOT is_hip)
    _hipwright_pass_through(${compile} "${command}")
    return()
  endif()
  if(hook)
    include("${hook}")
  endif()
  if(compile_precompile)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compile/Precompile.cmake")
  endif()
  if(compile_split)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compile/Split.cmake")
    _hipwright_compile_split_step(${compile})
  else()
    _hipwright_compile_whole(${compile})
  endif()
endfunction()

_hipwright_write(_HIPWRIGHT_COMPILE cache "${COMPILER_CACHE}" scan "${SCAN}" folder "${FOLDER}" precompile "${PRECOMPILE}")
_hipwright_launch(_HIPWRIGHT_COMPILE "${COMPILER}" "${HIPCC}" "${HOOK}")

# Before CMake 3.29 a script can fail only with an error, and here that has no call stack.
_hipwright_get(_hipwright_failure _HIPWRIGHT_COMPILE failure)
if(_hipwright_failure MATCHES "^[0-9]+$" AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.29)
  cmake_language(EXIT ${_hipwright_failure})
elseif(NOT _hipwright_failure STREQUAL "")
  message(FATAL_ERROR "The compile failed: ${_hipwright_failure}")
endif()
