# CUDA's names as macros for HIP's. The pairs are AMD's own, read from the installed HIPIFY.

# Gives the path of hipify-perl, or stops the configure.
function(_hipwright_find_hipify out sdk_root)
  _hipwright_may_be_unset(HIPWRIGHT_HIPIFY)
  # It is read, never run, so it need not be executable.
  find_file(
    HIPWRIGHT_HIPIFY
    hipify-perl
    HINTS "${sdk_root}/bin" "${sdk_root}/libexec/hipify"
    ENV PATH
    NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH
    DOC "HIPIFY's script, which holds the table of CUDA's names"
  )
  mark_as_advanced(HIPWRIGHT_HIPIFY)
  if(NOT HIPWRIGHT_HIPIFY)
    message(
      FATAL_ERROR
      "Hipwright: CUDA's names come from HIPIFY, and hipify-perl is neither in ${sdk_root}/bin nor on PATH. Install "
      "the package hipify-perl (Debian 13 and later) or hipify-clang (AMD's ROCm), or set HIPWRIGHT_HIPIFY to that file."
    )
  elseif(NOT EXISTS "${HIPWRIGHT_HIPIFY}" OR IS_DIRECTORY "${HIPWRIGHT_HIPIFY}")
    message(
      FATAL_ERROR
      "Hipwright: HIPWRIGHT_HIPIFY is '${HIPWRIGHT_HIPIFY}', which is not a file. Set it to hipify-perl, or remove it with -U HIPWRIGHT_HIPIFY."
    )
  endif()
  set(${out} "${HIPWRIGHT_HIPIFY}" PARENT_SCOPE)
endfunction()

# Writes <folder>/<family>.h for each family of names, so that a source gets only those of the headers it includes.
function(_hipwright_write_cuda_names folder hipify)
  # A pair is the first two quoted names of a line. Those that lead to rocBLAS, MIOpen and so on have no "hip".
  set(pair "^[^\"#]*\"([A-Za-z0-9_]+)\"[^\"]+\"([a-z_]*(hip|HIP|Hip)[A-Za-z0-9_]*)\".*")
  file(STRINGS "${hipify}" lines REGEX "^[^\"#]*\"[A-Za-z0-9_]+\"[^\"]+\"[a-z_]*(hip|HIP|Hip)[A-Za-z0-9_]*\"")
  list(TRANSFORM lines REPLACE "${pair}" "\\1 \\2")
  list(REMOVE_DUPLICATES lines)
  if(NOT "cudaMalloc hipMalloc" IN_LIST lines)
    message(
      FATAL_ERROR
      "Hipwright: ${hipify} has no table of CUDA's names that Hipwright can read. Set HIPWRIGHT_HIPIFY to the "
      "hipify-perl of a ROCm release."
    )
  endif()
  # The formats that HIPIFY picks for 8-bit floats have other bits than CUDA's. Those without this suffix have the same.
  list(TRANSFORM lines REPLACE "_(fnuz|FNUZ)$" "")
  # Only hipBLAS 2 has names with this suffix, and HIPBLAS_V2 leads the plain ones to them.
  list(TRANSFORM lines REPLACE "( hipblas[A-Za-z0-9]+)_v2" "\\1")

  # The first pattern that matches takes the name.
  set(families "none=__CUDACC__")
  list(APPEND families "cub=_*CUB_|_?Cub" "fp8=__nv_[a-z0-9_]*(fp8|saturation)|__NV_")
  foreach(family IN LISTS families)
    string(REGEX MATCH "^([^=]+)=(.*)" family "${family}")
    set(name "${CMAKE_MATCH_1}")
    set(pattern "^(${CMAKE_MATCH_2})")
    set(members "${lines}")
    list(FILTER members INCLUDE REGEX "${pattern}")
    list(FILTER lines EXCLUDE REGEX "${pattern}")
    if(NOT name STREQUAL "none")
      list(TRANSFORM members PREPEND "#define ")
      list(JOIN members "\n" text)
      file(WRITE "${folder}/${name}.h" "#pragma once\n#pragma GCC system_header\n${text}\n")
    endif()
  endforeach()
endfunction()
