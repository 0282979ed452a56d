# On Windows nvcc's host compiler is MSVC, so -Xcompiler has MSVC's flags. clang would take most of them for files.
_hipwright_include(cuda/Record)

# Each row is a pattern for a flag without its / or -, then => and clang's flags.
function(_hipwright_msvc_flag_rows out)
  # gersemi: off
  set(
    rows
    "W0|w=>-w" "W[123]=>-Wall" "W4=>-Wall -Wextra" "WX=>-Werror" "WX-=>-Wno-error" "wd4996=>-Wno-deprecated-declarations"
    "Od=>-O0" "O1=>-Os" "O[2x]=>-O2" "Oy-=>-fno-omit-frame-pointer" "Z[7iI]=>-g -gcodeview"
    "MD=>-fms-runtime-lib=dll" "MDd=>-fms-runtime-lib=dll_dbg"
    "MT=>-U_DLL -fms-runtime-lib=static" "MTd=>-U_DLL -fms-runtime-lib=static_dbg"
    "GR=>-frtti" "GR-=>-fno-rtti" "Gy=>-ffunction-sections" "Gw=>-fdata-sections" "J=>-funsigned-char"
    "openmp(:llvm|:experimental)?=>-fopenmp" "std:c\\+\\+14=>-std=c++14" "std:c\\+\\+17=>-std=c++17"
    "std:c\\+\\+20=>-std=c++20" "std:c\\+\\+latest=>-std=c++2b" "fp:fast=>-ffast-math"
    "fp:strict=>-ffp-contract=off -frounding-math" "arch:AVX=>-Xarch_host -mavx"
    "arch:AVX2=>-Xarch_host -march=haswell" "arch:AVX512=>-Xarch_host -march=skylake-avx512"
    "guard:cf=>-Xarch_host -mguard=cf"
    # clang always does these, or they are about MSVC's own warnings, files and optimiser.
    "bigobj|utf-8|(source|execution)-charset:utf-8|EH(sc?|cs)|permissive-?|fp:precise|arch:SSE2=>"
    "Zc:(__cplusplus|preprocessor|inline|lambda|forScope|wchar_t|rvalueCast|strictStrings|throwingNew|twoPhase)=>"
    "nologo|MP[0-9]*|F[SC]|Fd.*|Zm[0-9]+|Zo-?|w[1-4deo][0-9]+|external:(W[0-4]|anglebrackets)|diagnostics:.*=>"
    "experimental:(external|preprocessor)|Ob[0-3]|O[ity]|G[FLSd]-?|Gm-|RTC[1su]+|sdl-?|JMC-?|d2.*=>"
  )
  # gersemi: on
  set(${out} "${rows}" PARENT_SCOPE)
endfunction()

# Gives the words with clang's flags in the place of MSVC's. `unknown_out` gets those that have no row.
function(_hipwright_translate_msvc_flags out unknown_out words)
  _hipwright_may_be_unset(WIN32)
  set(${out} "${words}" PARENT_SCOPE)
  set(${unknown_out} "" PARENT_SCOPE)
  set(lead "/")
  if(WIN32)
    set(lead "[-/]")
  elseif(NOT words MATCHES "(^|;)/")
    return()
  endif()
  _hipwright_msvc_flag_rows(rows)
  set(translated "")
  set(unknown "")
  set(previous "")
  foreach(word IN LISTS words)
    set(flags "${word}")
    foreach(row IN LISTS rows)
      string(REGEX MATCH "^(.*)=>(.*)$" row "${row}")
      string(REPLACE " " ";" meaning "${CMAKE_MATCH_2}")
      if(word MATCHES "^${lead}(${CMAKE_MATCH_1})$")
        set(flags "${meaning}")
        break()
      endif()
    endforeach()
    if(flags STREQUAL "")
      _hipwright_append(_HIPWRIGHT_CUDA dropped_flags "${word}: it is for MSVC, and clang needs no counterpart")
    elseif(WIN32 AND NOT previous MATCHES "^[-/](I|FI|isystem|include)$")
      string(REGEX REPLACE "^/([DUI])" "-\\1" flags "${flags}")
      string(REGEX REPLACE "^[-/]FI" "-include" flags "${flags}")
      if(flags MATCHES "^/")
        list(APPEND unknown "${word}")
      endif()
    endif()
    list(APPEND translated ${flags})
    set(previous "${word}")
  endforeach()
  set(${out} "${translated}" PARENT_SCOPE)
  set(${unknown_out} "${unknown}" PARENT_SCOPE)
endfunction()
